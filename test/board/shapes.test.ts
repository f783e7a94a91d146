import { expect, test } from 'vitest';
import { at, cardTable, directions, EMPTY, graphBoard, hexBoard } from '../../src/index.js';
import {
  deal,
  diceRolls,
  HIDDEN,
  Random,
  redeal,
  sideBySide,
  squareBoard,
} from '../../src/index.js';

const namesOn = (board) => (cells) => cells.map((cell) => board.name(cell)).join(' ');
const around = (board, name) =>
  namesOn(board)(board.neighbours(board.cell(name)).toSorted((a, b) => a - b));

test('squares are named as in chess, and lie in eight directions or those given', () => {
  const board = squareBoard(3, 4);
  expect(namesOn(board)(board.cells.slice(0, 5))).toBe('a3 b3 c3 d3 a2');
  expect(around(board, 'A1')).toBe('a2 b2 b1');
  expect(around(squareBoard(3, 4, { directions: directions.orthogonal }), 'a1')).toBe('a2 b1');
  expect(namesOn(board)(board.neighbours(board.cell('a1'), [at(-2, 1), at(2, 1)]))).toBe('b3');
  expect(board.lines(3)).toHaveLength(14);
  expect(squareBoard(1, 28).name(27)).toBe('ab1');
});

test('a hole has no cell, and breaks lines and rays', () => {
  const board = squareBoard(1, 5, { holes: ['d1'] });
  expect([board.cells.length, board.cellAt(at(0, 3))]).toEqual([4, undefined]);
  expect(namesOn(board)(board.ray(0, at(0, 1)))).toBe('b1 c1');
  expect([board.lines(3).length, board.span(0, 3)]).toEqual([1, []]);
});

test('hexagons have six neighbours, in a rhombus or a hexagon', () => {
  expect(around(hexBoard(3), 'b2')).toBe('b1 c1 a2 c2 a3 b3');
  const board = hexBoard(5, { shape: 'hexagon' });
  expect(board.cells).toHaveLength(61);
  expect(board.cells.filter((cell) => board.neighbours(cell).length === 3)).toHaveLength(6);
  expect(namesOn(board)(board.side('top-left'))).toBe('e1 d2 c3 b4 a5');
  expect(() => board.side('left')).toThrow(/no side called/);
});

test('a graph follows its lines', () => {
  const board = graphBoard(['a1 c1 e1', 'c1 c3']);
  expect([around(board, 'c1'), board.position(board.cell('c3'))]).toEqual(['c3 a1 e1', at(0, 2)]);
  expect(board.rays(board.cell('a1')).map(namesOn(board))).toEqual(['c1 e1']);
  const star = graphBoard(['hub rim'], { points: { rim: [1.5, 0], hub: [0, 2] } });
  expect(around(star, 'hub')).toBe('rim');
});

test('groups join like pieces', () => {
  const board = hexBoard(3);
  const cells = board.contents({ c1: 0, b2: 0, a3: 0, c3: 0, a1: 1 });
  expect(namesOn(board)(board.group(cells, board.cell('c1')))).toBe('c1 b2 a3');
  expect(
    ['b2', 'c3'].map((name) => board.connects(cells, board.cell(name), ['top', 'bottom'])),
  ).toEqual([true, false]);
  expect([board.inLine(cells, board.cell('b2'), 3), board.find(cells, EMPTY).length]).toEqual([
    true,
    4,
  ]);
});

test('boards side by side share no line', () => {
  const board = sideBySide(squareBoard(2), squareBoard(2));
  expect([board.part(4), board.position(4), board.span(3, 4)]).toEqual([
    1,
    at(0, 0, 'board-2'),
    [],
  ]);
  expect(board.step(4, at(1, 1))).toBe(7);
});

test.each([
  [() => squareBoard(0), 'bad-size'],
  [() => hexBoard(2.5, { shape: 'hexagon' }), 'bad-size'],
  [() => squareBoard(2, 2, { holes: ['z9'] }), 'off-board'],
  [() => graphBoard(['hub rim']), 'bad-option'],
  [() => graphBoard(['p q'], { points: { p: [0, 0], q: [0, 0] } }), 'bad-option'],
  [() => graphBoard(['p r'], { points: { p: [0, 0] } }), 'off-board'],
  [() => squareBoard(2).name(4), 'bad-option'],
  [() => cardTable(9), 'bad-option'],
])('%s is %s', (make, code) => {
  expect(make).toThrow(expect.objectContaining({ code }));
});

test('dice are weighted by the ways that they fall', () => {
  const rolls = diceRolls(3);
  expect([rolls.length, rolls.reduce((sum, { weight }) => sum + weight, 0)]).toEqual([56, 216]);
  expect(rolls).toContainEqual({ move: { roll: [6, 6, 1] }, weight: 3 });
});

test('a redeal finds the one deal that fits, or says that there is none', () => {
  expect(deal([5, 2, 9, 1, 7], 2, 2)).toEqual([
    [2, 5],
    [1, 9],
  ]);
  const hands = [[HIDDEN], [HIDDEN], [HIDDEN, 3]];
  for (let seed = 0; seed < 20; seed++) {
    const dealt = redeal(hands, [0, 1, 2, 3], new Random(seed), (hand, piece) => piece <= hand);
    expect(dealt).toEqual([[0], [1], [2, 3]]);
  }
  expect(() => redeal(hands, [0, 1, 2], new Random(0), (_, piece) => piece > 0)).toThrow(/no deal/);
});
