import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Page } from 'playwright-core';
import { loadAssignment } from '../../../../src/platform/assignment/assignment';
import { writeLabAlone } from '../../../../tools/lab/site';
import { tempFolder } from '../../../support/deste';
import { teachersFolder } from '../../../support/plain';
import { urlOf, useBrowser } from '../launch';
import { PISTI, check, download, openZip, shows, solutionOf } from './support';
import { useLab, writeBody, zipOf } from './support';

const { open } = useBrowser();
const at = useLab();
const press = (tab: Page, name: string) => tab.getByRole('button', { name }).first().click();
const stored = (tab: Page) => tab.evaluate('JSON.stringify(Object.entries(localStorage).sort())');

async function begun(tab?: Page) {
  tab ??= await open();
  await tab.goto(at('pisti-oop/SiraylaElVer'));
  await writeBody(tab, '// my own çalışma');
  return tab;
}

test('a reload straight after a key loses nothing, nor does a visit to another assignment', async () => {
  const tab = await begun();
  await tab.reload();
  await shows(tab, 'my own çalışma');
  await tab.goto(at('kosynka'));
  await tab.getByRole('button', { name: 'Stol.ts' }).waitFor();
  await tab.goBack();
  await shows(tab, 'my own çalışma');
});

test('two tabs see what the other types, and neither writes over it', async () => {
  const first = await begun();
  const second = await first.context().newPage();
  await second.goto(at('pisti-oop/DesteyiOlusturVeKaristir'));
  await writeBody(second, '// from the second');
  await shows(first, 'from the second');
  await first.keyboard.type(' and more');
  await second.reload();
  await shows(second, 'my own çalışma and more');
  await shows(second, 'from the second');
});

test('what a zip or a new start replaces can be had back', async () => {
  const tab = await begun();
  expect(await openZip(tab, solutionOf('pisti-oop'))).toMatch(/^ZIP is open.*Earlier versions/);
  await tab.reload();
  await tab.getByRole('tab', { name: 'Hand in' }).click();
  await press(tab, 'Go back to it');
  await shows(tab, 'my own çalışma');
  await press(tab, 'Start again');
  await shows(tab, 'SiraylaElVer is not written yet');
  expect(await tab.locator('.versions li').count()).toBe(2);
});

test('undo does not mix a replaced text with the new one, in any file', async () => {
  const tab = await begun();
  await tab.keyboard.press('Control+Home');
  await tab.keyboard.press('Shift+End');
  await tab.keyboard.press('Delete');
  await press(tab, 'Seat.ts');
  await tab.keyboard.press('Delete');
  await tab.getByRole('tab', { name: 'Hand in' }).click();
  for (const replace of [
    () => press(tab, 'Start again'),
    () => openZip(tab, solutionOf('pisti-oop')),
  ]) {
    await replace();
    const before = await stored(tab);
    for (const file of ['Seat.ts', 'Pisti.ts']) {
      await tab.getByRole('button', { name: file, exact: true }).click();
      for (const key of ['z', 'z', 'z']) await tab.keyboard.press(`ControlOrMeta+${key}`);
    }
    expect(await stored(tab)).toBe(before);
    await tab.keyboard.press('Delete');
  }
});

test('the next student at this browser is told of the work, and can delete it in every tab', async () => {
  const first = await begun();
  await openZip(first, { [PISTI]: `// my own çalışma, again\n${solutionOf('pisti-oop')[PISTI]}` });
  const next = await first.context().newPage();
  await next.goto(at('pisti-oop'));
  await next.getByText(/already saved in this browser.*last changed on .*20/).waitFor();
  await next.getByRole('tab', { name: 'Hand in' }).click();
  await next.getByText('Do you share this computer?').click();
  next.once('dialog', (dialog) => dialog.accept());
  await Promise.all([next.waitForEvent('load'), press(next, 'Delete all work')]);
  await first.getByText(/Still to write/).waitFor();
  expect(await stored(next)).not.toContain('çalışma');
});

test('a zip takes the work, and a file that was added, to another computer', async () => {
  const tab = await begun();
  await tab.keyboard.press('Control+Home');
  await tab.keyboard.insertText("import './extra';\n");
  tab.once('dialog', (dialog) => dialog.accept('extra'));
  await press(tab, 'Add a file');
  await tab.keyboard.insertText('export const EXTRA = 1;');
  // This one is imported by nothing yet.
  tab.once('dialog', (dialog) => dialog.accept('draft.ts'));
  await press(tab, 'Add a file');
  await tab.keyboard.insertText('// an idea');

  const other = await open(at('pisti-oop/SiraylaElVer'));
  expect(await openZip(other, await download(tab))).toBe('ZIP is open.');
  await other.getByRole('tab', { name: 'Task' }).click();
  await other.locator('.brief').getByRole('link', { name: 'SiraylaElVer' }).first().click();
  await shows(other, 'my own çalışma');
  await press(other, 'extra.ts');
  await shows(other, 'EXTRA = 1');
  await press(other, 'draft.ts');
  await shows(other, 'an idea');
});

