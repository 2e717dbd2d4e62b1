import { cardsThatMake, countHands, countRoutes } from '../src/countTheWays';

describe('countHands', () => {
  test('chooses two cards from four', () => {
    expect(countHands(4, 2)).toBe(6);
  });

  test('there is one empty hand', () => {
    expect(countHands(3, 0)).toBe(1);
  });
});

describe('countRoutes', () => {
  test('counts routes with three kinds of move', () => {
    expect(countRoutes(4, [1, 2, 3])).toBe(7);
  });

  test('does not count a route that goes too far', () => {
    expect(countRoutes(5, [2, 3])).toBe(2);
    expect(countRoutes(5, [2])).toBe(0);
  });
});

describe('cardsThatMake', () => {
  test('finds two cards that make the target', () => {
    expect(cardsThatMake(9, [2, 4, 7])).toStrictEqual([2, 7]);
  });

  test('gives up a first card that does not help', () => {
    expect(cardsThatMake(10, [8, 6, 4])).toStrictEqual([6, 4]);
  });

  test('gives undefined if no cards make the target', () => {
    expect(cardsThatMake(5, [2, 4])).toBe(undefined);
  });
});
