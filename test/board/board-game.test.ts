import { describe, expect, test } from 'vitest';
import breakthrough from '../../examples/breakthrough.js';
import connectFour from '../../examples/connect-four.js';
import { hex } from '../../src/games/hex/index.js';
import { morris } from '../../src/games/morris/index.js';
import { reversi } from '../../src/games/reversi/index.js';
import { at, boardGame, EMPTY, hexBoard, HIDDEN, makeGame, squareBoard } from '../../src/index.js';
import { checkGame } from '../../src/testing/index.js';
import { notations, played } from '../games/support.js';

/** Each player stacks a large and a small cup, from their hand, on a board with a hole. */
const board = squareBoard(1, 3, { holes: ['b1'] });
const cups = boardGame({
  name: 'cups',
  players: ['Red', 'Blue'],
  board,
  pieces: ['red', 'blue'].flatMap((color) => [
    { type: 'small', name: 'S', color },
    { type: 'large', name: 'L', color },
  ]),
  start: () => ({
    cells: [[], []] as number[][],
    hands: [
      [0, 1],
      [2, 3],
    ],
    turn: 0,
  }),
  legalMoves: ({ hands, turn }) =>
    hands[turn]!.flatMap((piece) => board.cells.map((to) => ({ piece, to }))),
  apply: ({ cells, hands, turn }, { piece, to }) => ({
    cells: cells.with(to, [...cells[to]!, piece]),
    hands: hands.map((hand) => hand.filter((other) => other !== piece)),
    turn: 1 - turn,
  }),
  outcome: ({ hands }) => (hands.flat().length > 0 ? undefined : {}),
});

describe('notation and clicks', () => {
  test.each(['a2-a3', 'A2A3', ' a2 a3 ', 'a2xa3', 'a2–a3'])('%j is a step', (text) => {
    expect(played(breakthrough).playText(text)).toMatchObject({ ok: true, text: 'a2-a3' });
  });

  test('a piece comes from the hand of the player to move', () => {
    const { state } = played(cups, 'L@a1');
    expect(notations(cups, state)).toEqual(['S@a1', 'S@c1', 'L@a1', 'L@c1']);
    const path = [at(0, 1, 'hand-2'), at(0, 2)];
    expect(cups.moveFromPath!(state, path)).toEqual({ piece: 3, to: 1 });
    expect(cups.pathOf!(state, { piece: 3, to: 1 })).toEqual(path);
    expect(cups.moveFromPath!(state, [at(0, 0, 'hand-1'), at(0, 2)])).toMatchObject({
      code: 'not-your-piece',
    });
    expect(cups.moveFromPath!(state, [at(0, 0, 'hand-2'), at(0, 1)])).toMatchObject({
      code: 'off-board',
    });
  });

  test('a drag from a reserve is a click on its end', () => {
    const game = morris();
    expect(game.moveFromPath!(game.start(), [at(0, 4, 'hand-1'), at(0, 0)])).toBe(0);
  });
});

test.each([
  ['a3-a4', 'empty-square', 'There is no piece on a3.'],
  ['a5-a4', 'not-your-piece', "The stone on a5 is Black's."],
  ['a1-a3', 'cannot-move', 'The stone on a1 cannot move now.'],
  ['a2-a4', 'illegal-move', 'The stone on a2 cannot go to a4. It can go to a3 or b3.'],
  ['a2', 'illegal-move', 'A move here names two places, such as a2-a3.'],
  ['a2-a9', 'off-board', 'There is no "a9" on this board.'],
  ['onward', 'bad-notation', '"onward" is not a move. Write one like a2-a3.'],
])('the board refuses %s', (text, code, message) => {
  expect(played(breakthrough).playText(text)).toMatchObject({ code, message });
});

test("a game's own reason comes first, with the move's squares", () => {
  expect(played(breakthrough, 'a2-a3 a5-a4').playText('a3-a4')).toMatchObject({
    code: 'straight-capture',
    squares: [at(3, 0), at(2, 0)],
  });
});

test('with no board, a well-formed move is illegal and not misspelt', () => {
  const game = makeGame({
    name: 'words',
    players: ['One'],
    start: () => ({}),
    legalMoves: () => ['b6'],
    apply: (state) => state,
    outcome: () => undefined,
    scene: () => ({ rows: 1, cols: 1, pieces: [] }),
  });
  expect(played(game).playText('a7')).toMatchObject({ code: 'illegal-move' });
  expect(played(game).playText('seven')).toMatchObject({ code: 'bad-notation' });
});

test('the scene has stacks, holes, hands and panels', () => {
  expect(cups.scene(played(cups, 'S@a1 L@a1').state)).toMatchObject({
    stacks: true,
    holes: [at(0, 1)],
    pieces: [
      { type: 'small', color: 'red' },
      { type: 'large', color: 'blue' },
    ],
    areas: [{ kind: 'hand', player: 0, pieces: [{ type: 'large' }] }, { player: 1 }],
    panels: [
      { name: 'Red', color: 'red' },
      { name: 'Blue', color: 'blue' },
    ],
  });
  expect(checkGame(cups, { games: 3 }).plies).toBe(12);
});

test('a game may draw lines of its own', () => {
  const game = boardGame({ ...cups, board, scene: () => ({ lines: [[1, 0]] }), hands: () => [] });
  expect(game.scene(game.start()).lines).toEqual([[at(0, 2), at(0, 0)]]);
});

test('a hash is the same for a transposition, and differs otherwise', () => {
  const hashAfter = (moves) => breakthrough.hash!(played(breakthrough, moves).state);
  expect(hashAfter('a2-a3 a5-a4 f2-f3')).toBe(hashAfter('f2-f3 a5-a4 a2-a3'));
  expect(hashAfter('a2-a3')).not.toBe(hashAfter('a2-b3'));
});

