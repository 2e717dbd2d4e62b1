import { spaced } from '../spaced';
import { BILGISAYAR, OYUNCU, YER, argumentsOf, given, oneOf, type Setup } from './given';

/** Chance may pick a right card by luck, so the computer is tried with several seeds. */
async function expectComputerToPlay(setup: Setup, ...allowed: string[]) {
  for (const seed of [1, 2, 3, 4, 5, 6]) {
    const turn = await given({ ...setup, seed }).turnOf(BILGISAYAR);
    expect(turn).toMatchObject({ played: oneOf(...allowed), seat: 'BILGISAYAR' });
  }
}

describe('EliGosterveOyna', () => {
  test('code 3 shows the count and the top card of the table, and no other card', async () => {
    const turn = await given({ table: '4D 9S KH' }).turnOf(YER);
    expect(turn).toMatchObject({ shown: 'showTable(3, KH)', table: '4D 9S KH' });
  });

  test('code 3 shows that the table is empty', async () => {
    const turn = await given({ table: '' }).turnOf(YER);
    expect(turn).toMatchObject({ shown: 'showEmptyTable()' });
  });

  test('the player is shown the hand in its dealt order', async () => {
    const { screen } = await given({ player: 'KS 2D 9H 5C', keys: [2] }).turnOf(OYUNCU);
    const handShown = spaced(argumentsOf(screen, 'askKey').flat(2));
    expect({ handShown }).toEqual({ handShown: 'KS 2D 9H 5C' });
  });

  test('keys count from 1: key 1 plays the first card', async () => {
    const turn = await given({ player: 'KS 2D 9H 5C', keys: [1] }).turnOf(OYUNCU);
    expect(turn).toMatchObject({ played: 'KS', seat: 'OYUNCU' });
  });

  test('the highest key plays the last card of the hand', async () => {
    const turn = await given({ player: 'KS 2D 9H', keys: [3] }).turnOf(OYUNCU);
    expect(turn).toMatchObject({ played: '9H', seat: 'OYUNCU' });
  });

  test('a wrong key is reported and asked again', async () => {
    const turn = await given({ player: 'KS 2D 9H', keys: [0, 4, 2] }).turnOf(OYUNCU);
    const wrongKeysReported = argumentsOf(turn.screen, 'showWrongKey').length;
    expect({ ...turn, wrongKeysReported }).toMatchObject({ played: '2D', wrongKeysReported: 2 });
  });

  test("the player's last card plays itself", async () => {
    const turn = await given({ player: '9H', keys: [1] }).turnOf(OYUNCU);
    expect(turn).toMatchObject({ played: '9H', timesAsked: 0 });
  });

  test("the computer plays a card of the top card's rank", async () => {
    await expectComputerToPlay({ table: '3C 7H', computer: '3S 7D 9H KC' }, '7D');
  });

  test('the computer prefers a matching rank to a Jack', async () => {
    await expectComputerToPlay({ table: '3C QS', computer: 'JS QC 9H JC' }, 'QC');
  });

  test('the computer plays a Jack when it cannot match', async () => {
    await expectComputerToPlay({ table: '3C 7H', computer: '2S JD 9H KC' }, 'JD');
  });

  test('the computer plays any card when it has no match and no Jack', async () => {
    await expectComputerToPlay({ table: '7H', computer: '2S 9H KC' }, '2S', '9H', 'KC');
  });

  test('the computer keeps its Jacks when the table is empty', async () => {
    await expectComputerToPlay({ table: '', computer: 'JS 4D JH JC' }, '4D');
  });

  test('the computer plays a Jack on an empty table when it has only Jacks', async () => {
    await expectComputerToPlay({ table: '', computer: 'JS JH' }, 'JS', 'JH');
  });

  test("the computer's last card plays itself", async () => {
    await expectComputerToPlay({ table: '', computer: 'JD' }, 'JD');
  });

  test("the computer's hand is never shown", async () => {
    const { shown } = await given({ table: '7H', computer: '2S 7D KC' }).turnOf(BILGISAYAR);
    const computerCardsShown = ['2S', 'KC'].filter((card) => shown.includes(card)).join(' ');
    expect({ computerCardsShown }).toEqual({ computerCardsShown: '' });
  });
});
