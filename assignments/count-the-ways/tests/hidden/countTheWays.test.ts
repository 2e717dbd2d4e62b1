import { cardsThatMake, countHands, countRoutes } from '../../src/countTheWays';

describe('countHands', () => {
  test('chooses all the cards, or more than there are', () => {
    expect(countHands(5, 5)).toBe(1);
    expect(countHands(2, 3)).toBe(0);
    expect(countHands(0, 0)).toBe(1);
  });

  test('chooses four cards from thirteen', () => {
    expect(countHands(13, 4)).toBe(715);
  });
});

describe('countRoutes', () => {
  test('has one route of no moves', () => {
    expect(countRoutes(0, [4])).toBe(1);
    expect(countRoutes(0, [])).toBe(1);
    expect(countRoutes(3, [])).toBe(0);
  });

  test('takes the moves in any order', () => {
    expect(countRoutes(10, [6, 1, 5, 2, 4, 3])).toBe(492);
  });
});

describe('cardsThatMake', () => {
  test('uses each card at most once', () => {
    expect(cardsThatMake(6, [3, 5])).toBe(undefined);
    expect(cardsThatMake(6, [3, 5, 3])).toStrictEqual([3, 3]);
  });

  test('makes 0 from no cards', () => {
    expect(cardsThatMake(0, [9])).toStrictEqual([]);
    expect(cardsThatMake(0, [])).toStrictEqual([]);
    expect(cardsThatMake(1, [])).toBe(undefined);
  });

  test('finds four cards among six, and keeps the array', () => {
    const sixCards = [13, 8, 1, 12, 2, 7];
    expect(cardsThatMake(18, sixCards)).toStrictEqual([8, 1, 2, 7]);
    expect(sixCards).toStrictEqual([13, 8, 1, 12, 2, 7]);
  });
});