test('a zip that cannot be used says why, and changes nothing', async () => {
  const tab = await begun();
  const before = await stored(tab);
  const solution = solutionOf('pisti-oop');
  const good = await zipOf({ [PISTI]: solution[PISTI] });
  const spoiled = Buffer.from(good).fill(7, 200, 210);
  const under = (folder: string, end: string) => ({
    [`${folder}/Pisti.ts`]: solution[PISTI] + end,
  });
  for (const [zip, reason] of [
    [solutionOf('kosynka'), /None of the assignment's files/],
    [solutionOf('pisti-procedural'), /None of the assignment's files|another assignment/],
    [{ ...solution, 'assignment.json': '{"name": "chess"}' }, /the assignment "chess"/],
    [{ [PISTI]: '/'.repeat(5e6) }, /larger than the limit of 256 KB/],
    [{ ...under('old', 'const a = 1;'), ...under('new', 'const b = 1;') }, /old.*new|new.*old/],
    [Buffer.from('Rar!\x1a\x07'), /RAR archive/],
    [Buffer.alloc(0), /not a zip/],
    [good.subarray(0, 500), /cut short/],
    [spoiled, /damaged/],
  ] as const) {
    const said = await openZip(tab, zip);
    expect(said).toMatch(reason);
    expect(said).toMatch(/Your work has not been changed\.$/);
  }
  const huge = join(tempFolder(), 'huge.zip');
  writeFileSync(huge, Buffer.alloc(51 * 1024 * 1024));
  await tab.setInputFiles('input[type=file]', huge);
  await tab.getByText('larger than the limit of 50 MB').waitFor();
  expect(await stored(tab)).toBe(before);
});

test('a new edition keeps the changed files, and says that their starter is new', async () => {
  const code = (comment: string) =>
    `// ${comment}\nexport function one() {\n  // #exercise\n  return 1;\n}\n`;
  const folder = teachersFolder({
    'code.ts': code('first edition'),
    'code.test.ts': "import { one } from './code';\ntest('one', () => expect(one()).toBe(1));",
  });
  const site = tempFolder();
  await writeLabAlone(site, [loadAssignment(folder)]);
  const tab = await open(urlOf(join(site, 'lab.html'), '#own/one'));
  await writeBody(tab, 'return 3 - 2;');

  writeFileSync(join(folder, 'code.ts'), code('second edition'));
  await writeLabAlone(site, [loadAssignment(folder)]);
  await tab.reload();
  await tab.getByText('a new starter for code.ts').waitFor();
  await shows(tab, 'return 3 - 2;');
  expect(await check(tab)).toMatch(/^Score: (\d+) of \1\.$/);
});

test('work that version 1 stored still opens', async () => {
  const tab = await open();
  const records = readFileSync(
    join(__dirname, '..', '..', '..', 'fixtures', 'lab-storage-v1.json'),
    'utf8',
  );
  await tab.addInitScript(
    `for (const [key, value] of Object.entries(${records})) localStorage[key] = JSON.stringify(value);`,
  );
  await tab.goto(at('pisti-oop/Opponent.ts'));
  await shows(tab, 'my newest try');
  await tab.getByRole('tab', { name: 'Hand in' }).click();
  await press(tab, 'Go back to it');
  await shows(tab, 'my first try');
  await tab.goto(at());
  await tab.click('.exercises a:has([aria-label=Passed])');
  await shows(tab, 'return n + n');
});

test('where storage is refused, it says so at once, and the work can be downloaded', async () => {
  const tab = await open();
  await tab.addInitScript(
    "Object.defineProperty(window, 'localStorage', { get() { throw new Error('no'); } })",
  );
  await tab.goto(at('pisti-oop'));
  await tab.getByText('not saving your work').waitFor();
  await begun(tab);
  const dialog = tab.waitForEvent('dialog');
  await tab.close({ runBeforeUnload: true });
  expect((await dialog).type()).toBe('beforeunload');
  await (await dialog).dismiss();

  const other = await open(at('pisti-oop/SiraylaElVer'));
  await openZip(other, await download(tab, 'Download your work'));
  await shows(other, 'my own çalışma');
});

test('when storage fills up, it says so, and saves again when there is room', async () => {
  const tab = await begun();
  await tab.evaluate(`for (let size = 1 << 22; size >= 1; size >>= 1)
    try { localStorage.filler = (localStorage.filler ?? '') + 'x'.repeat(size); } catch {}`);
  await tab.keyboard.type(' one');
  await tab.getByText('not saving your work').waitFor();
  await tab.evaluate('delete localStorage.filler');
  await tab.keyboard.type(' two');
  await tab.getByText('not saving your work').waitFor({ state: 'detached' });
  await tab.reload();
  await shows(tab, 'çalışma one two');
});
