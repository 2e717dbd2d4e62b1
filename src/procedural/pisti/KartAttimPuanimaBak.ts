import type { Code } from '../../kit/pisti';
import type { Game, Io } from '../../kit/pistiArrays';
import type { PistiRules } from '../../kit/pistiRules';
import { any, elem, eq, horzcat, isempty, last, numel } from '../port';
import { cardPoints } from './cardPoints';
import { cardRank } from './cardRank';
import { layCard } from './layCard';
import { pistiPoints } from './pistiPoints';
import { takeTable } from './takeTable';

/**
 * "I played a card, check my points": the card leaves its hand, and then makes a pişti, captures
 * the table or stays on it. The screen is told which.
 * @example
 * ```ts
 * const io = silentIo(seededRandom(1));
 * const game = { ...newGame(), table: [7], player: [33, 15] };
 * KartAttimPuanimaBak(game, 33, OYUNCU, RULES.assignment, io).score; // → [0, 10]
 * ```
 */
export function KartAttimPuanimaBak(
  game: Game,
  card: number,
  code: Code,
  rules: PistiRules,
  io: Io,
): Game {
  // #exercise
  game = layCard(game, card, code);
  const count = numel(game.table);
  const ranks = cardRank(game.table);
  const matches = count > 1 && last(ranks) === elem(ranks, count - 1);
  const sweeps = count > 1 && any(eq(game.jacks, card));
  const isLastCard = isempty(horzcat(game.deck, game.player, game.computer));

  if (matches && count === 2 && (rules.lastCardPisti || !isLastCard)) {
    const points = pistiPoints(game.table, rules);
    game = takeTable(game, code, points);
    io.showPisti(code, card, points);
  } else if (matches || sweeps) {
    const points = cardPoints(game.table, rules);
    game = takeTable(game, code, points);
    io.showCapture(code, card, count, points);
  } else {
    io.showPlay(code, card);
  }
  return game;
}
