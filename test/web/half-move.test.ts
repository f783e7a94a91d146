import { describe, expect, test, vi } from 'vitest';
import { at, type Position } from '../../src/core/board/position.js';
import type { Scene } from '../../src/core/board/scene.js';
import { HalfMove } from '../../src/view/element/input/half-move.js';
import { changesBetween } from '../../src/view/element/view/motion.js';

/** Squares are written as two digits: `'52 34'`. */
const squares = (text: string) =>
  (text.match(/\d\d/g) ?? []).map((digits) => at(Number(digits[0]), Number(digits[1])));
const written = (path: readonly Position[]) => path.map(({ row, col }) => `${row}${col}`).join(' ');

function boardWith(black: string, white = '', more?: Partial<Scene>): Scene {
  const men = (text: string, color: string) =>
    squares(text).map((square) => ({ ...square, color, type: 'man' }));
  const pieces = [...men(black, 'black'), ...men(white, 'white')];
  return { rows: 8, cols: 8, pieces, ...more };
}

function interact(scene: Scene, paths: readonly string[] = [], previous?: HalfMove) {
  const reported: string[] = [];
  const report = (path: readonly Position[]) => reported.push(written(path));
  const move = new HalfMove(scene, paths.map(squares), report, 0, previous);
  const touch = (text: string) => squares(text).forEach((square) => move.touch(square));
  return { move, reported, touch };
}

describe('picking a path', () => {
  const board = boardWith('52 56 70', '43 23 45');
  const captures = ['52 34 12', '56 34 12', '56 47'];

  test.each([
    ['every hop', '52 34 12', ['52 34 12']],
    ['only the last square', '56 12', ['56 34 12']],
    ['nothing while hops remain', '52 34', []],
    ['a change of mind', '52 56 47', ['56 47']],
    ['a piece put back', '52 52 34', []],
    ['an illegal step, for the referee', '52 41', ['52 41']],
    ['a piece with no move, for the referee', '70 61', ['70 61']],
    ["a step onto the other side's piece, for the referee", '52 43', ['52 43']],
  ])('takes %s', (_name, touched, expected) => {
    const { touch, reported } = interact(board, captures);
    touch(touched);
    expect(reported).toEqual(expected);
  });

  test('shows the piece where it has got to, and says where it can go', () => {
    const { touch, move } = interact(board, captures);
    touch('52 34');
    expect(move.input.piecesAt(at(5, 2))).toEqual([]);
    expect(move.input.speak(true)).toBe(
      'The black man on row 3 column 4 can go to row 1 column 2.',
    );
  });

  test.each([
    ['a round trip', ['52 34 16 52'], '52 34 16 52', '52 34 16 52'],
    ['an optional stop', ['52 34', '52 34 12'], '52 34 34', '52 34'],
    ['the only piece without picking it', ['52 41', '52 63'], '63', '52 63'],
    ['a drop, even on a piece', ['00', '01'], '52', '52'],
    ['any square when it has no paths', [], '33', '33'],
  ])('takes %s', (_name, paths, touched, expected) => {
    const { touch, reported } = interact(board, paths);
    touch(touched);
    expect(reported).toEqual([expected]);
  });
});

describe('a new scene', () => {
  test.each([
    ['of the same position keeps the picked piece', boardWith('52', '', { caption: '4:59' }), '52'],
    ['of another position drops it', boardWith('52', '00'), ''],
  ])('%s', (_name, next, expected) => {
    const paths = ['52 41', '52 43'];
    const { touch, move } = interact(boardWith('52'), paths);
    touch('52');
    expect(written(interact(next, paths, move).move.picker.picked)).toBe(expected);
  });
});

