import {
  RANK_ORDER,
  SUIT_ORDER,
  compareCards,
  inOrder,
  isInOrder,
  placeFor,
} from '../src/sortedHand';
import { countLooks } from './countLooks';

const DECK = SUIT_ORDER.flatMap((suit) => RANK_ORDER.map((rank) => rank + suit));

describe('compareCards', () => {
  test('in one suit, the lower rank is first', () => {
    expect(compareCards('3H', '8H')).toBeLessThan(0);
    expect(compareCards('KH', 'QH')).toBeGreaterThan(0);
    expect(compareCards('5D', '5D')).toBe(0);
  });

  test('the suit counts before the rank', () => {
    expect(compareCards('KC', '2D')).toBeLessThan(0);
    expect(compareCards('2S', '9H')).toBeGreaterThan(0);
  });
});

describe('isInOrder', () => {
  test('tells a sorted hand from one that is not', () => {
    expect(isInOrder(['4C', 'JC', '2H'])).toBe(true);
    expect(isInOrder(['4C', '2H', 'JC'])).toBe(false);
  });
});

describe('inOrder', () => {
  test('sorts four cards, and does not change the hand', () => {
    const hand = ['9S', '2H', 'QC', '5H'];
    expect(inOrder(hand)).toStrictEqual(['QC', '2H', '5H', '9S']);
    expect(hand).toStrictEqual(['9S', '2H', 'QC', '5H']);
  });
});

describe('placeFor', () => {
  test('counts the cards that belong before', () => {
    expect(placeFor(['4C', 'JC', '2H'], 'JC')).toBe(1);
    expect(placeFor(['4C', 'JC', '2H'], '7D')).toBe(2);
  });

  test('reads at most 24 cards of a whole deck', () => {
    const { hand, looks } = countLooks(DECK);
    expect(placeFor(hand, '5H')).toBe(30);
    expect(looks()).toBeLessThanOrEqual(24);
  });
});
