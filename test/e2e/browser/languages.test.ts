import type { Page } from 'playwright-core';
import { PHONE, spills, useBrowser } from './launch';
import { useStudentSite } from './studentSite';

const { open } = useBrowser();
const at = useStudentSite();

async function firstFound(tab: Page, text: string) {
  if (!(await tab.isVisible('#search'))) await tab.click('#open-search');
  await tab.fill('#search input', text);
  return tab.locator('#search a').first().getAttribute('href');
}

test('the switch keeps the section, and only the first page follows the choice', async () => {
  const tab = await open(at('lessons/03-conditions.html'), PHONE);
  await tab.evaluate('document.fonts.ready.then(() => questions.scrollIntoView())');
  await tab.click('#languages [lang=ru]');
  await tab.waitForURL(`${at('ru/lessons/03-conditions.html')}#questions`);
  expect(await tab.textContent('.origin')).toContain('locales/ru/pages/lessons/03-conditions.po');
  expect(await spills(tab)).toBe(false);

  await tab.goto(at('index.html'));
  await tab.waitForURL(at('ru/index.html'));
  await tab.goto(at('lessons/index.html'));
  await tab.click('.brand');
  await tab.waitForURL(`${at('index.html')}?lang=en`);
  expect(await tab.getAttribute('html', 'lang')).toBe('en');
});

test('the file that `deste docs --lang en` opens wins over a remembered language', async () => {
  const tab = await open(at('index.html'));
  await tab.click('#languages [lang=tr]');
  await tab.waitForURL(at('tr/index.html'));
  await tab.goto(at('en/index.html'));
  await tab.waitForURL(`${at('index.html')}?lang=en`);
  expect(await tab.getAttribute('html', 'lang')).toBe('en');
});

test('the lab opens in the language of the page, and links back to it', async () => {
  const tab = await open(at('tr/assignments/kosynka.html'), { locale: 'ru' });
  await tab.click('.to-lab a');
  await tab.waitForSelector('html[lang=tr] .workspace');
  expect(await tab.getAttribute('.brand', 'href')).toBe('tr/index.html');
  await tab.selectOption('#language', 'en');
  await tab.reload();
  await tab.waitForSelector('html[lang=en] .workspace');

  await tab.goto(`${at('ru/lab.html')}#kosynka`);
  await tab.waitForSelector('html[lang=ru] .workspace');
});

test('search finds an operator, and what a student would call a task', async () => {
  const tab = await open(at('index.html'));
  expect(await firstFound(tab, '===')).toMatch(/^lessons\/first-3/);
  expect(await firstFound(tab, 'install')).toMatch(/#setting-up$/);
  expect(await firstFound(tab, 'submit')).toMatch(/hand(ing|-it)-in$/);
});

test.each([
  ['tr', 'ŞAHLARIN'],
  ['ru', 'пешками'],
])('search in %s finds another form of a word', async (language, word) => {
  const tab = await open(at(`${language}/index.html`));
  expect(await firstFound(tab, word)).toContain(`../${language}/`);
});

test('a class diagram is drawn in pieces for a phone, and loses no method', async () => {
  const tab = await open(at('lessons/10-inheritance.html'), PHONE);
  const picture = tab.locator('.picture', { hasText: 'Knight' }).first();
  expect(await picture.evaluate((it) => it.scrollWidth <= it.clientWidth)).toBe(true);
  expect(await picture.locator('svg:visible', { hasText: 'targetsFrom()' }).count()).toBe(1);
});