describe('laying tiles', () => {
  const board = boardWith('', '', {
    pieces: [{ row: 3, col: 3, type: 'A', shape: 'tile' }],
    rack: ['C', 'T', '?'].map((letter) => ({ letter })),
  });

  test.each([
    ['through a tile, typing it', '32', 'C A T', 'CT on 32 34'],
    ['through a tile, skipping it', '32', 'C T', 'CT on 32 34'],
    ['downwards after a second touch', '23 23', 'C T', 'CT on 23 43'],
    ['a missing letter with the blank, once', '32', 'C T S S', 'CTs on 32 34 35'],
    ['again after Backspace', '32', 'C T Backspace B', 'Cb on 32 34'],
    ['no further than the edge', '07', 'C T', 'C on 07'],
  ])('types %s', (_name, touched, keys, expected) => {
    const { touch, move } = interact(board);
    touch(touched);
    for (const key of keys.split(' ')) move.type(key);
    const { tiles } = move.tiles!.draft;
    const letters = tiles.map(({ letter, blank }) => (blank ? letter.toLowerCase() : letter));
    expect(`${letters.join('')} on ${written(tiles)}`).toBe(expected);
  });

  test('types a long tile by its first letter', () => {
    const rack = [{ letter: '?' }, { letter: 'QU' }];
    const { move } = interact({ ...board, rack, alphabet: ['A', 'QU'] });
    for (const key of 'QQ') move.type(key);
    expect(move.tiles!.draft.tiles).toMatchObject([
      { letter: 'QU', blank: false },
      { letter: 'QU', blank: true },
    ]);
  });

  test('says why a letter cannot be laid', () => {
    const { touch, move } = interact(board);
    touch('07');
    expect(['Q', 'Z', 'C'].map((key) => move.type(key))).toEqual([
      undefined,
      'Your rack has no Z.',
      'There is no room for C.',
    ]);
  });

  test('the tiles that are kept stay in their order, and new ones follow', () => {
    const { move } = interact(board);
    move.input.drop(2, 0);
    expect(move.tiles!.draft.arranged).toEqual(['?', 'C', 'T']);
    const rack = ['A', 'T', '?'].map((letter) => ({ letter }));
    expect(interact({ ...board, rack }, [], move).move.tiles!.draft.arranged).toEqual([
      '?',
      'T',
      'A',
    ]);
  });

  test('shuffling reorders the rack and loses no tile', () => {
    const draft = interact(board).move.tiles!.draft;
    vi.spyOn(Math, 'random')
      .mockReturnValueOnce(0.5)
      .mockReturnValueOnce(0.9)
      .mockReturnValueOnce(0.1);
    draft.shuffle();
    expect(draft.order).toEqual([2, 0, 1]);
  });

  test('a blank waits for its letter, and goes back without one', () => {
    const { move } = interact(board);
    const draft = move.tiles!.draft;
    move.input.drop(2, at(3, 4));
    expect([draft.needsLetter, draft.tiles]).toEqual([true, []]);
    draft.nameBlank();
    expect(draft.isLaid(2)).toBe(false);
  });

  test('a tile cannot cover another, and goes back when dropped off the board', () => {
    const { move } = interact(board);
    move.input.drop(0, at(3, 3));
    move.input.drop(1, at(3, 4));
    expect(written(move.tiles!.draft.tiles)).toBe('34');
    move.input.drop(at(3, 4), undefined);
    expect(move.tiles!.draft.tiles).toEqual([]);
  });
});

describe('what to animate', () => {
  const [before, after] = [boardWith('52', '43 23 00'), boardWith('12', '00')];

  test.each([
    [0, ['52 34 12']],
    [1, ['34 12']],
    [Infinity, []],
  ])('the hops after the %d already shown', (shown, expected) => {
    const { routes, taken } = changesBetween(before, after, squares('52 34 12'), shown);
    expect([routes.map(written), written(taken)]).toEqual([expected, '43 23']);
  });

  test('an undo slides the piece back and brings in what it took', () => {
    expect(changesBetween(after, before, [], 0).routes.map(written)).toEqual(['12 52', '43', '23']);
  });
});
