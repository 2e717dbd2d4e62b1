import { isInCheck, kingSquare } from '../../../extensions/chess/attacks';
import type { ChessEnding, ChessGame } from '../../../extensions/chess/ChessGame';
import { otherColour } from '../../../extensions/chess/position';
import { numberedMoves } from '../../../extensions/chess/pgn';
import { SQUARES } from '../../../kit/chess';
import { boardScreen, fitted, type Diagram } from '../chess/boardArt';
import { STYLE, indent, pad, paint } from '../common/look';
import type { Session } from '../common/Session';
import { say, type Message } from '../../system/say';
import { ENDINGS, TITLE } from './messages';

const TO_MOVE = { white: say('White to move'), black: say('Black to move') };
const WINS = {
  white: say('White wins.'),
  black: say('Black wins.'),
};

/** What the last line typed has to show. */
export interface News {
  readonly lines: readonly string[];
  /** Replaces the marks of the last move. */
  readonly marks?: Pick<Diagram, 'lit' | 'targets'>;
}

/** The board, the last moves beside it, and below it the news and how the game stands. */
export function gamePicture(
  session: Session,
  game: ChessGame,
  news: News,
  flipped: boolean,
): string[] {
  const { look, t } = session;
  const { position, lastMove } = game;
  const diagram: Diagram = {
    pieces: position.board.flatMap((man, square) =>
      man ? { kind: man.kind, colour: man.colour, location: SQUARES[square] } : [],
    ),
    lit: lastMove && [SQUARES[lastMove.from], SQUARES[lastMove.to]],
    alarm: isInCheck(position) ? SQUARES[kingSquare(position, position.turn)] : undefined,
    flipped,
    ...news.marks,
  };
  const ending = game.ending();
  const status = ending ? game.result() : t(TO_MOVE[position.turn]);
  return [
    ...boardScreen(look, [t(TITLE), status], diagram, scoreSheet(game)),
    ...indent([...news.lines, ...verdict(session, game, ending)]),
  ];
}

/** A message as lines that fit the screen, in the style of a refusal. */
export function complaint({ look, t }: Session, message: Message): string[] {
  return fitted(t(message)).map((line) => paint(look, STYLE.bad, line));
}

/** The last eight moves of each side, in columns. */
function scoreSheet(game: ChessGame): string[] {
  return numberedMoves(game)
    .slice(-8)
    .map((entry) => {
      const [number, white, black = ''] = entry.replace('... ', '. ... ').split(' ');
      return `${number.padStart(5)} ${pad(white, 9)}${black}`;
    });
}

function verdict({ look, t }: Session, game: ChessGame, ending?: ChessEnding): string[] {
  if (!ending) return isInCheck(game.position) ? [paint(look, STYLE.bad, t(say('Check!')))] : [];
  const winner = ending === 'checkmate' ? ` ${t(WINS[otherColour(game.position.turn)])}` : '';
  const words = t(ENDINGS[ending]) + winner;
  return [look.colour ? paint(look, STYLE.banner, ` ${words} `) : words];
}
