import { existsSync } from 'node:fs';
import { join, posix } from 'node:path';
import type { Language } from '../../dist/platform/system/languages';
import { say, type Phrase, type Words } from '../../dist/platform/system/say';
import { wordsIn } from '../../dist/platform/system/translate';
import { fieldsTable } from '../bundle/schema';
import { labLinks, withLabLinks } from '../lab/links';
import { classDiagrams, type Locate } from './classDiagram';
import { helpOf } from './commandLines';
import { dialogue, lessonHead, runnable, withExercisesLaidOut } from './exerciseMarkup';
import type { DrawGraph } from './graphs';
import { blocksOf, escapeHtml, fenced, replaceInProse, wordsOf, type Block } from './markdown';
import { objectDiagram } from './objectDiagram';
import type { Page } from './pages';
import { cardRow } from './pictures';
import { quote } from './quote';
import { ROOT, messageOf } from './repo';
import { withScreensIn } from './screens';
import type { Solutions } from './solutions';

/** What a page is expanded against. Addresses start with `~/`, which stands for the top of its language. */
export interface Book {
  /** Every page, those that this edition leaves out too. */
  readonly pages: readonly Page[];
  /** The language that the page has been translated into. */
  readonly language: Language;
  /** Given for the student edition alone. */
  readonly hidden?: Solutions;
  readonly draw: DrawGraph;
  readonly locate: Locate;
  warn(message: string): void;
}

const DIRECTIVES: Readonly<Record<string, (text: string, book: Book, t: Words) => string>> = {
  quote: (reference, { hidden, language }) => quote(reference, hidden, language),
  beside: (text, { hidden, language }, t) => {
    const references = wordsOf(text);
    const styles = references.map(styleOf).map(t);
    const headed = new Set(styles).size === styles.length;
    const panes = references.map((reference, i) =>
      quote(reference, hidden, language).replace(
        '<figcaption>',
        headed ? `$&<b>${styles[i]}</b> ` : '$&',
      ),
    );
    return `<div class="beside">\n${panes.join('\n')}\n</div>`;
  },
  cards: (text, _, t) => cardRow(wordsOf(text), t),
  diagram: (name, { draw, locate }, t) =>
    name === 'stol'
      ? objectDiagram(locate, t)
      : picture(draw(...classDiagrams(`oop/${name}`, locate))),
  fields: fieldsTable,
  help: helpOf,
  lab: (text, _, t) => labLinks(wordsOf(text), t),
};

/** The heading of a column. */
function styleOf(reference: string): Phrase {
  const [file] = reference.split('#');
  if (file.endsWith('.m')) return 'MATLAB';
  return /procedural|arrays/i.test(file) ? say('Arrays') : say('Classes');
}

/** A page's Markdown with its directives carried out and its links pointed at the site. */
export function expand(page: Page, book: Book): string {
  const attempt = (line: number, make: () => string): string => {
    try {
      return make();
    } catch (error) {
      book.warn(`${page.file}:${line}: ${messageOf(error).split('\n')[0]}`);
      return '';
    }
  };
  const written = book.hidden ? forStudents(page.markdown) : page.markdown;
  const markdown = attempt(1, () => withScreensIn(written, book.language));
  const t = wordsIn(book.language);
  const pieces = blocksOf(withExercisesLaidOut(withLabLinks(page.file, markdown), t)).map(
    (block) => {
      if (block.info)
        return attempt(block.line, () => indented(fence(block, book, t), block.indent));
      const at = (found: string): number =>
        block.line + block.text.slice(0, block.text.indexOf(found)).split('\n').length - 1;

      const linked = replaceInProse(
        folds(block.text),
        LINK,
        (whole, text, target) => attempt(at(whole), () => link(text, target, page, book)) || text,
      );
      return replaceInProse(linked, DIRECTIVE, (whole, indent = '', name, text) =>
        attempt(at(whole), () => directive(name, text.trim().replace(/\s+/g, ' '), indent, book)),
      );
    },
  );
  return lessonHead(page, book.pages, t) + pieces.join('');
}

