/**
 * The words in which the chess tests are written:
 *
 *     const after = await board('white rook a1, black pawn a4').call('move', 'a1', 'a8');
 *     expect(after).toMatchObject({ refusal: 'blocked a4' });
 *
 * A piece is its colour, kind and location. Lists are sorted by square: a1, a2, ... h8.
 */
import type { ChessScenario, GivenPiece, Route } from '../../../src/drivers/chess';
import type { Call } from '../../../src/drivers/scenario';
import type { BoardRefusal, PieceColour, PlacedPiece } from '../../../src/kit/chess';
import { joined, say, sayCount, type Phrase } from '../../../src/platform/system/say';
import { labelled, terms } from '../../../src/platform/system/terms';
import { spaced } from '../spaced';
import { inTurn, run } from '../subject';

/** Made-up kinds of piece and their moves. Each becomes a subclass of the `Piece` under test. */
export type Strangers = Record<string, Route[]>;

/** One piece, with no board. */
export function piece(written: string) {
  const send = (...calls: Call[]) => perform('Piece', written, calls);
  return {
    /** The squares for which `canReach` is true, after these moves. */
    async reach(...moves: string[]) {
      const calls = moves.map((to): Call => ['moveTo', to]);
      const { last, pieces } = await send(...calls, ['canReach everywhere']);
      return { piece: pieces, reaches: squares(last) };
    },

    /** What `squaresCrossed` gives for each of these targets. */
    async crossing(...targets: string[]) {
      const { returns } = await send(...targets.map((to): Call => ['squaresCrossed', to]));
      return Object.fromEntries(targets.map((to, i) => [`to ${to}`, spaced(returns[i])]));
    },

    calls: send,
  };
}

/** A board that holds these pieces. */
export function board(written: string, strangers: Strangers = {}) {
  const send = (...calls: Call[]) => perform('Board', written, calls, { strangers });
  return {
    /** The pieces after one call, and the refusal that it returned. */
    call: (...call: Call) => send(call),

    /** The same, after several calls. */
    calls: send,

    async targetsFrom(from: string) {
      return { targets: squares((await send(['targetsFrom', from])).last) };
    },

    /** After these calls, each square for which `pieceAt` finds a piece, and what it finds. */
    async lookAfter(...calls: Call[]) {
      const { last } = await send(...calls, ['pieceAt everywhere']);
      const found = (last as (PlacedPiece | null)[]).flatMap((placed, i) =>
        placed ? [[`on ${'abcdefgh'[i % 8]}${(i >> 3) + 1}`, writePieces([placed])]] : [],
      );
      return Object.fromEntries(found);
    },
  };
}

/** `Main` with these pieces on its board. */
export function menu(written: string) {
  return {
    /** Runs `main()` with these answers to its questions. */
    async answer(...answers: (string | boolean)[]) {
      const { pieces, screen } = await perform('Main', written, [['main']], { answers });
      const callsTo = (verb: string) => screen.filter(([name]) => name.startsWith(verb));
      const asked = callsTo('ask').map(([name]) => name);
      return { pieces, asked: asked.join(' '), shown: callsTo('show').map(writeCall).join(', ') };
    },

    async createPiece(wanted: string) {
      const { last } = await perform('Main', written, [['createPiece', readPiece(wanted)]]);
      const made = last as PlacedPiece & { instanceOf: string[] };
      return { piece: writePieces([made]), classes: made.instanceOf };
    },
  };
}

/** `'white rook a1'` as data. */
export function readPiece(written: string, strangers: Strangers = {}): GivenPiece {
  const [colour, kind, location] = written.split(' ');
  return { kind, colour: colour as PieceColour, location, routes: strangers[kind] };
}

export function writePieces(pieces: readonly PlacedPiece[]) {
  return pieces
    .toSorted((a, b) => (a.location < b.location ? -1 : 1))
    .map(({ colour, kind, location }) => `${colour} ${kind} ${location}`)
    .join(', ');
}

export function writeRefusal(value: unknown) {
  const refusal = value as BoardRefusal | null;
  if (refusal === null) return 'none';
  return typeof refusal === 'object' ? `${refusal.reason} ${refusal.square}` : String(refusal);
}

export function squares(list: unknown) {
  return spaced([list].flat().sort());
}

async function perform(
  on: ChessScenario['on'],
  written: string,
  calls: Call[],
  { strangers = {}, answers = [] }: { strangers?: Strangers; answers?: unknown[] } = {},
) {
  const position = written ? written.split(', ').map((one) => readPiece(one, strangers)) : [];
  const scenario: ChessScenario = { on, position, calls, answers, random: 1 };
  const story = {
    position: joined(
      [
        terms(written) || say('an empty board'),
        ...Object.entries(strangers).map(writeStranger),
        ...(answers.length > 0 ? [labelled({ answers: answers.join(' ') })] : []),
      ],
      '; ',
    ),
    call:
      calls.length > 6
        ? sayCount('{count} call', '{count} calls', { count: calls.length })
        : inTurn(calls.map(tellCall)),
  };
  const { snapshots, returns, screen } = await run<PlacedPiece[]>(scenario, story);
  const last = returns.at(-1);
  const pieces = writePieces(snapshots[calls.length - 1]);
  return { pieces, refusal: writeRefusal(last), last, returns, snapshots, screen };
}

function writeStranger([kind, routes]: [string, Route[]]) {
  const steps = routes.map((route) => route.map((step) => `(${step})`));
  const moves = joined(
    steps.map((route) => joined(route, say(' then '))),
    say(' or '),
  );
  return say('this {kind} is a new subclass, which goes by (files,ranks): {moves}', {
    kind,
    moves,
  });
}

/** Some of the driver's calls are no method of the student's, and are told in words. */
function tellCall([name, ...args]: Call): Phrase {
  if (name === 'spoil')
    return say('overwrite what {call} returned', { call: tellCall(args as unknown as Call) });
  if (name === 'try moveTo') return say('try {call}', { call: writeCall(['moveTo', ...args]) });
  const [method, where] = name.split(' ');
  if (where === 'everywhere') return say('{method}(each square)', { method });
  return joined([`${name}(`, joined(args.map(writeValue).map(terms), ', '), ')'], '');
}

function writeCall([name, ...args]: Call) {
  return `${name}(${args.map(writeValue).join(', ')})`;
}

function writeValue(value: unknown): string {
  if (typeof value !== 'object' || value === null) return spaced(value);
  if ('reason' in value) return writeRefusal(value);
  const list = [value].flat();
  const text = typeof list[0] === 'object' ? writePieces(list as PlacedPiece[]) : squares(list);
  return Array.isArray(value) ? `[${text}]` : text;
}
