import { countSuit, discard, findRank, hasPair, withoutSuit } from '../../src/handOfCards';

describe('countSuit', () => {
  test('counts tens, and counts nothing in an empty hand', () => {
    expect(countSuit(['10D', '4D', '10S', 'KD'], 'D')).toBe(3);
    expect(countSuit([], 'D')).toBe(0);
  });
});

describe('findRank', () => {
  test('finds a ten in the last place, and nothing in an empty hand', () => {
    expect(findRank(['AC', '5S', '10C'], '10')).toBe('10C');
    expect(findRank([], '10')).toBeUndefined();
  });
});

describe('withoutSuit', () => {
  test('leaves out cards that stand side by side', () => {
    expect(withoutSuit(['3C', '10C', '9D', 'KC', 'QC'], 'C')).toStrictEqual(['9D']);
    expect(withoutSuit(['3C', '4C'], 'C')).toStrictEqual([]);
  });

  test('gives a new array when it leaves nothing out', () => {
    const blackCards = ['8S', '6C'];
    const result = withoutSuit(blackCards, 'D');
    expect(result).toStrictEqual(['8S', '6C']);
    expect(result).not.toBe(blackCards);
  });
});

describe('hasPair', () => {
  test('a pair needs a second card, and allows a third', () => {
    expect([hasPair([]), hasPair(['9C'])]).toStrictEqual([false, false]);
    expect(hasPair(['9C', '9D', '9H'])).toBe(true);
  });

  test('finds a pair at the end of a hand, and keeps its order', () => {
    const fiveCards = ['KS', '4D', '10H', '2S', '10C'];
    expect(hasPair(fiveCards)).toBe(true);
    expect(fiveCards).toStrictEqual(['KS', '4D', '10H', '2S', '10C']);
  });
});

describe('discard', () => {
  test('moves the first card, and then the only one', () => {
    const twoCards = ['5D', '10S'];
    const discarded: string[] = [];
    expect(discard(twoCards, discarded, '5D')).toBe(true);
    expect(discard(twoCards, discarded, '10S')).toBe(true);
    expect(discard(twoCards, discarded, '10S')).toBe(false);
    expect([twoCards, discarded]).toStrictEqual([[], ['5D', '10S']]);
  });
});
