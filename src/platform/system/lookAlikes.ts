/**
 * Characters that pass for others: the letters of a Russian or a Turkish keyboard, and the signs of
 * a word processor. A reader cannot see the difference, so it has to be told.
 * @module
 */
import { joined, say, type Phrase } from './say';

/** Each of these looks like the Latin letter below it. */
const FOREIGN = 'асекорхуАВСЕНКМОРТХУıİ';
const LATIN = 'acekopxyABCEHKMOPTXYiI';

const CYRILLIC = /\p{Script=Cyrillic}/u;

/** What to type for each of these signs. */
const SIGNS: readonly (readonly [signs: string, typed: string])[] = [
  ['«»‹›“”„‘’‚′″´', "'"],
  ['–—−‑', '-'],
  ['×·', '*'],
  ['÷', '/'],
  ['≤', '<='],
  ['≥', '>='],
  ['…', '...'],
];

/** The runs of letters and digits in a text. */
export function wordsIn(text: string): string[] {
  return text.match(/[\p{L}\d_]+/gu) ?? [];
}

/** The text as it looks: with a Latin letter for each that passes for one. */
export function inLatin(text: string): string {
  return text.replace(/\P{ASCII}/gu, (letter) => LATIN[FOREIGN.indexOf(letter)] ?? letter);
}

/** Whether a word has Cyrillic letters, and yet every letter in it looks Latin. */
export function passesForLatin(word: string): boolean {
  return CYRILLIC.test(word) && /^\w+$/.test(inLatin(word));
}

/** Names the letter, if the first word in which two texts differ only looks the same in both. */
export function lookAlikeIn(written: string, meant: string): Phrase | undefined {
  const others = wordsIn(meant);
  const words = wordsIn(written);
  const first = words.findIndex((word, i) => word !== others[i]);
  const [word, other] = [words[first], others[first]];
  if (!word || !other || inLatin(word) !== inLatin(other)) return undefined;
  const at = word.split('').findIndex((letter, i) => letter !== other[i]);
  const letters = { found: named(word[at]), other: named(other[at]) };
  if (word.length === 1)
    return say(
      'Here you have {found}, and not {other}. The two look alike, so check the language of your keyboard.',
      letters,
    );
  return say(
    'In {word}, character {place} is {found}, and not {other}. The two look alike, so check the language of your keyboard.',
    { word: word.slice(0, 100), place: at + 1, ...letters },
  );
}

/** A sentence that compares two texts, and after it the look-alike letter, if there is one. */
export function withLookAlike(sentence: Phrase, written: string, meant: string): Phrase {
  const letter = lookAlikeIn(written, meant);
  return letter ? joined([sentence, letter]) : sentence;
}

function named(letter: string): Phrase {
  if (CYRILLIC.test(letter)) return say('the Cyrillic letter {letter}', { letter });
  return FOREIGN.includes(letter)
    ? say('the Turkish letter {letter}', { letter })
    : say('the Latin letter {letter}', { letter });
}

/** For a character that no code may have outside text and comments. `unequal` is the language's ≠. */
export function forStrayCharacter(character: string, unequal: string): Phrase {
  if (/[\p{C}\p{Z}]/u.test(character))
    return say('This line has a character that cannot be seen. Delete the line, and type it anew.');
  const typed = character === '≠' ? unequal : SIGNS.find(([all]) => all.includes(character))?.[1];
  return typed
    ? say('Code cannot have the character {character} here. In its place, type {typed}', {
        character,
        typed,
      })
    : say('The character {character} can stand only inside quotes or in a comment.', { character });
}
