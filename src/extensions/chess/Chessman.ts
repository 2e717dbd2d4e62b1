import { SQUARES, offsetBetween, type PieceColour } from '../../kit/chess';
import { createPiece } from '../../oop/chess/createPiece';

const LETTERS = { pawn: 'P', knight: 'N', bishop: 'B', rook: 'R', queen: 'Q', king: 'K' };

/** The squares up to two steps from d4. That is far enough to show whether a man can slide on. */
const AROUND_D4 = SQUARES.filter((square) => /[b-f][2-6]/.test(square));

/** Squares in one direction, nearest first. Here a square is its index in `SQUARES`: a1 is 0. */
type Line = readonly number[];

/** How a man goes: its shortest moves, and whether it may go on in the same direction. */
interface Gait {
  readonly steps: readonly (readonly [files: number, ranks: number])[];
  readonly slides: boolean;
}

/**
 * One of the twelve sorts of man, such as the white rook. Unlike a `Piece` it has no location, so
 * every position can share it. It learns its moves by asking the assignment's `Piece`.
 * @example
 * ```ts
 * const bishop = Chessman.of('white').bishop;
 * const names = (line: readonly number[]) => line.map((square) => SQUARES[square]).join(' ');
 * bishop.moveLines(SQUARES.indexOf('c1')).map(names); // → ['b2 a3', 'd2 e3 f4 g5 h6']
 * ```
 */
export class Chessman {
  private static readonly white = Chessman.makeSet('white');
  private static readonly black = Chessman.makeSet('black');

  /** All twelve. */
  static readonly ALL = [...Object.values(Chessman.white), ...Object.values(Chessman.black)];

  /** Its letter in FEN: a capital for White. */
  readonly letter: string;

  private readonly gait: Gait;
  private readonly moves = Array<Line[] | undefined>(64).fill(undefined);
  private readonly attacks = Array<readonly Line[] | undefined>(64).fill(undefined);

  private constructor(
    /** What it is called. */
    readonly kind: keyof typeof LETTERS,
    /** Its side. */
    readonly colour: PieceColour,
  ) {
    this.letter = colour === 'white' ? LETTERS[kind] : LETTERS[kind].toLowerCase();
    this.gait = this.askPiece();
  }

  /** One side's six men, by kind. There is only one of each, so `===` compares them. */
  static of(colour: PieceColour): Readonly<Record<Chessman['kind'], Chessman>> {
    return colour === 'white' ? Chessman.white : Chessman.black;
  }

  /** The lines along which it goes to empty squares. A pawn's first move may be two steps. */
  moveLines(from: number): readonly Line[] {
    return (this.moves[from] ??= this.traceMoves(from));
  }

  /** The lines along which it captures. Only a pawn's differ from its moves. */
  attackLines(from: number): readonly Line[] {
    return (this.attacks[from] ??= this.traceAttacks(from));
  }

  /** Stands a piece in the middle of an empty board, where it has room for every step. */
  private askPiece(): Gait {
    const piece = createPiece({ kind: this.kind, colour: this.colour, location: 'd4' });
    const targets = AROUND_D4.filter((to) => piece.canReach(to));
    const nearest = targets.filter((to) => piece.squaresCrossed(to).length === 0);
    return {
      steps: nearest.map((to) => offsetBetween('d4', to)),
      slides: nearest.length < targets.length,
    };
  }

  private traceMoves(from: number): Line[] {
    const pawnRank = this.colour === 'white' ? '2' : '7';
    const mayStepTwice = this.kind === 'pawn' && SQUARES[from].endsWith(pawnRank);
    const farthest = this.gait.slides ? 7 : mayStepTwice ? 2 : 1;
    return this.gait.steps
      .map(([files, ranks]) => walk(from, files, ranks, farthest))
      .filter((line) => line.length > 0);
  }

  private traceAttacks(from: number): readonly Line[] {
    const lines = this.moveLines(from);
    if (this.kind !== 'pawn') return lines;
    // A pawn captures on either side of the first square to which it would step.
    return lines.flatMap(([step]) => [
      ...(step % 8 > 0 ? [[step - 1]] : []),
      ...(step % 8 < 7 ? [[step + 1]] : []),
    ]);
  }

  private static makeSet(colour: PieceColour): Record<Chessman['kind'], Chessman> {
    return {
      pawn: new Chessman('pawn', colour),
      knight: new Chessman('knight', colour),
      bishop: new Chessman('bishop', colour),
      rook: new Chessman('rook', colour),
      queen: new Chessman('queen', colour),
      king: new Chessman('king', colour),
    };
  }
}

/** The squares reached by taking one step again and again, as far as the edge of the board. */
function walk(from: number, files: number, ranks: number, farthest: number): Line {
  const line: number[] = [];
  for (let steps = 1; steps <= farthest; steps++) {
    const file = (from % 8) + steps * files;
    const rank = Math.floor(from / 8) + steps * ranks;
    if (file < 0 || file > 7 || rank < 0 || rank > 7) break;
    line.push(rank * 8 + file);
  }
  return line;
}
