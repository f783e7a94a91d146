import { setTimeout as delay } from 'node:timers/promises';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import connectFour from '../../examples/connect-four.js';
import {
  alphaBetaBot,
  eloInterval,
  mctsBot,
  playGame,
  randomBot,
  scoreInterval,
} from '../../src/bots/index.js';
import { checkers } from '../../src/games/checkers/index.js';
import { Match, Random } from '../../src/index.js';
import { guessing, smallGame, takeAway } from './small-games.js';

const after = (columns) =>
  Array.from(columns, Number).reduce(
    (state, col) => connectFour.apply(state, col),
    connectFour.start(),
  );

describe.each([randomBot, alphaBetaBot, mctsBot])('%o', (makeBot) => {
  const budget = { depth: 4, iterations: 300, seed: 3 };

  test('gives the same answer for the same seed, with a line that can be played', async () => {
    const bot = makeBot(connectFour);
    const choice = await bot.choose(connectFour.start(), budget);
    expect(await bot.choose(connectFour.start(), budget)).toEqual(choice);
    expect(choice.line[0]).toBe(choice.move);
    const match = new Match(connectFour);
    expect(choice.line.every((move) => match.play(move).ok)).toBe(true);
  });

  test('says when the game is over', async () => {
    await expect(makeBot(connectFour).choose(after('0101010'))).rejects.toMatchObject({
      code: 'game-over',
    });
  });

  test('answers when its signal fires, with no other bound in sight', async () => {
    const game = checkers();
    const signal = AbortSignal.timeout(20);
    const { move } = await makeBot(game).choose(game.start(), { timeMs: 1e9, signal });
    expect(game.check(game.start(), move)).toBeUndefined();
  });

  test('cannot see a secret', async () => {
    const game = guessing();
    for (let seed = 0; seed < 10; seed++) {
      const choose = (deal) => makeBot(game).choose(game.start(deal), { ...budget, seed });
      expect(await choose(0)).toEqual(await choose(1));
    }
  });
});

describe.each([alphaBetaBot, mctsBot])('%o', (makeBot) => {
  test.each([
    ['takes a win', '010102', 0],
    ['blocks a threat', '01010', 0],
  ])('%s', async (_name, columns, best) => {
    expect((await makeBot(connectFour).choose(after(columns), { depth: 4 })).move).toBe(best);
  });

  test('knows that a player may move twice', async () => {
    // Moving 1 keeps the turn, and whoever moves second wins.
    const game = smallGame({
      start: () => ({ turn: 0, plies: 0 }),
      legalMoves: (state) => (state.plies < 2 ? [0, 1] : []),
      apply: (state, move) => ({
        plies: state.plies + 1,
        turn: move ? state.turn : 1 - state.turn,
        last: state.turn,
      }),
      outcome: (state) =>
        state.plies < 2 ? undefined : { winner: state.last, reason: 'end', message: '' },
    });
    expect((await makeBot(game).choose(game.start(), { depth: 3 })).move).toBe(1);
  });
});

describe('alpha-beta', () => {
  test('has the value of plain minimax, with and without a table', async () => {
    const game = checkers();
    const minimax = (state, depth) =>
      depth === 0
        ? game.evaluate!(state)
        : Math.max(
            ...game
              .legalMoves(state)
              .map((move) => 0 - minimax(game.apply(state, move), depth - 1)),
          );
    await fc.assert(
      fc.asyncProperty(fc.nat(), async (seed) => {
        const random = new Random(seed);
        let state = game.start();
        for (let ply = 0; ply < 14; ply++)
          state = game.apply(state, random.pick(game.legalMoves(state)));
        const value = minimax(state, 4);
        for (const variant of [game, { ...game, hash: undefined }]) {
          expect((await alphaBetaBot(variant).choose(state, { depth: 4 })).value).toBe(value);
        }
      }),
      { numRuns: 5 },
    );
  });

  test('solves through transpositions what it cannot solve without, and counts the plies', async () => {
    const solve = (extra) =>
      alphaBetaBot(takeAway(34, extra)).choose({ stones: 34, turn: 0 }, { iterations: 20_000 });
    expect(await solve({ hash: (state) => 2 * state.stones + state.turn })).toMatchObject({
      move: 2,
      value: 1e6 - 17,
    });
    expect((await solve({})).value).toBe(0);
  });
});

