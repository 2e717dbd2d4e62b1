import { questionsFor } from '../../../dist/platform/classroom/questions/questionsFor';
import { openMarker } from '../../../dist/platform/marker/openMarker';
import { testTracer } from '../../../dist/platform/marker/trace/traceTest';
import { candidatesIn, questionFrom } from '../../../src/platform/classroom/questions/candidates';
import { Replay } from '../../../src/platform/marker/trace/Replay';
import { english } from '../../../src/platform/system/say';
import { teachers } from '../../support/plain';

const CODE = `export function sum(cards: number[]): number {
  let total = 0;
  for (const card of cards) {
    if (card === 0) break;
    if (card > 1) {
      total += card;
    }
  }
  const luck = Math.random();
  return luck < 2 ? total : 0;
}`;

test('each question says which call and which pass, has a true answer, and asks nothing of chance', async () => {
  const tests = `import { sum } from '../code';\ntest('adds', () => { sum([]); expect(sum([4, 1, 7, 0, 9])).toBe(11); });`;
  const marker = openMarker(teachers({ 'code.ts': CODE, 'tests/a.test.ts': tests }), false);
  const replay = new Replay(
    await testTracer(marker, { 'code.ts': CODE })((await marker.list())[0]),
  );
  const all = candidatesIn(replay).flatMap((one) => questionFrom(replay, one) ?? []);
  const second = all.filter(({ text }) => english(text).includes('call 2 of `sum`'));

  expect(second.map(({ kind, line, answer }) => `${kind} ${line}: ${answer}`)).toEqual([
    ...['value 2: 0', 'passes 3: 4', 'next line 4: 5', 'next line 5: 6', 'value 6: 4'],
    ...['next line 4: 5', 'next line 4: 5', 'next line 5: 6', 'value 6: 11', 'result 10: 11'],
  ]);
  expect(english(second[8].text).split('\n')).toEqual([
    'In the test “adds”, this is call 2 of `sum`. The loop at line 3 is in its pass 2. Line 4 is about to run.',
    '    cards = [ 4, 1, 7, 0, 9 ]',
    '    total = 4',
    '    card = 1',
    'What does `total` hold just after line 6 has next run?',
  ]);
  expect(english(second[9].text)).toMatch(/Line 10 is about to run.*luck = 0\./s);
  expect(second[8].lines.map(({ text }) => text).join('\n')).toBe(CODE);
});

test('a program of three lines with one test gives three questions', async () => {
  const code = `const { questionInt } = require('readline-sync');\nconst n = questionInt();\nconst twice = n + n;\nconsole.log('Cards:', twice);`;
  const files = { 'code.js': code, 'tests/a.in': '3\n', 'tests/a.out': 'Cards: 6\n' };
  const marker = openMarker(teachers(files, { files: ['code.js'], program: 'code.js' }), false);
  const work = { 'code.js': code };
  const questions = await questionsFor(marker, work, await marker.mark(work), 'anna');
  expect(questions.map(({ answer }) => answer).sort()).toEqual(['3', '6', 'Cards: 6']);
});

test("no question is about the inside of another's object, and each quotes what is typed", async () => {
  const code = `export function f() {\n  const e = new RangeError(), own = { n: 0 };\n  e['n'] = 1;\n  own.n = 2;\n  return 1;\n}`;
  const tests = `import { f } from '../code';\ntest('f', () => expect(f()).toBe(1));`;
  const marker = openMarker(teachers({ 'code.ts': code, 'tests/a.test.ts': tests }), false);
  const replay = new Replay(
    await testTracer(marker, { 'code.ts': code })((await marker.list())[0]),
  );
  const found = candidatesIn(replay).filter(({ line }) => line === 3 || line === 4);
  expect(found.map(({ line }) => line)).toEqual([4]);
  expect(english(questionFrom(replay, found[0], ['7'])!.text)).toContain('this test:\n    7\n');
});
