import { expect, test } from 'vitest';
import { reversi } from '../../src/games/reversi/index.js';
import { at, perft } from '../../src/index.js';
import { notations, played } from './support.js';

const game = reversi();

test('perft has the published counts', () => {
  const counts = [4, 12, 56, 244, 1396, 8200, 55_092, 390_216, 3_005_288];
  const checked = counts.slice(0, process.env.GRIDWRIGHT_DEEP ? 9 : 7);
  expect(checked.map((_, depth) => perft(game, game.start(), depth + 1))).toEqual(checked);
});

test('each refusal has its reason', () => {
  const match = played(game);
  expect(notations(game, match.state)).toEqual(['d3', 'c4', 'f5', 'e6']);
  expect(match.playText('a1')).toMatchObject({ code: 'no-flips', squares: [at(0, 0)] });
  expect(match.playText('d4')).toMatchObject({ message: 'There is already a white disc on d4.' });
  expect(match.playText('pass')).toMatchObject({ code: 'must-play' });
  expect(match.playText('j9')).toMatchObject({ code: 'off-board' });
});

test('a player with no move passes', () => {
  const match = played(game, 'd3 c3 b3 b2 f5 a3 a1 c1');
  expect(notations(game, match.state)).toEqual(['pass']);
});

test('the game ends when neither can move', () => {
  const { state } = played(game, 'e6 f4 e3 f6 g5 d6 e7 f5 c5');
  expect(game.outcome(state)).toMatchObject({ winner: 0, scores: [13, 0] });
});
