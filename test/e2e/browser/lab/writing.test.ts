import type { Page } from 'playwright-core';
import { teachers } from '../../../support/plain';
import { PHONE, spills, useBrowser } from '../launch';
import { PISTI, activeLine, check, openZip, score, shows } from './support';
import { solutionOf, useLab, writeBody } from './support';

const { open } = useBrowser();
const at = useLab();
const atOwn = useLab(() => [
  teachers(
    {
      'brief.md': '# Own\n\n<img src=x onerror=alert(1)> Write `matches`.',
      'code.ts':
        'export function matches(text: string): boolean {\n  // #exercise\n  return text === "a";\n}\n',
      'code.test.ts': `import { matches } from './code';
      test('long', () => expect(matches('a'.repeat(60) + '!')).toBe(false));
      test('short', () => expect(matches('a')).toBe(true));`,
    },
    { seconds: 1 },
  ),
]);

test('the names that are promised: #kosynka, a file input, Check and the score', async () => {
  const tab = await open(at('kosynka'));
  await openZip(tab, solutionOf('kosynka'));
  expect(await check(tab)).toBe('Score: 75 of 75.');
});

test('the editor underlines a type error, suggests names and shows the kit', async () => {
  const tab = await open(at('pisti-oop/SiraylaElVer'));
  await writeBody(tab, 'this.dekc.pop();\n');
  expect(await tab.textContent('.cm-lintRange-error')).toBe('dekc');
  expect(await tab.textContent('.run .error')).toMatch(
    /^Line \d+: This class has no field or method dekc/,
  );

  await tab.keyboard.type('this.seat(code).rec');
  await tab.getByRole('option', { name: 'receive' }).click();
  expect(await activeLine(tab)).toContain('this.seat(code).receive');

  await tab.locator('.brief').getByRole('link', { name: 'src/kit/pisti.ts' }).click();
  await tab.keyboard.type('spoiled');
  await tab.getByText('you cannot change it').waitFor();
  expect(await tab.textContent('.cm-content')).not.toContain('spoiled');
});

test('a click on a failure goes to its line, or to the method that gave a wrong result', async () => {
  const tab = await open(at('pisti-oop/DesteyiOlusturVeKaristir'));
  await writeBody(tab, "throw new Error('<b>mine</b>');");
  await tab.goto(at('pisti-oop/SiraylaElVer'));
  await writeBody(tab, '');
  await tab.getByRole('button', { name: 'Seat.ts' }).click();
  await check(tab);
  expect(await tab.textContent('.test[open] [data-part=happened]')).toContain('<b>mine</b>');
  await tab.click('.test[open] > summary');
  expect(await activeLine(tab)).toContain('mine');
  await tab.click('.row > summary:has-text("SiraylaElVer")');
  await tab.click('.row:has(b:text-is("SiraylaElVer")) .test.failed > summary');
  expect(await activeLine(tab)).toContain('SiraylaElVer(code');
});

test('an endless loop costs its own tests', async () => {
  const tab = await open(at('pisti-oop'));
  const solution = solutionOf('pisti-oop');
  const endless = solution[PISTI].replace('.splice(0, HAND_SIZE);', '$& while (code === YER) {}');
  await openZip(tab, { ...solution, [PISTI]: endless });
  await check(tab);
  expect(await tab.textContent('.test[open] [data-part=happened]')).toMatch(/loop did not end/);
  expect(await tab.locator('.row.passed b').allTextContents()).toContain('KartAttimPuanimaBak');
});

test('a hang that has no loop is ended too, and one can type meanwhile', async () => {
  const tab = await open(atOwn('own/matches'));
  await writeBody(tab, 'return /^(a+)+$/.test(text);');
  await tab.keyboard.press('Control+Enter');
  await tab.keyboard.type(' // typed');
  await shows(tab, '// typed');
  await score(tab);
  expect(await tab.textContent('.test[open]')).toMatch(/long.*took too long/);
  expect(await tab.textContent('.test.passed')).toContain('short');
  await tab.getByText('changed your code since').waitFor();
  expect(await tab.textContent('.brief')).toContain('<img src=x');
});

