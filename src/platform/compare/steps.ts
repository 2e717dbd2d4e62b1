import { cardNumber, toGame } from '../../drivers/pistiNumbers';
import type { Call } from '../../drivers/scenario';
import { NEW_GAME, OYUNCU, YER, type PistiPosition } from '../../kit/pisti';
import { say, sayCount, type Phrase } from '../system/say';
import { MOVES, isPlay, moveByMove, type Deal, type Move } from './deals';
import { partingInState, type Difference } from './difference';
import type { Version } from './versions';

/** What a field holds. */
export type Value = number | readonly (string | number)[];

/** A field, before and after a step. */
export interface Field {
  readonly name: string;
  readonly was: Value;
  readonly now: Value;
  readonly changed: boolean;
}

/** One call of a game, and what it did to the object and to the struct. */
export interface Step extends Move {
  /** What the screen was told of the card, if one was played. */
  readonly shown?: Call;
  readonly object: readonly Field[];
  readonly struct: readonly Field[];
}

/** A position before a call, and after it. */
export type Change = readonly [was: PistiPosition, now: PistiPosition];

/** Where each part of a position lives: in a `Pisti`, and in the struct. */
export const PLACES: readonly (readonly [keyof PistiPosition, object: string, struct: string])[] = [
  ['deck', 'deck', 'deck'],
  ['jacks', 'jacks', 'jacks'],
  ['table', 'table', 'table'],
  ['player', 'player.hand', 'player'],
  ['computer', 'computer.hand', 'computer'],
  ['playerPile', 'player.pile', 'playerPile'],
  ['computerPile', 'computer.pile', 'computerPile'],
  ['computerScore', 'computer.score', 'score(1)'],
  ['playerScore', 'player.score', 'score(2)'],
  ['lastCapturer', 'lastCapturer', 'lastCapturer'],
];

/** Plays one game in both trees, a call at a time, up to the call in which they part if they do. */
export async function stepsOf(
  [classes, arrays]: readonly Pick<Version, 'name' | 'run'>[],
  deal: Deal,
): Promise<{ steps: Step[]; difference: Difference | null }> {
  const [a, b] = [await classes.run(moveByMove(deal)), await arrays.run(moveByMove(deal))];
  const parting = partingInState(a, b);
  const count = Math.min(a.snapshots.length, b.snapshots.length, (parting?.move ?? Infinity) + 1);
  const plays = a.screen.filter(isPlay);

  const steps = MOVES.slice(0, count).map((move, i): Step => {
    const change = ({ snapshots }: typeof a): Change => [
      snapshots[i - 1] ?? NEW_GAME,
      snapshots[i],
    ];
    const shown = move.call[0] === 'EliGosterveOyna' ? plays[move.play - 1] : undefined;
    const [object, struct] = [fieldsOf(change(a), 1), fieldsOf(change(b).map(numbered), 2)];
    return { ...move, shown, object, struct };
  });
  if (!parting) return { steps, difference: null };
  const { play, call, what, pair } = parting;
  const values = { [classes.name]: pair[0], [arrays.name]: pair[1] };
  return { steps, difference: { seed: deal.seed, play, call, what, values } };
}

/** The fields over a change, named by a column of {@link PLACES}. The first has a snapshot's names. */
export function fieldsOf(
  change: readonly Record<keyof PistiPosition, Value>[],
  column: 0 | 1 | 2 = 0,
): Field[] {
  return PLACES.map((place) => {
    const [was, now] = change.map((position) => position[place[0]]);
    return { name: place[column], was, now, changed: String(was) !== String(now) };
  });
}

/** The object's position before a step, or after it. */
export function positionIn({ object }: Step, when: 'was' | 'now'): PistiPosition {
  return { ...NEW_GAME, ...Object.fromEntries(PLACES.map(([part], i) => [part, object[i][when]])) };
}

/** What a step did, in a sentence. */
export function storyOf({ call: [name, code], shown }: Step): Phrase {
  if (name === 'SiraylaElVer') {
    if (code === YER) return say('Four cards go to the table.');
    return code === OYUNCU
      ? say('Four cards go to the player.')
      : say('Four cards go to the computer.');
  }
  if (!shown)
    return name === 'finishGame' ? say('The game ends.') : say('The deck is made and shuffled.');
  const [kind, , card, ...figures] = shown.map(String);
  const number = cardNumber(card);
  if (kind === 'showPlay')
    return say('{card}, card {number}, stays on the table.', { card, number });
  if (kind === 'showPisti')
    return say('{card}, card {number}, makes a pişti: +{points}.', {
      card,
      number,
      points: figures[0],
    });
  return sayCount(
    '{card}, card {number}, takes {count} card: +{points}.',
    '{card}, card {number}, takes {count} cards: +{points}.',
    { card, number, count: Number(figures[0]), points: figures[1] },
  );
}

function numbered(position: PistiPosition): Record<keyof PistiPosition, Value> {
  return { ...position, ...toGame(position) };
}
