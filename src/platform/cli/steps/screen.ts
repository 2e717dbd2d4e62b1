/**
 * One step, as a terminal shows it.
 * @module
 */
import { paint, STYLE, type Look } from '../../games/common/look';
import { changesIn } from '../../marker/trace/changes';
import type { Frame, Replay } from '../../marker/trace/Replay';
import type { Trace } from '../../marker/trace/Trace';
import { marksFor, textOf } from '../../marker/trace/values';
import { countOf, eventOf, gapOf, hiddenCallsOf, printedBy } from '../../marker/trace/words';
import { shownIn, titleOf, passOf } from '../../marker/trace/words';
import { printedLines } from '../../system/Printout';
import { say, type Words } from '../../system/say';

/** How many lines of code stand on each side of the step's, and how many printed lines are shown. */
const AROUND = 3;
const LAST_PRINTED = 4;

/** The step `at`, with a `*` beside what has changed since the step `since`. */
export function screenOf(
  replay: Replay<Trace>,
  at: number,
  since: number,
  t: Words,
  look: Look,
): string[] {
  const { opening } = replay.run;
  const gap = replay.gapBefore(at);
  const printed = printedBy(replay, at);
  return [
    `${paint(look, STYLE.bold, t(countOf(replay, at)))}. ${t(eventOf(replay, at))}`,
    ...(at === opening.at && opening.reason ? [paint(look, STYLE.bad, t(opening.reason))] : []),
    ...(gap > 0 ? [t(gapOf(gap))] : []),
    '',
    ...codeAround(replay, replay.frame(at), look),
    '',
    ...callsAt(replay, at, since, t, look),
    ...(printed ? ['', paint(look, STYLE.bold, t(say('Printed so far')))] : []),
    ...(printed
      ? printedLines(printed)
          .slice(-LAST_PRINTED)
          .map((line) => `  ${line}`)
      : []),
  ];
}

function codeAround(replay: Replay, { site }: Frame, look: Look): string[] {
  const lines = Array.from({ length: 2 * AROUND + 1 }, (_, i) => site.line - AROUND + i);
  const shown = lines
    .filter((line) => line > 0)
    .map((line) => {
      const text = `${String(line).padStart(4)}  ${replay.textOf({ file: site.file, line })}`;
      return line === site.line ? paint(look, STYLE.banner, `→${text}`) : ` ${text}`;
    });
  return [paint(look, STYLE.dim, site.file), ...shown];
}

/** The innermost call comes first, since a small screen may have no room for the others. */
function callsAt(replay: Replay, at: number, since: number, t: Words, look: Look): string[] {
  const frames = replay.frames(at);
  const shapes = replay.shapes(at);
  const values = frames.flatMap((frame) => shownIn(frame, frames)).map(({ value }) => value);
  const style = { isBrief: true, markOf: marksFor(values, shapes) };
  const written = new Set<unknown>();
  const lines = frames.toReversed().flatMap((frame) => {
    const changed = changesIn(replay, frame, since, at).map(({ name }) => `${name}.`);
    const row = (name: string, text: string): string =>
      changed.some((one) => one.startsWith(`${name}.`) || one.startsWith(`${name}[`))
        ? paint(look, STYLE.good, `* ${name} = ${text}`)
        : `  ${name} = ${text}`;
    const rows = shownIn(frame, frames).flatMap(({ name, value }) => {
      const shape = typeof value === 'number' ? shapes(value) : undefined;
      if (name !== 'this' || !shape?.keys) return row(name, textOf(value, shapes, style));
      const head = `  this = ${textOf(value, shapes, { ...style, depth: 0 })}`;
      if (written.has(value)) return head;
      written.add(value);
      const fields = shape.keys.map((key, i) =>
        row(`this.${key}`, textOf(shape.values[i], shapes, style)),
      );
      return [head, ...fields];
    });
    const pass = frame.loops.at(-1)?.pass;
    const where = [say('line {line}', { line: frame.site.line }), ...(pass ? [passOf(pass)] : [])];
    return [
      `${paint(look, STYLE.bold, t(titleOf(frame.routine)))}, ${where.map(t).join(', ')}`,
      ...rows,
    ];
  });
  const hidden = replay.steps[at].depth - frames.length;
  return hidden > 0 ? [...lines, t(hiddenCallsOf(hidden))] : lines;
}
