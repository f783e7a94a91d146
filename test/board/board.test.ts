import { describe, expect, test } from 'vitest';
import { CheckerPiece } from '../../src/games/checkers/index.js';
import { ScrabblePiece } from '../../src/games/scrabble/index.js';
import {
  at,
  directions,
  drawScene,
  EmptySquareError,
  GameBoard,
  OccupiedError,
  OffBoardError,
} from '../../src/index.js';
import { thrown } from '../support/thrown.js';

const king = new CheckerPiece('black', 'king');

function boardOfTwo() {
  const board = new GameBoard<CheckerPiece>(2, 3);
  board.putPiece(new CheckerPiece('red'), at(1, 2));
  board.putPiece(king, at(0, 0));
  return board;
}

function printed(board) {
  let text = '';
  board.print('Title', { write: (part) => (text += part) });
  return text;
}

describe('GameBoard', () => {
  test('puts, gets, moves and removes', () => {
    const board = boardOfTwo();
    board.movePiece(at(0, 0), at(0, 1));
    expect(board.pieceAt(at(0, 0))).toBeUndefined();
    expect(board.getPiece(at(0, 1))).toBe(king);
    expect(board.removePiece(at(0, 1))).toBe(king);
    expect([...board]).toHaveLength(1);
  });

  test.each([
    ['put off the board', (board) => board.putPiece(king, at(2, 0)), OffBoardError, 'off-board'],
    [
      'put between squares',
      (board) => board.putPiece(king, at(0.5, 0)),
      OffBoardError,
      'off-board',
    ],
    ['put on a piece', (board) => board.putPiece(king, at(1, 2)), OccupiedError, 'occupied'],
    ['get past a row', (board) => board.getPiece(at(0, 5)), OffBoardError, 'off-board'],
    ['get nothing', (board) => board.getPiece(at(0, 1)), EmptySquareError, 'empty-square'],
    ['remove off the board', (board) => board.removePiece(at(-1, 0)), OffBoardError, 'off-board'],
    ['remove nothing', (board) => board.removePiece(at(0, 1)), EmptySquareError, 'empty-square'],
    [
      'move nothing off the board',
      (board) => board.movePiece(at(0, 1), at(9, 9)),
      OffBoardError,
      'off-board',
    ],
    [
      'move nothing on to a piece',
      (board) => board.movePiece(at(0, 1), at(0, 0)),
      EmptySquareError,
      'empty-square',
    ],
    [
      'move on to a piece',
      (board) => board.movePiece(at(0, 0), at(1, 2)),
      OccupiedError,
      'occupied',
    ],
    [
      'move on to itself',
      (board) => board.movePiece(at(0, 0), at(0, 0)),
      OccupiedError,
      'occupied',
    ],
  ])('%s throws and changes nothing', (_name, misuse, type, code) => {
    const board = boardOfTwo();
    const error = thrown(() => misuse(board));
    expect(error).toBeInstanceOf(type);
    expect(error).toMatchObject({ code });
    expect(board.equals(boardOfTwo())).toBe(true);
  });

  test('holds a zero like any other piece', () => {
    const board = new GameBoard<number>(1, 1);
    board.putPiece(0, at(0, 0));
    expect(board.getPiece(at(0, 0))).toBe(0);
    expect(() => board.putPiece(1, at(0, 0))).toThrow(OccupiedError);
  });

  test('prints pieces in row order, where they now stand', () => {
    const board = boardOfTwo();
    board.movePiece(at(0, 0), at(1, 0));
    expect(printed(board)).toBe('Title\n[black king (1,0)]\n[red man (1,2)]\n');
    expect(printed(new GameBoard(1, 1))).toBe('Title\nThe board is empty.\n');
  });

  test('a clone is equal until either changes', () => {
    const board = boardOfTwo();
    const clone = board.clone();
    expect(clone.equals(board)).toBe(true);
    clone.replacePiece(new CheckerPiece('red', 'king'), at(1, 2));
    expect(clone.equals(board)).toBe(false);
    expect(board.getPiece(at(1, 2)).type).toBe('man');
    expect(new GameBoard(2, 3).equals(new GameBoard(3, 2))).toBe(false);
  });

  test('neighbours and rays stop at the edge', () => {
    const board = boardOfTwo();
    expect(board.neighbours(at(0, 0))).toEqual([at(0, 1), at(1, 0), at(1, 1)]);
    expect(board.neighbours(at(0, 0), directions.diagonal)).toEqual([at(1, 1)]);
    expect([...board.ray(at(1, 0), at(0, 1))]).toEqual([at(1, 1), at(1, 2)]);
    expect([...board.ray(at(1, 0), at(0, 0))]).toEqual([]);
  });

  test('refuses impossible sizes', () => {
    expect(thrown(() => new GameBoard(0, 3))).toMatchObject({ code: 'bad-size' });
    expect(thrown(() => new GameBoard(1e6, 1e6))).toMatchObject({ code: 'limit-exceeded' });
  });
});

describe('pieces', () => {
  test('a man is crowned, and a king stays one', () => {
    const man = new CheckerPiece('red');
    expect([man, man.crowned(), man.crowned().crowned()].map(String)).toEqual([
      'red man',
      'red king',
      'red king',
    ]);
  });

  test('a tile is a letter with no colour', () => {
    const board = new GameBoard<ScrabblePiece>(15, 15);
    board.putPiece(new ScrabblePiece('q'), at(7, 7));
    expect(board.getPiece(at(7, 7)).color).toBeUndefined();
    expect(printed(board)).toBe('Title\n[Q (7,7)]\n');
  });

  test.each(['', '4', 'AB', 'é', 'ı'])('"%s" is no tile', (letter) => {
    expect(thrown(() => new ScrabblePiece(letter))).toMatchObject({ code: 'bad-tile' });
  });
});

test('a diagram lines up labels and brackets the marked squares', () => {
  const scene = {
    rows: 2,
    cols: 2,
    pieces: [{ row: 0, col: 1, type: 'disc', color: 'red' }],
    squares: [{ row: 1, col: 0, label: '-10' }],
  };
  expect(drawScene(scene, { marks: [at(0, 1), at(0, 2)] }).split('\n')).toEqual([
    '     0    1',
    '0    .   [R]',
    '1  -10    .',
    '',
  ]);
});
