/**
 * A student's code with its comments in their language. The translations are in the PO files under
 * `locales/xx/comments`. A teacher's own comments have none, and stay as they are.
 * @module
 */
import { lookUp, type Catalogues } from '../system/catalogue';
import { commentsIn } from '../system/comments';
import { textsOf } from '../system/content';
import type { Language } from '../system/languages';
import { withTranslations, type Passage } from '../system/passages';
import type { Sources } from '../system/paths';
import type { Assignment } from './assignment';
import { laidOut } from './handOut';
import { filesOf, starterSources } from './project';

/** The code that a student reads: their own files, and the given ones that are not put away. */
export function codeToRead(assignment: Assignment): Sources {
  const shown = laidOut(assignment);
  const given = Object.entries(textsOf(filesOf(assignment, ['supplied', 'test', 'for tests'])));
  // A hand-in is read in the language of its own files. Among MATLAB files, the translated comments
  // of a TypeScript test would pass for a change to its code.
  const isToRead = (path: string): boolean =>
    Object.hasOwn(shown, path) &&
    assignment.files.some((own) => own.endsWith('.m') === path.endsWith('.m'));
  return {
    ...Object.fromEntries(given.filter(([path]) => isToRead(path))),
    ...starterSources(assignment),
  };
}

/** Those of the files that read differently in this language. */
export function translatedSources(sources: Sources, language: Language): Sources {
  return Object.fromEntries(
    Object.entries(sources)
      .map(([path, code]) => [path, translatedCode(path, code, language)])
      .filter(([path, code]) => code !== sources[path]),
  );
}

/** The code of a file, or a part of it. */
export function translatedCode(path: string, code: string, language: Language): string {
  if (language === 'en') return code;
  // eslint-disable-next-line @typescript-eslint/no-require-imports -- The build writes this file.
  const catalogues = require('../../../dist/locales/comments.json') as Catalogues;
  return withTranslations(code, commentsOfFile(path, code), (id) =>
    lookUp(catalogues, language, { id, args: {} }),
  );
}

/** What there is to translate in it. */
export function commentsOfFile(path: string, code: string): Passage[] {
  return commentsIn(code, path.slice(path.lastIndexOf('.') + 1));
}
