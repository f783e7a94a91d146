import { describe, expect, test } from 'vitest';
import connectFour from '../../examples/connect-four.js';
import { nodeHost } from '../../src/apps/cli/open-game.js';
import { builtInGames } from '../../src/games/built-in.js';
import { createGame, Match, perft, refuse } from '../../src/index.js';
import { checkGame, ConformanceError } from '../../src/testing/index.js';
import { guessing, takeAway } from '../bots/small-games.js';
import { VARIANTS } from '../draughts/support.js';
import { thrown } from '../support/thrown.js';

test.each([
  ['checkers', {}, 3],
  ['eenvg', {}, 10],
  ...VARIANTS.map((variant) => ['draughts', { variant }, 3]),
  ['chess', {}, 2],
  ['chess', { position: 'r3k2r/1P4P1/8/2pPp3/8/8/1p4p1/R3K2R w KQkq e6' }, 2],
  ['go', { size: 2, rules: 'tromp-taylor' }, 10],
  ['go', { size: 4, rules: 'new-zealand' }, 5],
  ['go', { size: 5, rules: 'japanese' }, 5],
  ['go', { size: 7, handicap: 3 }, 1],
  ['tic-tac-toe', {}, 20],
  ['tic-tac-toe', { rows: 5, cols: 6, line: 4 }, 3],
  ['chutes-and-ladders', { players: 4 }, 2],
  ['reversi', {}, 1],
  ['hex', { size: 5 }, 3],
  ['morris', {}, 1],
  ['backgammon', {}, 1],
  ['battleship', {}, 1],
  ['whist', {}, 1],
  ['crossword', {}, 1],
  ['crossword', { players: 3 }, 1],
])('%s %j conforms', async (name, settings, games) => {
  const { default: definition } = await builtInGames.get(name)!();
  const game = await createGame(definition, settings, nodeHost);
  expect(checkGame(game, { games }).plies).toBeGreaterThan(games);
});

test('Connect Four conforms, and has its published move counts', () => {
  expect(checkGame(connectFour, { games: 5 }).games).toBe(5);
  const [depth, leaves] = process.env.GRIDWRIGHT_DEEP ? [8, 5_673_234] : [7, 823_536];
  expect(perft(connectFour, connectFour.start(), depth)).toBe(leaves);
});

describe('a broken game is caught', () => {
  const sound = takeAway(20);
  const broken = (changes) => ({ ...sound, ...changes });
  const endingWith = (changes) =>
    broken({ outcome: (state) => sound.outcome(state) && { ...sound.outcome(state), ...changes } });
  let deals = 0;

  test.each([
    [
      'lists a move that it refuses',
      broken({
        check: (state, take) => (take === 3 ? refuse('no', 'No.') : sound.check(state, take)),
      }),
      /lists 3, but check/,
    ],
    [
      'accepts a move that it does not list',
      broken({ check: () => undefined }),
      /accepts \d, but legalMoves/,
    ],
    [
      'lists a move twice',
      broken({ legalMoves: (state) => [...sound.legalMoves(state), 1] }),
      /both written 1/,
    ],
    [
      'cannot read its notation',
      broken({ formatMove: (_state, take) => `#${take}` }),
      /cannot read #/,
    ],
    ['misreads its notation', broken({ parseMove: () => 1 }), /as another move/],
    [
      'changes its input',
      broken({ apply: (state, take) => Object.assign(state, sound.apply(state, take)) }),
      /changed its input/,
    ],
    [
      'uses chance of its own',
      broken({ apply: (state, take) => ({ ...sound.apply(state, take), luck: deals++ }) }),
      /two results/,
    ],
    [
      'does not replay',
      broken({
        start: () => ({ ...sound.start(), deal: deals++ }),
        apply: (state, take) => ({ ...state, ...sound.apply(state, take) }),
      }),
      /replays to another state/,
    ],
    ['never ends', broken({ apply: (state) => ({ ...state }) }), /did not end in 50 plies/],
    ['gets stuck', broken({ outcome: () => undefined }), /no legal move, yet/],
    ['has a player too many', broken({ turn: () => 2 }), /Player 2 is not/],
    ['writes a draw as null', endingWith({ winner: null }), /Player null .* leave winner out/],
    ['gives its winner as text', endingWith({ winner: '0' }), /Player "0" is not/],
    ['ends with no message', endingWith({ message: undefined }), /a reason and a message/],
    ['cannot evaluate', broken({ evaluate: () => NaN }), /evaluate\(\) gives NaN/],
    [
      'refuses with a code alone',
      broken({ check: (state, take) => sound.check(state, take) && refuse('no') }),
      /needs a code and a message/,
    ],
    [
      'draws off the board',
      broken({ scene: () => ({ rows: 1, cols: 1, pieces: [{ row: 1, col: 0, type: 'x' }] }) }),
      /off the board/,
    ],
    [
      'refuses without a reason',
      broken({ check: (state, take) => sound.check(state, take) && refuse('no', '') }),
      /needs a code and a message/,
    ],
    ['throws', broken({ scene: () => JSON.parse('{') }), /The game threw/],
    [
      'leaves its secret in the view',
      guessing({
        view: (state) => state,
        resample: (view) => ({ ...view, secret: 1 - view.secret }),
      }),
      /holds something that resample/,
    ],
    [
      'never resamples',
      guessing({ view: (state) => state, resample: (view) => view }),
      /never draws anything/,
    ],
    [
      'shows its secret',
      guessing({
        scene: (state) => ({ rows: 1, cols: 1, pieces: [], caption: `${state.secret}` }),
      }),
      /scene\(\) shows something/,
    ],
  ])('when it %s', (_name, game, complaint) => {
    const error = thrown(() => checkGame(game, { maxPlies: 50 }));
    expect(error).toBeInstanceOf(ConformanceError);
    expect(error.message).toMatch(complaint);
  });

  test('and the sound versions are not', () => {
    expect([checkGame(sound).games, checkGame(guessing()).games]).toEqual([20, 20]);
  });

  test('with the seed and the moves that reproduce it', () => {
    const game = broken({ turn: (state) => (state.stones === 7 ? 5 : state.turn) });
    const { seed, moves, message } = thrown(() => checkGame(game));
    expect(message).toContain(`seed: ${seed}\n  moves: ${JSON.stringify(moves)}`);
    const match = new Match(game, { seed });
    for (const move of moves) match.playText(move);
    expect(match.state.stones).toBe(7);
    expect(thrown(() => checkGame(game, { seed, games: 1 })).message).toBe(message);
  });

  test('by name, when it lacks a member', () => {
    expect(() => checkGame(broken({ outcome: undefined, view: () => ({}) }))).toThrow(
      'it lacks outcome() and resample().',
    );
  });
});
