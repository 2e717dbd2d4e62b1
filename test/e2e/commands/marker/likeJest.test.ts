/** The marker runs jest's tests without jest's runner. These hold it to what jest itself does. */
import { spawnSync } from 'node:child_process';
import { join } from 'node:path';
import { loadAssignment } from '../../../../src/platform/assignment/assignment';
import { solutionSources } from '../../../../src/platform/assignment/project';
import type { Marks } from '../../../../src/platform/marker/core/marks';
import { markEach, markWithoutJest } from '../../../support/assignment';
import { ROOT } from '../../../support/deste';

describe.each([
  ['with real jest to hand', markEach],
  ['by our runner alone, as in the lab', markWithoutJest],
])('a suite that uses much of jest, %s,', (_, mark) => {
  const folder = join(ROOT, 'test', 'fixtures', 'assignments', 'everything');
  let marks: Marks;

  beforeAll(async () => {
    const assignment = loadAssignment(folder);
    ({ marks } = await mark(assignment, { marks: solutionSources(assignment) }));
  });

  test('has the same tests, passes and failures as in jest', () => {
    const tsconfig = { module: 'commonjs', target: 'es2023', isolatedModules: true, rootDir: '.' };
    const transform = { '\\.ts$': [require.resolve('ts-jest'), { tsconfig }] };
    const config = JSON.stringify({ rootDir: folder, transform });
    const args = [require.resolve('jest/bin/jest'), '--config', config, '--json', '--ci', '-i'];
    const { stdout } = spawnSync(process.execPath, [...args, '--silent'], { encoding: 'utf8' });
    const inJest = JSON.parse(stdout)
      .testResults.flatMap((file) => file.assertionResults)
      .filter(({ status }) => status === 'passed' || status === 'failed')
      .map(({ fullName, status }) => `${fullName}: ${status}`);
    const here = marks.tests.map(({ name, passed }) => `${name}: ${passed ? 'passed' : 'failed'}`);
    expect(here.sort()).toEqual(inJest.sort());
    expect(marks.tests.filter(({ name, passed }) => passed === /\bfails /.test(name))).toEqual([]);
    expect(here.length).toBeGreaterThan(40);
  });

  test.each([
    ['fails on a value', { expected: '.items[0]: "nut"', happened: '.items[0]: "tea"' }],
    ['fails on a number', { expected: '> 2', happened: '0' }],
    ['fails for want of an error', { happened: 'no error, and the result 0' }],
    ['fails on a mock', { expected: 'toHaveBeenCalled()', happened: 'no call' }],
    ['fails in node:assert', { expected: '1', happened: '0' }],
    ['fails on an error', { happened: 'An item needs a name', file: 'src/shop.ts', line: 10 }],
    ['fails to resolve', { happened: 'Too early', file: 'src/shop.ts', line: 21 }],
  ])('"%s" is explained from the values', (name, failure) => {
    expect(marks.tests.find((test) => test.name === name)?.failure).toMatchObject(failure);
  });
});
