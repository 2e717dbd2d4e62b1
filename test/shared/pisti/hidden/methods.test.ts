/** The rules of the public tests, from other positions: a solution fitted to those fails these. */
import { BILGISAYAR, NEW_DECK, OYUNCU, YER } from '../given';
import { cards, deal, described, given, oneOf, sorted, under } from '../given';

describe('DesteyiOlusturVeKaristir', () => {
  test('no seed loses or doubles a card', async () => {
    for (let seed = 11; seed <= 15; seed++) {
      const { deck } = await given({ jacks: '', seed }).call('DesteyiOlusturVeKaristir');
      expect({ deck: sorted(deck) }).toEqual({ deck: NEW_DECK.join(' ') });
    }
  });

  test('the shuffle reaches both ends of the deck', async () => {
    const decks: string[][] = [];
    for (let seed = 21; seed <= 32; seed++) {
      decks.push(cards((await given({ jacks: '', seed }).call('DesteyiOlusturVeKaristir')).deck));
    }
    // A fair shuffle fails this with a probability below 2 * C(52, 3) * (3 / 52)^12 = 6e-11.
    const several = described('4 or more', (count: number) => count >= 4);
    expect({
      differentTopCards: new Set(decks.map((deck) => deck[0])).size,
      differentBottomCards: new Set(decks.map((deck) => deck[51])).size,
    }).toEqual({ differentTopCards: several, differentBottomCards: several });
  });
});

describe('SiraylaElVer', () => {
  test('each deal takes the next four cards', async () => {
    const deck = cards(deal(41).deck);
    const after = await given({ deck: deck.join(' ') }).calls(
      ['SiraylaElVer', YER],
      ['SiraylaElVer', BILGISAYAR],
      ['SiraylaElVer', OYUNCU],
    );
    expect(after).toMatchObject({
      table: deck.slice(0, 4).join(' '),
      computer: deck.slice(4, 8).join(' '),
      player: deck.slice(8, 12).join(' '),
      deck: deck.slice(12).join(' '),
    });
  });

  test('the last four cards can be dealt', async () => {
    const after = await given({ deck: 'JH 10C 10D AS' }).call('SiraylaElVer', OYUNCU);
    expect(after).toMatchObject({ player: 'JH 10C 10D AS', deck: '' });
  });
});

describe('EliGosterveOyna', () => {
  test('a lone card on the table is shown', async () => {
    expect(await given({ table: '10D' }).turnOf(YER)).toMatchObject({ shown: 'showTable(1, 10D)' });
  });

  test('every key from 1 to 4 plays its own card', async () => {
    const player = 'QD AC 10S 6H';
    for (const key of [1, 2, 3, 4]) {
      const turn = await given({ table: '8C', player, keys: [key] }).turnOf(OYUNCU);
      expect(turn).toMatchObject({ played: cards(player)[key - 1], timesAsked: 1 });
    }
  });

  test('a negative key, or one for a card already played, is a wrong key', async () => {
    const keys = [-1, 3, 4, -1, 3, 4, -1, 3, 4, -1, 3, 4, 2];
    const turn = await given({ player: 'QD AC', keys }).turnOf(OYUNCU);
    expect(turn).toMatchObject({ played: 'AC', timesAsked: 13 });
  });

  test('the computer finds a match at any place in its hand', async () => {
    for (const [top, computer, played] of [
      ['10H', '10S 8D JH 4C', '10S'],
      ['AS', '8D AC JH 4C', 'AC'],
      ['KC', '8D JH KD 4C', 'KD'],
      ['2D', '8D JH 4C 2H', '2H'],
    ]) {
      const turn = await given({ table: `8S ${top}`, computer }).turnOf(BILGISAYAR);
      expect(turn).toMatchObject({ played });
    }
  });

  test('the computer keeps each of the four Jacks when the table is empty', async () => {
    for (const jack of ['JH', 'JD', 'JS', 'JC']) {
      for (const computer of [`${jack} QS 8D`, `QS 8D ${jack}`]) {
        const turn = await given({ table: '', computer }).turnOf(BILGISAYAR);
        expect(turn).toMatchObject({ played: oneOf('QS', '8D') });
      }
    }
  });
});

describe('KartAttimPuanimaBak', () => {
  const play = (card: string, setup: object) =>
    given({ computer: `6D ${card}`, ...setup }).call('KartAttimPuanimaBak', card, BILGISAYAR);

  test('each of the four Jacks captures', async () => {
    for (const jack of ['JH', 'JD', 'JS', 'JC']) {
      expect(await play(jack, { table: 'QH 5S' })).toMatchObject({ table: '' });
    }
  });

  test('a card played on a Jack does not capture it', async () => {
    expect(await play('QS', { table: 'JH' })).toMatchObject({ table: 'JH QS', computerScore: 0 });
  });

  test('every rank matches itself, and not the rank above', async () => {
    const ranks = 'A 2 3 4 5 6 7 8 9 10 Q K A'.split(' ');
    for (let i = 0; i < 12; i++) {
      const [card, suit] = [ranks[i] + 'CHDS'[i % 4], 'HDSC'[i % 4]];
      expect(await play(card, { table: ranks[i] + suit })).toMatchObject({ table: '' });
      const stays = await play(card, { table: ranks[i + 1] + suit });
      expect(stays).toMatchObject({ table: `${ranks[i + 1]}${suit} ${card}` });
    }
  });

  test('captured cards join the pile so far', async () => {
    const { computerPile } = await play('KS', { table: '5H KH', computerPile: '8C 9C' });
    expect({ pile: sorted(computerPile) }).toEqual({ pile: '5H KH KS 8C 9C' });
  });

  under(['assignment', 'original', 'traditional'], (rules) => {
    test("the computer's pişti is added to its score", async () => {
      const after = await play('AC', { rules, table: 'AD', computerScore: 5, playerScore: 7 });
      const computerScore = rules === 'assignment' ? 15 : 17;
      expect(after).toMatchObject({ computerScore, playerScore: 7 });
    });

    test('a match on two cards is no pişti', async () => {
      const after = await play('AC', { rules, table: 'AH AD' });
      expect(after).toMatchObject({ computerScore: 3 });
    });
  });
});
