/**
 * Bytes to text, for files and zip entries that do not say how they were saved.
 * @module
 */
import { isUtf8 } from 'node:buffer';
import * as iconv from 'iconv-lite';
import { decodeByGuess, likelierCodePage, type Decoded } from './encodings';
import { InputError, excerpt } from './InputError';
import { unicodeFormOf } from './unicode';

export type { Decoded };

/** Reads a file. One that is not Unicode is read in the code page `encoding`, if that is given. */
export function decodeText(bytes: Uint8Array, encoding?: string): Decoded {
  if (encoding === undefined || unicodeFormOf(bytes)) return decodeByGuess(bytes);
  const used = known(encoding);
  return { text: iconv.decode(Buffer.from(bytes), used), encoding: used, isGuess: false };
}

/** A zip entry's name. macOS writes UTF-8 without saying so; older Windows writes a DOS code page. */
export function decodeName(bytes: Buffer): string {
  const encoding = isUtf8(bytes) ? 'utf-8' : likelierCodePage(bytes, 'ibm857', 'ibm866');
  return iconv.decode(bytes, encoding).normalize('NFC');
}

/** An encoding's name in lower case. Refuses one that cannot be read. */
export function known(encoding: string): string {
  const name = encoding.toLowerCase();
  if (iconv.encodingExists(encoding)) return name;
  throw new InputError(
    `There is no encoding "${excerpt(name)}". Try windows-1254 (Turkish) or windows-1251 (Cyrillic).`,
  );
}
