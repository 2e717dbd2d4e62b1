/**
 * The orders in which students read the pages.
 * @module
 */
import { posix } from 'node:path';
import { inOrder, type Page } from './pages';

/** The pages that a student reads, in order. */
export interface Course {
  readonly name: string;
  readonly pages: readonly Page[];
}

const SYLLABI = 'docs/manual/teachers.md';

/** The whole book, and each syllabus: a section with a table of weeks, and the lessons that it links to. */
export function coursesOf(book: readonly Page[]): Course[] {
  const sections = book.find(({ file }) => file === SYLLABI)?.markdown.split(/^#+ /m) ?? [];
  const syllabi = sections
    .filter((section) => /^\| Week /m.test(section))
    .map((section) => {
      const links = section.match(/(?<=\]\()\.\.\/lessons\/[^#)]+/g) ?? [];
      const files = new Set(links.map((link) => posix.join(posix.dirname(SYLLABI), link)));
      const pages = [...files].flatMap((file) => book.filter((page) => page.file === file));
      return { name: `"${section.split('\n')[0]}"`, pages };
    });
  return [{ name: 'the book', pages: inOrder(book) }, ...syllabi];
}