test('features go by the squares of the scene, and then the small numbers of the state', () => {
  const game = morris();
  const features = Array.from(game.features!(played(game, 'a7 d7 g1').state));
  expect([features[0], features[1], features[3], features[48]]).toEqual([1, 0, 2, 1]);
  expect(features.slice(49)).toEqual([7, 8, 0]);
  expect(game.geometry!().neighbours[0]).toEqual([3, 21]);
});

const filling = (shape) =>
  boardGame({
    name: 'filling',
    players: ['Red', 'Blue'],
    board: shape,
    start: () => ({ cells: shape.contents(), turn: 0 }),
    legalMoves: ({ cells }) => shape.find(cells, EMPTY),
    apply: ({ cells, turn }, cell) => ({ cells: cells.with(cell, turn), turn: 1 - turn }),
    outcome: ({ cells }) => (cells.includes(EMPTY) ? undefined : {}),
  });

test.each([
  ['Reversi', reversi(), 8],
  ['Morris', morris(), 8],
  ['Hex', hex({ size: 5 }), 2],
  ['Connect Four', connectFour, 2],
  ['Breakthrough', breakthrough, 2],
  ['a hexagon', filling(hexBoard(3, { shape: 'hexagon' })), 12],
])('%s keeps only the symmetries of its rules', (_, game, count) => {
  expect(game.geometry!().symmetries).toHaveLength(count);
});

test('a state with too few cells, or with a piece that is not listed, says so', () => {
  const game = filling(squareBoard(1));
  expect(() => game.scene({ cells: [], turn: 0 })).toThrow(/an entry for each/);
  expect(() => game.scene({ cells: [2], turn: 0 })).toThrow(
    /holds 2, but the pieces are numbered 0 to 1/,
  );
});

describe('a game with no board', () => {
  const wild = boardGame({
    name: 'wild',
    players: ['Red', 'Blue'],
    pieces: [{ type: 'joker', shape: 'card' }],
    start: () => ({ scores: [0, 0], turn: 0 }),
    hands: () => [
      { player: 0, pieces: [0] },
      { kind: 'pile', pieces: [HIDDEN, HIDDEN], move: 'draw' },
    ],
    legalMoves: () => ['draw', { piece: 0, as: 'high' }, { piece: 0, as: 'low' }],
    apply: (_, move) => ({
      scores: typeof move === 'string' ? [2, 2] : [1, move.as.length],
      turn: 1,
    }),
    outcome: ({ scores, turn }) => (turn ? { scores } : undefined),
  });

  test('writes the choice in a move, and asks for it', () => {
    expect(played(wild).playText('joker')).toMatchObject({
      code: 'ambiguous-move',
      choices: [
        { text: 'joker=high', label: 'High' },
        { text: 'joker=low', label: 'Low' },
      ],
    });
  });

  test('draws by a click on the pile', () => {
    const path = wild.pathOf!(wild.start(), 'draw');
    expect([path, wild.moveFromPath!(wild.start(), path)]).toEqual([[at(0, 1, 'hand-2')], 'draw']);
  });

  test('is decided by its scores', () => {
    const endOf = (move) => wild.outcome(played(wild, move).state);
    expect(endOf('joker=high')).toMatchObject({ winner: 1, message: 'Blue wins by 4 to 1.' });
    expect(endOf('draw')).toEqual({
      reason: 'tie',
      message: 'Drawn, with 2 each.',
      scores: [2, 2],
    });
  });
});

describe('what a game need not write', () => {
  const sketch = {
    name: 'pairs',
    players: ['Red', 'Blue', 'Green', 'Yellow'],
    teams: [
      [0, 2],
      [1, 3],
    ],
    board,
    start: () => ({ cells: board.contents(), turn: 0 }),
    legalMoves: () => [0],
    apply: (state) => state,
    outcome: () => undefined,
  };

  test.each([
    [{ winner: 1 }, 'Blue and Yellow win: time is up.'],
    [{}, 'Drawn: time is up.'],
    [{ scores: [3, 1, 3, 1] }, 'Red and Green win by 3 to 1: time is up.'],
    [{ scores: [1, 1, 1, 1] }, 'Drawn, with 1 each: time is up.'],
  ])('the message of %j, with its cause', (verdict, message) => {
    const game = boardGame({ ...sketch, outcome: () => ({ ...verdict, because: 'time is up' }) });
    expect(game.outcome(game.start())).toMatchObject({ message });
    expect(game.outcome(game.start())).not.toHaveProperty('because');
  });

  test("a note on the panel of the viewer's partner", () => {
    const game = boardGame(sketch);
    const noted = (viewer) =>
      game.scene(game.start(), viewer).panels!.findIndex(({ note }) => note);
    expect([0, 3, undefined].map(noted)).toEqual([2, 1, -1]);
  });

  test('reserves, from their sizes', () => {
    const game = boardGame({ ...sketch, reserves: () => [1, 2] });
    expect(game.scene(game.start()).areas).toMatchObject([
      { kind: 'reserve', player: 0, pieces: [{ color: 'red' }] },
      { kind: 'reserve', player: 1, pieces: [{ color: 'blue' }, { color: 'blue' }] },
    ]);
  });

  test('a pass that is not listed is illegal, and not misspelt', () => {
    expect(played(boardGame(sketch)).playText('Pass')).toMatchObject({
      code: 'illegal-move',
      message: 'You cannot pass here. a1 is a legal move.',
    });
  });
});
