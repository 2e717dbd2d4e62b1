/**
 * Reading and writing the PO files in `locales`.
 * @module
 */
import { existsSync, mkdirSync, readFileSync, readdirSync, writeFileSync } from 'node:fs';
import { dirname, join, sep } from 'node:path';
import { keyOf } from '../../dist/platform/system/catalogue';
import type { Message } from '../../dist/platform/system/say';
import { ROOT } from '../site/repo';
import { pluralHeader } from './plurals';

const LOCALES = join(ROOT, 'locales');

/** Some English that needs a translation. */
export interface Wanted extends Omit<Message, 'args'> {
  /** Its PO file in a language's folder, without `.po`. */
  readonly domain: string;
  /** The names of its placeholders. Prose has none, and a brace in it is only a brace. */
  readonly placeholders?: readonly string[];
}

/** An entry of a PO file. */
export interface Entry extends Wanted {
  /** One, or one for each plural form. */
  readonly translations: readonly string[];
  /** Whether a translator has marked it as needing work. */
  readonly isFuzzy?: boolean;
  /** The translator's own comment. */
  readonly comment?: string;
}

/**
 * The file of `dist/locales` that a PO file goes into: `games.po` makes `games.json`, and all of
 * `messages/` makes `messages.json`. So a game loads no words but its own. Each page has its own
 * file, because a short text such as "Table" may mean another thing on another page.
 */
export function scopeOf(domain: string): string {
  return domain.startsWith('pages/') ? domain : domain.split('/')[0];
}

/** What makes two entries the same one. An entry keeps its translation when its code moves. */
export function nameOf(entry: Wanted): string {
  return `${scopeOf(entry.domain)}/${keyOf(entry)}`;
}

/** The languages that have a folder. */
export function translatedLanguages(): string[] {
  const folders = readdirSync(LOCALES, { withFileTypes: true }).filter((one) => one.isDirectory());
  return folders.map(({ name }) => name);
}

/** A PO file's path from the project's root. */
export function fileOf(language: string, domain: string): string {
  return `locales/${language}/${domain}.po`;
}

/** Whether a PO file's first comment says that a model translated it. */
export function isModelTranslated(language: string, domain: string): boolean {
  const file = join(ROOT, fileOf(language, domain));
  return existsSync(file) && /^(#.*\s+)*# Model-translated/.test(readFileSync(file, 'utf8'));
}

/** Every entry of a language. */
export async function readEntries(language: string): Promise<Entry[]> {
  const names = readdirSync(join(LOCALES, language), { recursive: true, encoding: 'utf8' }).sort();
  const domains = names.flatMap((name) => /^(.*)\.po$/.exec(name.replaceAll(sep, '/'))?.[1] ?? []);
  const entries = await Promise.all(domains.map((domain) => readDomain(language, domain)));
  return entries.flat();
}

async function readDomain(language: string, domain: string): Promise<Entry[]> {
  const { po } = await import('gettext-parser');
  const file = fileOf(language, domain);
  try {
    return Object.values(po.parse(readFileSync(join(ROOT, file))).translations)
      .flatMap((byId) => Object.values(byId))
      .filter(({ msgid }) => msgid !== '')
      .map(({ msgid, msgid_plural, msgctxt, msgstr, comments }) => ({
        domain,
        id: msgid,
        plural: msgid_plural,
        context: msgctxt,
        placeholders: comments?.flag?.includes('brace-format') ? [] : undefined,
        translations: msgstr,
        isFuzzy: comments?.flag?.includes('fuzzy'),
        comment: comments?.translator,
      }));
  } catch (error) {
    throw new Error(`${file} is not a PO file. ${(error as Error).message}`, { cause: error });
  }
}

/** Writes one PO file whole. Its header, which says who translated it, stays. */
export async function writeDomain(
  language: string,
  domain: string,
  entries: readonly Entry[],
): Promise<void> {
  const { po } = await import('gettext-parser');
  const file = join(ROOT, fileOf(language, domain));
  const old = po.parse(existsSync(file) ? readFileSync(file) : '');
  const table: typeof old.translations = {
    '': { '': { msgid: '', msgstr: [''], comments: old.translations['']?.['']?.comments } },
  };
  for (const { id, plural, context, placeholders, translations, isFuzzy, comment } of entries) {
    // With the second flag, a PO editor warns of a placeholder that was changed.
    const flags = [isFuzzy && 'fuzzy', placeholders && /\{\w+\}/.test(id) && 'perl-brace-format'];
    (table[context ?? ''] ??= {})[id] = {
      msgctxt: context,
      msgid: id,
      msgid_plural: plural,
      msgstr: [...translations],
      comments: { translator: comment, flag: flags.filter(Boolean).join(', ') },
    };
  }
  const headers = {
    ...old.headers,
    Language: language,
    'Content-Type': 'text/plain; charset=utf-8',
    'Plural-Forms': pluralHeader(language),
  };
  mkdirSync(dirname(file), { recursive: true });
  const text = po.compile({ charset: 'utf-8', headers, translations: table }, { foldLength: 0 });
  writeFileSync(file, `${text.toString().trimEnd()}\n`);
}
