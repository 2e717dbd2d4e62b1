import type { Frame, Replay } from '../../marker/trace/Replay';
import type { Site, Value } from '../../marker/trace/Trace';
import { isFunction, marksFor, textOf } from '../../marker/trace/values';
import type { Question } from './Question';

/** What a reader cannot work out from the code. */
const CHANCE_OR_TIME = /random|chance|rng|\bDate\b|\bnow$|\bread(File|Sync)/i;

/** Whether a call takes what a person types. */
export function isReading(call: string): boolean {
  return /\bask|question|prompt|keyIn|\breadLine/i.test(call);
}

/** A routine of up to this many lines is quoted whole. */
const SHORT_ROUTINE = 14;

/** The steps of one call from `from` up to `to`, which a reader is to follow in their head. */
export class Passage {
  private readonly sites: Site[] = [];

  constructor(
    private readonly replay: Replay,
    readonly from: number,
    readonly to: number,
  ) {
    for (let at = from; at < to; at++) this.sites.push(replay.frame(at).site);
  }

  /** Whether all that happens in it follows from its lines and its position, and from what is typed if that is given. */
  canBeFollowed(isTypedGiven: boolean): boolean {
    const { replay, from, to } = this;
    // Only from the start of the run is it known which typed line comes next.
    const isUnknown = (call: string, at: number): boolean =>
      isReading(call)
        ? !isTypedGiven || from > 0
        : CHANCE_OR_TIME.test(call) || this.isForeign(call, at);
    for (let at = from; at < to; at++) {
      if (replay.gapBefore(at + 1) > 0 || replay.steps[at].kind === 'throw') return false;
      const frame = replay.frame(at);
      if (frame.site.calls.some((call) => isUnknown(call, at))) return false;
    }
    return !this.position().some((line) => /…(?! ?[},])|\[(Array|Object|Getter)\]/.test(line));
  }

  /** The lines that run, and those between them. A short routine is quoted whole. */
  lines(): Question['lines'] {
    const { replay } = this;
    const all = [...this.sites, replay.frame(this.to).site];
    return [...new Set(all.map(({ routine }) => routine))]
      .flatMap((number) => {
        const { file, line, endLine } = replay.run.routines[number];
        const own = all.filter(({ routine }) => routine === number);
        const isWhole = endLine - line < SHORT_ROUTINE;
        const first = isWhole
          ? line
          : Math.min(...own.flatMap((site) => [site.line, ...site.loops]));
        // The lines after the last must be there too, or they would give away which comes next.
        const last = isWhole
          ? endLine
          : Math.min(endLine, Math.max(...own.map((site) => site.endLine)) + 3);
        return Array.from({ length: last - first + 1 }, (_, i) => ({ file, line: first + i }));
      })
      .filter(
        (one, i, lines) =>
          i === lines.findIndex(({ file, line }) => file === one.file && line === one.line),
      )
      .sort((a, b) => a.file.localeCompare(b.file) || a.line - b.line)
      .map((place) => ({ ...place, text: replay.textOf(place) }));
  }

  /** What the names that it uses hold at its start, such as `total = 3`. */
  position(): string[] {
    const { replay, from, to } = this;
    const words = this.words();
    const shapes = replay.shapes(from);
    const known = new Map<string, Value>();
    for (const { name, value } of replay.frame(from).variables) {
      const shape = name === 'this' && typeof value === 'number' ? shapes(value) : undefined;
      if (!words.has(name)) continue;
      if (!shape?.keys) known.set(name, value);
      shape?.keys?.forEach(
        (key, i) => words.has(String(key)) && known.set(`this.${key}`, shape.values[i]),
      );
    }
    // A function that it calls may use constants that this one cannot see.
    for (let at = from + 1; at < to; at++) {
      for (const { name, value, from: origin } of replay.frame(at).variables) {
        const isConstant = (origin === 'import' || origin === 'file') && typeof value === 'string';
        if (isConstant && words.has(name) && !known.has(name)) known.set(name, value);
      }
    }
    const shown = [...known].filter(([, value]) => !isFunction(value));
    const markOf = marksFor(
      shown.map(([, value]) => value),
      shapes,
    );
    const isShown = (field: string): boolean => words.has(field);
    return shown.map(([name, value]) => `${name} = ${textOf(value, shapes, { markOf, isShown })}`);
  }

  /** The names in the lines that run, and in the heads of the loops that they are in. */
  private words(): Set<string> {
    const texts = this.sites.flatMap(({ file, line, endLine, loops }) => {
      const own = Array.from({ length: endLine - line + 1 }, (_, i) => line + i);
      return [...own, ...loops].map((one) => this.replay.textOf({ file, line: one }));
    });
    return new Set(
      texts
        .join('\n')
        .replace(/\/\/.*/g, '')
        .match(/[#$\p{L}_][$\p{L}\w]*/gu),
    );
  }

  /** Whether a call is of a function that a variable holds, and that is not the student's. */
  private isForeign(call: string, at: number): boolean {
    const frame: Frame = this.replay.frame(at);
    const isHeld = frame.variables.some(({ name }) => name === call);
    return (
      isHeld &&
      this.replay.steps[at].kind === 'line' &&
      this.replay.steps[at + 1].depth <= this.replay.steps[at].depth
    );
  }
}
