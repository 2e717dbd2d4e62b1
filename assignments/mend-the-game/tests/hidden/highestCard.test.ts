import {
  cardStrength,
  cardsForSeat,
  strongestSeat,
  takeTable,
  withPoints,
} from '../../src/highestCard';

describe('cardStrength', () => {
  test('knows the lowest card, a ten and the pictures', () => {
    expect(['2C', '10S', 'QD', 'KC', 'AS'].map(cardStrength)).toStrictEqual([2, 10, 12, 13, 14]);
  });
});

describe('cardsForSeat', () => {
  test('deals a deck that does not divide equally', () => {
    const fourCards = ['AD', '9C', '6H', 'KS'];
    expect(cardsForSeat(fourCards, 0, 3)).toStrictEqual(['AD', 'KS']);
    expect(cardsForSeat(fourCards, 1, 3)).toStrictEqual(['9C']);
    expect(cardsForSeat([], 0, 3)).toStrictEqual([]);
  });
});

describe('strongestSeat', () => {
  test('chooses the first of two that are greatest', () => {
    expect(strongestSeat([5, 13, 2, 13])).toBe(1);
    expect(strongestSeat([6])).toBe(0);
    expect(strongestSeat([3, 2, 14])).toBe(2);
  });
});

describe('takeTable', () => {
  test('adds to a pile, and takes nothing from an empty table', () => {
    const threeCards = ['8D', 'QC', '3H'];
    const earlier = ['AS'];
    takeTable(threeCards, earlier);
    expect(threeCards).toStrictEqual([]);
    takeTable(threeCards, earlier);
    expect(earlier).toStrictEqual(['AS', '8D', 'QC', '3H']);
  });
});

describe('withPoints', () => {
  test('gives a new array for no points too', () => {
    const threeScores = [1, 0, 7];
    expect(withPoints(threeScores, 0, 0)).toStrictEqual([1, 0, 7]);
    expect(withPoints(threeScores, 0, 0)).not.toBe(threeScores);
  });
});
