import { attempt } from '../../../src/platform/exercise/attempt';
import { describe as told } from '../../../src/platform/exercise/describe';
import { dialogueOf, firstDifference } from '../../../src/platform/exercise/dialogue';
import { listingAsExercise } from '../../../src/platform/exercise/Exercise';
import { inWords } from '../../../src/platform/marker/sandbox/jest/mismatch';
import { sentenceOn } from '../../../src/platform/marker/studentTests/sentences';
import { lookAlikeIn } from '../../../src/platform/system/lookAlikes';
import { english } from '../../../src/platform/system/say';

const run = (code: string) => {
  const exercise = listingAsExercise('ts', code);
  return told(exercise, attempt(exercise, code)).join('\n');
};

test('a printed letter of another alphabet is named, and no other difference is', () => {
  const { reason } = firstDifference(dialogueOf('It is my turn.'), dialogueOf('It is mу turn.'))!;
  expect(english(reason)).toContain('In mу, character 2 is the Cyrillic letter у');
  expect(lookAlikeIn('It is My turn.', 'It is my turn.')).toBeUndefined();
});

test('a card with a Cyrillic suit gets a warning, and Russian text gets none', () => {
  expect(run("'10Н'.endsWith('H'); // → true")).toContain('Cyrillic letter Н');
  expect(run("['Ход', 'с'].length; // → 3")).not.toContain('Cyrillic');
});

test('calls without end are told in plain words', () => {
  expect(run('function f(): number { return f(); }\nf(); // → 1')).toContain('calls itself');
});

test('toBe on an equal array points to toEqual', () => {
  const { isCopy } = inWords({ matcher: 'toBe', modifiers: [], args: [[]], actual: [] }, false);
  const own = { file: 'a.test.ts', name: 'a', id: 'a', verdict: 'failed', isCopy } as const;
  expect(english(sentenceOn(own, 'supplied'))).toContain('write toEqual');
});