async function tabTo(tab: Page, words: string, key = 'Tab') {
  const focused =
    'document.activeElement.matches("a, button, summary") && document.activeElement.textContent';
  for (let i = 0; i < 80; i++) {
    await tab.keyboard.press(key);
    if (String(await tab.evaluate(focused)).startsWith(words)) return;
    if (await tab.isVisible('.cm-focused')) await tab.keyboard.press('Escape');
  }
  throw new Error(`The keyboard does not reach "${words}"`);
}

test('it can be used by keyboard alone', async () => {
  const tab = await open(at());
  const enter = () => tab.keyboard.press('Enter');
  await tab.waitForSelector('.doors');
  await tabTo(tab, 'Pişti as classes').then(enter);
  await tab.waitForSelector('.brief');
  await tabTo(tab, 'SiraylaElVer').then(enter);
  await writeBody(tab, 'this.table.push(...this.deck.splice(0, 4));');
  await tab.keyboard.press('Escape');
  await tabTo(tab, 'Check').then(enter);
  expect(await score(tab)).toMatch(/^Score: [1-9]/);

  await tabTo(tab, 'Results', 'Shift+Tab');
  await tab.keyboard.press('End');
  const event = tab.waitForEvent('download');
  await tabTo(tab, 'Download the zip').then(enter);
  expect((await event).suggestedFilename()).toBe('pisti-oop.zip');
});

test('every view fits a phone, and the theme and language can be switched', async () => {
  const tab = await open(at('pisti-procedural/SiraylaElVer'), { ...PHONE, colorScheme: 'dark' });
  await writeBody(tab, 'return game; // kept');
  await check(tab);
  for (const name of await tab.getByRole('tab').all()) {
    await name.click();
    expect([await name.textContent(), await spills(tab)]).toEqual([
      await name.textContent(),
      false,
    ]);
  }
  const paper = () =>
    tab.evaluate("getComputedStyle(document.querySelector('.cm-editor')).backgroundColor");
  const dark = await paper();
  await tab.click('#switch-theme');
  expect(await paper()).not.toBe(dark);

  await tab.selectOption('#language', 'tr');
  await tab.waitForSelector('html[lang=tr]');
  await shows(tab, '// kept');
});

test.each(['tr', 'ru'])(
  'in %s, every panel and an error from the worker are in words',
  async (locale) => {
    const tab = await open(at('pisti-oop/SiraylaElVer'), { locale });
    await writeBody(tab, 'const n: string = code; this.table[99].length;');
    await tab.waitForSelector('.run .error button');
    await tab.keyboard.press('Control+Enter');
    await score(tab);
    expect(await openZip(tab, Buffer.from('Rar!'))).not.toMatch(/archive|object/);
    for (const name of await tab.getByRole('tab').all()) await name.click();
    await tab.waitForSelector('.compare .told p', { state: 'attached' });
    expect(await tab.textContent('body')).not.toMatch(/\[object Object\]|Score:|is not assignable/);
  },
);

test('New game keeps a seed that was just typed, once', async () => {
  const tab = await open(at('pisti-oop'));
  for (const name of ['Play', 'Compare']) {
    await tab.getByRole('tab', { name }).click();
    const panel = tab.getByRole('tabpanel', { name });
    const newGame = async () => {
      await panel.getByRole('button', { name: 'New game' }).click();
      await panel.locator('.told, .terminal:not([aria-busy]) input').waitFor();
      return panel.getByLabel('Seed').inputValue();
    };
    await panel.locator('.told, .terminal input').waitFor();
    await panel.getByLabel('Seed').fill('42');
    expect(await newGame()).toBe('42');
    expect(await newGame()).not.toBe('42');
  }
});

test('MATLAB leads to the set-up, and a wrong address to the list', async () => {
  const tab = await open(at('pisti-matlab'));
  expect(await tab.textContent('main')).toContain('need Octave');
  expect(await tab.getAttribute('main a', 'href')).toBe('manual/students.html#setting-up');
  await tab.goto(at('%zz<b>'));
  await tab.getByText('no assignment called').waitFor();
  await tab.getByRole('link', { name: 'Kosynka' }).waitFor();
});
