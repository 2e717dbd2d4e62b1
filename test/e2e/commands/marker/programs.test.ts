/** A console program may read in any way that works in Node. */
import { readFileSync, readdirSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { EXAMPLES } from '../../../../src/platform/assignment/example';
import { isInDoubt } from '../../../../src/platform/marker/core/marks';
import { openMarker } from '../../../../src/platform/marker/openMarker';
import { failures } from '../../../support/assignment';
import { readCases, withCases } from '../../../support/cases';
import { deste, tempFolder } from '../../../support/deste';
import { teachers, writeFiles } from '../../../support/plain';
import { READERS, sumTests } from '../../../support/programs';
import { worded } from '../../../support/words';

const markerFor = (file: string, tests: Record<string, string>, fields = {}) =>
  openMarker(
    teachers({ [file]: '', ...tests }, { files: undefined, program: file, ...fields }),
    true,
  );
const markOne = async (file: string, text: string, tests: Record<string, string>) =>
  worded(await markerFor(file, tests).mark({ [file]: text }));

const sum = markerFor('main.js', sumTests, { seconds: 1 });
const markSum = async (text: string) => worded(await sum.mark({ 'main.js': text }));

test.each(Object.entries(READERS))('%s', async (_, text) => {
  const marks = await markSum(text);
  expect(failures(marks)).toEqual([]);
  expect([marks.notes, marks.remarks]).toEqual([[], []]);
});

test('TypeScript may be written as an ES module, with no type error', async () => {
  const text = `import { createRequire } from 'node:module';
    import promptSync from 'prompt-sync';
    const require = createRequire(import.meta.url);
    const first: number = await Promise.resolve(require('readline-sync').questionInt());
    console.log('sum', first + Number(promptSync()('b? ')));`;
  const marks = await markOne('main.ts', text, sumTests);
  expect([marks.score, marks.typeErrors]).toEqual([1, []]);
});

test('readline-sync keeps its limits, its keys and its asking again', async () => {
  const text = `const rs = require('readline-sync');
    console.log(rs.questionInt('n? '), rs.questionFloat(), rs.keyInYN('ok?'), rs.keyInYNStrict());
    console.log(rs.keyInSelect(['a', 'b']), rs.question('suit? ', { limit: ['hearts', 'clubs'] }));
    rs.keyInPause();
    console.log(rs.prompt({ defaultInput: 'none' }), rs.question('', { hideEchoBack: true }));
    rs.promptLoop((line) => line === 'stop');`;
  const typed = [
    'x',
    '7',
    '1.5',
    'Y',
    'q',
    'no',
    '5',
    '2',
    'cups',
    'CLUBS',
    '',
    '',
    ' pw ',
    'go',
    'stop',
  ];
  const tests = { 'a.in': typed.join('\n'), 'a.out': '7 1.5 true false\n1 CLUBS\nnone pw\n' };
  const marks = await markOne('main.js', text, tests);
  expect([failures(marks), marks.notes]).toEqual([[], []]);
});

test('a long input is typed line by line, within the limit', async () => {
  const tests = { 'a.in': '1\n'.repeat(50_000), 'a.out': 'sum 2' };
  expect((await markOne('main.js', READERS['for await'], tests)).score).toBe(1);
});

test('a right output passes with a note, if the program then asks once more', async () => {
  const marks = await markSum(`${READERS['prompt-sync']} prompt('Press Enter');`);
  expect([marks.score, marks.notes]).toEqual([1, [expect.stringContaining('one more line')]]);
});

test('a test that imports the program can run it too, under real jest', async () => {
  const files = {
    'main.js': `exports.twice = (n) => 2 * n;
      if (require.main === module) console.log(exports.twice(require('readline-sync').questionInt()));`,
    'runProgram.ts': EXAMPLES.program.files()['test/runProgram.ts'],
    'a.test.js': `const { twice } = require('./main'), { runProgram } = require('./runProgram');
      test('both', async () => expect(await runProgram(4)).toEqual([String(twice(4))]));`,
  };
  const marker = markerFor('main.js', files, { realJest: true });
  expect((await marker.mark({ 'main.js': files['main.js'] })).score).toBe(1);
}, 60_000);

test('from the example to a graded class', () => {
  const [folder, out] = [join(tempFolder(), 'week1'), tempFolder()];
  deste(['assignments', 'new', folder, '--kind', 'program']);
  rmSync(join(folder, 'test/five players.out'));
  writeFiles(folder, { 'test/four players.out': 'Each player gets 13 cards.\r\nCards left: 0' });
  const verified = deste(['assignments', 'verify', folder, '--write-expected', '--json']);
  expect(verified.stderr).toBe('Wrote test/five players.out\n');
  expect(verified.json()).toMatchObject({ solutionScore: 4, starterScore: 0, problems: [] });

  const right = `const n = +require('fs').readFileSync(0, 'utf8');
    console.log('Each player gets ' + Math.floor(52 / n) + ' cards.\\nCards left: ' + (52 % n));`;
  const own = `import { question } from 'readline-sync';
    const players = Number(question()), left = 52 % players;
    console.log('Each player gets', (52 - left) / players, 'cards.');
    console.log('Cards left:', left, '<b>');`;
  const handedIn = writeFiles(tempFolder(), {
    'Sample A_1_assignsubmission_file/main.ts': right,
    'Sample B_2_assignsubmission_file/homework.ts': right,
    'Sample C_3_assignsubmission_file/main.ts': own,
  });
  const { stdout } = deste(['grade', folder, handedIn, '--out', out, '--jobs', '1']);
  const { submissions, similar } = JSON.parse(readFileSync(join(out, 'results.json'), 'utf8'));
  expect(submissions.map(({ score }: { score: number }) => score)).toEqual([4, 4, 1]);
  expect(stdout).toContain('homework.ts was taken as main.ts');
  expect(similar).toMatchObject([{ a: '1', b: '2' }]);
  const pages = readdirSync(join(out, 'feedback')).map((page) =>
    readFileSync(join(out, 'feedback', page), 'utf8'),
  );
  expect(pages.join()).toContain('&#62; Cards·left:·2·&#60;b&#62;');
  expect(pages.join()).not.toContain('more players than cards');
}, 120_000);

describe('a program that goes wrong', () => {
  const failureOf = async (text: string) => (await markSum(text)).tests[0].failure;
  const SYNC = `const { question, questionInt } = require('readline-sync');`;

  test.each([
    `${SYNC} for (;;) try { questionInt('n? '); } catch {}`,
    `${SYNC} console.log('sum', question('n? ') + question('n? ') + question('n? '));`,
    `const rl = require('readline').createInterface(process.stdin, process.stdout);
     const ask = () => rl.question('n? ', ask); ask();`,
  ])('is told that it asks for more lines: %#', async (text) => {
    expect(await failureOf(text)).toMatchObject({
      happened: 'The program asked for more lines than the test types.',
      conversation: '  n? 2\n  n? 3\n  n? ',
    });
  });

  test('is told of a wrong line, if that came before it asked for more', async () => {
    const text = `${SYNC} for (;;) console.log('sum', question('n? '));`;
    expect(await failureOf(text)).toMatchObject({ expected: 'sum·5', happened: 'sum·2' });
  });

  test.each([
    [`for (;;) console.log('again');`, /printed too much/],
    [`setInterval(() => console.log('again'), 20);`, /took too long/],
    [`console.log('again'); for (let i = 0; ; ) i++;`, /did not end/],
  ])('is cut, and keeps what it printed: %#', async (text, reason) => {
    const failure = await failureOf(text);
    expect(failure).toMatchObject({ kind: 'limit', happened: expect.stringMatching(reason) });
    expect(failure?.conversation).toContain('again');
    expect(String(failure?.conversation).length).toBeLessThan(1000);
  });

  test('fails at the line of an error, even after the right output', async () => {
    expect(await failureOf(`console.log('sum 5');\nsetTimeout(() => null.x);`)).toMatchObject({
      kind: 'crash',
      line: 2,
    });
  });

  test.each([`require('chalk');`, `require('fs').readFileSync(process.execPath);`])(
    'gets no mark if it might be right elsewhere: %s',
    async (text) => expect(isInDoubt(await markSum(text))).toBe(true),
  );
});

withCases(
  'public programs agree with Node',
  async () => {
    for (const { name, file, text, cases } of readCases('io-programs.jsonl')) {
      const tests: Record<string, string> = {};
      for (const [i, run] of cases.entries()) {
        Object.assign(tests, { [`${i}.in`]: run.in, [`${i}.out`]: run.out });
      }
      const marks = await markOne(file, text, tests);
      expect([name, failures(marks), marks.score]).toEqual([name, [], cases.length]);
    }
  },
  200_000,
);

test("a program that is right with Windows' line ends keeps its marks", async () => {
  const text = `const [a, b] = require('fs').readFileSync(0, 'utf8').split('\\r\\n').map(Number);
    console.log('sum', a + b);`;
  expect((await markSum(text)).score).toBe(1);
});
