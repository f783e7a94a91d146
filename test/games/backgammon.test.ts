import { expect, test } from 'vitest';
import { backgammon } from '../../src/games/backgammon/index.js';
import { at } from '../../src/index.js';
import { notations, played } from './support.js';

const game = backgammon();
const USUAL = { 6: 5, 8: 3, 13: 5, 24: 2 };

/** White is to play `roll`. Each side is counted its own way, and what is not listed is off. */
function position(roll, white: object = USUAL, black: object = USUAL) {
  const men = [white, black].map((counts) => {
    const onBoard = Object.values(counts).reduce((sum, number) => sum + number, 0);
    return Array.from({ length: 26 }, (_, point) => (point ? (counts[point] ?? 0) : 15 - onBoard));
  });
  return game.apply({ men, turn: 0, roll: [1, 2], dice: [] }, { roll });
}
const answer = (state, text) => played(game, '', state).playText(text);

test('the first roll is no double, and the higher die starts', () => {
  const starts = game.chances!(game.start())!.map(({ move }) => game.apply(game.start(), move));
  expect(starts).toHaveLength(30);
  expect(starts.every(({ turn, dice }) => turn === Number(dice[1]! > dice[0]!))).toBe(true);
});

// As GNU Backgammon counts them.
test.each([
  [[2, 1], 15],
  [[6, 5], 7],
  [[1, 1], 42],
  [[2, 2], 75],
  [[5, 5], 4],
])('the opening %j has %i plays', (roll, plays) => {
  expect(game.legalMoves(position(roll))).toHaveLength(plays);
});

test('both dice are played if they can be, and else the higher', () => {
  expect(notations(game, position([6, 1], { 13: 1 }, { 19: 2 }))).toEqual(['13/7']);
  const state = position([6, 1], { 13: 1, 9: 1 }, { 22: 2, 19: 2, 23: 2 });
  expect(answer(state, '9/8').ok).toBe(true);
  expect(answer(state, '13/12')).toMatchObject({ code: 'unplayed-dice' });
});

test.each([
  [[6, 2], '13/11 24/18', '24/18 13/11'],
  [[6, 5], '24/13', '24/18 18/13'],
  [[3, 3], '8/5(2), 6/3 (2)', '8/5 8/5 6/3 6/3'],
  [[6, 2], '24/18', '24/18'],
])('with %j, %s is read', (roll, text, written) => {
  expect(answer(position(roll), text)).toMatchObject({ ok: true, text: written });
});

test('a long step hits on its way only if it says so, or must', () => {
  const one = position([4, 2], { 13: 1 }, { 16: 1 });
  expect(answer(one, '13/7')).toMatchObject({ text: '13/11 11/7' });
  expect(answer(one, '13/9*/7')).toMatchObject({ text: '13/9* 9/7' });
  expect(answer(position([4, 2], { 13: 1 }, { 16: 1, 14: 1 }), '13/7')).toMatchObject({
    code: 'ambiguous-move',
  });
});

test.each([
  ['blocked', position([5, 2]), '24/19'],
  ['backward', position([5, 2]), '6/8'],
  ['empty-square', position([5, 2]), '7/2'],
  ['wrong-distance', position([5, 2]), '13/10'],
  ['not-home', position([6, 2]), '6/off'],
  ['too-far', position([5, 2]), '13/8 13/11 6/4'],
  ['unplayed-dice', position([5, 2]), 'pass'],
  ['on-the-bar', position([5, 2], { 25: 1, 13: 2 }), '13/8'],
  ['wrong-distance', position([5, 1], { 6: 1, 3: 1 }), '3/off'],
  ['bad-notation', position([5, 2]), '26/21'],
  ['bad-notation', position([5, 2]), ''],
])('%s', (code, state, text) => {
  expect(answer(state, text)).toMatchObject({ code });
});

test('a checker that cannot enter passes', () => {
  const state = position([6, 6], { 25: 1, 13: 2 });
  expect(notations(game, state)).toEqual(['pass']);
  expect(answer(state, 'pass').ok).toBe(true);
});

test('a turn is also played a checker at a time, by its points', () => {
  const match = played(game, '', position([6, 2]));
  match.play(game.moveFromPath!(match.state, [at(0, 0), at(1, 1)]));
  expect([match.history[0]?.text, match.state.turn, match.state.dice]).toEqual(['13/11', 0, [6]]);
});

test.each([
  ['single', { 6: 14 }, 1],
  ['gammon', { 18: 15 }, 2],
  ['backgammon', { 19: 1, 6: 14 }, 3],
])('a %s win', (reason, black, points) => {
  const { state } = played(game, '2/off', position([6, 5], { 2: 1 }, black));
  expect(game.outcome(state)).toMatchObject({ winner: 0, reason, scores: [points, 0] });
});

test.each([
  ['blocked', '24/19 19/13', USUAL],
  ['blocked', '24/19/13', { 6: 2, 7: 1 }],
  ['wrong-distance', '24/20 20/13', USUAL],
  ['wrong-distance', '24/17/13', { 7: 1 }],
])('a route that is spelled out is the one that is judged: %s, %s', (code, text, black) => {
  expect(answer(position([6, 5], USUAL, black), text)).toMatchObject({ code });
});

test('a play is told with the roll that it used, and not the next', () => {
  expect(game.describeMove!(position([3, 3]), [[8, 5]])).toEqual({
    message: 'White plays 8/5.',
    details: { roll: '3-3' },
  });
});
