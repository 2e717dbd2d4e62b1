/**
 * Where a run that went wrong is opened: at the crash, or at the last change to the wrong value.
 * @module
 */
import { say } from '../../system/say';
import { CallSteps } from './CallSteps';
import { lastChangeInside } from './changes';
import { Replay } from './Replay';
import type { Opening, Step, Steps, WrongValue } from './Trace';
import { originOf, outcomeOf } from './wrongValue';

/** What is known of how a run went wrong. */
export interface Symptoms {
  /** Whether the code did not return. */
  readonly hasStopped: boolean;
  readonly wrong?: readonly WrongValue[];
  /** How much was printed before the first character that is wrong. */
  readonly wrongAt?: number;
  /** What the test asked a driver to call. Any other call only sets up or reads the position. */
  readonly calls?: readonly (readonly unknown[])[];
  /** The line of a check that failed, if the checks are in the traced file itself. */
  readonly checkAt?: number;
}

/** The step to show first. */
export function openingOf(run: Steps, symptoms: Symptoms): Opening {
  const { hasStopped, wrong = [], wrongAt, checkAt } = symptoms;
  const { steps } = run;
  const replay = new Replay(run);
  const last = Math.max(0, steps.length - 1);
  if (steps.length === 0) return { at: 0 };
  if (run.isEndless) return inEndlessLoop(replay);
  const [from, to] = checkAt ? spanOfLine(replay, checkAt) : [0, last];
  const crash = hasStopped
    ? steps.findLastIndex(({ kind }, at) => kind === 'throw' && at <= to)
    : -1;
  if (crash >= 0) return { at: crash, reason: say('The code stopped here.') };
  if (wrongAt !== undefined) return whereItPrints(replay, wrongAt);
  const calls = testedIn(CallSteps.between(replay, from, to, checkAt ? 2 : 1), symptoms.calls);
  // A driver's list may be empty though nothing has given `undefined`.
  const values = wrong.filter(
    ({ path, text }) =>
      !symptoms.calls || path.length === 0 || !/^(undefined|null|"undefined")$/.test(text),
  );
  if (calls.length === 0) return checkAt ? beforeCheck(replay, from) : { at: last };
  return originOf(values, calls) ?? outcomeOf(values, calls);
}

/** The calls that the test is about. If there are no others, it is about those that set up. */
function testedIn(all: readonly CallSteps[], asked: Symptoms['calls']): readonly CallSteps[] {
  // A driver may put more words around a method's name, as in `canReach everywhere`.
  const words: readonly string[] = JSON.stringify(asked ?? []).match(/[\p{L}\w]+/gu) ?? [];
  const named = all.filter(({ name }) => words.includes(name.replace(/.*\./, '')));
  const made = all.filter(({ name }) => !/^$|^new |\bsnapshot$/.test(name));
  return [named, made].find(({ length }) => length > 0) ?? all;
}

/** For a check whose value no call has made. It may be of a variable that was changed earlier. */
function beforeCheck(replay: Replay, at: number): Opening {
  const { site, variables } = replay.frame(at);
  const checked = variables.find(({ name }) => replay.textOf(site).trim().startsWith(`${name};`));
  const change = checked && lastChangeInside(replay, checked, 0, at);
  return change ?? { at, reason: say('This is the check that fails.') };
}

/** The step after the line that printed a character, or the last if it was never printed. */
function whereItPrints(replay: Replay, wrongAt: number): Opening {
  let length = 0;
  const at = replay.steps.findIndex(
    ({ printed = '' }, i) => replay.gapBefore(i) > 0 || (length += printed.length) > wrongAt,
  );
  if (at < 1 || replay.gapBefore(at) > 0) return { at: replay.steps.length - 1 };
  const { line } = replay.frame(at - 1).site;
  return {
    at,
    reason: say('Line {line} has just printed the first thing that is wrong.', { line }),
  };
}

/** The steps of a line of the top level, with those of its calls. */
function spanOfLine({ steps, run }: Replay, line: number): [from: number, to: number] {
  const isInIt = ({ calls }: Step): boolean => run.sites[calls[0].site].line === line;
  return [Math.max(0, steps.findIndex(isInIt)), Math.max(0, steps.findLastIndex(isInIt))];
}

/** The head of the loop that has made the most passes. An endless loop may hold others that end. */
function inEndlessLoop(replay: Replay): Opening {
  const last = replay.steps.length - 1;
  const loops = replay
    .frames(last)
    .flatMap(({ id, loops }) => loops.map((loop) => ({ ...loop, id })));
  const loop = loops.sort((a, b) => b.pass - a.pass).at(0);
  // Calls without end may each have begun a loop.
  if (!loop || replay.steps[last].depth > loop.pass)
    return { at: last, reason: say('The code was still running here.') };
  const head = replay.steps.findLastIndex((_, at) => {
    const { id, site } = replay.frame(at);
    return id === loop.id && site.kind === 'next pass' && site.loops.at(-1) === loop.line;
  });
  const reason = say(
    'The loop on line {line} was still running. Go back through one pass, and watch the variables in its condition.',
    { line: loop.line },
  );
  return { at: head < 0 ? last : head, reason };
}
