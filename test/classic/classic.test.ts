import { describe, expect, test } from 'vitest';
import {
  CheckerPiece,
  checkers,
  initCheckers,
  playCheckers,
} from '../../src/games/checkers/index.js';
import { playScrabble, scrabbleRules } from '../../src/games/scrabble/index.js';
import { at, GameBoard, Match } from '../../src/index.js';

describe('checkers', () => {
  test('starts with twelve kings a side on the even squares', () => {
    const pieces = [...initCheckers()];
    const rowsOf = (name) =>
      pieces
        .filter(([, piece]) => String(piece) === name)
        .map(([{ row }]) => row)
        .join('');
    expect([rowsOf('black king'), rowsOf('red king')]).toEqual(['000011112222', '555566667777']);
    expect(pieces.every(([{ row, col }]) => (row + col) % 2 === 0)).toBe(true);
  });

  test('playCheckers gives the board and the refusals, and prints', () => {
    let text = '';
    const commands = 'move 2 2 3 3\nmove 3 3 4 4\nmove 1 3 3 5\nmove 5 5 3 3\nprint';
    const { board, refusals } = playCheckers(commands, { write: (part) => (text += part) });
    expect(board.pieceAt(at(4, 4))).toBeUndefined();
    expect(refusals).toMatchObject([{ line: 3, code: 'own-piece', squares: [at(2, 4)] }]);
    expect(text).toMatch(/^After move 3\n[^]*\[red king \(3,3\)\]/);
  });

  test('a side that cannot move loses', () => {
    const board = new GameBoard<CheckerPiece>(8, 8);
    board.putPiece(new CheckerPiece('black', 'king'), at(0, 0));
    for (const square of [at(1, 1), at(2, 2)])
      board.putPiece(new CheckerPiece('red', 'king'), square);
    const outcome = checkers().outcome({ board, turn: 'black', pliesSinceCapture: 0 });
    expect(outcome).toMatchObject({ winner: 1, reason: 'no-moves' });
    expect(outcome?.message).toBe('Red wins: Black cannot move.');
  });

  test('eighty plies without a capture are a draw', () => {
    const game = checkers();
    const match = new Match(game);
    const shuffle = ['2,0-3,1', '5,7-4,6', '3,1-2,0', '4,6-5,7'];
    for (let ply = 0; ply < 80; ply++) expect(match.playText(shuffle[ply % 4]!).ok).toBe(true);
    expect(game.outcome(match.state)).toEqual({
      reason: 'move-limit',
      message: expect.any(String),
    });
    expect(match.playText(shuffle[0]!)).toMatchObject({ code: 'game-over' });
  });

  test('a capture starts the count again', () => {
    const match = new Match(checkers());
    for (const move of ['2,2-3,3', '5,5-4,4', '3,3-5,5']) match.playText(move);
    expect(match.history.map(({ after }) => after.pliesSinceCapture)).toEqual([1, 2, 0]);
  });
});

describe('scrabble', () => {
  test('a new tile replaces the old, and a refused first put is not the first', () => {
    const { board, refusals } = playScrabble(
      'put horizontal 0 14 NO\nput horizontal 2 3 cat\nput vertical 1 4 BO',
    );
    expect(Array.from(board, ([, tile]) => tile.type).join('')).toBe('BCOT');
    expect(refusals.map(({ code }) => code)).toEqual(['does-not-fit']);
  });

  test('a match saves and loads', () => {
    const match = new Match(scrabbleRules);
    expect(match.playText('put vertical 7 7 c a t')).toMatchObject({ text: 'vertical 7 7 CAT' });
    expect(match.playText('sideways')).toMatchObject({ code: 'bad-notation' });
    expect(Match.load(scrabbleRules, match.save()).state.equals(match.state)).toBe(true);
  });
});
