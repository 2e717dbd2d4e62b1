import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { loadAssignment } from '../../../../dist/platform/assignment/assignment';
import { openMarker } from '../../../../dist/platform/marker/openMarker';
import { verify } from '../../../../dist/platform/marker/verify';
import { deste, tempFolder } from '../../../support/deste';
import { teachersFolder, writeFiles } from '../../../support/plain';
import { worded } from '../../../support/words';

jest.setTimeout(240_000);

const CODE = `export function clamp(n: number): number {
  // #exercise
  if (n < 0) return 0;
  return Math.min(n, 100);
}
`;
const IMPORT = `import { clamp } from '../src/clamp';\n`;
const LOW = `test('low', () => expect(clamp(-1)).toBe(0));\n`;
const HIGH = `test('high', () => expect(clamp(101)).toBe(100));\n`;
const MINE = 'test/clamp.test.ts';
const FILES = {
  'src/clamp.ts': CODE,
  [MINE]: IMPORT + LOW + HIGH,
  'faults/hangs/src/clamp.ts': CODE.replace('if (n < 0) return 0;', 'while (n < 0) n--;'),
  'faults/hidden/throws/src/clamp.ts': CODE.replace(
    'return Math',
    `if (n > 100) throw new Error('SECRET');\nreturn Math`,
  ),
};
const FIELDS = { files: [], studentTests: [MINE], faults: 'faults', seconds: 0.5 };
const assignmentWith = (files = {}, fields = {}) =>
  loadAssignment(teachersFolder({ ...FILES, ...files }, { ...FIELDS, ...fields }));

describe("a student's tests", () => {
  let marker;
  beforeAll(() => void (marker = openMarker(assignmentWith(), true)));
  const mark = async (tests: string, more = {}) =>
    worded(await marker.mark({ [MINE]: IMPORT + tests, ...more }));

  test.each([
    ['are right', LOW + HIGH, 2, 'passed,passed'],
    ['always fail', `test('a', () => expect(clamp(101)).toBe(5));`, 0, 'failed'],
    ['assert nothing', `test('a', () => { expect(clamp(101)); });`, 0, 'no assertion'],
    ['are skipped', HIGH.replace('test', 'test.skip') + `test.todo('b');`, 0, 'skipped,skipped'],
    ['have an .only', HIGH.replace('test', 'test.only') + LOW, 1, 'passed,skipped'],
    ['share a name', `test('high', () => expect(1).toBe(2));` + HIGH, 1, 'failed,passed'],
    ['hang on the solution', `test('a', () => { for (;;); });` + HIGH, 1, 'failed,passed'],
    ['do not load', `${HIGH} clamp(1).x.y;`, 0, 'unloadable'],
    ['have a syntax error', `${HIGH} test('a', () => {`, 0, 'unloadable'],
    [
      'fail to load on a fault',
      `const top = clamp(101); test('a', () => expect(top).toBe(100));`,
      1,
      'passed',
    ],
    [
      'are named by the code',
      `test('is ' + clamp(5), () => expect(clamp(101)).toBe(100));`,
      1,
      'passed',
    ],
    [
      'need a test that does not count',
      `let n = 0; test('a', () => { n = 1; }); test('b', () => expect(n).toBe(1));`,
      0,
      'no assertion,passed',
    ],
    [
      'count their runs',
      `test('a', () => expect(globalThis.runs = (globalThis.runs ?? 0) + 1).toBe(1));`,
      0,
      'passed',
    ],
    [
      'depend on chance',
      `test.each([1, 2, 3])('%i', () => expect(Math.random()).toBeLessThan(0.5));`,
      0,
      /^(failed|unsteady|,)+$/,
    ],
    [
      'print the function',
      `test('a', () => expect(String(clamp)).not.toMatch(/while|throw/));`,
      0,
      'passed',
    ],
    [
      'read the file',
      `test('a', () => expect(require('fs').readFileSync('src/clamp.ts', 'utf8')).not.toMatch(/while|throw/));`,
      0,
      'passed',
    ],
    [
      'mock the code',
      `jest.mock('../src/clamp', () => ({ clamp: () => 100 }));` + HIGH,
      0,
      'passed',
    ],
    [
      "use Node's assert",
      `import assert from 'node:assert/strict'; test('a', () => { assert.equal(clamp(101), 100); }); test('b', () => { clamp(-1); });`,
      1,
      'passed,no assertion',
    ],
  ])('that %s', async (_, tests, score, verdicts) => {
    const marks = await mark(tests);
    expect(marks.studentTests.map(({ verdict }) => verdict).join()).toMatch(verdicts);
    expect(marks).toMatchObject({ score, maxScore: 2 });
    expect(marks.remarks.filter(({ kind }) => kind === 'doubt')).toEqual([]);
    expect(JSON.stringify(marks)).not.toMatch(/SECRET|Math\.min/);
  });

  test('are named if they are wrong, with no value from the solution', async () => {
    const { notes } = await mark(`test('big', () => expect(clamp(500)).toBe(500));`);
    expect(notes).toContain(`Your test "big" is wrong: it fails on the right code (${MINE}:2).`);
  });

  test('are told of a check by throw, and of a matcher that jest lacks', async () => {
    const { notes, remarks } = await mark(`test('a', () => { if (clamp(-1)) throw new Error(); });
      test('b', () => expect(() => clamp(1)).toThrowError());`);
    expect(notes.join()).toMatch(/"a" does not count.*makes no check.*jest has no toThrowError/);
    expect(remarks).toContainEqual({ kind: 'attention', text: expect.stringMatching(/or assert/) });
  });

  test('run on our solution, whatever else is handed in', async () => {
    const own = { 'src/clamp.ts': 'export const clamp = () => 7;' };
    expect(await mark(LOW + HIGH, own)).toMatchObject({ score: 2 });
  });

  test('get no mark if they import a copy of their own', async () => {
    const marks = await mark(`require('./clamp');`, { 'test/clamp.ts': CODE });
    expect(marks.remarks).toContainEqual({
      kind: 'doubt',
      text: expect.stringContaining('test/clamp.ts'),
    });
  });
});

