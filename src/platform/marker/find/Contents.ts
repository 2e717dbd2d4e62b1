import { codeOf } from '../../system/InputError';
import { decodeByGuess, type Decoded } from '../../system/encodings';
import { joinPath } from '../../system/paths';
import { say, type Phrase } from '../../system/say';
import { ownNames } from './canvas';
import { isArchive, isJunk, type File, type Item, type Zip } from './items';
import { LIMITS, PastLimit, Unreadable, sizeOf } from './limits';
import { formerNames } from './names';
import { unreadableZip } from './ZipFolder';

/** A file somewhere in a submission. A zip counts as a folder in its path. */
export interface Found {
  readonly path: string;
  readonly file: File;
  /** Its name, and those that it may have had before it was copied. */
  readonly names: readonly string[];
  /** A file is `aside` where tools write. That and a superseded upload are the last resort. */
  readonly standing: 'in view' | 'aside' | 'superseded';
}

/** What is done differently under Node and in a page. */
export interface Readers {
  /** Throws {@link Unreadable} if it cannot. */
  openZip(file: File): Promise<Zip>;
  decode?(bytes: Uint8Array): Decoded;
}

const ASIDE = /^(dist|build|coverage|\..+)$/s;
const NOT_PLAIN = /\0|^\s*(\{\\rtf|%PDF-|<!doctype html|version https:\/\/git-lfs)/i;

/** Every file of one submission, through folders and zips, and within the limits. */
export class Contents {
  readonly files: Found[] = [];
  /** A sentence for each archive or link that could not be looked into. */
  readonly unopened: Phrase[] = [];
  private readonly texts = new Map<Found, Decoded>();
  private readonly zips: Zip[] = [];
  private readonly used = { entries: 0, unpacked: 0, sources: 0 };

  /** `isAsked` tells a name that the assignment asks for, however much it looks like Canvas's. */
  constructor(
    private readonly readers: Readers,
    private readonly isAsked: (name: string) => boolean = () => false,
  ) {}

  /** Lists `all`, and all that they hold. */
  async add(all: readonly Item[], parent = '', folders = 0, zips = 0): Promise<void> {
    const items = all.filter(({ name }) => !isJunk(name));
    this.used.entries += items.length;
    if (this.used.entries > LIMITS.entries) {
      throw new PastLimit(
        say('It holds more than the limit of {entries} files.', { entries: LIMITS.entries }),
      );
    }
    if (folders > LIMITS.folders) {
      throw new PastLimit(
        say('Its folders are nested past the limit of {folders}.', { folders: LIMITS.folders }),
      );
    }
    const isAside = parent.split('/').some((folder) => ASIDE.test(folder));
    for (const item of items.some(({ name }) => this.isAsked(name)) ? items : ownNames(items)) {
      const path = joinPath(parent, item.name);
      if (item.kind === 'link') {
        if (!isAside) this.unopened.push(say('{path} is a link, and was not followed.', { path }));
      } else if (item.kind === 'folder') {
        await this.add(item.list(), path, folders + (item.name ? 1 : 0), zips);
      } else if (isArchive(item.name) && !item.superseded) {
        await this.add(await this.open(item, zips + 1), path, folders, zips + 1);
      } else {
        const standing = item.superseded ? 'superseded' : isAside ? 'aside' : 'in view';
        this.files.push({ path, file: item, names: formerNames(item.name.normalize()), standing });
      }
    }
  }

  /** A source file's text, with its line ends made `\n`. */
  async read(found: Found): Promise<Decoded> {
    const { path, file } = found;
    const before = this.texts.get(found);
    if (before) return before;
    if (file.size > LIMITS.file) {
      throw new PastLimit(
        say('{path} is larger than the limit of {size} for a file.', {
          path,
          size: sizeOf(LIMITS.file),
        }),
      );
    }
    this.used.sources += file.size;
    if (this.used.sources > LIMITS.sources) {
      throw new PastLimit(
        say('Its source files pass the limit of {size} in all.', { size: sizeOf(LIMITS.sources) }),
      );
    }
    const decoded = await this.decode(file);
    if (NOT_PLAIN.test(decoded.text))
      throw new Unreadable(say('{path} is not a text file.', { path }));
    this.texts.set(found, decoded);
    return decoded;
  }

  /** The text of a file that may be of no use, and so must not spoil the submission. */
  async peek(found: Found): Promise<string | undefined> {
    if (found.file.size > LIMITS.file) return undefined;
    const decoded = this.texts.get(found) ?? (await this.decode(found.file).catch(() => undefined));
    return decoded && !NOT_PLAIN.test(decoded.text) ? decoded.text : undefined;
  }

  /** Closes the zips that it opened. */
  close(): void {
    this.zips.splice(0).forEach((zip) => zip.close());
  }

  private async decode(file: File): Promise<Decoded> {
    const decoded = (this.readers.decode ?? decodeByGuess)(await file.read());
    return { ...decoded, text: decoded.text.replace(/\r\n?/g, '\n') };
  }

  private async open(file: File, depth: number): Promise<Item[]> {
    const { name } = file;
    if (depth > LIMITS.zips) {
      throw new PastLimit(
        say('Its zips are nested past the limit of {zips}.', { zips: LIMITS.zips }),
      );
    }
    this.used.unpacked += file.disk ? 0 : file.size;
    if (this.used.unpacked > LIMITS.unpacked) {
      throw new PastLimit(
        say('{name} unpacks past the limit of {size}.', { name, size: sizeOf(LIMITS.unpacked) }),
      );
    }
    try {
      this.zips.unshift(await this.readers.openZip(file));
      return this.zips[0].root.list();
    } catch (error) {
      if (error instanceof PastLimit || !(error instanceof Unreadable || codeOf(error)))
        throw error;
      this.unopened.push(unreadableZip(name, error).phrase);
      return [];
    }
  }
}
