/** Every way of marking in a terminal passes and fails the same tests. The lab has its own test. */
import { join } from 'node:path';
import { loadAssignment } from '../../../src/platform/assignment/assignment';
import { solutionSources } from '../../../src/platform/assignment/project';
import type { Marks, Sources } from '../../../src/platform/marker/core/marks';
import { written } from '../../platform/classroom/support/files';
import { IN_TYPESCRIPT } from '../../support/builtIn';
import { deste, tempFolder } from '../../support/deste';
import { inGradescope } from '../../support/gradescope';
import { npmRun, started } from '../../support/project';
import { faultyWork } from '../../support/works';

/** The names of the tests that passed and of those that failed, and what else costs marks. */
const verdictOf = (marks: Marks, withHidden: boolean) => ({
  tests: marks.tests
    .filter((test) => withHidden || !test.hidden)
    .map((test) => `${test.passed ? 'passed' : 'failed'} ${test.row}: ${test.name}`),
  deductions: [marks.deduction, marks.designDeduction],
});

/** One marker takes the works in turn, so that a trace of one in the next would show. */
function graded(name: string, works: Sources[]): Marks[] {
  const input = tempFolder();
  works.forEach((work, i) => written(work, join(input, `sample-${i}`)));
  return deste(['grade', name, input, '--out', tempFolder(), '--jobs', '1', '--json']).json()
    .submissions;
}

test.each(IN_TYPESCRIPT)('npm test and check agree on $name', (assignment) => {
  const { work, fails } = faultyWork(assignment);
  const folder = written(work, started(assignment.name));
  const check: Marks = deste(['check', folder, '--json']).json();
  const failed = check.tests.filter(({ passed }) => !passed).map((test) => test.name);
  expect(failed).toEqual(expect.arrayContaining(fails));
  expect(JSON.parse(npmRun(folder, 'test', '--json').stdout)).toEqual(check);
});

// Each starter carries its own assignment. These three read ours in one way, so one stands for all.
test('check, grade and Gradescope agree', async () => {
  const assignment = loadAssignment('pisti-procedural');
  const { name } = assignment;
  const { work } = faultyWork(assignment);
  const check: Marks = deste(['check', written(work, started(name)), '--json']).json();

  const [faulty, right] = graded(name, [work, solutionSources(assignment)]);
  expect(verdictOf(faulty, false)).toEqual(verdictOf(check, false));
  expect(right.score).toBe(100);

  const { tests, score } = await inGradescope(name, work);
  const items = tests
    .filter((item) => !/^(Syntax errors|Type errors|Design)$/.test(item.name))
    .map((item) => `${item.status} ${item.extra_data?.name ?? item.name}`);
  expect(items.sort()).toEqual(verdictOf(faulty, true).tests.sort());
  expect(score).toBe(faulty.score);
});
