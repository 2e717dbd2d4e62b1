import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Page } from 'playwright-core';
import { attempt } from '../../../../src/platform/exercise/attempt';
import type { Exercise } from '../../../../src/platform/exercise/Exercise';
import { ROOT } from '../../../support/deste';
import { PHONE, spills, useBrowser } from '../launch';
import { useStudentSite } from '../studentSite';

const { open } = useBrowser();
const at = useStudentSite();
const ALL = (
  JSON.parse(readFileSync(join(ROOT, 'dist/exercises.json'), 'utf8')) as Exercise[]
).filter(({ language }) => language === 'ts');

async function write(tab: Page, code: string) {
  await tab.focus('.cm-content');
  await tab.keyboard.press('ControlOrMeta+a');
  await tab.keyboard.insertText(code);
}

/** Runs code from the keyboard, and gives what the page says. */
async function run(tab: Page, code: string) {
  await write(tab, code);
  await tab.keyboard.press('ControlOrMeta+Enter');
  await tab.waitForSelector('.exercise-editor:not(:has([aria-busy])) .outcome:not(.stale)');
  return tab.innerText('.outcome');
}

test('an answer passes in the lab, and is ticked in the list', async () => {
  const tab = await open(at('lab.html'));
  // The check of the pages tries every answer. Here, the first of each lesson stands for the rest.
  const typed = ALL.filter(({ kind }) => kind === 'write' || kind === 'fix');
  const toWrite = typed.filter(({ page }, i) => page !== typed[i - 1]?.page);
  for (const { name, answer } of toWrite) {
    await tab.click(`.exercises dd a:text-is("${name}")`);
    await tab.waitForSelector(`h1:text-is("${name}")`);
    expect([name, await run(tab, answer)]).toEqual([name, expect.stringContaining('Well done')]);
    await tab.click('a.crumb');
  }
  await tab.waitForSelector('.exercises');
  expect(await tab.locator('.exercises [aria-label=Passed]').count()).toBe(toWrite.length);
});

test('a program that prints the wrong line is told of the slip in its code', async () => {
  const { name, start } = ALL.find(({ name }) => name === 'every-card-a-jack')!;
  const tab = await open(`${at('lab.html')}#exercise/${name}`);
  await tab.waitForSelector('.cm-content');
  expect(await run(tab, start)).toContain('A single = gives a new value');
});

test('a prediction runs in its lesson, with the values of `deste exercise`', async () => {
  const tab = await open();
  const predictions = ALL.filter(({ kind, dialogues }) => kind === 'predict' && !dialogues.length);
  for (const exercise of predictions.filter(({ page }) => page === predictions[0].page)) {
    if (tab.url() !== at(exercise.page)) await tab.goto(at(exercise.page));
    const section = tab.locator(`[data-exercise=${exercise.name}]`);
    await section.getByRole('button', { name: 'Run it here' }).press('Enter');
    await section.locator('.primary:focus:not([aria-busy])').waitFor();
    const values = attempt(exercise, exercise.start).results.map(({ happened }) => happened);
    expect(await section.locator('.outcome b').allTextContents()).toEqual(values);
    expect(await section.locator('.notice').count()).toBe(0);
  }
});

test('a lesson loads nothing of the lab until it is asked, and keeps what is written', async () => {
  const tab = await open(undefined, PHONE);
  const loaded: string[] = [];
  tab.on('request', (request) => loaded.push(request.url()));
  const begin = () => tab.locator('[data-exercise=double] .offer button').press('Enter');
  await tab.goto(at('lessons/first-5-functions.html'));
  expect(loaded.filter((url) => url.startsWith(at('lab')))).toEqual([]);

  await begin();
  await tab.waitForSelector('.cm-focused');
  const body = (code: string) => `function double(n: number): number {\n  ${code}\n}`;
  for (const [code, words] of [
    [body('return "two";'), /^Line 2: Text and a number are mixed/],
    [body('if (n > 0) {'), /^Line 3: A closing brace/],
    [body('while (n) {}\n  return n;'), 'The loop on line 2 does not end.'],
    [body('return /(a*)*b/.test("a".repeat(60)) ? 0 : n;'), 'took too long'],
    [body('throw new Error("Oh");'), 'but it stops with an error: Oh'],
    ['function twice() {}', 'Keep the names and types'],
    [body('console.log("<b>", [RANKS[0]]);\n  return n + 4;'), /<b> \[ 'A' \][^]*1 of 2 checks/],
  ]) {
    expect(await run(tab, String(code))).toMatch(words);
  }
  expect(await spills(tab)).toBe(false);

  await tab.reload();
  await begin();
  await tab.getByRole('button', { name: 'Start again' }).click();
  expect(await tab.textContent('.cm-content')).toContain('return 0');
  await tab.keyboard.type('x');
  await tab.getByRole('button', { name: 'Bring back your code' }).click();
  expect(await tab.textContent('.cm-content')).toContain('n + 4');

  const other = await tab.context().newPage();
  await other.goto(`${at('lab.html')}#exercise/double`);
  await write(other, body('return 2 * n;'));
  await tab.waitForSelector('.cm-line:has-text("2 * n")');
});

test('where the browser refuses storage, an exercise says so at once, and still runs', async () => {
  const tab = await open();
  await tab.addInitScript("Object.defineProperty(window, 'localStorage', { get() { throw 0; } })");
  await tab.goto(`${at('lab.html')}#exercise/double`);
  expect(await tab.textContent('.exercise-editor .notice')).toContain('not saving your work');
  expect(await run(tab, 'const double = (n: number) => n + n;')).toContain('Well done');
});
