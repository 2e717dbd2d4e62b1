/**
 * A whole run as lines of text, and as JSON.
 * @module
 */
import { posix } from 'node:path';
import { changesIn } from '../../marker/trace/changes';
import type { Replay, Variable } from '../../marker/trace/Replay';
import type { Value } from '../../marker/trace/Trace';
import { marksFor, textOf } from '../../marker/trace/values';
import { eventOf, gapOf, shownIn, titleOf, passOf } from '../../marker/trace/words';
import { printedLines } from '../../system/Printout';
import type { Words } from '../../system/say';

/** Calls that are deeper than this are not moved further in. */
const DEEPEST = 8;

/** Each line that ran, with what it changed and printed beneath it. A call is moved in. */
export function listingOf(replay: Replay, t: Words): string[] {
  const begun = new Set<number>();
  const toldOwners = new Set<Value>();
  return replay.steps.flatMap(({ kind, number, depth, printed }, at) => {
    const frames = replay.frames(at);
    const frame = replay.frame(at);
    const { site, routine, loops } = frame;
    const shapes = replay.shapes(at);
    const markOf = marksFor(
      frame.variables.map(({ value }) => value),
      shapes,
    );
    const holds = ({ name, value }: { name: string; value: Value }): string =>
      `${name} = ${textOf(value, shapes, { isBrief: true, markOf })}`;
    const indent = '│ '.repeat(Math.min(depth, DEEPEST) - 1);
    const aside = (text: string): string => `${' '.repeat(7)}${indent}${text}`;
    const gap = replay.gapBefore(at);
    const isNew = !begun.has(frame.id) || gap > 0;
    begun.add(frame.id);
    // What `this` holds is told once. After that, each change to it is.
    const isNews = ({ name, value }: Variable): boolean =>
      name !== 'this' || toldOwners.size < toldOwners.add(value).size;
    const changes = isNew
      ? shownIn(frame, frames).filter(isNews)
      : changesIn(replay, frame, lastIn(replay, at), at);
    const pass = site.kind !== 'next pass' && loops.at(-1)?.pass;
    const isNewPass = pass && at > 0 && replay.frame(at - 1).loops.at(-1)?.pass !== pass;
    const code = `${String(site.line).padEnd(3)} ${replay.textOf(site).trim()}`;
    return [
      ...(gap > 0 ? ['', `[… ${t(gapOf(gap))} …]`, ''] : []),
      ...(printed ? printedLines(printed).map((line) => aside(`      > ${line}`)) : []),
      ...(isNew ? [aside(`${t(titleOf(routine))} (${posix.basename(site.file)})`)] : []),
      ...changes.map((one) => aside(`      ${holds(one)}`)),
      `${String(number).padStart(5)}  ${indent}${kind === 'line' ? code : t(eventOf(replay, at))}` +
        (isNewPass ? `  [${t(passOf(pass))}]` : ''),
    ];
  });
}

/** The step before this one in the same call. */
function lastIn({ steps }: Replay, at: number): number {
  const id = steps[at].calls.at(-1)?.id;
  let before = at - 1;
  while (before > 0 && steps[before].calls.at(-1)?.id !== id) before--;
  return before;
}

/** An entry for each statement that ran, with the variables as they were just before it. */
export function stepsAsData(replay: Replay): object[] {
  return replay.steps.flatMap(({ kind, number, depth }, at) => {
    if (kind !== 'line') return [];
    const { site, routine, variables } = replay.frame(at);
    const texts = variables.map(({ name, value }) => [name, textOf(value, replay.shapes(at))]);
    const { file, line } = site;
    const inScope: unknown = Object.fromEntries(texts);
    return {
      number,
      file,
      line,
      function: routine.name ?? '(top level)',
      depth,
      variables: inScope,
    };
  });
}
