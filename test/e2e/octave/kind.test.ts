/** The kind `matlab`, as its teacher and its students use it. */
import { spawnSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { octaveProgram } from '../../../src/platform/marker/matlab/findOctave';
import { deste, tempFolder } from '../../support/deste';
import { inGradescope } from '../../support/gradescope';
import { writeFiles } from '../../support/plain';
import { filesIn, npmRun, started } from '../../support/project';

const folder = join(tempFolder(), 'week1');
const RIGHT = {
  'handTotal.m': `function t = handTotal(r)\nt = 0;\nfor x = r\nassert(x >= 1 && x <= 13);\nt = t + worth(x);\nend\nend`,
  'worth.m': 'function w = worth(x)\nw = min(x, 10);',
  'shareCards.m': `clear all; close all; clc\nn = input('n? ');\neach = fix(52 / n); left = rest(n);\nbar([each left]);\ndisp([num2str(each) ' each, ' num2str(left) ' left'])\nfunction r = rest(n)\nr = rem(52, n);\nend`,
};

beforeAll(() => expect(deste(['assignments', 'new', folder, '--kind', 'matlab']).status).toBe(0));

test('its tests and helpers run in a plain Octave, with nothing of ours', () => {
  const flags = ['--quiet', '--norc', '--no-history', '--eval', 'handTotalTest; shareCardsTest'];
  const run = spawnSync(octaveProgram(), flags, { cwd: join(folder, 'test'), encoding: 'utf8' });
  expect(run).toMatchObject({ status: 0, stdout: '10 each, 2 left\n17 each, 1 left\n' });
});

test('a starter holds no hidden test and nothing of jest, and checks itself', () => {
  const starter = started(folder);
  const paths = Object.keys(filesIn(join(starter, 'test')));
  expect(paths).toEqual(expect.arrayContaining(['handTotalTest.m', 'helpers/runScript.m']));
  expect(paths.join()).not.toContain('hidden');
  expect(readFileSync(join(starter, 'README.md'), 'utf8')).not.toMatch(/jest|TypeScript/);
  writeFiles(join(starter, 'src'), RIGHT);
  expect(JSON.parse(npmRun(starter, 'test', '--json').stdout)).toMatchObject({
    score: 5,
    maxScore: 5,
  });
});

test('a class is graded, and staff are told of the confinement', () => {
  const [input, out] = [tempFolder(), tempFolder()];
  const works = {
    'sample-endless': { ...RIGHT, 'worth.m': 'function w = worth(x)\nwhile true, end' },
    'sample-right': RIGHT,
    'sample-syntax': { ...RIGHT, 'shareCards.m': 'each = (1;' },
    'sample-wrong': { ...RIGHT, 'worth.m': 'function w = worth(x)\nw = x - 3 * (x == 13);' },
  };
  for (const [name, work] of Object.entries(works)) writeFiles(join(input, name), work);
  const { stdout } = deste(['grade', folder, input, '--out', out, '--jobs', '1']);
  const { submissions, confinement } = JSON.parse(readFileSync(join(out, 'results.json'), 'utf8'));
  expect(submissions.map(({ score }: { score: number }) => score)).toEqual([3, 7, 5, 6]);
  expect(confinement).toMatch(/^(bubblewrap|guards)$/);
  for (const told of [stdout, readFileSync(join(out, 'report.html'), 'utf8')])
    expect(told).toContain('Confinement: ');
});

test('Gradescope gives the same marks', async () => {
  const work = { ...RIGHT, 'worth.m': 'function w = worth(x)\nw = x - 3 * (x == 13);' };
  expect(await inGradescope(folder, work)).toMatchObject({ score: 6 });
});
