/**
 * Runs a learner's `.m` code on numbl, which needs no Octave. This is practice: no mark comes from it.
 * A page and the check of the docs each reach the worker of lab/matlab in their own way.
 * @module
 */
import { meaningOfUnreadable } from '../marker/core/matlabErrors';
import { callsIn, outlineOf, type Step } from '../marker/matlab/outline';
import { assignmentIn } from '../marker/matlab/statements';
import { say, type Phrase } from '../system/say';
import { refused, type Attempt, type Exercise } from './Exercise';
import { foreignHabits } from './matlabHabits';
import { attemptFrom, scriptOf, type Script } from './matlabScript';
import { unportable, whyEndless } from './matlabSlips';
import type { Input } from './results';

/** What the worker is asked to run. It answers with each text that is printed, and then an `Ending`. */
export type Job = Script & Input;

/** How a script ended. */
export interface Ending {
  /** In numbl's words. */
  readonly error?: string;
  /** The error's line, if it is in the learner's code. */
  readonly line?: number;
  /** Whether the code could not be read, so that nothing ran. */
  readonly isUnreadable?: boolean;
}

/** All that the worker answered. Code that had to be stopped has no `ending`. */
export interface Answer {
  readonly output: string;
  readonly ending?: Ending;
}

/** The job that tries a learner's code with one input. */
export function jobFor(exercise: Exercise, code: string, input: Input): Job {
  return {
    ...scriptOf(exercise, exercise.kind === 'predict' ? showingValues(code) : code),
    ...input,
  };
}

/** What became of the job for `code`. */
export function attemptIn(
  { output, ending }: Answer,
  job: Job,
  exercise: Exercise,
  code: string,
): Attempt {
  const { error, line, isUnreadable } = ending ?? {};
  const placed = (message: Phrase): Phrase =>
    line ? say('Line {line}: {message}', { line, message }) : message;
  const octaveOnly = exercise.kind !== 'predict' || error ? unportable(exercise, code) : [];
  const habits = foreignHabits(code);
  if (habits.length > 0) return refused(habits);
  if (error && octaveOnly.length > 0) return refused(octaveOnly);
  if (isUnreadable) return refused([placed(meaningOfUnreadable(error!))]);

  const run = attemptFrom(output, job.code, error);
  if (run.asks !== undefined) return run;
  if (!ending) return { ...run, problems: [whyEndless(code)], isEndless: true };
  const stop = error && say('The code stopped with an error: {happened}', { happened: error });
  return { ...run, problems: [...(stop ? [placed(stop)] : run.problems), ...octaveOnly] };
}

/** A line such as `7 + 2;` does nothing, so a reader who writes one wants to see its value. */
function showingValues(code: string): string {
  const lines = code.split('\n');
  const { steps } = outlineOf(code);
  for (const { line, tokens, quiet, word } of steps.filter(onlyComputes)) {
    const isAlone = steps.filter((step) => step.line === line).length === 1;
    if (!isAlone || tokens.at(-1)!.line !== line || lines[line - 1].includes('%')) continue;
    if (quiet) lines[line - 1] += ' % → ?';
    // Without `;` a line prints by itself, but numbl would call a variable `ans`.
    else if (tokens.length === 1 && tokens[0].kind === 'name')
      lines[line - 1] = `${word} = ${word}`;
  }
  return lines.join('\n');
}

/** A call may have no value to give, and a field may hold a function. */
function onlyComputes(step: Step): boolean {
  const { tokens, head } = step;
  const isCall = callsIn(step)[0] === tokens[0] || tokens.some(({ text }) => text === '.');
  return !head && !isCall && tokens[0].kind !== 'keyword' && assignmentIn(step) < 0;
}
