import {
  LANGUAGES,
  LANGUAGE_NAMES,
  addressIn,
  pageIn,
  type Language,
} from '../../dist/platform/system/languages';
import { say, type Words } from '../../dist/platform/system/say';
import { wordsIn } from '../../dist/platform/system/translate';
import { fileOf, isModelTranslated } from '../translations/po';
import { escapeHtml } from './markdown';
import type { Entry, Part } from './pages';

/** What is the same around all the pages of one edition in one language. */
export interface Frame {
  readonly language: Language;
  readonly parts: readonly Part[];
  readonly isForStudents: boolean;
}

/** What the page's scripts say. They read it from the `dataset` of the body. */
const SCRIPT_WORDS = {
  copy: say('Copy'),
  copied: say('Copied'),
  'not-copied': say('Not copied'),
  version: say('Version'),
  'nothing-found': say('Nothing found.'),
};

/** A whole page around its `body`. */
export function layout(page: Entry, body: string, frame: Frame): string {
  const { language, parts, isForStudents } = frame;
  const t: Words = (phrase) => escapeHtml(wordsIn(language)(phrase));
  const part = parts.find(({ opening, entries }) => [opening, ...entries].some(is(page)));
  const { title, number } = page;
  const unit = escapeHtml(part?.entries.find(is(page))?.unit ?? '');
  const partName = part && !is(page)(part.opening) ? escapeHtml(part.opening.title) : '';
  const above = number ? `${t(say('Lesson {number}', { number }))} · ${unit}` : partName;
  const isHome = page.url === 'index.html';
  const isEnglish = page.domain === undefined;
  const top = '../'.repeat(pageIn(language, page.url).split('/').length - 1);
  const words = Object.entries(SCRIPT_WORDS).map(([name, word]) => ` data-${name}="${t(word)}"`);
  // The reader who opens this page with no link is taken to the language that they chose.
  const entrance = isHome && language === 'en' ? ` data-entrance="${LANGUAGES.join(' ')}"` : '';
  const html = `<!DOCTYPE html>
<html lang="${language}" data-top="${top}" data-page="${page.url}" data-language-top="${top + pageIn(language, '')}"${entrance}>
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>${escapeHtml(title)}${isHome ? '' : ' · Deste'}</title>
<link rel="icon" href="~/assets/icon.svg">
<link rel="stylesheet" href="~/assets/highlight.css">
<link rel="stylesheet" href="~/assets/fonts/fonts.css">
<link rel="stylesheet" href="~/assets/book.css">
<link rel="stylesheet" href="~/assets/figures.css">
<link rel="stylesheet" href="~/assets/print.css" media="print">
<script src="~/assets/book.js"></script>
<script src="~/assets/language.js"></script>
<script src="~/assets/listings.js" defer></script>
<script src="~/assets/exercises.js" defer></script>
<script src="~/assets/search.js" defer></script>
</head>
<body class="${isHome ? 'home' : page.url.split('/')[0]}"${words.join('')}>
<a class="skip-link" href="#text">${t(say('Skip to the text'))}</a>
<header>
<a class="brand" href="~/index.html">Deste${isForStudents ? ` <small>${t(say('student edition'))}</small>` : ''}</a>
<button id="open-search" type="button">${t(say('Search'))}</button>
<button id="switch-theme" type="button" aria-label="${t(say('Switch between light and dark'))}">◐</button>
<button id="open-contents" type="button" aria-expanded="false">${t(say('Contents'))}</button>
<nav id="languages" aria-label="${t(say('Language'))}">${languageSwitch(page, language, top)}</nav>
</header>
<nav id="contents" aria-label="${t(say('Contents'))}">${parts.map((each) => contents(each, page, body, each === (part ?? parts[0]))).join('')}</nav>
<main id="text"${isEnglish ? ' lang="en"' : ''}>
${above && `<p class="above">${above}</p>`}
<h1>${escapeHtml(title)}</h1>
${isEnglish && language !== 'en' ? `<p class="origin" lang="${language}">${t(say('This page is only in English.'))}</p>` : ''}
${body}
${translatorsNote(page, language, t)}
${turns(page, part, t)}
</main>
<dialog id="search" aria-label="${t(say('Search'))}"><input type="search" placeholder="${t(say('Search the course'))}" aria-label="${t(say('Search the course'))}"><ol></ol></dialog>
</body>
</html>
`;
  return html.replace(
    /(?<= (?:href|src)=")~\/([^"]*)/g,
    (_, url) => top + addressIn(language, url),
  );
}

function languageSwitch({ url }: Entry, own: Language, top: string): string {
  const link = (language: Language): string =>
    `<a href="${top + addressIn(language, url)}" lang="${language}" hreflang="${language}"${language === own ? ' aria-current="true"' : ''}>${LANGUAGE_NAMES[language]}</a>`;
  return LANGUAGES.map(link).join('');
}

function translatorsNote({ domain }: Entry, language: Language, t: Words): string {
  if (!domain) return '';
  const origin = isModelTranslated(language, domain)
    ? say('A language model translated this page from English.')
    : say('This page is translated from English.');
  const advice = say(
    'If you find a mistake, tell your teacher. It can be corrected in the file {file}, in the source of the course.',
    { file: fileOf(language, domain) },
  );
  return `<p class="origin translated">${t(origin)} ${t(advice)}</p>`;
}

function is(page: Entry): (entry: Entry) => boolean {
  return (entry) => entry.url === page.url;
}

function label({ number, title }: Entry): string {
  return `${number ? `<span class="number">${number}</span> ` : ''}${escapeHtml(title)}`;
}

function contents({ opening, entries }: Part, page: Entry, body: string, open: boolean): string {
  const link = (entry: Entry): string =>
    `<a href="~/${entry.url}"${is(page)(entry) ? ' aria-current="page"' : ''}>${label(entry)}</a>`;
  const items = entries.map((entry, i) => {
    const starts = entry.unit && entry.unit !== entries[i - 1]?.unit;
    const unit = starts ? `<li class="unit">${escapeHtml(entry.unit)}</li>` : '';
    return `${unit}<li>${link(entry)}${is(page)(entry) ? headings(body) : ''}</li>`;
  });
  return `<details${open ? ' open' : ''}><summary>${link(opening)}</summary><ul>${items.join('')}</ul></details>`;
}

function headings(body: string): string {
  const items = [...body.matchAll(/<h2 id="(.*?)"[^>]*>([^]*?)<\/h2>/g)].map(
    ([, id, text]) => `<li><a href="#${id}">${text.replace(/<[^>]*>/g, '')}</a></li>`,
  );
  return items.length > 1 ? `<ul>${items.join('')}</ul>` : '';
}

/** Links to the pages before and after this one in its part. */
function turns(page: Entry, part: Part | undefined, t: Words): string {
  const order = part ? [part.opening, ...part.entries] : [];
  const at = order.findIndex(is(page));
  const turn = (entry: Entry | undefined, rel: string, word: string): string =>
    entry ? `<a rel="${rel}" href="~/${entry.url}"><small>${word}</small>${label(entry)}</a>` : '';
  const links =
    turn(order[at - 1], 'prev', t(say('Previous'))) + turn(order[at + 1], 'next', t(say('Next')));
  return links && `<nav class="turns" aria-label="${t(say('Pages'))}">${links}</nav>`;
}
