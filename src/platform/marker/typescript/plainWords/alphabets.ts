/**
 * Finds a letter of another alphabet in a word that the compiler has refused.
 * @module
 */
import ts from 'typescript';
import { inLatin, lookAlikeIn, passesForLatin, wordsIn } from '../../../system/lookAlikes';
import type { Phrase } from '../../../system/say';

/** These have the built-in names that a beginner uses. */
const BUILT_IN: readonly object[] = [globalThis, console, Math, Array.prototype, String.prototype];

/** A word such as `sayı` may be meant as it is. So its twin must be built in, or be in `texts`. */
export function forAlphabet(word: string, texts: readonly string[]): Phrase | undefined {
  const latin = inLatin(word);
  const isBuiltIn = isKeyword(latin) || BUILT_IN.some((holder) => latin in holder);
  const twin =
    latin !== word && (isBuiltIn || passesForLatin(word))
      ? latin
      : texts.flatMap(wordsIn).find((other) => other !== word && inLatin(other) === latin);
  return twin && lookAlikeIn(word, twin);
}

/** For a line with a word such as `ıf`, which only looks like a keyword. */
export function forFalseKeyword(line: string): Phrase | undefined {
  const word = wordsIn(line).find((one) => one !== inLatin(one) && isKeyword(inLatin(one)));
  return word && lookAlikeIn(word, inLatin(word));
}

function isKeyword(word: string): boolean {
  const kind = ts.createScanner(ts.ScriptTarget.ES2023, true, undefined, word).scan();
  return kind >= ts.SyntaxKind.FirstKeyword && kind <= ts.SyntaxKind.LastKeyword;
}
