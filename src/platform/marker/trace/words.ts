/**
 * What a page and a terminal both say and show of a step.
 * @module
 */
import { say, sayCount, type Phrase } from '../../system/say';
import type { Frame, Replay, Variable } from './Replay';
import type { Routine } from './Trace';
import { textOf } from './values';

/** For a run in which the student's files had no part. */
export const NO_STEPS = say('No line of your code ran, so there are no steps to show.');

/** For `.m` files. */
export const CANNOT_TRACE = say(
  'Deste cannot step through .m files, only through TypeScript and JavaScript. To see a value, leave out the semicolon at the end of its line.',
);

/** What a call is known by. */
export function titleOf({ name }: Routine): Phrase {
  return name ?? say('the program');
}

/** "Step 3 of 40". */
export function countOf({ steps }: Replay, at: number): Phrase {
  return say('Step {number} of {all}', {
    number: steps[at].number,
    all: steps[steps.length - 1].number,
  });
}

/** What happens at a step. */
export function eventOf(replay: Replay, at: number): Phrase {
  const { kind, result } = replay.steps[at];
  const { site, routine } = replay.frame(at);
  const { line } = site;
  const { name } = routine;
  if (kind === 'line') {
    return site.kind === 'next pass'
      ? say('Line {line} now decides whether the loop goes on.', { line })
      : say('Line {line} runs next.', { line });
  }
  if (kind === 'throw') return say('Line {line} did not finish.', { line });
  if (name === undefined) return say('The last line of this file has run.');
  if (result === undefined) return say('`{name}` ends, and returns no value.', { name });
  const value = textOf(result, replay.shapes(at), { depth: 1, isBrief: true });
  return say('`{name}` returns `{value}`.', {
    name,
    value: value.length > 80 ? `${value.slice(0, 80)}…` : value,
  });
}

/** For the step after those that a long run has left out. */
export function gapOf(count: number): Phrase {
  return sayCount('{count} step is left out here.', '{count} steps are left out here.', { count });
}

/** What must be known of the run as a whole, if it is not all there. */
export function cutOf(replay: Replay): Phrase | undefined {
  if (replay.run.isEndless) {
    return say(
      'This run did not end. You see its start, and its last steps before it was stopped.',
    );
  }
  const hasGap = replay.steps.some((_, at) => replay.gapBefore(at) > 0);
  return hasGap ? say('This run is very long. You see its start and its end.') : undefined;
}

/** For calls that are under way, but are not shown. */
export function hiddenCallsOf(count: number): Phrase {
  return sayCount('{count} more call', '{count} more calls', { count });
}

/** "pass 2", for a loop that has begun one. */
export function passOf(pass: number): Phrase {
  return say('pass {pass}', { pass });
}

/**
 * The variables to show for a call: its own, and those from outside that it uses. A file's variable
 * is shown once, with the file's top level if that is under way.
 */
export function shownIn({ variables, site }: Frame, all: readonly Frame[]): Variable[] {
  const top = all.find(({ routine }) => routine.name === undefined && routine.file === site.file);
  const isAtTop = ({ name, from, value }: Variable): boolean =>
    from === 'file' && !!top?.variables.some((one) => one.name === name && one.value === value);
  const isInnermost = site === all.at(-1)?.site;
  return variables.filter(
    (one) => one.isUsed && !isAtTop(one) && (one.from !== 'import' || isInnermost),
  );
}

/** All that has been printed by a step. */
export function printedBy(replay: Replay, at: number): string {
  const parts = replay.steps
    .slice(0, at + 1)
    .map(({ printed = '' }, i) =>
      replay.gapBefore(i) > 0 && (printed || replay.steps.some((step) => step.printed))
        ? `…\n${printed}`
        : printed,
    );
  return parts.join('');
}
