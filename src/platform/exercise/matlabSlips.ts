/**
 * What can be seen to be wrong in a learner's `.m` code without running it.
 * @module
 */
import { FOR_LOOP } from '../marker/core/hints';
import { breachesIn } from '../marker/matlab/design';
import { outlineOf } from '../marker/matlab/outline';
import { joined, say, type Phrase } from '../system/say';
import { fileOf, type Exercise } from './Exercise';

/** Octave accepts these, but MATLAB does not, and so an assignment takes marks for them. */
export function unportable(exercise: Exercise, code: string): Phrase[] {
  const files = { [fileOf(exercise)]: code };
  return breachesIn(files, { most: 0, rules: [{ rule: 'no-octave-only', cost: 0 }] })
    .filter(({ standing }) => standing !== 'suspected')
    .map(({ line, message }) => atLine(line, message));
}

/** For code that had to be stopped from outside. Only a `while` can go on for ever. */
export function whyEndless(code: string): Phrase {
  const lines = outlineOf(code).steps.flatMap(({ word, line }) =>
    word === 'while' ? String(line) : [],
  );
  if (lines.length === 0)
    return say('The code took too long, and was stopped. Check how many passes each loop makes.');
  const line = joined(lines, say(' or '));
  return joined([say('The loop on line {line} does not end.', { line }), FOR_LOOP]);
}

function atLine(line: number, message: Phrase): Phrase {
  return say('Line {line}: {message}', { line, message });
}
