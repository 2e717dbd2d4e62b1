import {
  RANK_ORDER,
  SUIT_ORDER,
  compareCards,
  inOrder,
  isInOrder,
  placeFor,
} from '../../src/sortedHand';
import { countLooks } from '../countLooks';

const DECK = SUIT_ORDER.flatMap((suit) => RANK_ORDER.map((rank) => rank + suit));

describe('compareCards', () => {
  test('an Ace is lowest, and a ten follows a nine', () => {
    expect(compareCards('AS', '2S')).toBeLessThan(0);
    expect(compareCards('10C', '9C')).toBeGreaterThan(0);
    expect(compareCards('10C', 'JC')).toBeLessThan(0);
    expect(compareCards('9C', '10C')).toBeLessThan(0);
    expect(compareCards('JC', '10C')).toBeGreaterThan(0);
  });
});

describe('isInOrder', () => {
  test('accepts very small hands and equal cards', () => {
    expect([isInOrder([]), isInOrder(['6D']), isInOrder(['6D', '6D'])]).toStrictEqual([
      true,
      true,
      true,
    ]);
    expect(isInOrder(['7D', '6D', '8D'])).toBe(false);
  });
});

describe('inOrder', () => {
  test('sorts a whole deck that is upside down', () => {
    expect(inOrder([...DECK].reverse())).toStrictEqual([...DECK]);
  });

  test('keeps equal cards, and always gives a new array', () => {
    expect(inOrder(['JD', '3C', 'JD', '3C'])).toStrictEqual(['3C', '3C', 'JD', 'JD']);
    expect(inOrder([])).toStrictEqual([]);
    expect(inOrder(DECK)).not.toBe(DECK);
  });
});

describe('placeFor', () => {
  test('finds a place at either end', () => {
    expect(placeFor(['8D', '3S'], 'AC')).toBe(0);
    expect(placeFor(['8D', '3S'], 'KS')).toBe(2);
    expect(placeFor([], 'KS')).toBe(0);
  });

  test('does not count equal cards', () => {
    expect(placeFor(['2C', '9H', '9H', '9H', '9H'], '9H')).toBe(1);
  });

  test('reads few cards to find the first and the last', () => {
    const { hand, looks } = countLooks(DECK);
    expect(placeFor(hand, 'KS')).toBe(51);
    expect(looks()).toBeLessThanOrEqual(24);
    const again = countLooks(DECK);
    expect(placeFor(again.hand, 'AC')).toBe(0);
    expect(again.looks()).toBeLessThanOrEqual(24);
  });
});
