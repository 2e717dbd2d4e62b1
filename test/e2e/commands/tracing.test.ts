import { readFileSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { openMarker } from '../../../dist/platform/marker/openMarker';
import {
  builtInNames,
  gameAssignments,
  loadAssignment,
} from '../../../src/platform/assignment/assignment';
import { solutionSources } from '../../../src/platform/assignment/project';
import { deste, expectRefusal, tempFolder } from '../../support/deste';
import { teachersFolder, writeFiles } from '../../support/plain';
import { expectSameWhenTraced, sample, worksOf } from '../../support/traces';

/** Every work takes some minutes, so it is asked for with DESTE_ALL_WORKS=1. */
const SLIPS_TAKEN = process.env.DESTE_ALL_WORKS ? Infinity : 5;

describe.each(gameAssignments().filter(({ language }) => language === 'typescript'))(
  'tracing changes no outcome in $name',
  (assignment) => {
    const marker = openMarker(assignment, false);
    const [ours, other, ...slips] = worksOf(assignment);
    const works = [ours, other, ...sample(slips, SLIPS_TAKEN, 2)];
    test.each(works.map(([name, work], seed) => ({ name, work, seed })))(
      '$name',
      ({ work, seed }) => expectSameWhenTraced(marker, work, 2, seed),
    );
  },
);

// A student's own tests have no steps.
test.each(
  builtInNames()
    .map(loadAssignment)
    .filter(
      (one) => one.language === 'typescript' && !one.faults && !gameAssignments().includes(one),
    ),
)('tracing changes no outcome in our solution of $name', (small) =>
  expectSameWhenTraced(openMarker(small, false), solutionSources(small), 2, 1),
);

const SUM = `export function sum(cards: number[]): number {
  let total = 0;
  for (const card of cards) {
    if (card > 1) {
      total += card;
    }
  }
  return total;
}
`;
const TESTS = `import { sum } from '../code';
test('adds two cards', () => expect(sum([2, 3])).toBe(5));
test('leaves out an ace', () => expect(sum([4, 1, 7])).toBe(11));
test('adds with a timer', async () => { await new Promise((done) => setTimeout(done, 1)); expect(sum([9])).toBe(9); });`;
const SECRET = `import { sum } from '../../code';\ntest('secret', () => expect(sum([7777, 8888])).toBe(16665));`;
const assignment = teachersFolder({
  'code.ts': SUM,
  'tests/a.test.ts': TESTS,
  'tests/hidden/b.test.ts': SECRET,
});

describe('check --trace', () => {
  const work = writeFiles(tempFolder(), { 'code.ts': SUM.replace('+=', '=') });
  const check = ['check', work, '--assignment', assignment, '--trace'];

  test('gives each statement that ran, and opens at the wrong value', () => {
    const { status, json } = deste([...check, 'two cards', '--json']);
    const { steps } = json();
    expect([status, steps.map(({ line }: { line: number }) => line)]).toEqual([
      1,
      [2, 3, 4, 5, 3, 4, 5, 3, 8],
    ]);
    expect(steps.at(-1)).toMatchObject({
      file: 'code.ts',
      function: 'sum',
      variables: { cards: '[ 2, 3 ]', total: '3' },
    });
    expect(deste([...check, 'two cards']).stdout).toContain(
      'Line 5 has just made the last change to `total`.',
    );
  });

  test('follows a test that only real jest can run', () => {
    const { status, json } = deste([...check, 'a timer', '--json']);
    expect([status, json().steps.at(-1).variables.total]).toEqual([0, '9']);
  });

  test('never takes a hidden test, and says that it cannot take .m files', () => {
    expectRefusal([...check, 'secret', '--hidden'], /No row or test matches/);
    const matlab = join(tempFolder(), 'work');
    deste(['start', 'pisti-matlab', matlab]);
    expectRefusal(['check', matlab, '--trace', 'deck'], /cannot step through \.m files/);
  });

  test('opens a console program at the line that prints the wrong thing', () => {
    const program =
      "import { questionInt } from 'readline-sync';\nconst n = questionInt('How many? ');\nconsole.log('Cards');\nconsole.log(n + n);\nconsole.log('End');\n";
    const files = {
      'code.ts': program,
      'tests/three.in': '3\n',
      'tests/three.out': 'Cards\n6\nEnd\n',
    };
    const teacher = teachersFolder(files, { program: 'code.ts' });
    const wrong = writeFiles(tempFolder(), { 'code.ts': program.replace('n + n', 'n * n') });
    const { stdout } = deste(['check', wrong, '--assignment', teacher, '--trace', 'three']);
    expect(stdout).toContain('Line 4 has just printed the first thing that is wrong.');
    expect(stdout).toContain('> How many? 3');
  });
});

test('grade --questions gives each student their own, for staff alone, and changes no mark', () => {
  const input = writeFiles(tempFolder(), { 'anna/code.ts': SUM, 'deniz/code.ts': SUM });
  const out = join(tempFolder(), 'marks');
  const grade = (...options: string[]) =>
    deste(['grade', assignment, input, '--out', out, '--json', ...options]).json().submissions;
  const pages = () =>
    readdirSync(join(out, 'feedback')).map((name) =>
      readFileSync(join(out, 'feedback', name), 'utf8'),
    );
  const [plain, feedback] = [grade(), pages()];
  const [anna, deniz] = grade('--questions');

  expect([anna, deniz].map((one) => ({ ...one, questions: undefined }))).toEqual(plain);
  expect(pages()).toEqual(feedback);
  expect(Math.min(anna.questions.length, deniz.questions.length)).toBeGreaterThanOrEqual(3);
  expect(anna.questions).not.toEqual(deniz.questions);
  expect(grade('--questions')[0].questions).toEqual(anna.questions);
  const sheet = readFileSync(join(out, 'questions.html'), 'utf8');
  expect(sheet.match(/Your answer:/g)).toHaveLength(anna.questions.length + deniz.questions.length);
  expect(sheet).not.toMatch(/7777|secret/);
});
