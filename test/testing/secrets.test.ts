import { expect, test } from 'vitest';
import { battleship } from '../../src/games/battleship/index.js';
import { chutesAndLadders } from '../../src/games/chutes-and-ladders/index.js';
import { whist } from '../../src/games/whist/index.js';
import { at, makeGame, Random } from '../../src/index.js';
import { checkGame } from '../../src/testing/index.js';

const blank = () => ({ rows: 1, cols: 3, pieces: [] });

/** One player peeks at a hidden number, or does not, and the other then ends the game. */
const peeking = (changes = {}) =>
  makeGame({
    name: 'peeking',
    players: ['One', 'Two'],
    start: (seed = 0) => ({ secret: new Random(seed).below(3), turn: 0 }),
    legalMoves: () => ['peek'],
    apply: (state) => ({ ...state, turn: state.turn + 1 }),
    outcome: ({ turn }) => (turn === 2 ? {} : undefined),
    view: (state, viewer) => (viewer === 0 ? state : { ...state, secret: -1 }),
    resample: (view, viewer, random) =>
      viewer === 0 ? view : { ...view, secret: random.below(3) },
    scene: blank,
    ...changes,
  });

/** Both choose a number at once. */
const choosing = (changes = {}) =>
  makeGame({
    name: 'choosing',
    players: ['One', 'Two'],
    start: () => ({ chosen: [0, 0], turn: 0 }),
    due: ({ chosen }) => [0, 1].filter((player) => !chosen[player]),
    legalMoves: () => [1, 2, 3],
    apply: ({ chosen, turn }, move) => ({ chosen: chosen.with(turn, move), turn }),
    outcome: ({ chosen }) => (chosen.includes(0) ? undefined : {}),
    view: (state, viewer) => ({
      ...state,
      chosen: state.chosen.map((n, who) => (who === viewer ? n : -Math.abs(Math.sign(n)) || 0)),
    }),
    resample: (view, _, random) => ({
      ...view,
      chosen: view.chosen.map((n) => (n < 0 ? 1 + random.below(3) : n)),
    }),
    scene: blank,
    ...changes,
  });

const ships = battleship();
const chutes = chutesAndLadders({ players: 3 });

test.each([
  [
    'writes a secret choice in full',
    { ...ships, publicText: (state, move) => ships.formatMove(state, move) },
    /The text of a move tells/,
  ],
  [
    'describes a secret',
    peeking({ describeMove: ({ secret }) => `It is ${secret}.` }),
    /describeMove\(\) tells Two/,
  ],
  [
    'highlights a secret',
    peeking({ pathOf: ({ secret }) => [at(0, Math.max(0, secret))] }),
    /highlighted last move tells Two/,
  ],
  [
    'reshuffles what was seen',
    peeking({ reshuffle: (state) => ({ ...state, secret: 9 }) }),
    /changes something that One has seen/,
  ],
  [
    'leaves a choice made at once in the open',
    choosing({ view: undefined, resample: undefined }),
    /can read a choice made at once/,
  ],
  [
    'gives the turn to a player who is not due',
    { ...choosing(), turn: () => 0, actingAs: (state) => state },
    /does not give Two the turn/,
  ],
  [
    'has a player in two teams',
    {
      ...whist(),
      teams: [
        [0, 2],
        [2, 3],
      ],
    },
    /nobody in two/,
  ],
  [
    'parts partners',
    peeking({
      teams: [[0, 1]],
      outcome: () => ({ ranks: [1, 2] }),
      view: undefined,
      resample: undefined,
    }),
    /Partners share a place/,
  ],
  [
    'has a path in an area that it does not draw',
    peeking({ pathOf: () => [at(0, 0, 'hand')] }),
    /leaves the board/,
  ],
  ['lets a leaver move', { ...chutes, leave: (state) => state }, /to move again after leave/],
  ['has negative features', peeking({ features: () => [-1] }), /no whole number from 0/],
])('a game is caught when it %s', (_, game, complaint) => {
  expect(() => checkGame<unknown, unknown>(game)).toThrow(complaint);
});

test('the sound games are not, and progress is reported', () => {
  const reports: unknown[] = [];
  checkGame(peeking());
  checkGame(choosing(), { onProgress: (progress) => reports.push(progress) });
  expect([reports.length, reports.at(-1)]).toEqual([40, { game: 20, games: 20, plies: 2 }]);
});
