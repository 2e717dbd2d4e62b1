import { attempt, attemptEach } from '../../../src/platform/exercise/attempt';
import { describe as report } from '../../../src/platform/exercise/describe';
import { isSolved, type Exercise } from '../../../src/platform/exercise/Exercise';
import { runInOctave } from '../../../src/platform/exercise/inOctave';
import { matlabConstructs } from '../../../tools/site/matlabConstructs';

const withBody = (body: string) => `function n = total(v)\n${body}\nend\n`;
const total: Exercise = {
  name: 'add-up',
  kind: 'write',
  language: 'matlab',
  page: 'a.html',
  lesson: 'A',
  task: 'Add up.',
  hints: [],
  dialogues: [],
  start: withBody('n = 0;'),
  checks: 'v = [1 2];\ntotal(v) % → 3',
  answer: withBody('n = sum(v);'),
};

test.each([
  ['n = sum(v);', true, 'All checks pass'],
  ['n = 0', false, 'n = 0\nFAIL  total(v)\n      It should give 3, but it gives 0.'],
  ['n = v(0);', false, 'the first position is 1'],
  ['n = 0;\nn = v(9);', false, '(total.m:3)'],
  ['n = 0;\nn += sum(v);', false, 'Line 3: '],
  ['n = (;', false, 'parse error'],
  ['exit(0);', false, 'never reached'],
  ['while true, disp(1:999), end', false, 'The loop on line 2 does not end'],
])('%j is solved: %s', (body, solved, said) => {
  const result = attempt(total, withBody(body));
  expect(isSolved(result)).toBe(solved);
  expect(report(total, result).join('\n')).toContain(said);
});

test('a script shows values, assignments and errors', () => {
  const lines = [
    'v = [5 6];',
    'v(v == 5) = 7 % → ?',
    'v(1) == 7 % → ?',
    "['a' 'b'] % → ?",
    'v(3) % → throws',
    'n = 2; % → 2',
    'find(v == 7) % → 1',
  ];
  const result = runInOctave(lines.join('\n'));
  expect(result.results.map(({ happened }) => happened)).toEqual([
    '[7 6]',
    'true',
    "'ab'",
    expect.stringMatching(/^throws /),
    '2',
    '1',
  ]);
  expect(isSolved(result)).toBe(true);
});

test('scripts that share an Octave leave nothing to each other, and may ask for input', () => {
  const script = { ...total, answer: 'n = 1;', checks: '', dialogues: ['N? [[4]]\n8'] };
  const tried = attemptEach([
    [total, withBody('n = sum(v);')],
    [total, withBody('n = 0;')],
    [script, "n = input('Number: ');\ndisp(2 * n);"],
    [script, 'exit(0);'],
    [script, "input('');\ndisp(2 * n);"],
    [total, withBody('n = 3;')],
  ]);
  expect(tried.map(isSolved)).toEqual([true, false, true, false, false, true]);
});

test("constructs are keywords, operators and Octave's own functions, but not variables or text", () => {
  const code = "rank = numel(hand'); % while\nif rank ~= JACK, disp('sum ~'), end";
  expect(matlabConstructs([code])).toEqual([['numel', 'if', 'disp', 'end', "'", '~=']]);
});
