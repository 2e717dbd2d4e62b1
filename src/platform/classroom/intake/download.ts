/**
 * Opens what the teacher gives: a folder or a zip, with or without wrappers around the class.
 * @module
 */
import { existsSync, realpathSync } from 'node:fs';
import { InputError, reasonOf } from '../../system/InputError';
import type { Gradebook } from '../gradebook/Gradebook';
import { enrol, type Enrolled } from './enrol';
import { layoutOf, listClass, type Layout } from './layouts';
import { LIMITS, Unreadable } from '../../marker/find/limits';
import { isArchive, type Item, type Zip } from '../../marker/find/items';
import { onDisk } from '../../marker/find/onDisk';
import { openZip } from '../../marker/find/zip';
import { english } from '../../system/say';

const PROJECT_FOLDER =
  /^(src|tests?|__tests__|lib|utils?|helpers?|kit|docs?|dist|build|coverage|private|[+@]\w+)$/i;

/** An open class. */
export interface Download extends Enrolled {
  close(): void;
}

/** How to read a class. */
export interface DownloadOptions {
  /** The layout, where the names are not to decide it. */
  readonly layout?: Layout;
  /** The folder for the results, which is no student even if it lies among them. */
  readonly out?: string;
  /** It says who is who, and who was late. */
  readonly gradebook?: Gradebook;
  /** How a refusal begins, if the class is not opened to be graded. */
  readonly refusal?: string;
}

/** Lists a class, without reading anyone's files. */
export async function openDownload(path: string, options: DownloadOptions = {}): Promise<Download> {
  const { gradebook, refusal = 'Cannot grade' } = options;
  const zips: Zip[] = [];
  const close = (): void => zips.splice(0).forEach((zip) => zip.close());
  const out = options.out && existsSync(options.out) ? realpathSync(options.out) : undefined;
  const open = async (item: Item): Promise<Item[]> => {
    if (item.kind === 'link') throw new Unreadable('It is neither a folder nor a zip.');
    if (item.kind === 'file') zips.unshift(await openZip(item, Infinity));
    const inside = (item.kind === 'folder' ? item : zips[0].root).list();
    return inside.filter((child) => !child.name.startsWith('.') && !isAt(child, out));
  };

  try {
    const root = onDisk(path);
    if (isAt(root, out)) throw new Unreadable('It is the --out folder too. Choose another.');
    const top = await open(root);
    const items = (await unwrapped(top, open, root.kind === 'file', 1)) ?? top;
    const list = listClass(items, options.layout ?? layoutOf(items), gradebook?.students);
    if (list.layout === 'folders' && options.layout === undefined && isProject(items)) {
      throw new Unreadable(
        "It looks like one student's work, not a class. Put it in a folder and grade that, " +
          'or give --layout folders.',
      );
    }
    if (list.submissions.length > 0) return { ...enrol(list, gradebook), close };
    throw new Unreadable('It holds no folder, no zip, and no file from Moodle or Canvas.');
  } catch (error) {
    close();
    if (error instanceof InputError) throw error;
    const reason =
      error instanceof Unreadable ? `. ${error.message}` : `: ${english(reasonOf(error))}.`;
    throw new InputError(`${refusal} ${path}${reason}`);
  }
}

/**
 * The class inside a lone folder or zip, unless that is a lone student. Names from Moodle or Canvas
 * settle it. Otherwise a lone folder on disk is a student, while at the top of a zip it is a wrapper
 * if it holds several folders or zips, and nothing that a project would.
 */
async function unwrapped(
  items: readonly Item[],
  open: (item: Item) => Promise<Item[]>,
  zipped: boolean,
  depth: number,
): Promise<Item[] | undefined> {
  const [only, ...more] = items.filter(({ kind, name }) => kind === 'folder' || isArchive(name));
  if (!only || more.length > 0 || layoutOf(items) !== 'folders' || depth > LIMITS.zips) return;
  if (only.kind === 'file' && !only.disk && only.size > LIMITS.unpacked) return;

  const inside = await open(only).catch((): Item[] => []);
  const deeper = await unwrapped(inside, open, zipped, depth + 1);
  if (deeper || layoutOf(inside) !== 'folders') return deeper ?? inside;
  if (isProject(inside) || inside.some(({ name }) => name === 'src')) return;
  const { length } = listClass(inside, 'folders').submissions;
  return zipped && depth === 1 && length > 1 ? inside : undefined;
}

function isProject(items: readonly Item[]): boolean {
  const has = (pattern: RegExp): boolean => items.some(({ name }) => pattern.test(name));
  if (has(/^src$/) && has(/^(assignment|package)\.json$/)) return true;
  const { submissions } = listClass(items, 'folders');
  const parts = submissions.filter(({ id }) => PROJECT_FOLDER.test(id));
  if (has(/^src$/i) && 2 * parts.length >= submissions.length) return true;
  return has(/\.(ts|m)$|^package\.json$/) && parts.length === submissions.length;
}

function isAt(item: Item, path: string | undefined): boolean {
  if (path === undefined || item.kind !== 'folder' || !item.disk) return false;
  return realpathSync.native(Buffer.from(item.disk)) === realpathSync.native(path);
}
