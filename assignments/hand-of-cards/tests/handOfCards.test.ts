import { countSuit, discard, findRank, hasPair, withoutSuit } from '../src/handOfCards';

describe('countSuit', () => {
  test('counts the cards of one suit', () => {
    expect(countSuit(['7H', 'JS', '2H'], 'H')).toBe(2);
    expect(countSuit(['7H', 'JS', '2H'], 'C')).toBe(0);
  });
});

describe('findRank', () => {
  test('gives the first card of the rank', () => {
    expect(findRank(['7H', 'JS', 'JD'], 'J')).toBe('JS');
  });

  test('gives undefined if no card has the rank', () => {
    expect(findRank(['7H', 'JS'], '7')).toBe('7H');
    expect(findRank(['7H', 'JS'], 'K')).toBe(undefined);
  });
});

describe('withoutSuit', () => {
  test('keeps the other suits, and does not change the hand', () => {
    const hand = ['7H', 'JS', '2H', 'AC'];
    expect(withoutSuit(hand, 'H')).toStrictEqual(['JS', 'AC']);
    expect(hand).toStrictEqual(['7H', 'JS', '2H', 'AC']);
  });
});

describe('hasPair', () => {
  test('a pair needs two cards of one rank', () => {
    expect(hasPair(['7H', '7S', 'KD'])).toBe(true);
    expect(hasPair(['7H', '8H', 'KD'])).toBe(false);
  });

  test('the two cards need not stand side by side', () => {
    expect(hasPair(['QH', '3S', 'QD'])).toBe(true);
  });
});

describe('discard', () => {
  test('moves the card to the end of the pile', () => {
    const hand = ['7H', 'JS', '2C'];
    const pile = ['AD'];
    expect(discard(hand, pile, 'JS')).toBe(true);
    expect(hand).toStrictEqual(['7H', '2C']);
    expect(pile).toStrictEqual(['AD', 'JS']);
  });

  test('changes nothing if the hand does not hold the card', () => {
    const hand = ['7H', 'JS'];
    const pile = ['AD'];
    expect(discard(hand, pile, 'KC')).toBe(false);
    expect(hand).toStrictEqual(['7H', 'JS']);
    expect(pile).toStrictEqual(['AD']);
  });
});
