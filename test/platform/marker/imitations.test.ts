/** Our runner decides only what it does not imitate. */
import { textsOf, type Marks } from '../../../src/platform/marker/core/marks';
import { verify } from '../../../src/platform/marker/verify';
import { judgeTwice } from '../../support/againstJest';
import { failures, markEach, markWithoutJest } from '../../support/assignment';
import { teachers } from '../../support/plain';

const code = (body: string) => ({
  'code.js': `function one() {\n  ${body}\n}\nmodule.exports = { one };\n`,
});
const SOLUTION = code('// #exercise\n  return 1;');
const testOf = (check: string) =>
  `const { one } = require('./code');\ntest('one', () => ${check});`;
const plain = (check = 'expect(one()).toBe(1)') =>
  teachers({ ...SOLUTION, 'code.test.js': testOf(check) }, { files: ['code.js'] });
const doubts = ({ remarks }: Marks) => textsOf(remarks, 'doubt');

test("the verdicts on a seeded suite are jest's", async () => {
  const { ours, jests } = await judgeTwice(8, 3, 0.2);
  expect(ours).toEqual(jests);
});

test('real jest overturns a failure and a pass, and explains with values and lines', async () => {
  const marks = await markEach(plain(), {
    right: code(`process.stdout.on('error', () => {}); return 1;`),
    wrong: code('return process.pid === undefined ? 1 : 2;'),
    package: code(`return require('ms')('1ms');`),
  });
  expect(marks.right).toMatchObject({ score: 1, remarks: [] });
  expect(failures(marks.wrong)[0].failure).toMatchObject({
    call: expect.stringContaining('toBe(1)'),
    expected: '1',
    happened: '2',
  });
  expect(doubts(marks.wrong)).toEqual([]);
  expect(failures(marks.package)[0].failure).toMatchObject({ file: 'code.js', line: 2 });
  expect(doubts(marks.package)).toEqual([expect.stringContaining('"ms"')]);
});

test('with no real jest, only a failure after an imitation is in doubt', async () => {
  const marks = await markWithoutJest(plain(), {
    wrong: code('console.log(Math.random(), new Date(0)); return 2;'),
    passes: code('Date.now(); return 1;'),
    timed: code('return Date.now();'),
    loose: code('for (i = 0; i < 1; i++); return i;'),
  });
  expect(Object.values(marks).map(doubts)).toEqual([[], [], [expect.stringContaining('Date')], []]);
  expect(marks.loose).toMatchObject({
    score: 1,
    warnings: [{ line: 2, message: expect.stringMatching(/^i is not declared/) }],
  });
});

test('behind a driver, a failure after an imitation is in doubt, and a stub is not', async () => {
  const assignment = teachers(
    {
      ...SOLUTION,
      'driver.ts': `import { perform } from './src/drivers/scenario';
        import { one } from './code';
        export const drive = (scenario) => perform(scenario, () => ({ call: () => one(), snapshot: () => null }));`,
      'test/own/a.test.ts': `import { run } from '../shared/subject';
        const scenario = { position: null, answers: [], random: 1, calls: [['one']] };
        test('one', async () => expect((await run(scenario, {})).returns).toEqual([1]));`,
    },
    { files: ['code.js'], driver: 'driver.ts', tests: 'test/own' },
  );
  const marks = await markWithoutJest(assignment, {
    right: code('Date.now(); return 1;'),
    wrong: code(`process.stdout.write('a'); return 2;`),
    stub: code(`Date.now(); throw new Error('one is not written yet');`),
    timed: code('return performance.now();'),
  });
  expect(Object.values(marks).map((one) => [one.score, doubts(one).length])).toEqual([
    [1, 0],
    [0, 0],
    [0, 0],
    [0, 1],
  ]);
});

test('verify hands a suite that our runner cannot run to real jest, and says so', async () => {
  expect(await verify(plain('expect(one() + 0 * jest.getSeed()).toBe(1)'), true)).toMatchObject({
    assignment: { realJest: true },
    solutionScore: 1,
    faults: [],
    cautions: [expect.stringContaining('real jest alone')],
  });
});

test('verify finds a solution that fails', async () => {
  const { faults, assignment } = await verify(plain('expect(one()).toBe(2)'), true);
  expect(faults).toEqual([expect.stringContaining('expected 2, but got 1')]);
  expect(assignment.realJest).toBeUndefined();
});
