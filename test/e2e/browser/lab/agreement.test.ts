import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Page } from 'playwright-core';
import { openMarker } from '../../../../dist/platform/marker/openMarker';
import {
  gameAssignments,
  isBuiltIn,
  loadAssignment,
  type Assignment,
} from '../../../../src/platform/assignment/assignment';
import { solutionSources, starterSources } from '../../../../src/platform/assignment/project';
import { edited } from '../../../support/assignment';
import { deste, tempFolder } from '../../../support/deste';
import { faultyWork, otherSolution } from '../../../support/works';
import { useBrowser } from '../launch';
import { check, download, openZip, solutionOf, useLab } from './support';

const OURS = gameAssignments().filter(({ language }) => language === 'typescript');
const own = join(tempFolder(), 'own');
const { open } = useBrowser();
const at = useLab();
const atOwn = useLab(() => {
  deste(['assignments', 'new', own]);
  return [loadAssignment(own)];
});

/** Keeps the marks that the worker sends, since the page shows them only in words. */
const OVERHEAR = `{
  const { addEventListener } = MessagePort.prototype;
  MessagePort.prototype.addEventListener = function (...args) {
    addEventListener.call(this, 'message', ({ data }) => data?.value?.marks && (window.marks = data.value.marks));
    addEventListener.apply(this, args);
  };
}`;

async function expectAgreement(
  assignment: Assignment,
  works: Record<string, Record<string, string>>,
) {
  const tab = await open();
  await tab.addInitScript(OVERHEAR);
  await tab.goto((isBuiltIn(assignment) ? at : atOwn)(assignment.name));
  const marker = openMarker(assignment, false);
  const scores: Record<string, number> = {};
  for (const [name, sources] of Object.entries(works)) {
    await openZip(tab, sources);
    const [shown, marks] = await Promise.all([check(tab), marker.mark(sources)]);
    const inLab = JSON.parse(await tab.evaluate('JSON.stringify(marks)'));
    // The lab's notes begin with the finder's, such as that the starter is unchanged.
    const expected = {
      ...JSON.parse(JSON.stringify(marks)),
      notes: expect.arrayContaining([...marks.notes]),
    };
    expect([name, inLab]).toEqual([name, expected]);
    expect(shown).toBe(`Score: ${marks.score} of ${marks.maxScore}.`);
    const failed = marks.tests.filter((test) => !test.passed).map((test) => test.name);
    expect((await failedIn(tab)).sort()).toEqual(failed.sort());
    scores[name] = marks.score / marks.maxScore;
  }
  return scores;
}

const failedIn = (tab: Page) =>
  tab.locator('details.test > summary > :last-child').allTextContents();

test.each(OURS)('$name: the starter, a solution and a work with mistakes', async (assignment) => {
  const starter = starterSources(assignment);
  const { faulty, ...scores } = await expectAgreement(assignment, {
    starter,
    faulty: faultyWork(assignment).work,
    other: { ...starter, ...otherSolution(assignment) },
  });
  expect(scores).toEqual({ starter: 0, other: 1 });
  expect(faulty).toBeLessThan(1);
});

test('errors, crashes, and what only Node or only a browser has', async () => {
  const assignment = loadAssignment('pisti-oop');
  const dealing = (code: string) =>
    edited(
      assignment,
      'Pisti.ts',
      'this.deck.splice(0, HAND_SIZE);',
      `this.deck.splice(0, HAND_SIZE); ${code}`,
    );
  const works = [
    'const n: string = 4;',
    'if (code === 1 { }',
    'this.SiraylaElVer(code);',
    'console.log(process.env.HOME); setTimeout(() => {}, 1);',
    'process.exit(1);',
    'self.postMessage(1);',
    'Math.random();',
    '(Array.prototype as any).at = () => 1;',
  ];
  await expectAgreement(assignment, Object.fromEntries(works.map((code) => [code, dealing(code)])));
});

test('Check gives the marks and warnings of the zip that is handed in', async () => {
  const tab = await open(at('pisti-oop'));
  await openZip(tab, solutionOf('pisti-oop'));
  tab.once('dialog', (dialog) => dialog.accept('notes'));
  await tab.getByRole('button', { name: 'Add a file' }).click();
  await tab.keyboard.insertText('const unused: string = 1;');
  expect(await check(tab)).toBe('Score: 70 of 70.');

  await tab.getByRole('button', { name: 'Seat.ts' }).click();
  await tab.keyboard.press('ControlOrMeta+a');
  await tab.keyboard.press('Delete');
  const shown = await check(tab);
  const notices = await tab.locator('.results .notice').allTextContents();
  const zip = join(tempFolder(), 'work.zip');
  writeFileSync(zip, await download(tab));
  const marks = JSON.parse(deste(['check', zip, '--json']).stdout);
  expect(shown).toBe(`Score: ${marks.score} of 70.`);
  expect(notices).toEqual([expect.stringContaining('Seat.ts')]);
  expect(marks.notes).toEqual(expect.arrayContaining(notices));
});

test("a teacher's plain jest tests", async () => {
  const assignment = loadAssignment(own);
  const [starter, solution] = [starterSources(assignment), solutionSources(assignment)];
  expect(await expectAgreement(assignment, { starter, solution })).toEqual({
    starter: 0,
    solution: 1,
  });
});
