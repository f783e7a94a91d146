import { expect, test } from 'vitest';
import { hex } from '../../src/games/hex/index.js';
import { perft } from '../../src/index.js';
import { played } from './support.js';

const game = hex({ size: 3 });

test('perft counts the swap', () => {
  const five = hex({ size: 5 });
  expect([1, 2].map((depth) => perft(five, five.start(), depth))).toEqual([25, 625]);
});

test('a swap mirrors the first stone, and only the second move may be one', () => {
  const match = played(game, 'c1 swap');
  expect(game.scene(match.state).pieces).toMatchObject([{ row: 2, col: 0, color: 'blue' }]);
  expect(match.playText('swap')).toMatchObject({ code: 'no-swap' });
  expect(played(game, 'c1 swap b2').playText('swap')).toMatchObject({ code: 'no-swap' });
});

test.each([
  ['c1 a1 b2 b1 a3', 0],
  ['a1 a3 b1 b2 a2 c1', 1],
  ['a1 b1 b2 c1 c3', undefined],
  ['a1 a2 b1 a3 c1', undefined],
])('after %s the winner is %s', (moves, winner) => {
  expect(game.outcome(played(game, moves).state)?.winner).toBe(winner);
});
