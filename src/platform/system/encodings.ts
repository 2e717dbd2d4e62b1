/**
 * Telling how text was saved, when it does not say. This works in a page too.
 * @module
 */
import { unicodeFormOf } from './unicode';

/** Text, and how it was saved: `utf-8`, `utf-16le`, `utf-16be`, or the name of a code page. */
export interface Decoded {
  readonly text: string;
  readonly encoding: string;
  /** Whether the encoding is only the likelier of two code pages. */
  readonly isGuess: boolean;
}

/** A word that has a letter outside ASCII, in text that has one character for each byte. */
const TELLING_WORD = /(?<![a-z])[a-z]*[\x80-\xff][a-z\x80-\xff]*/gi;

/** Reads Unicode, or else the likelier of Windows-1254 (Turkish) and Windows-1251 (Cyrillic). */
export function decodeByGuess(bytes: Uint8Array): Decoded {
  const unicode = unicodeFormOf(bytes);
  const encoding = unicode ?? likelierCodePage(bytes, 'windows-1254', 'windows-1251');
  return { text: new TextDecoder(encoding).decode(bytes), encoding, isGuess: !unicode };
}

/**
 * Asks jschardet. It expects prose, and calls a whole program Turkish even if its comments are
 * Russian. So it gets only the words that can tell. Each ends in `|`, as their ends would mislead
 * it: the ü at the end of Ülkü is the same byte as the ь at the end of many Russian words.
 */
export function likelierCodePage(bytes: Uint8Array, turkish: string, cyrillic: string): string {
  // The library is slow to load, and most runs have nothing to guess.
  const { detect } = require('jschardet') as typeof import('jschardet');
  const words = new TextDecoder('utf-16le').decode(Uint16Array.from(bytes)).match(TELLING_WORD);
  const sample = (words ?? []).map((word) => `\n${word}|`).join('');
  // The Turkish code page has nearly all the letters of the Western one, such as the é of José.
  const { encoding } = detect(sample, { detectEncodings: [turkish, cyrillic, 'windows-1252'] });
  return encoding?.toLowerCase() === cyrillic ? cyrillic : turkish;
}
