/**
 * Cards as the book draws them.
 * @module
 */
import { cardLabel } from '../../games/common/cardArt';
import { RANKS, SUITS, rankOf, suitOf } from '../../../kit/cards';
import { h, type Child } from '../../system/page/dom';
import { say } from '../../system/say';
import { t } from '../page/words';

/** A student's code may have put any number of things where cards should be. */
export const MOST_SHOWN = 60;

/** A value of a position. That has come as JSON, which writes `undefined` as `null`. */
export function written(value: unknown): string {
  const meant: unknown = value ?? undefined;
  return String(meant);
}

/** A card face up. Whatever is not a card is shown as it is, so that the mistake can be seen. */
export function card(value: unknown, ...classes: (string | false)[]): HTMLElement {
  const name = written(value);
  const isCard = RANKS.includes(rankOf(name)) && SUITS.includes(suitOf(name));
  const label = isCard ? cardLabel({ ascii: false, colour: false }, name) : name.slice(0, 12);
  const colour = isCard ? 'HD'.includes(suitOf(name)) && 'red' : 'odd';
  // U+FE0E keeps a phone from drawing the suit as an emoji.
  const suit = `${label.slice(-1)}\ufe0e`;
  return h(
    `span.${['card', colour, ...classes].filter(Boolean).join('.')}`,
    { role: 'img', 'aria-label': label },
    isCard ? [h('b', { 'data-suit': suit }, rankOf(name)), h('i', {}, suit)] : label,
  );
}

/** A place with no card in it. */
export function emptyPlace(...classes: string[]): HTMLElement {
  const name = ['card', 'empty', ...classes].join('.');
  return h(`span.${name}`, { role: 'img', 'aria-label': t(say('no card')) });
}

/** Cards face up. Those that `was` lacks are marked as having just come. */
export function faces(
  cards: readonly string[],
  was: readonly string[],
  ...classes: string[]
): Child {
  if (cards.length === 0) return emptyPlace(...classes);
  return cards
    .slice(-MOST_SHOWN)
    .map((one) => card(one, ...classes, !was.includes(one) && 'moved'));
}

/** Cards face down, as one card with their number on it. */
export function heap(cards: readonly string[], was: readonly string[]): HTMLElement {
  if (cards.length === 0) return emptyPlace();
  const moved = String(cards) === String(was) ? '' : '.moved';
  return h(`span.card.back${moved}`, {}, h('span', {}, cards.length));
}

/** A place on the table, with its name under it. */
export function place(kind: string, label: Child, cards: Child): HTMLElement {
  return h(`div.spot.${kind}`, {}, h('div', {}, cards), h('small', {}, label));
}
