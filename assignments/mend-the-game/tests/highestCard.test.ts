import {
  cardStrength,
  cardsForSeat,
  strongestSeat,
  takeTable,
  withPoints,
} from '../src/highestCard';

describe('cardStrength', () => {
  test('a ten is between a nine and a Jack', () => {
    expect(cardStrength('9H')).toBe(9);
    expect(cardStrength('JH')).toBe(11);
    expect(cardStrength('10H')).toBe(10);
  });
});

describe('cardsForSeat', () => {
  test('deals four cards to two seats', () => {
    const deck = ['2S', '3S', '4S', '5S'];
    expect(cardsForSeat(deck, 0, 2)).toStrictEqual(['2S', '4S']);
    expect(cardsForSeat(deck, 1, 2)).toStrictEqual(['3S', '5S']);
  });
});

describe('strongestSeat', () => {
  test('finds the greatest of three', () => {
    expect(strongestSeat([4, 9, 7])).toBe(1);
    expect(strongestSeat([12, 3, 8])).toBe(0);
  });
});

describe('takeTable', () => {
  test('takes all four cards', () => {
    const table = ['2S', '9H', 'KD', '5C'];
    const wonPile: string[] = [];
    takeTable(table, wonPile);
    expect(wonPile).toStrictEqual(['2S', '9H', 'KD', '5C']);
    expect(table).toStrictEqual([]);
  });
});

describe('withPoints', () => {
  test('adds the points, and keeps the old scores', () => {
    const scores = [4, 6];
    expect(withPoints(scores, 1, 2)).toStrictEqual([4, 8]);
    expect(scores).toStrictEqual([4, 6]);
  });
});
