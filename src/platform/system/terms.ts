/**
 * The words in which a game's test tells of a position or a result. They come from the test's own
 * keys and values, so the translators are given those that a `terms.json` beside the tests lists.
 * @module
 */
import { english, isMessage, joined, type Message, type Phrase } from './say';

/** A number, or a square of a chess board. */
const FIGURE = /\d+|\b[a-h][1-8]\b/;

/**
 * A value or a label, such as `refused`. A number or a square in it is an argument, so one
 * translation of `pile{n}` serves every pile. Text with no word in it, such as cards, stays text.
 */
export function term(text: string): Phrase {
  if (!/[a-z]{2}/.test(text) || /[{(]/.test(text)) return text;
  const [n] = FIGURE.exec(text) ?? [];
  return { id: text.replace(FIGURE, '{n}'), context: 'term', args: n ? { n } : {} };
}

/** Plain words with commas between them are a term each, as in `white rook a1, black pawn a4`. */
export function terms(text: string): Phrase {
  const isList = /^[a-z\d ]+(, [a-z\d ]+)+$/.test(text);
  return isList ? joined(text.split(', ').map(term), ', ') : term(text);
}

/** `playerScore` becomes `player score`. A key that is no such name, as the card `QH`, stays. */
export function labelOf(key: string): Phrase {
  const isName = /^[a-z][a-zA-Z]*$/.test(key);
  return term(isName ? key.replace(/[A-Z]/g, (big) => ` ${big.toLowerCase()}`) : key);
}

/** A position's fields, each after its label: `table: 7H; player score: 10`. */
export function labelled(fields: Readonly<Record<string, Phrase>>): Message {
  const parts = Object.entries(fields).map(([key, value]) => ({
    id: '{label}: {value}',
    args: { key, label: labelOf(key), value },
  }));
  return joined(parts, '; ');
}

/** The fields that were given to {@link labelled}, in English. Any other phrase has none. */
export function fieldsIn(position: Phrase): Record<string, string> {
  const parts = (partsOf(position) ?? []).filter(isMessage).map(({ args }) => args);
  return Object.fromEntries(
    parts.flatMap(({ key, value }) =>
      typeof key === 'string' ? [[key, english(value as Phrase)]] : [],
    ),
  );
}

/** A phrase cut to `longest` letters of English. The terms before the cut can still be translated. */
export function clipped(phrase: Phrase, longest: number): Phrase {
  let room = longest;
  const cut = (whole: Phrase): Phrase => {
    if (room < 0) return '';
    const parts = partsOf(whole);
    if (parts) return { ...(whole as Message), args: { all: parts.map(cut) } };
    const text = english(whole);
    room -= text.length;
    return room < 0 ? `${text.slice(0, room)}...` : whole;
  };
  return cut(phrase);
}

/** The parts of a phrase that `joined` made, with the separators among them. */
function partsOf(phrase: Phrase): Phrase[] | undefined {
  return isMessage(phrase) ? (phrase.args.all as Phrase[] | undefined) : undefined;
}
