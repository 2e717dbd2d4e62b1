/**
 * Checks a page as a student meets it: in the book's order, in each syllabus, and in the student edition.
 * @module
 */
import { builtInNames, loadAssignment } from '../../dist/platform/assignment/assignment';
import { starterSources } from '../../dist/platform/assignment/project';
import { typeScriptConstructs } from './constructs';
import { coursesOf, type Course } from './courses';
import { examplesIn } from './examples';
import { forStudents } from './expand';
import { blocksOf, replaceInProse, wordsOf } from './markdown';
import { matlabConstructs } from './matlabConstructs';
import type { Page } from './pages';
import { codeOf } from './quote';
import type { Solutions } from './solutions';

/** Code that a page shows, written there or quoted, or that it hands out in a starter. */
interface Listing {
  readonly line: number;
  readonly language: string;
  readonly code: string;
  readonly reference?: string;
  /** The file of an assignment that holds it. */
  readonly file?: string;
}

/**
 * The listings and starters that use what neither this page nor one before it has introduced, in
 * the book or in a syllabus that has the page.
 */
export function earlyConstructs(page: Page, book: readonly Page[]): string[] {
  if (page.teacher) return [];
  const [whole, ...syllabi] = coursesOf(book);
  const courses = [whole, ...syllabi.filter(({ pages }) => pages.includes(page))];
  const assignments = new Set(courses.flatMap(({ pages }) => assignmentsSetBy(page, pages)));
  const listings = [
    ...listingsOf(forStudents(page.markdown)),
    ...[...assignments].flatMap((name) => handedOut(name, book)),
  ];
  const finders = {
    ts: (codes: string[]) => codes.map(typeScriptConstructs),
    matlab: matlabConstructs,
  };
  return (['ts', 'matlab'] as const).flatMap((language) => {
    const own = listings.filter((listing) => listing.language === language);
    const used = finders[language](own.map(({ code }) => code));
    const reported = new Set<string>();
    return courses.flatMap((course) => {
      const known = readUpTo(page, course).flatMap(({ introduces }) => introduces[language]);
      return own.flatMap(({ line, file }, i) => {
        const early = used[i].filter((name) => !known.includes(name) && !reported.has(name));
        for (const name of early) reported.add(name);
        const list = early.map((name) => (/^\.?\w/.test(name) ? name : `"${name}"`)).join(', ');
        const key = language === 'ts' ? 'introduces' : 'introduces-matlab';
        const advice = `Explain each, and list it under "${key}"`;
        const where = file ? `${page.file}: in ${file}` : `${page.file}:${line}`;
        const fault = `no page so far introduces ${list} in ${course.name}`;
        return list ? [`${where}: ${fault}. ${advice}`] : [];
      });
    });
  });
}

/** A page that the course does not list is read after all of it. */
function readUpTo(page: Page, { pages }: Course): Page[] {
  const at = pages.findIndex(({ url }) => url === page.url);
  return [page, ...(at < 0 ? pages : pages.slice(0, at))];
}

/** The quotes that an edition shows without their code. */
export function emptyPanes(page: Page, hidden: Solutions): string[] {
  const blank = listingsOf(page.markdown).filter(({ code }) => code.trim() === '');
  const cut = listingsOf(page.teacher ? '' : forStudents(page.markdown)).filter(
    ({ reference, code }) => reference && codeOf(reference, hidden) !== code,
  );
  return [
    ...blank.map(({ line }) => `${page.file}:${line}: this listing is empty`),
    ...cut.map(
      ({ line, reference }) =>
        `${page.file}:${line}: the student edition leaves ${reference} empty. Quote other code, or mark the passage for teachers`,
    ),
  ];
}

/** The assignments that this page is the first to set. One that no lesson sets is set by its own brief. */
function assignmentsSetBy(page: Page, order: readonly Page[]): string[] {
  const lessons = order.filter(({ file }) => /^docs\/lessons\/(?!index)/.test(file));
  return builtInNames().filter((name) => {
    const sets = new RegExp(`(\\{@lab |deste start |assignments/)${name}(?![\\w-])`);
    const first = lessons.find(({ markdown }) => sets.test(forStudents(markdown)));
    return page.file === (first?.file ?? briefOf(name));
  });
}

/** The student's files, the examples in their comments, and the listings of the brief. */
function handedOut(name: string, book: readonly Page[]): Listing[] {
  const starter = Object.entries(starterSources(loadAssignment(name))).flatMap(([file, code]) =>
    [{ code, line: 1 }, ...examplesIn(code)].map((part) => ({
      ...part,
      file: `the starter's ${file}`,
      language: languageOf(file),
    })),
  );
  const brief = book.find(({ file }) => file === briefOf(name));
  const shown = listingsOf(forStudents(brief?.markdown ?? ''));
  return [...starter, ...shown.map((listing) => ({ ...listing, file: briefOf(name) }))];
}

function briefOf(name: string): string {
  return `assignments/${name}/brief.md`;
}

function languageOf(file: string): string {
  const ending = /^[^#]*\.(\w+)/.exec(file)?.[1] ?? '';
  return ending === 'm' ? 'matlab' : ending;
}

function listingsOf(markdown: string): Listing[] {
  return blocksOf(markdown).flatMap(({ info, text, line }) => {
    // The reader never sees a wrong answer.
    if (info?.[1] === 'wrong') return [];
    if (info) return [{ line, language: info[0]?.replace('typescript', 'ts'), code: text }];
    const quoted: Listing[] = [];
    replaceInProse(text, /\{@(quote|beside) ([^}]*)\}/, (whole, kind, rest) => {
      const at = line + text.slice(0, text.indexOf(whole)).split('\n').length - 1;
      const written = rest.trim().replace(/\s+/g, ' ');
      for (const reference of kind === 'quote' ? [written] : wordsOf(written)) {
        const language = languageOf(reference);
        quoted.push({ line: at, language, code: codeOf(reference) ?? '', reference });
      }
      return whole;
    });
    return quoted;
  });
}
