// Opens and checks each zip, and checks once more after a reload. Then does an exercise in a
// lesson, and looks for it in the lab. Last, it switches the lesson's language and opens the first
// page. Prints what the pages showed.
// It is a program of its own because puppeteer is an ES module, which jest cannot load.
import { basename } from 'node:path';
import { argv, stdout } from 'node:process';
import { launch } from 'puppeteer-core';

const [executablePath, lab, lesson, ...zips] = argv.slice(2);
// Puppeteer turns this off. Users have it on, and so each file has a storage of its own.
const extraPrefsFirefox = { 'security.fileuri.strict_origin_policy': true };
const browser = await launch({
  browser: 'firefox',
  executablePath,
  extraPrefsFirefox,
  timeout: 120_000,
});
try {
  const tab = await browser.newPage();
  tab.setDefaultTimeout(60_000);
  const check = async () => {
    await (await tab.waitForSelector('.run .primary')).click();
    await tab.waitForSelector('.results:not(.waiting)');
    return tab.$$eval('.verdict, .test[open]', (all) =>
      all.map((one) => one.textContent).join(' '),
    );
  };
  await tab.goto(`${lab}#pisti-oop`);
  const shown = [];
  for (const zip of zips) {
    await (await tab.waitForSelector('input[type=file]')).uploadFile(zip);
    await tab.waitForFunction(`document.body.textContent.includes('${basename(zip)} is open')`);
    shown.push(await check());
  }
  await tab.reload();
  shown.push(await check());

  const exercise = async () =>
    (await tab.waitForSelector('.exercise-editor')).evaluate((one) => one.textContent);
  await tab.goto(lesson);
  await tab.click('[data-exercise=double] .offer button');
  await tab.waitForSelector('.cm-focused');
  await tab.keyboard.type('// mine ');
  shown.push(await exercise());
  await tab.goto(`${lab}#exercise/double`);
  shown.push(await exercise());

  await tab.goto(lesson);
  await tab.click('#languages [lang=ru]');
  await tab.waitForSelector('html[lang=ru] .lessons');
  await tab.evaluate(`location.assign('../../index.html')`);
  const home = await tab.waitForSelector('html[lang=ru] .home');
  stdout.write(JSON.stringify([...shown, await home.evaluate((body) => body.baseURI)]));
} finally {
  await browser.close();
}
