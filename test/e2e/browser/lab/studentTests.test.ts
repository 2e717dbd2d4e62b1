import type { Page } from 'playwright-core';
import { useBrowser } from '../launch';
import { check, openZip, solutionOf, useLab } from './support';

const { open } = useBrowser();
const at = useLab();

async function addFile(tab: Page, name: string, text: string) {
  tab.once('dialog', (dialog) => dialog.accept(name));
  await tab.getByRole('button', { name: 'Add a file' }).click();
  await tab.waitForSelector('.cm-focused');
  await tab.keyboard.insertText(text);
}

test('pisti-tests names the faults that are missed, and gives points for those that are caught', async () => {
  const tab = await open(at('pisti-tests'));
  expect(await check(tab)).toBe('Score: 0 of 75.');
  expect(await tab.textContent('.results')).toContain('the computer wastes a Jack');
  expect(await tab.locator('.cm-lintRange-error').count()).toBe(0);
  await openZip(tab, solutionOf('pisti-tests'));
  expect(await check(tab)).toBe('Score: 75 of 75.');
});

test("a student's own tests run on their code, apart from the score", async () => {
  const tab = await open(at('pisti-oop'));
  await openZip(tab, solutionOf('pisti-oop'));
  await addFile(
    tab,
    'mine.test',
    `import { Seat } from '../src/oop/pisti/Seat';
    import { BILGISAYAR, given } from './shared/pisti/given';
    test('a score', () => expect(new Seat([], [], 3).getScore()).toBe(4));
    test('a turn', async () => {
      const turn = await given({ table: '', computer: 'JS 4D' }).turnOf(BILGISAYAR);
      expect(turn.played).toBe('4D');
    });`,
  );
  expect(await check(tab)).toBe('Score: 70 of 70.');
  expect(await tab.locator('.own-tests li').allTextContents()).toEqual([
    expect.stringMatching(/"a score" fails on your own code.*expected 4, and got 3/),
    '✓ a turn',
  ]);
});
