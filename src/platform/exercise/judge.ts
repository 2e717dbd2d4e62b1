/**
 * Judges a program by its dialogues. Whatever runs the code, in any language, gives it each of
 * `inputsFor`, and hands the runs to `judged`.
 * @module
 */
import { dialogueOf, firstDifference, typedIn } from './dialogue';
import { say } from '../system/say';
import { isSolved, type Attempt } from './Exercise';
import type { Input } from './results';

/** Chance is the same in every check, so that a dialogue can hold its outcome. */
export const NO_INPUT: Input = { typed: [], seed: 1 };

/** One for each dialogue. Code that has none runs once. */
export function inputsFor(dialogues: readonly string[]): Input[] {
  if (dialogues.length === 0) return [NO_INPUT];
  return dialogues.map((dialogue) => ({ ...NO_INPUT, typed: typedIn(dialogueOf(dialogue)) }));
}

/** The first run that went wrong, or else the first run, which then needs no warning. */
export function judged(dialogues: readonly string[], runs: readonly Attempt[]): Attempt {
  const all = runs.map((run, i) => compared(run, dialogues.at(i)));
  return all.find((run) => !isSolved(run)) ?? { ...all[0], warnings: undefined };
}

function compared({ asks, ...run }: Attempt, dialogue: string | undefined): Attempt {
  const printed = asks === undefined ? run.printed : [...run.printed, { text: asks, typed: '' }];
  if (dialogue === undefined) {
    const unasked = say('Your code asks a question, but these checks type nothing.');
    return asks === undefined ? run : { ...run, printed, problems: [unasked] };
  }
  const difference = firstDifference(dialogueOf(dialogue), printed);
  // Where an error cut the dialogue short, the error says more than the missing line.
  const wasCutShort = run.problems.length > 0 && difference?.at === printed.length;
  return { ...run, printed, ...(!wasCutShort && difference && { difference }) };
}
