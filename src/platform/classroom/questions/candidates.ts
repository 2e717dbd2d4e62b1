/**
 * The questions that could be asked about one run. Each names a step to start from, gives the
 * values there, and asks about a step soon after it in the same call.
 * @module
 */
import { changesIn } from '../../marker/trace/changes';
import type { Replay } from '../../marker/trace/Replay';
import type { Shape, Trace } from '../../marker/trace/Trace';
import { textOf } from '../../marker/trace/values';
import { titleOf } from '../../marker/trace/words';
import { joined, say, type Phrase } from '../../system/say';
import { Passage, isReading } from './Passage';
import type { Question } from './Question';

/** A question whose passage has not yet been looked at. */
export interface Candidate extends Omit<Question, 'text' | 'lines'> {
  readonly asked: Phrase;
  readonly to: number;
  /** The steps that it may start from, the best first. */
  readonly starts: readonly number[];
}

/** What a person can follow in a minute: steps, the steps of a loop, lines, and characters. */
const MOST = { steps: 10, loopSteps: 40, lines: 32, position: 400, answer: 70 };

/** What can be asked about each line of a run. */
export function candidatesIn(replay: Replay): Candidate[] {
  const byCall = new Map<number, number[]>();
  for (const [at, { calls }] of replay.steps.entries()) {
    const { id } = calls[calls.length - 1];
    if (!byCall.get(id)?.push(at)) byCall.set(id, [at]);
  }
  return [...byCall.values()].flatMap((own) =>
    own.slice(0, -1).flatMap((_, i) => about(replay, own, i)),
  );
}

/** `own` are the steps of one call, and the line to ask about is at the `i`th of them. */
function about(replay: Replay, own: readonly number[], i: number): Candidate[] {
  const [at, to] = [own[i], own[i + 1]];
  const [{ site, loops }, next] = [replay.frame(at), replay.frame(to)];
  const { file, line } = site;
  const lineAt = (step: number): number => replay.frame(step).site.line;
  // From the start on, the line must not run before the time that is asked about.
  const near = own
    .slice(Math.max(0, i - MOST.steps), i + 1)
    .filter((step) => step === at || to - step <= MOST.steps);
  const starts = near.slice(near.findLastIndex((step) => step < at && lineAt(step) === line) + 1);
  const isAlone = next.site.line !== line || next.site.kind === 'end';
  const ask = (kind: Question['kind'], asked: Phrase, answer: string | number): Candidate => ({
    kind,
    file,
    line,
    asked,
    answer: String(answer),
    to,
    starts,
  });
  const { kind: ending, result } = replay.steps[to];

  if (site.kind === 'loop') {
    const after = own.findIndex((step, k) => k > i && !isInLoop(replay, step, at));
    if (after < 0 || own[after] - at > MOST.loopSteps) return [];
    const passes = replay.frame(own[after - 1]).loops[loops.length - 1].pass;
    const asked = say(
      'How many times does the body of the loop at line {line} begin to run, before this loop ends?',
      { line },
    );
    // A loop that reads what is typed can be followed only from the start of the program.
    const isFirstTime = own.findIndex((step) => lineAt(step) === line) === i;
    const starts = isFirstTime ? [at, own[0]] : [at];
    return [{ ...ask('passes', asked, passes), to: own[after], starts }];
  }
  if (site.kind === 'if' && isAlone && ending === 'line' && next.site.kind !== 'next pass') {
    const asked = say(
      'When the condition in line {line} has next been tested, which line of this function runs after it? A line with only `else` or a brace does not count.',
      { line },
    );
    return [ask('next line', asked, next.site.line)];
  }
  if (site.kind !== 'statement') return [];
  const shapes = replay.shapes(to);
  if (ending === 'return' && site.returns && result !== undefined) {
    return [ask('result', say('What does this call return?'), textOf(result, shapes))];
  }
  if (!isAlone) return [];
  if (site.calls[0] === 'console.log' && !site.calls.some(isReading)) {
    const printed = replay.steps
      .slice(at + 1, to + 1)
      .map((step) => step.printed ?? '')
      .join('')
      .trim();
    const asked = say('What is printed when line {line} next runs?', { line });
    return printed ? [ask('printed', asked, printed)] : [];
  }
  // What is inside an object of Node's, or of a library's, cannot be read from the student's code.
  const isOwn = ({ kind, name }: Shape): boolean =>
    kind !== 'object' ||
    name === undefined ||
    Object.values(replay.run.sources).some((text) => text.includes(`class ${name}`));
  return changesIn(replay, next, at, to, isOwn).map(({ name, value }) => {
    const asked = say('What does `{name}` hold just after line {line} has next run?', {
      name,
      line,
    });
    return ask('value', asked, textOf(value, shapes));
  });
}

/** Whether a step is inside the loop that begins at the step `start`, and in that same run of it. */
function isInLoop(replay: Replay, step: number, start: number): boolean {
  const [{ site }, head] = [replay.frame(step), replay.frame(start).site];
  const isInside = site.loops[head.loops.length - 1] === head.line;
  return isInside && site !== head && replay.steps[step].kind === 'line';
}

/** The question, if it can be answered in a minute from what it gives. `typed` is a program's input. */
export function questionFrom(
  replay: Replay<Trace>,
  candidate: Candidate,
  typed: readonly string[] = [],
): Question | undefined {
  const { kind, file, line, asked, answer, to, starts } = candidate;
  if (answer.length > MOST.answer || /…|\[(Function|Array|Object)/.test(answer)) return undefined;
  for (const from of starts) {
    const passage = new Passage(replay, from, to);
    // In the head of a `for`, it would not be clear how much of the line is still to run.
    if (replay.frame(from).site.kind === 'next pass') continue;
    if (to - from > MOST.loopSteps || !passage.canBeFollowed(typed.length > 0)) continue;
    const [lines, position] = [passage.lines(), passage.position()];
    if (lines.length > MOST.lines || position.join().length > MOST.position) continue;
    const isShared = position.some((one) => /#\d+ /.test(one));
    const parts = [
      ...(typed.length > 0 ? [say('These lines are typed in this test:')] : []),
      ...typed.map((one) => `    ${one}`),
      startOf(replay, from),
      ...position.map((one) => `    ${one}`),
      ...(isShared
        ? [say('The same mark, such as #1, stands before the same array or object.')]
        : []),
      asked,
    ];
    return { kind, file, line, text: joined(parts, '\n'), answer, lines };
  }
  return undefined;
}

/** Which call it is, which pass of each loop, and which line is about to run. */
function startOf(replay: Replay<Trace>, from: number): Phrase {
  const { site, routine, loops, id } = replay.frame(from);
  const calls = replay.steps
    .slice(0, from + 1)
    .flatMap(({ calls }) => calls.slice(-1))
    .filter((call) => replay.run.sites[call.site].routine === site.routine);
  const number = [...new Set(calls.map((call) => call.id))].indexOf(id) + 1;
  const test = replay.run.title;
  return joined([
    routine.name === undefined
      ? say('The test “{test}” runs your program.', { test })
      : say('In the test “{test}”, this is call {number} of `{name}`.', {
          test,
          number,
          name: titleOf(routine),
        }),
    ...loops
      .filter(({ pass }) => pass > 0)
      .map((loop) => say('The loop at line {line} is in its pass {pass}.', loop)),
    say('Line {line} is about to run.', { line: site.line }),
  ]);
}