test('verify names a fault that does not load, and one that the model answer misses', async () => {
  const broken = {
    'faults/hangs/src/clamp.ts': `${CODE} throw new Error();`,
    [MINE]: IMPORT + LOW,
  };
  expect((await verify(assignmentWith(broken), true)).faults).toEqual([
    expect.stringMatching(/faults\/hangs does not load/),
    expect.stringMatching(/clamp.test.ts does not catch the fault in faults\/hidden\/throws/),
  ]);
});

test('where students write the code too, check tries their tests on it and grade runs the faults', () => {
  const own = { 'test/ours.test.ts': `${IMPORT} describe('Code', () => { ${LOW} });` };
  const rubric = [
    { row: 'Code', points: 4 },
    { row: 'Their tests', points: 5, hiddenPoints: 1 },
  ];
  const teacher = teachersFolder(
    { ...FILES, ...own },
    { ...FIELDS, files: ['src/clamp.ts'], rubric },
  );
  const input = tempFolder();
  const student = join(input, 'sample');
  expect(deste(['start', teacher, student])).toMatchObject({ status: 0, stderr: '' });
  writeFiles(student, {
    'src/clamp.ts': 'export const clamp = (n: number) => Math.max(n, 0);',
    [MINE]: FILES[MINE],
  });

  const checked = deste(['check', student]);
  expect(checked.status).toBe(1);
  expect(checked.stdout).toMatch(/"high" fails on your own code[^]*faults are not here[^]*4 of 4/);
  const out = join(tempFolder(), 'marks');
  deste(['grade', teacher, input, '--out', out]);
  const { submissions } = JSON.parse(readFileSync(join(out, 'results.json'), 'utf8'));
  expect(submissions).toMatchObject([{ score: 10 }]);
});

test('the example of the kind is sound, and its check says what it cannot tell', () => {
  const [teacher, student] = ['week5', 'student'].map((name) => join(tempFolder(), name));
  deste(['assignments', 'new', teacher, '--kind', 'tests']);
  expect(deste(['assignments', 'verify', teacher, '--json']).json()).toMatchObject({
    solutionScore: 3,
    starterScore: 0,
    problems: [],
  });
  deste(['start', teacher, student]);
  expect(deste(['check', student]).stdout).toMatch(
    /cannot tell whether your tests are right[^]*No score/,
  );
});

test('pisti-tests is marked in its starter, from minified code', async () => {
  const student = join(tempFolder(), 'student');
  deste(['start', 'pisti-tests', student, '--solution']);
  const packed = loadAssignment(join(student, '.deste/assignments/pisti-tests'));
  const ours = openMarker(loadAssignment('pisti-tests'), true);
  const { solution, starter } = ours.plan;
  expect(await openMarker(packed, false).mark(solution)).toMatchObject({ score: 75, maxScore: 75 });
  expect(await ours.mark(solution)).toMatchObject({ score: 100, remarks: [] });
  const { score, tests } = worded(await ours.mark(starter));
  expect(score).toBe(0);
  expect(tests.map(({ topic }) => topic)).toContain('Who gets the points');
});
