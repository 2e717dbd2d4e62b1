import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { buffer } from 'node:stream/consumers';
import type { Page } from 'playwright-core';
import { ZipFile } from 'yazl';
import { loadAssignment, type Assignment } from '../../../../src/platform/assignment/assignment';
import { solutionSources } from '../../../../src/platform/assignment/project';
import { writeLabAlone } from '../../../../tools/lab/site';
import { tempFolder } from '../../../support/deste';
import { urlOf } from '../launch';
import { SITE, useStudentSite } from '../studentSite';

export const PISTI = 'src/oop/pisti/Pisti.ts';
export const solutionOf = (name: string) => solutionSources(loadAssignment(name));

/**
 * A lab for the calling test file: the one in the students' site, unless the file needs
 * assignments of its own. The function gives its address.
 */
export function useLab(assignments?: () => Assignment[]) {
  const site = assignments ? tempFolder() : SITE;
  if (assignments) beforeAll(() => writeLabAlone(site, assignments()));
  else useStudentSite();
  return (hash = '') => urlOf(join(site, 'lab.html'), hash && `#${hash}`);
}

export function zipOf(files: Record<string, string | Buffer>) {
  const zip = new ZipFile();
  for (const [path, text] of Object.entries(files)) zip.addBuffer(Buffer.from(text), path);
  zip.end();
  return buffer(zip.outputStream);
}

let zips = 0;

/** Opens a zip, and gives what the page says of it. */
export async function openZip(tab: Page, files: Record<string, string> | Buffer) {
  const name = `work-${++zips}.zip`;
  const bytes = Buffer.isBuffer(files) ? files : await zipOf(files);
  await tab.waitForSelector('.notices', { state: 'attached' });
  await tab.evaluate("document.querySelector('.notices').children[1].replaceChildren()");
  await tab.setInputFiles('input[type=file]', { name, mimeType: 'application/zip', buffer: bytes });
  const said = await tab.textContent('.notices > :nth-child(2) p');
  return String(said).replaceAll(name, 'ZIP');
}

/** Presses Check, and gives the score's sentence. */
export async function check(tab: Page) {
  await tab.getByRole('button', { name: 'Check' }).click();
  return score(tab);
}

export const score = (tab: Page) =>
  tab.textContent('.results:not(.waiting) .verdict p', { timeout: 150_000 });

/** Writes a body in the place of the TODO and the `throw` that the cursor is at. */
export async function writeBody(tab: Page, code: string) {
  await tab.waitForSelector('.cm-focused .cm-activeLine:has-text("TODO")');
  for (const key of ['Shift+ArrowDown', 'Shift+End']) await tab.keyboard.press(key);
  await tab.keyboard.insertText(code);
}

/** Downloads the work, and gives the zip's bytes. */
export async function download(tab: Page, button = 'Download the zip') {
  await tab.getByRole('tab', { name: 'Hand in' }).click();
  const event = tab.waitForEvent('download');
  await tab.getByRole('button', { name: button }).click();
  return readFileSync(await (await event).path());
}

export const activeLine = (tab: Page) => tab.textContent('.cm-activeLine');
export const shows = (tab: Page, code: string) =>
  tab.waitForSelector(`.cm-line:has-text(${JSON.stringify(code)})`);