test('MCTS plays the odds that resampling shows', async () => {
  const choice = await mctsBot(guessing()).choose({ secret: 1, turn: 0 }, { iterations: 2000 });
  expect(choice.move).toBe(0);
  expect(choice.value).toBeCloseTo(0.75, 1);
});

describe('playGame', () => {
  const game = takeAway(30);
  const against = (choose, options = {}) =>
    playGame(game, [randomBot(game), { name: 'odd', choose }], options);

  test('the seed fixes the opening, whoever plays', async () => {
    const opening = async (makeBot, seed) => {
      const bots = [makeBot(connectFour), makeBot(connectFour)];
      const { match } = await playGame(connectFour, bots, {
        seed,
        openingPlies: 6,
        budget: { depth: 1 },
      });
      return match.history.slice(0, 6).map((ply) => ply.text);
    };
    expect(await opening(randomBot, 1)).toEqual(await opening(alphaBetaBot, 1));
    expect(await opening(randomBot, 1)).not.toEqual(await opening(randomBot, 2));
  });

  test.each([
    ['bot-error', () => Promise.reject(new Error('boom')), /threw: boom/],
    ['illegal-move', async () => ({ move: 9 }), /illegal move. No\./],
    ['illegal-move', async () => undefined, /no move/],
    ['out-of-time', () => new Promise(() => {}), /took over 1003 ms/],
  ])('a bot forfeits with %s', async (reason, choose, message) => {
    const { outcome, forfeit } = await against(choose, { budget: { timeMs: 1 } });
    expect(forfeit).toBe(1);
    expect(outcome).toMatchObject({ winner: 0, reason, message: expect.stringMatching(message) });
  });

  test('a bot is handed its view, not the state', async () => {
    const seen = [];
    const spy = { name: 'spy', choose: async (state) => (seen.push(state), { move: 0 }) };
    await playGame(guessing(), [spy, spy], { seed: 1 });
    expect(seen).toEqual([{ turn: 0, secret: undefined }]);
  });
});

describe('intervals', () => {
  test('without draws, the score has Wilson’s interval', () => {
    const [low, score, high] = scoreInterval({ wins: 80, draws: 0, losses: 20 });
    expect([low.toFixed(4), score, high.toFixed(4)]).toEqual(['0.7112', 0.8, '0.8666']);
  });

  test('Elo follows the score, and stays finite for a clean sweep', () => {
    expect(eloInterval({ wins: 61, draws: 9, losses: 30 })).toEqual([44, 111, 179]);
    expect(eloInterval({ wins: 10, draws: 0, losses: 0 })).toEqual([166, 1200, 1200]);
  });

  test('a few draws leave room for doubt', () => {
    const [low, estimate, high] = eloInterval({ wins: 0, draws: 4, losses: 0 });
    expect([estimate, low]).toEqual([0, -high]);
    expect(high).toBeGreaterThan(100);
  });
});

test.each([5e6, -5e6, Infinity])(
  'alpha-beta takes no evaluation of %d for an ending',
  async (value) => {
    const game = takeAway(7, { evaluate: () => value });
    expect(await alphaBetaBot(game).choose(game.start(), { depth: 7 })).toMatchObject({
      move: 3,
      value: 999_997,
    });
  },
);

test('a time budget too long for a timer is no cause for a forfeit', async () => {
  const game = takeAway(1);
  const slow = { name: 'slow', choose: () => delay(5, { move: 1 }) };
  const { outcome } = await playGame(game, [slow, slow], { budget: { timeMs: 1e9 } });
  expect(outcome.reason).toBe('last');
});

test.each([alphaBetaBot, mctsBot])('%o ranks several moves when asked', async (bot) => {
  const match = new Match(connectFour);
  for (const col of [0, 6, 0, 6, 0, 6]) match.play(col);
  const { move, lines } = await bot(connectFour).choose(match.state, { depth: 2, lines: 3 });
  // Win, or else block, or else lose.
  expect(lines!.map((ranked) => ranked.move).slice(0, bot === mctsBot ? 1 : 2)).toEqual(
    bot === mctsBot ? [0] : [0, 6],
  );
  expect([lines!.length, lines![0]!.move]).toEqual([3, move]);
  expect(lines![0]!.value).toBeGreaterThan(lines![2]!.value);
});
