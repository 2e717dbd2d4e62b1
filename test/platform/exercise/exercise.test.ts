import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { attempt } from '../../../src/platform/exercise/attempt';
import { describe as report } from '../../../src/platform/exercise/describe';
import { isSolved, type Exercise } from '../../../src/platform/exercise/Exercise';
import { ROOT } from '../../support/deste';

const all: Exercise[] = JSON.parse(readFileSync(join(ROOT, 'dist', 'exercises.json'), 'utf8'));
const [double, plus] = ['double', 'plus'].map((name) => all.find((each) => each.name === name)!);
const withBody = (body: string) => `function double(n: number): number {\n${body}\n}`;

test.each([
  withBody('return n + n;'),
  withBody('return n * 2; // => twice').replaceAll('\n', '\r\n'),
  'export const double = (n: number) => n * 2;',
  `const rankOf = 2;\n${withBody('return n * rankOf;')}\n// The end`,
])('any right answer passes: %j', (code) => expect(isSolved(attempt(double, code))).toBe(true));

test.each([
  [withBody('return n * n;'), 'It should give 8, but it gives 16.'],
  [withBody('return "8";'), "Line 2: Type 'string' is not assignable"],
  [withBody('if (n > 0) {\nreturn 8;'), "Line 4: '}' expected"],
  [withBody('const all = [];\nwhile (true) all.push(n);'), 'The loop on line 3 does not end.'],
  [withBody('throw new Error("Oh");'), 'but it stops with an error: Oh'],
  [withBody('while (true) console.log(n);'), 'does not end'],
  [withBody('return double(n);'), 'too many calls, one inside another'],
  [withBody('console.log("n is", [n]);\nreturn 0;'), 'n is [ 4 ]'],
  [`${withBody('return n * 2;')}\nthrow new Error('Oh');`, 'stopped with an error: Oh'],
  ['function twice(n: number) { return n * 2; }', "Cannot find name 'double'"],
  ['', 'Keep the names'],
])('%j does not pass, and the learner is told why', (code, cause) => {
  const result = attempt(double, code);
  expect(isSolved(result)).toBe(false);
  expect(report(double, result).join('\n')).toContain(cause);
  expect(result.printed.length).toBeLessThanOrEqual(500);
});

test('a prediction shows its values, and checks one that the learner fills in', () => {
  expect(report(plus, attempt(plus, plus.start))).toContain("'7' + '1' → '71'");
  expect(isSolved(attempt(plus, plus.start.replace('?', '9')))).toBe(false);
});
