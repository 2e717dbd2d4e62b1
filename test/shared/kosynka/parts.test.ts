import { FAIR, WHOLE, census, expectWholeDecks, fairnessOf } from '../shuffle/fairness';
import { NEW_DECK, cards, described, given } from './given';

/** Tries one card at a time, so that a failure shows the position with the card that failed. */
async function expectOfCards(method: string, wanted: object, shown = (value: unknown) => value) {
  for (const [card, value] of Object.entries(wanted)) {
    const { returned } = await given({ pile1: card }, 'Card').call(method);
    expect({ [card]: shown(returned) }).toEqual({ [card]: value });
  }
}

const colourOf = (isBlack: unknown) =>
  typeof isBlack === 'boolean' ? (isBlack ? 'black' : 'red') : isBlack;

describe('Card', () => {
  test('spades and clubs are black; hearts and diamonds are not', async () => {
    const colours = { AS: 'black', '7C': 'black', QH: 'red', '10D': 'red' };
    await expectOfCards('isBlack', colours, colourOf);
  });

  test("a name is the rank and the Russian suit's initial", async () => {
    await expectOfCards('name', { '7C': '7t', AS: 'Ap', '10H': '10ch', KD: 'Kb' });
  });

  test('output shows a card only if it lies face up', async () => {
    await expectOfCards('output', { '7C': '7C', '(7C)': '##' });
  });
});

describe('Koloda', () => {
  const shuffled = async (seed: number) =>
    cards((await given({ deck: NEW_DECK.join(' '), seed }, 'Koloda').call('peretosovat')).deck);

  test('fillKoloda makes each of the 13 ranks in each of the 4 suits', async () => {
    const { deck } = await given({ deck: '' }, 'Koloda').call('fillKoloda');
    expect(census(cards(deck))).toEqual(WHOLE);
  });

  test('peretosovat keeps every card, in another order each game', async () => {
    const decks = [await shuffled(1), await shuffled(2), await shuffled(3)];
    const ordersInThreeGames = new Set(decks.map(String)).size;
    expect({ ...census(decks[0]), ordersInThreeGames }).toEqual({
      ...WHOLE,
      ordersInThreeGames: 3,
    });
  });

  // A fair shuffle keeps 13 neighbours or more with a probability below 1 / 13! = 1.7e-10.
  test('peretosovat shuffles the whole deck: few cards keep their neighbour', async () => {
    const places = (await shuffled(4)).map((card) => NEW_DECK.indexOf(card));
    const parted = places.filter((place, i) => place + 1 !== places[i + 1]);
    expect({ cardsWithANewNeighbour: parted.length }).toEqual({
      cardsWithANewNeighbour: described('40 or more', (count: number) => count >= 40),
    });
  });

  test('peretosovat keeps all 52 cards, whatever the random numbers are', () =>
    expectWholeDecks(shuffled));

  test('peretosovat makes every order equally likely', async () => {
    expect(await fairnessOf(shuffled)).toBe(FAIR);
  });

  test("output lists the cards' names, top first", async () => {
    const after = await given({ deck: '7C AS 10H' }, 'Koloda').call('output');
    expect(after).toMatchObject({ returned: ['7t', 'Ap', '10ch'], deck: '7C AS 10H' });
  });
});

describe('Stopka', () => {
  const stopka = (pile1: string) => given({ pile1 }, 'Stopka');

  test('getLastCard returns the top card and leaves it there', async () => {
    const after = await stopka('(2D) 8S 7H').call('getLastCard');
    expect(after).toMatchObject({ returned: '7H', pile1: '(2D) 8S 7H' });
  });

  test('openLastCard turns up the top card and returns its index', async () => {
    const after = await stopka('(2D KS 9C)').call('openLastCard');
    expect(after).toMatchObject({ returned: 2, pile1: '(2D KS) 9C' });
  });

  test('closeCards turns every card face down', async () => {
    expect(await stopka('(2D) 8S 7H').call('closeCards')).toMatchObject({ pile1: '(2D 8S 7H)' });
  });

  test('the first index is of the first open card, and the last of the top one', async () => {
    const { returns } = await stopka('(2D KS) 8S 7H').calls(['getFirstIndex'], ['getLastIndex']);
    const [firstIndex, lastIndex] = returns;
    expect({ firstIndex, lastIndex }).toEqual({ firstIndex: 2, lastIndex: 3 });
  });

  test('an empty pile has no last card, and its indexes are -1', async () => {
    const { returns } = await stopka('').calls(['getLastCard'], ['getLastIndex'], ['openLastCard']);
    const [lastCard, lastIndex, indexOpened] = returns;
    expect({ lastCard, lastIndex, indexOpened }).toEqual({
      lastCard: null,
      lastIndex: -1,
      indexOpened: -1,
    });
  });

  test('output shows the open cards and hides the closed ones', async () => {
    const after = await stopka('(2D KS) 8S 7H').call('output');
    expect(after).toMatchObject({ returned: ['##', '##', '8S', '7H'] });
  });
});

describe('Dom and Sdacha', () => {
  test('Dom shows the top card of each home', async () => {
    const after = await given({ homes: '3H AS' }, 'Dom').call('output');
    expect(after).toMatchObject({ returned: ['3H', '', 'AS', ''] });
  });

  test('Sdacha shows the size of each part, and the top open card', async () => {
    const { returned } = await given({ stock: '2D KS 9C', waste: '4H 7C' }, 'Sdacha').call(
      'output',
    );
    expect(returned).toEqual({ closed: 3, open: 2, shown: ['7C'] });
  });

  test('at draw three Sdacha shows the top three open cards', async () => {
    const { returned } = await given({ draw: 3, waste: '4H 7C JD 5S' }, 'Sdacha').call('output');
    expect(returned).toEqual({ closed: 0, open: 4, shown: ['7C', 'JD', '5S'] });
  });
});
