import {
  closeSync,
  existsSync,
  fstatSync,
  mkdirSync,
  openSync,
  readSync,
  renameSync,
  rmSync,
  writeFileSync,
} from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { InputError, reasonOf } from './InputError';
import { say } from './say';
import { unicodeFormOf } from './unicode';

/** The folder that holds this package's `package.json`. This code runs from `src`, from `dist` or from a bundle there. */
export const PACKAGE_ROOT = __dirname.replace(/[\\/](src|dist)[\\/](platform[\\/]system|\w+)$/, '');

/** A file's bytes. Refuses one that is larger than `limit`, without reading the rest. */
export function readBytes(file: string, limit: number): Buffer {
  let buffer: Buffer;
  let length = 0;
  try {
    const descriptor = openSync(file, 'r');
    try {
      // A pipe has no size. For a file, room for the whole limit would keep the collector busy.
      const stats = fstatSync(descriptor);
      buffer = Buffer.allocUnsafe(Math.min((stats.isFile() && stats.size) || limit, limit) + 1);
      for (let got = -1; got !== 0 && length <= limit; length += got) {
        got = readSync(descriptor, buffer, length, buffer.length - length, null);
      }
    } finally {
      closeSync(descriptor);
    }
  } catch (error) {
    throw new InputError(say('Cannot read {file}: {reason}.', { file, reason: reasonOf(error) }));
  }
  if (length > limit)
    throw new InputError(
      say('{file} is larger than the limit of {limit} KB.', { file, limit: limit / 1024 }),
    );
  return buffer.subarray(0, length);
}

/** The text of a file in UTF-8, or in UTF-16 as Windows writes it. */
export function readText(file: string, limit: number): string {
  const bytes = readBytes(file, limit);
  return new TextDecoder(unicodeFormOf(bytes)).decode(bytes);
}

/** Writes a file whole or not at all, and makes its folder if need be. */
export function writeAtomically(file: string, content: string | Uint8Array): void {
  const draft = join(dirname(file), `.${basename(file)}.${process.pid}.tmp`);
  try {
    mkdirSync(dirname(file), { recursive: true });
    writeFileSync(draft, content);
    renameSync(draft, file);
  } catch (error) {
    if (existsSync(draft)) rmSync(draft);
    throw new InputError(say('Cannot write {file}: {reason}.', { file, reason: reasonOf(error) }));
  }
}
