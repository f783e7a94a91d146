import { describe, expect, test, vi } from 'vitest';
import { at, type Position } from '../../src/core/board/position.js';
import type { LoosePiece, Scene } from '../../src/core/board/scene.js';
import { HalfMove } from '../../src/view/element/input/half-move.js';
import { characterOf } from '../../src/view/element/input/typing.js';
import { changesBetween } from '../../src/view/element/view/motion.js';
import { cards, graph, hexagon } from './scenes.js';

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
  const move = new HalfMove(scene, paths.map(squares), report, previous);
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
    expect(move.picker.speak(true)).toBe(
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

describe('with a finger on small cells', () => {
  test('a move is shown, adjusted, and made only when it is confirmed', () => {
    const { move, reported } = interact(boardWith('52'), ['52 41', '52 43', '00 01']);
    for (const square of squares('52 41 43 43')) move.picker.aim(square);
    expect([written(move.picker.aimed!), reported]).toEqual(['52 43', []]);
    move.picker.confirm();
    expect([move.picker.aimed, reported]).toEqual([undefined, ['52 43']]);
  });
});

describe('across areas', () => {
  function reportsOf(scene: Scene, paths: Position[][], ...touched: Position[]) {
    const reported: unknown[] = [];
    const move = new HalfMove(scene, paths, (path) => reported.push(path));
    for (const place of touched) move.touch(place);
    return reported;
  }

  test('any man of a reserve stands for the one that the moves name', () => {
    const men = Array.from({ length: 3 }, () => ({ type: 'man', color: 'white' }));
    const scene = { ...graph, areas: [{ kind: 'reserve', name: 'off', pieces: men }] } as const;
    const paths = [
      [at(0, 0, 'off'), at(1, 1)],
      [at(0, 0), at(0, 2)],
    ];
    expect(reportsOf(scene, paths, at(0, 2, 'off'), at(1, 1))).toEqual([paths[0]]);
  });

  test('a touch on the top of a pile means the pile', () => {
    const paths = [0, 1].map((card) => [at(0, card, 'south'), at(0, 0, 'discards')]);
    expect(reportsOf(cards, paths, at(0, 1, 'south'), at(0, 1, 'discards'))).toEqual([paths[1]]);
  });

  test('a card that may not be played is handed over, for the referee', () => {
    const other = at(0, 2, 'south');
    expect(reportsOf(cards, [[at(0, 0, 'south')]], other)).toEqual([[other]]);
  });
});

test.each([
  ['a graph', graph, 5],
  ['a hexagon', hexagon, 7],
])('the arrow keys reach every cell of %s', (_name, scene, cells) => {
  const { move } = interact(scene);
  const reached = new Map([[written([move.cursor]), move.cursor]]);
  for (const from of reached.values()) {
    for (const way of [at(0, 1), at(0, -1), at(1, 0), at(-1, 0)]) {
      move.cursor = from;
      move.moveCursor(way);
      reached.set(written([move.cursor]), move.cursor);
    }
  }
  expect(reached.size).toBe(cells);
});

describe('laying tiles', () => {
  const tile = (type: string): LoosePiece => ({ type, shape: 'tile', blank: type === '?' });
  const rack = (slot: number) => at(0, slot, 'rack');
  function withRack(tiles: string, more?: Partial<Scene>): Scene {
    const pieces = tiles.split(' ').map(tile);
    return boardWith('', '', {
      pieces: [{ ...at(3, 3), ...tile('A') }],
      areas: [{ kind: 'hand', name: 'rack', drafts: true, pieces }],
      ...more,
    });
  }
  /** The tiles that are laid, with blanks in lower case. */
  function laid({ draft }: HalfMove): string[] {
    const { pieces } = draft!.hand;
    return draft!.transfers.map(({ from, as }) => as?.toLowerCase() ?? pieces[from.col]!.type);
  }
  function typed(scene: Scene, keys: Iterable<string>): string {
    const { touch, move } = interact(scene);
    touch('50');
    for (const key of keys) {
      const letter = move.typing!.letterOf(key);
      if (letter) move.type(letter);
    }
    return laid(move).join(' ');
  }
  const board = withRack('C T ?');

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
    const covered = written(move.draft!.transfers.map(({ to }) => to));
    expect(`${laid(move).join('')} on ${covered}`).toBe(expected);
  });

  const spanish = 'A C CH E H L LL N Ñ O R RR'.split(' ');
  test.each([
    ['ocho', 'O O CH ?', 'O CH O'],
    ['ocho', 'O O C H CH ?', 'O CH O'],
    ['ocho', 'O O C ?', 'O ch O'],
    ['ocho', 'O O ?', 'O ch O'],
    ['ocho', 'O O C H ?', 'O C H O'],
    ['calle', 'C A L LL E ?', 'C A LL E'],
    ['ella', 'E LL A ?', 'E LL A'],
    ['carro', 'C CH A R R RR O', 'C A RR O'],
    ['caro', 'C A RR O', 'C A RR O'],
    ['cañó', 'C A N Ñ O', 'C A Ñ O'],
  ])('types %s from %s', (word, tiles, expected) => {
    expect(typed(withRack(tiles, { alphabet: spanish }), word)).toBe(expected);
  });

  test('types through a long tile on the board', () => {
    const pieces = [{ ...at(5, 1), ...tile('CH') }];
    expect(typed(withRack('O O C H ?', { alphabet: spanish, pieces }), 'ocho')).toBe('O O');
  });

  test.each([
    ['a tile of three characters', 'A L L·L', 'A L L·L', 'al·l', 'A L·L'],
    ['the two Turkish letters I', 'I İ', 'I İ', 'iı', 'İ I'],
    ['a dead key and its letter', 'A Ą Z Ź Ż', 'A Ą Z Ż', ['Dead', 'z', 'a'], 'Ż A'],
    ['a dead key and the accented letter', 'A Ą', 'A Ą', ['Dead', 'ą', 'a'], 'Ą A'],
  ])('types %s', (_name, alphabet, tiles, keys, expected) => {
    expect(typed(withRack(tiles, { alphabet: alphabet.split(' ') }), keys)).toBe(expected);
  });

  test.each([
    [{ key: 'ą', altKey: true }, 'ą'],
    [{ key: 'ł', altKey: true, ctrlKey: true }, 'ł'],
    [{ key: 'Dead', altKey: true }, 'Dead'],
    [{ key: 'd', altKey: true }, undefined],
    [{ key: 'с', ctrlKey: true }, undefined],
    [{ key: 'c', metaKey: true }, undefined],
  ])('the key %o types %s', (event, expected) => {
    expect(characterOf(event as KeyboardEvent)).toBe(expected);
  });

  test('says why a letter cannot be laid', () => {
    const { touch, move } = interact(board);
    touch('07');
    expect(['Q', 'Z', 'C'].map((key) => move.type(key))).toEqual([
      undefined,
      'You have no Z.',
      'There is no room for C.',
    ]);
  });

  test('the tiles that are kept stay in their order, and new ones follow', () => {
    const { move } = interact(board);
    move.input.drop(rack(2), rack(0));
    expect(move.draft!.order).toEqual([2, 0, 1]);
    expect(interact(withRack('A T ?'), [], move).move.draft!.order).toEqual([2, 1, 0]);
  });

  test('shuffling reorders the rack and loses no tile', () => {
    const draft = interact(board).move.draft!;
    vi.spyOn(Math, 'random')
      .mockReturnValueOnce(0.5)
      .mockReturnValueOnce(0.9)
      .mockReturnValueOnce(0.1);
    draft.shuffle();
    expect(draft.order).toEqual([2, 0, 1]);
  });

  test('a blank waits for its letter, and goes back without one', () => {
    const draft = interact(board).move.draft!;
    draft.drop(rack(2), at(3, 4));
    expect([draft.unnamed?.to, draft.transfers]).toEqual([at(3, 4), []]);
    draft.nameBlank();
    expect(draft.free).toContain(2);
  });

  test('a tile cannot cover another, and goes back when dropped off the board', () => {
    const draft = interact(board).move.draft!;
    draft.drop(rack(0), at(3, 3));
    draft.drop(rack(1), at(3, 4));
    expect(draft.transfers).toEqual([{ from: rack(1), to: at(3, 4) }]);
    draft.drop(at(3, 4), undefined);
    expect(draft.transfers).toEqual([]);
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