const LINK = /\[((?:[^[\]]|\[\])*)\]\(([^()\s]+)\)/;
const DIRECTIVE = /(^ *)?\{@(\w+)([^}]*)\}/;

function directive(name: string, text: string, indent: string, book: Book): string {
  if (name === 'link') {
    const [target, label] = text.split(/ ?\\?\| ?/);
    const shown = label ?? `\`${target.split('#').at(-1)}\``;
    return `${indent}[${shown}](${book.locate(target)})`;
  }
  if (!Object.hasOwn(DIRECTIVES, name)) throw new Error(`there is no directive {@${name}}`);
  return `\n${indented(DIRECTIVES[name](text, book, wordsIn(book.language)), indent)}\n`;
}

function fence({ info = [], text }: Block, book: Book, t: Words): string {
  const [language = 'text', kind, folder = ''] = info;
  if (language === 'dot') return picture(book.draw(text));
  if (kind === 'dialogue') return dialogue(text);
  const drawn = /[│┌]/.test(text) ? ' drawn' : '';
  if (language === 'console') return `<pre class="console${drawn}">${session(text)}</pre>\n`;
  if (['text', 'txt', 'csv'].includes(language))
    return `<pre class="plain${drawn}">${oneLine(text)}</pre>\n`;
  const code = fenced(language, text);
  if (kind === 'sketch') return `<div class="sketch">\n\n${code}\n\n</div>\n`;
  if (kind === 'run') return runnable(language, text, folder, t);
  if (['ts', 'typescript'].includes(language) && kind !== 'shown') {
    throw new Error('quote real code, or mark the block "ts run" or "ts sketch"');
  }
  return code;
}

function session(text: string): string {
  const lines = text.split('\n').map((line) => {
    if (line.startsWith('$ ')) return `<kbd>${escapeHtml(line.slice(2))}</kbd>`;
    return line.trim() === '...' ? `<span class="skip">${line}</span>` : escapeHtml(line);
  });
  return lines.join('&#10;');
}

function oneLine(text: string): string {
  return escapeHtml(text).replaceAll('\n', '&#10;');
}

function picture(svg: string): string {
  return `<figure class="picture">${svg}</figure>\n`;
}

function indented(text: string, indent: string): string {
  return text.replace(/^(?=.)/gm, indent);
}

/** A link to a page that this edition lacks, or to a file outside the site, becomes its text. */
function link(text: string, target: string, from: Page, { pages, hidden }: Book): string {
  if (/^(https?:|#|~\/)/.test(target)) return `[${text}](${target})`;
  const [path, anchor] = target.split(/(?=#)/);
  const file = posix.join(posix.dirname(from.file), path);
  const page = pages.find((known) => known.file === file);
  if (page) return hidden && page.teacher ? text : `[${text}](~/${page.url}${anchor ?? ''})`;
  if (file.startsWith('docs/assets/')) return `[${text}](~/${file.slice('docs/'.length)})`;
  if (existsSync(join(ROOT, file))) return text;
  throw new Error(`dead link: ${target}`);
}

/** Markdown inside a fold is read only after a blank line, and never inside its summary. */
function folds(prose: string): string {
  return prose
    .replace(/^( *)(.*)<summary>([^]*?)<\/summary> */gm, (whole, indent, before, text: string) => {
      if (before.includes('`')) return whole;
      const summary = text.replace(/`(.+?)`/gs, (_, code) => `<code>${escapeHtml(code)}</code>`);
      return `${indent}${before}<summary>${summary}</summary>\n\n${indent}`;
    })
    .replace(/^( *)<\/details>$/gm, '\n$&\n');
}

/** Drops what is marked for teachers, and keeps the line count. The audit reports what it leaves. */
export function forStudents(markdown: string): string {
  const marked = /^ *<(details|div) class="teacher">(?:(?!<\1)[^])*?<\/\1>/gm;
  return markdown.replace(marked, (part) => part.replace(/[^\n]/g, ''));
}
