import type { Page } from 'playwright-core';
import { dealFor } from '../../../../src/platform/compare/deals';
import { stepsOf, storyOf } from '../../../../src/platform/compare/steps';
import { typeScriptVersions } from '../../../../src/platform/compare/versions';
import { english } from '../../../../src/platform/system/say';
import { PHONE, spills, useBrowser } from '../launch';
import { check, openZip, solutionOf, useLab } from './support';

const { open } = useBrowser();
const at = useLab();

const labels = (tab: Page, cards: string) =>
  tab.$$eval(cards, (all) => all.map((one) => one.getAttribute('aria-label')).join(' '));

/** The first failure of a solution in which one piece is replaced. */
async function failing(name: string, right: string | RegExp, wrong: string) {
  const tab = await open(at(name));
  const files = Object.entries(solutionOf(name));
  await openZip(tab, Object.fromEntries(files.map(([f, text]) => [f, text.replace(right, wrong)])));
  await check(tab);
  await tab.waitForSelector('.before-after');
  return tab;
}

test('the keys go through the steps of `deste compare --step`, forwards and back', async () => {
  const { steps } = await stepsOf(typeScriptVersions(), dealFor(1, 'assignment'));
  const tab = await open(at('pisti-procedural'), PHONE);
  await tab.getByRole('tab', { name: 'Compare' }).click();
  await tab.getByRole('slider').press('Home');
  for (const { object, ...step } of steps.slice(0, 12)) {
    expect(await tab.textContent('.told')).toContain(english(storyOf({ object, ...step })));
    const marked = await tab.locator('.changed td:first-child b').allTextContents();
    expect(marked).toEqual(object.filter(({ changed }) => changed).map(({ name }) => name));
    await tab.keyboard.press('ArrowRight');
  }
  await tab.keyboard.press('End');
  await tab.getByRole('button', { name: 'Next' }).click({ force: true });
  expect(await tab.textContent('.told')).toContain('The game ends.');
  expect(await spills(tab)).toBe(false);

  await tab.getByRole('slider').fill('17');
  await tab.getByRole('button', { name: 'Back' }).press('Enter');
  expect(await tab.textContent('.told')).toContain('4H, card 4, stays on the table.');
  expect(await labels(tab, '.fan .card')).toBe('6♣ A♠ 10♣ 7♥ 4♥');
  expect(await labels(tab, '.card.moved')).toBe('4♥');
  expect(await tab.locator('.state :is(ins, del)').allTextContents()).toEqual([
    '4H',
    '4',
    '4H',
    '4',
  ]);
});

test('a failing test of Pişti is drawn before and after', async () => {
  const tab = await failing('pisti-oop', 'this.table = []', 'this.table = this.table.slice(0, 1)');
  expect(await labels(tab, 'figure:first-child .fan .card')).toBe('3♣ 9♦ 7♥');
  expect(await labels(tab, 'figure:last-child .fan .card')).toBe('3♣');
  expect(await tab.textContent('.before-after .state del')).toBe('9D 7H');
  expect(await tab.textContent('.before-after')).not.toContain('struct');
});

test('what is not a card is shown as it is, and as text', async () => {
  const tab = await failing('pisti-oop', 'this.table.push(card)', 'this.table.push("<i>")');
  expect(await tab.textContent('.before-after .card.odd')).toBe('<i>');
});

test('so are the positions of Kosynka and of the board', async () => {
  const kosynka = await failing('kosynka', 'this.open.openLastCard();', '');
  expect(await labels(kosynka, 'figure:first-child .down')).toBe('2♦ K♠ 9♣');
  expect(await labels(kosynka, 'figure:last-child .down')).toBe('K♠ 9♣');

  const chess = await failing('chess', /piece\.moveTo\(\w+\);/, '');
  expect(await chess.textContent('.before-after figcaption')).toContain('changed nothing');
  expect(await labels(chess, '.chessboard [role=img]')).toBe('♖ a1');
});
