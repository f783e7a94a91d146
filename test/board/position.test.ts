import { expect, test } from 'vitest';
import { formatPath, parsePath } from '../../src/core/board/path.js';
import { at, directions, formatPosition, samePosition, step } from '../../src/index.js';

test('a position is a plain row and column', () => {
  expect(JSON.stringify(at(2, 0))).toBe('{"row":2,"col":0}');
  expect(formatPosition(at(2, -1))).toBe('(2,-1)');
  expect(samePosition(at(1, 2), at(1, 2))).toBe(true);
  expect(samePosition(at(1, 2), at(2, 1))).toBe(false);
});

test('steps go in eight different directions', () => {
  expect(step(at(3, 3), at(-1, 1), 2)).toEqual(at(1, 5));
  expect(new Set(directions.all.map(formatPosition)).size).toBe(8);
});

test.each(['2,2-3,3', '2 2 3 3', '(2,2) (3,3)', '[2,2]x[3,3]', '2,2 - 3,3'])(
  'reads the path %s',
  (text) => {
    expect(formatPath(parsePath(text)!)).toBe('2,2-3,3');
  },
);

test('a minus after a space or a comma is a sign', () => {
  expect(parsePath('2 0 3 -1')).toEqual([at(2, 0), at(3, -1)]);
  expect(parsePath('2,0-3,-1')).toEqual([at(2, 0), at(3, -1)]);
});

test.each(['2', '2,2-3', 'a,b', '1.5,2'])('"%s" is no path', (text) => {
  expect(parsePath(text)).toBeUndefined();
});
