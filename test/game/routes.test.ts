import { expect, test } from 'vitest';
import { at } from '../../src/core/board/position.js';
import { routesOf } from '../../src/session/routes.js';

const inRow = (...cols: number[]) => cols.map((col) => at(0, col));

test('a stop may move within its gap, but never past a piece', () => {
  expect(routesOf(inRow(0, 4, 8), inRow(0, 2, 6), () => true)).toEqual([
    inRow(0, 4, 8),
    inRow(0, 3, 8),
    inRow(0, 5, 8),
  ]);
});

test('a stop at a corner stays where it is', () => {
  const path = [at(0, 0), at(4, 4), at(0, 8)];
  expect(routesOf(path, [at(1, 1), at(1, 7)], () => true)).toEqual([path]);
});

test('a route that the game refuses is left out', () => {
  const ring = [...inRow(0, 4, 8), at(4, 4), at(0, 0)];
  expect(routesOf(ring, inRow(2, 6), () => false)).toEqual([ring]);
});
