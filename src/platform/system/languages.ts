/**
 * The languages in which a student can be addressed: English, and one for each folder of `locales`.
 * @module
 */

/** A language's code, such as `tr`. */
export type Language = string;

/** Each language by its own name. The build writes this list. */
export const LANGUAGE_NAMES = require('../../../dist/locales/languages.json') as Readonly<
  Record<Language, string>
>;

/** English comes first. */
export const LANGUAGES: readonly Language[] = Object.keys(LANGUAGE_NAMES);

/** A page's path from the top of the site. Each language but English has a folder there. */
export function pageIn(language: Language, url: string): string {
  return language === 'en' ? url : `${language}/${url}`;
}

/**
 * A file that opens the course in this language, whichever one the browser remembers. A program
 * that opens a file cannot be given `?lang=en`, so English has such a file too.
 */
export function firstPageIn(language: Language): string {
  return `${language}/index.html`;
}

/**
 * Where a link leads, from the top of the site. All languages share the assets, and also the lab,
 * because Firefox keeps a student's work for each file. The lab and the first page open in the
 * language that the reader once chose, so a link to them names its language.
 */
export function addressIn(language: Language, url: string): string {
  if (url.startsWith('assets/')) return url;
  const address = url.startsWith('lab.html') ? url : pageIn(language, url);
  return address.replace(/^(lab|index)\.html/, `$&?lang=${language}`);
}
