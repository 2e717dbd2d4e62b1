import { RANKS, SUITS, rankOf } from '../../kit/cards';
import type { CardName } from '../../kit/cards';
import {
  BILGISAYAR,
  HAND_SIZE,
  MAJORITY_SIZE,
  NEW_GAME,
  NOBODY,
  OYUNCU,
  YER,
} from '../../kit/pisti';
import type { Code, PistiPosition, PistiScreen } from '../../kit/pisti';
import type { PistiRules } from '../../kit/pistiRules';
import type { Random } from '../../kit/random';
import { Opponent } from './Opponent';
import { Scorer } from './Scorer';
import { Seat } from './Seat';

/**
 * One game of Pişti: the deck, the table, two seats, and what can be done with them.
 * @example
 * ```ts
 * const position = { ...NEW_GAME, table: ['7H'], player: ['7S', '2D'] };
 * const game = new Pisti(SILENT_SCREEN, seededRandom(1), RULES.assignment, position);
 * game.KartAttimPuanimaBak('7S', OYUNCU);
 * game.snapshot().playerScore; // → 10
 * ```
 */
export class Pisti {
  private deck: CardName[];
  private jacks: CardName[];
  private table: CardName[];
  private lastCapturer: Code;
  private readonly player: Seat;
  private readonly computer: Seat;
  private readonly scorer: Scorer;

  /** Starts from `position`. The `opponent` chooses the computer's cards. */
  constructor(
    private readonly screen: PistiScreen,
    private readonly random: Random,
    private readonly rules: PistiRules,
    position: PistiPosition = NEW_GAME,
    private readonly opponent: Opponent = new Opponent(random),
  ) {
    this.deck = [...position.deck];
    this.jacks = [...position.jacks];
    this.table = [...position.table];
    this.lastCapturer = position.lastCapturer;
    this.player = new Seat(position.player, position.playerPile, position.playerScore);
    this.computer = new Seat(position.computer, position.computerPile, position.computerScore);
    this.scorer = new Scorer(rules);
  }

  /** "Create the deck and shuffle": 52 cards in a random order, and a note of the four Jacks. */
  DesteyiOlusturVeKaristir(): void {
    // #exercise
    const ordered: CardName[] = [];
    this.jacks = [];
    for (const suit of SUITS) {
      for (const rank of RANKS) {
        ordered.push(rank + suit);
        if (rank === 'J') this.jacks.push(rank + suit);
      }
    }

    // Each card gets a random number, its lot. The card with the lowest lot goes next into the
    // deck, so every order is as likely as any other.
    const lots: number[] = [];
    for (let i = 0; i < ordered.length; i++) {
      lots.push(this.random());
    }
    this.deck = [];
    while (ordered.length > 0) {
      const lowest = lots.indexOf(Math.min(...lots));
      this.deck.push(ordered[lowest]);
      ordered.splice(lowest, 1);
      lots.splice(lowest, 1);
    }
  }

  /** "Deal a hand in turn": the top four cards leave the deck for a seat or the table. */
  SiraylaElVer(code: Code): void {
    // #exercise
    const cards = this.deck.splice(0, HAND_SIZE);
    if (code === YER) {
      this.table.push(...cards);
    } else {
      this.seat(code).receive(cards);
    }
  }

  /**
   * "Show the hand and play": shows the table, or has a seat choose a card and passes that card
   * to {@link KartAttimPuanimaBak}. The last card of a hand is played without asking.
   */
  EliGosterveOyna(code: Code): void {
    // #exercise
    if (code === YER) {
      this.showTable();
    } else {
      const card = this.chooseCard(code);
      this.KartAttimPuanimaBak(card, code);
    }
  }

  /**
   * "I played a card, check my points": the card leaves its hand, and then makes a pişti,
   * captures the table or stays on it. The screen is told which. {@link Scorer} knows the points.
   */
  KartAttimPuanimaBak(card: CardName, code: Code): void {
    // #exercise
    const top = this.table.at(-1);
    const matches = top !== undefined && rankOf(top) === rankOf(card);
    const sweeps = top !== undefined && this.jacks.includes(card);
    this.seat(code).giveUp(card);
    this.table.push(card);

    const count = this.table.length;
    if (matches && count === 2 && this.pistiIsAllowed()) {
      const points = this.scorer.forPisti(this.table);
      this.takeTable(code, points);
      this.screen.showPisti(code, card, points);
    } else if (matches || sweeps) {
      const points = this.scorer.forCards(this.table);
      this.takeTable(code, points);
      this.screen.showCapture(code, card, count, points);
    } else {
      this.screen.showPlay(code, card);
    }
  }

  /** Gives the points that the traditional rules add at the end. Under other rules it does nothing. */
  finishGame(): void {
    const count = this.table.length;
    if (this.rules.leftoversTaken && count > 0 && this.lastCapturer !== NOBODY) {
      const points = this.scorer.forCards(this.table);
      this.takeTable(this.lastCapturer, points);
      this.screen.showLeftovers(this.lastCapturer, count, points);
    }
    for (const code of [BILGISAYAR, OYUNCU]) {
      if (this.rules.majority > 0 && this.seat(code).getPile().length >= MAJORITY_SIZE) {
        this.seat(code).addPoints(this.rules.majority);
        this.screen.showMajority(code, this.rules.majority);
      }
    }
  }

  /** A copy of the position. Changing the copy does not change the game. */
  snapshot(): PistiPosition {
    return {
      deck: [...this.deck],
      jacks: [...this.jacks],
      table: [...this.table],
      player: this.player.getHand(),
      computer: this.computer.getHand(),
      playerPile: this.player.getPile(),
      computerPile: this.computer.getPile(),
      playerScore: this.player.getScore(),
      computerScore: this.computer.getScore(),
      lastCapturer: this.lastCapturer,
    };
  }

  /** The seat that has this code. */
  private seat(code: Code): Seat {
    if (code === OYUNCU) return this.player;
    if (code === BILGISAYAR) return this.computer;
    throw new Error(`${code} is not the code of a seat`);
  }

  /** Shows how many cards lie on the table and the top one, or that it is empty. */
  private showTable(): void {
    // #exercise
    const top = this.table.at(-1);
    if (top === undefined) {
      this.screen.showEmptyTable();
    } else {
      this.screen.showTable(this.table.length, top);
    }
  }

  /** The card that a seat plays next. The person is asked until the key is a valid one. */
  private chooseCard(code: Code): CardName {
    // #exercise
    const hand = this.seat(code).getHand();
    if (hand.length === 1) return hand[0];
    if (code === BILGISAYAR) return this.opponent.choose(hand, this.table.at(-1));

    let key = this.screen.askKey(hand);
    while (key < 1 || key > hand.length) {
      this.screen.showWrongKey(hand.length);
      key = this.screen.askKey(hand);
    }
    return hand[key - 1];
  }

  /** Only for the traditional rules, where the last card of the game cannot make a pişti. */
  private pistiIsAllowed(): boolean {
    const inHands = this.player.getHand().length + this.computer.getHand().length;
    const wasLastCard = this.deck.length + inHands === 0;
    return this.rules.lastCardPisti || !wasLastCard;
  }

  /** Moves every card on the table to a seat's pile, and adds `points` to its score. */
  private takeTable(code: Code, points: number): void {
    this.seat(code).collect(this.table, points);
    this.table = [];
    this.lastCapturer = code;
  }
}
