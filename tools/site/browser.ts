import { existsSync, readFileSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { chromium } from 'playwright-core';
import { filesIn } from './repo';

/** The first is Chromium without its windows, which opens a page with far less work. */
const NAMES = [
  'chromium-headless-shell',
  'chromium',
  'chromium-browser',
  'google-chrome',
  'chrome',
  'chrome.exe',
  'msedge.exe',
];

/** The browser that `CHROMIUM` names, or else the first on the PATH. */
export function findChromium(env = process.env): string {
  return find('Chromium', NAMES, env);
}

/** The browser that `FIREFOX` names, or else the first on the PATH. */
export function findFirefox(env = process.env): string {
  return find('Firefox', ['firefox-esr', 'firefox', 'firefox.exe'], env);
}

function find(browser: string, names: readonly string[], env: NodeJS.ProcessEnv): string {
  const variable = browser.toUpperCase();
  const named = env[variable];
  const folders = (env.PATH ?? '').split(delimiter);
  const onPath = names.flatMap((name) => folders.map((folder) => join(folder, name)));
  const found = (named ? [named] : onPath).find((file) => existsSync(file));
  if (found) return found;
  throw new Error(`${browser} was not found. Put it on the PATH, or set ${variable} to it.`);
}

const HAS_WIDE_PICTURE =
  "[...document.querySelectorAll('.picture')].some((it) => it.scrollWidth > it.clientWidth)";

/** Each page that has been opened, by its address and its text. The editions share most of theirs. */
const opened = new Set<string>();

/** Whether a page has a text that no page opened before it had. */
function isNew(folder: string, page: string): boolean {
  const html = readFileSync(join(folder, page), 'utf8');
  // Where a page has no translation, each language's copy has the English text.
  if (!/<html lang="en" data-top|<main id="text">/.test(html)) return false;
  const key = page + (/<main[^]*<\/main>/.exec(html)?.[0] ?? html);
  if (opened.has(key)) return false;
  opened.add(key);
  return true;
}

/** Opens every new page of a built site from `file://` at a phone's width. */
export async function browse(folder: string): Promise<string[]> {
  const problems: string[] = [];
  const browser = await chromium.launch({ executablePath: findChromium() });
  try {
    const tab = await browser.newPage({ viewport: { width: 375, height: 740 }, offline: true });
    let url = '';
    const report = (problem: string): void => void problems.push(`${url}: ${problem}`);
    tab.on('pageerror', (error) => report(error.message));
    tab.on('console', (message) => message.type() === 'error' && report(message.text()));
    tab.on('request', (request) => {
      if (!/^(file|data):/.test(request.url())) report(`it asks for ${request.url()}`);
    });

    for (url of filesIn('.', '.html', folder).filter((page) => isNew(folder, page))) {
      await tab.goto(pathToFileURL(join(folder, url)).href);
      const spills = await tab.evaluate('document.documentElement.scrollWidth > innerWidth');
      if (spills) report('it is wider than a phone');
      if (await tab.evaluate(HAS_WIDE_PICTURE)) report('a diagram is wider than a phone');
    }
  } finally {
    await browser.close();
  }
  return problems;
}
