import { describe, expect, test, vi } from 'vitest';
import { at, type Position } from '../../src/board/position.js';
import type { Scene } from '../../src/board/scene.js';
import { Interaction } from '../../src/web/element/interaction.js';
import { changesBetween } from '../../src/web/element/motion.js';
import { SceneIndex } from '../../src/web/element/scene-index.js';

/** Squares are written as two digits: `'52 34'`. */
const squares = (text: string) =>
  (text.match(/\d\d/g) ?? []).map((digits) => at(Number(digits[0]), Number(digits[1])));
const written = (path: readonly Position[]) => path.map(({ row, col }) => `${row}${col}`).join(' ');

function boardWith(black: string, white = '', more?: Partial<Scene>): SceneIndex {
  const men = (text: string, color: string) =>
    squares(text).map((square) => ({ ...square, color, type: 'man' }));
  const pieces = [...men(black, 'black'), ...men(white, 'white')];
  return new SceneIndex({ rows: 8, cols: 8, pieces, ...more });
}

function interact(board: SceneIndex, paths: readonly string[] = []) {
  const reported: string[] = [];
  const interaction = new Interaction(board, paths.map(squares), {
    path: (path) => reported.push(written(path)),
    tiles: (tiles) => {
      const letters = tiles.map(({ letter, blank }) => (blank ? letter.toLowerCase() : letter));
      reported.push(`${letters.join('')} on ${written(tiles)}`);
    },
  });
  const touch = (text: string) => squares(text).forEach((square) => interaction.touch(square));
  return { interaction, reported, touch };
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
    const { touch, interaction } = interact(board, captures);
    touch('52 34');
    expect(interaction.pieceAt(at(5, 2))).toBeUndefined();
    expect(interaction.spoken).toBe('The black man on row 3 column 4 can go to row 1 column 2.');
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

describe('laying tiles', () => {
  const board = boardWith('', '', {
    pieces: [{ row: 3, col: 3, type: 'A', shape: 'tile' }],
    rack: ['C', 'T', '?'].map((letter) => ({ letter })),
  });

  test.each([
    ['through a tile, typing it', '32', 'c a t Enter', 'CT on 32 34'],
    ['through a tile, skipping it', '32', 'c t Enter', 'CT on 32 34'],
    ['downwards after a second touch', '23 23', 'c t Enter', 'CT on 23 43'],
    ['a missing letter with the blank, once', '32', 'c t s s Enter', 'CTs on 32 34 35'],
    ['again after Backspace', '32', 'c t Backspace b Enter', 'Cb on 32 34'],
    ['no further than the edge', '07', 'c t Enter', 'C on 07'],
  ])('types %s', (_name, touched, keys, expected) => {
    const { touch, interaction, reported } = interact(board);
    touch(touched);
    for (const key of keys.split(' ')) interaction.press(key);
    expect(reported).toEqual([expected]);
  });

  test('shuffling reorders the rack and loses no tile', () => {
    const draft = interact(board).interaction.draft!;
    vi.spyOn(Math, 'random')
      .mockReturnValueOnce(0.5)
      .mockReturnValueOnce(0.9)
      .mockReturnValueOnce(0.1);
    draft.shuffle();
    expect(draft.order).toEqual([2, 0, 1]);
  });

  test('a blank waits for its letter, and goes back without one', () => {
    const { interaction } = interact(board);
    const draft = interaction.draft!;
    interaction.drop(2, at(3, 4));
    expect([draft.needsLetter, draft.tiles]).toEqual([true, []]);
    draft.nameBlank();
    expect(draft.isLaid(2)).toBe(false);
  });

  test('a tile cannot cover another, and goes back when dropped off the board', () => {
    const { interaction } = interact(board);
    interaction.drop(0, at(3, 3));
    interaction.drop(1, at(3, 4));
    expect(written(interaction.draft!.tiles)).toBe('34');
    interaction.drop(at(3, 4), undefined);
    expect(interaction.draft!.tiles).toEqual([]);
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
