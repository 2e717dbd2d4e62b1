import { spaced } from '../spaced';
import { piece } from './given';

describe('Pieces', () => {
  test('a rook goes along its file and its rank, and standing still is no move', async () => {
    expect(await piece('white rook c2').reach()).toMatchObject({
      reaches: 'a2 b2 c1 c3 c4 c5 c6 c7 c8 d2 e2 f2 g2 h2',
    });
  });

  test('a bishop goes along all four diagonals', async () => {
    expect(await piece('black bishop c4').reach()).toMatchObject({
      reaches: 'a2 a6 b3 b5 d3 d5 e2 e6 f1 f7 g8',
    });
  });

  test('a knight goes in an L, in eight ways', async () => {
    expect(await piece('white knight d4').reach()).toMatchObject({
      reaches: 'b3 b5 c2 c6 e2 e6 f3 f5',
    });
  });

  test('a white pawn goes one square towards rank 8', async () => {
    expect(await piece('white pawn e4').reach()).toMatchObject({ reaches: 'e5' });
  });

  test('a black pawn goes one square towards rank 1', async () => {
    expect(await piece('black pawn e4').reach()).toMatchObject({ reaches: 'e3' });
  });

  test('a pawn goes one square from its first rank too', async () => {
    expect(await piece('white pawn b2').reach()).toMatchObject({ reaches: 'b3' });
  });

  test('a rook crosses the squares between, nearest first', async () => {
    expect(await piece('white rook d4').crossing('d7', 'a4', 'd1', 'g4')).toEqual({
      'to d7': 'd5 d6',
      'to a4': 'c4 b4',
      'to d1': 'd3 d2',
      'to g4': 'e4 f4',
    });
  });

  test('a bishop crosses the squares between, nearest first', async () => {
    expect(await piece('white bishop d4').crossing('g7', 'g1', 'a7', 'a1')).toEqual({
      'to g7': 'e5 f6',
      'to g1': 'e3 f2',
      'to a7': 'c5 b6',
      'to a1': 'c3 b2',
    });
  });

  test('a step to the next square crosses nothing', async () => {
    expect(await piece('white pawn e2').crossing('e3')).toEqual({ 'to e3': '' });
  });

  test('a knight jumps: it crosses nothing', async () => {
    expect(await piece('white knight g1').crossing('f3', 'e2')).toEqual({
      'to f3': '',
      'to e2': '',
    });
  });

  test('moveTo changes the location, and the next move starts from there', async () => {
    expect(await piece('black pawn d7').reach('d6')).toEqual({
      piece: 'black pawn d6',
      reaches: 'd5',
    });
  });

  test('moveTo throws for a square out of reach, and the piece stays', async () => {
    const { pieces, last } = await piece('white rook a1').calls(
      ['moveTo', 'a3'],
      ['try moveTo', 'b4'],
    );
    expect({ pieces, thrown: last ?? 'nothing' }).toEqual({
      pieces: 'white rook a3',
      thrown: 'an error',
    });
  });
});

describe('King and Queen', () => {
  test('a king goes one square in any direction', async () => {
    expect(await piece('white king d4').reach()).toMatchObject({
      reaches: 'c3 c4 c5 d3 d5 e3 e4 e5',
    });
  });

  test('a king does not castle', async () => {
    expect(await piece('white king e1').reach()).toMatchObject({ reaches: 'd1 d2 e2 f1 f2' });
  });

  test('a queen goes as a rook and as a bishop', async () => {
    expect(await piece('black queen b2').reach()).toMatchObject({
      reaches: 'a1 a2 a3 b1 b3 b4 b5 b6 b7 b8 c1 c2 c3 d2 d4 e2 e5 f2 f6 g2 g7 h2 h8',
    });
  });

  test('a queen inherits the way it crosses squares and moves', async () => {
    const after = await piece('white queen d1').calls(['moveTo', 'h5'], ['squaresCrossed', 'e5']);
    expect({ pieces: after.pieces, crosses: spaced(after.last) }).toEqual({
      pieces: 'white queen h5',
      crosses: 'g5 f5',
    });
  });
});
