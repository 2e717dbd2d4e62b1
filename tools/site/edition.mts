/**
 * One edition of the site, in every language. The English is at its top, and each other language
 * has the same pages in a folder. All share `assets` and the lab.
 * @module
 */
import {
  LANGUAGES,
  addressIn,
  firstPageIn,
  pageIn,
  type Language,
} from '../../dist/platform/system/languages.js';
import { say, type Phrase } from '../../dist/platform/system/say.js';
import { wordsIn } from '../../dist/platform/system/translate.js';
import { ApiWriter } from './api.mjs';
import { expand, type Book } from './expand.js';
import { layout } from './layout.js';
import { inOrder, partsOf, type Entry, type Page, type Part } from './pages.js';
import { SEARCH_FILE, sectionsOf, writeSearchIndex } from './search.js';
import { tidy, withAnchorsOf } from './tidy.js';
import { domainOf, isTranslated, translatedPage, translatorOf } from './translatedPages.js';
import type { Typesetter } from './typedoc.mjs';

/** A page with the HTML of its text. */
type Sheet = Entry & { readonly body: string };

/** The text of each page and search index, by its path in the edition's folder. */
export function editionOf(
  given: Omit<Book, 'locate' | 'language'>,
  { context, folders, locate }: Typesetter,
): Record<string, string> {
  // Search needs the order in which they are read.
  const ordered = [...new Set([...inOrder(given.pages), ...given.pages])];
  const pages = ordered.filter((page) => !(given.hidden && page.teacher));
  const bodyOf = (page: Page, language: Language): string =>
    tidy(context.markdown(expand(translatedPage(page, language), { ...given, locate, language })));
  const english = pages.map((page) => bodyOf(page, 'en'));

  const writer = new ApiWriter(context, given.hidden);
  const listOfCode = tidy(writer.opening(folders));
  const code = folders.map((folder) => ({
    url: folder.url,
    title: `src/${folder.name}`,
    body: tidy(writer.folder(folder)),
  }));

  const files = LANGUAGES.flatMap((language) => {
    const written = pages.map((page, i): Sheet => {
      const sheet = { ...entryOf(page, language), body: english[i] };
      if (language === 'en' || !isTranslated(page)) return sheet;
      const body = withAnchorsOf(english[i], bodyOf(page, language));
      return { ...sheet, body, domain: domainOf(page) };
    });
    const title = wordsIn(language)(say('The code'));
    const opening = { url: 'api/index.html', title, body: listOfCode };
    const parts = [...partsIn(language, pages), { opening, entries: code }];
    const frame = { language, parts, isForStudents: given.hidden !== undefined };
    const sheets = [...written, opening, ...code];
    return [
      ...sheets.map((sheet) => [pageIn(language, sheet.url), layout(sheet, sheet.body, frame)]),
      [pageIn(language, SEARCH_FILE), searchIndex(sheets, language)],
      language === 'en'
        ? [firstPageIn(language), wayTo('index.html', 'Deste', language)]
        : [pageIn(language, 'lab.html'), wayTo('lab.html', say('The lab'), language)],
    ];
  });
  return Object.fromEntries(files) as Record<string, string>;
}

function entryOf(page: Page, language: Language): Entry {
  const { url, title, number } = page;
  return { url, title: translatorOf(page, language)(title) ?? title, number };
}

/** The order is read from the English, since a translation may move a link in its sentence. */
function partsIn(language: Language, pages: readonly Page[]): Part[] {
  return partsOf(pages).map(({ opening, entries }) => ({
    opening: entryOf(opening, language),
    entries: entries.map(({ unit, ...page }) => ({
      ...entryOf(page, language),
      unit: unit && (translatorOf(opening, language)(unit) ?? unit),
    })),
  }));
}

/** A page in a language's folder that leads to one at the top of the site, and tells it the language. */
function wayTo(url: string, name: Phrase, language: Language): string {
  const address = `../${addressIn(language, url)}`;
  return `<!DOCTYPE html>
<html lang="${language}">
<meta charset="utf-8">
<title>Deste</title>
<script>location.replace('${address}' + location.hash)</script>
<a href="${address}">${wordsIn(language)(name)}</a>
`;
}

function searchIndex(sheets: readonly Sheet[], language: Language): string {
  const t = wordsIn(language);
  const nameOf = ({ url, title, number }: Sheet): string => {
    if (number) return t(say('Lesson {number}: {title}', { number, title }));
    // A game and its assignment share a name, so a search result says which it is.
    const isAssignment = /^assignments\/(?!index)/.test(url);
    return isAssignment ? t(say('Assignment: {title}', { title })) : title;
  };
  return writeSearchIndex(
    sheets.flatMap((sheet) => sectionsOf(sheet.url, nameOf(sheet), sheet.body, t)),
  );
}
