import type { Page } from 'playwright-core';
import { teachers } from '../../../support/plain';
import { PHONE, spills, useBrowser } from '../launch';
import { useStudentSite } from '../studentSite';
import { check, openZip, useLab } from './support';

const CODE = `export function deal(deck: string[]): number {
  const same = deck;
  let count = 0;
  while (deck.length > 0) {
    console.log('dealt', take(same));
    count += 1;
  }
  return count;
}

function take(cards: string[]): string | undefined {
  // #exercise
  return cards.pop();
}
`;
const assignment = teachers({
  'code.ts': CODE,
  'tests/a.test.ts': `import { deal } from '../code';\ntest('deals two', () => expect(deal(['7H', 'JS'])).toBe(2));`,
});
const { open } = useBrowser();
const at = useStudentSite();
const lab = useLab(() => [assignment]);

const said = (tab: Page) => tab.innerText('dialog .event');
const valueOf = (tab: Page, name: string) =>
  tab.locator(`.current div:has(> dt:text-is("${name}")) > dd`);

test('a failed test leads to the step that made the wrong value, and on by the keyboard', async () => {
  const tab = await open(lab('own'), PHONE);
  await openZip(tab, { 'code.ts': CODE.replace('+= 1', '+= 2') });
  await check(tab);
  await tab.getByRole('button', { name: 'Step through it' }).click();

  expect(await said(tab)).toMatch(/^Line 6 has just made the last change to count\./);
  expect(await tab.innerText('.line[data-state=ran]')).toContain('count += 2');
  expect(await valueOf(tab, 'count').locator('.changed').innerText()).toBe('4');
  expect(await tab.innerText('dialog .output pre')).toBe('dealt JS\ndealt 7H');
  expect(await spills(tab)).toBe(false);

  const press = async (...keys: string[]) => {
    for (const key of keys) await tab.keyboard.press(key);
    return said(tab);
  };
  expect(await press('Home', 'ArrowDown', 'ArrowDown', 'ArrowDown')).toMatch(/^Line 5 runs next/);
  // Two names, one array: one letter, one box and two arrows.
  expect(await valueOf(tab, 'same').innerText()).toBe(await valueOf(tab, 'deck').innerText());
  expect(await tab.locator('.memory .box .card').count()).toBe(2);
  expect(await tab.locator('.memory path').count()).toBe(2);
  expect(await press('ArrowRight')).toMatch(/^Line 13 runs next/);
  expect(await press('PageDown')).toMatch(/^take returns 'JS'/);
  expect(await press('ArrowLeft', 'ArrowLeft', 'ArrowDown')).toMatch(/^Line 6 runs next/);
  expect(await press('End')).toMatch(/^deal returns 4/);
  await tab.keyboard.press('Escape');
  await tab.waitForSelector('dialog', { state: 'detached' });
});

test('an exercise opens at its fault, and a listing at its start', async () => {
  const tab = await open();
  const stepThrough = async (name: string) => {
    await tab.goto(`${at('lab.html')}#exercise/${name}`);
    await tab.waitForSelector(`h1:text-is("${name}")`);
    await tab.getByRole('button', { name: 'Step through it' }).click();
    const text = await said(tab);
    await tab.keyboard.press('Escape');
    return text;
  };
  expect(await stepThrough('print-or-return')).toMatch(/wrong is returned here/);
  expect(await stepThrough('add-two-scores')).toMatch(/printed the first thing that is wrong/);
  expect(await stepThrough('endless-deal')).toMatch(/loop on line \d was still running/);

  await tab.goto(at('lessons/first-4-loops.html'));
  await tab.locator('.listing').getByRole('button', { name: 'Step through it' }).first().click();
  expect(await said(tab)).toMatch(/^Line \d runs next/);
  await tab.keyboard.press('End');
  expect(await tab.innerText('dialog .output pre')).not.toBe('');
});
