import { expect, test } from 'vitest';
import { alphaBetaBot, mctsBot, playGame } from '../../src/bots/index.js';
import { makeGame, Match, parseSavedMatch, perft } from '../../src/index.js';
import { thrown } from '../support/thrown.js';

/** One player calls a coin, which falls heads `heads` times in ten. */
function coinGame(heads: number) {
  return makeGame<{ call?: string; fell?: string }, string>({
    name: 'coin',
    players: ['Caller'],
    start: () => ({}),
    legalMoves: () => ['heads', 'tails'],
    chances: ({ call, fell }) =>
      call && !fell
        ? [
            { move: 'heads', weight: heads },
            { move: 'tails', weight: 10 - heads },
          ]
        : undefined,
    apply: (state, move) => (state.call ? { ...state, fell: move } : { call: move }),
    outcome: ({ call, fell }) => (fell ? (call === fell ? { winner: 0 } : {}) : undefined),
    scene: () => ({ rows: 1, cols: 1, pieces: [] }),
  });
}

const seeds = (length) => Array.from({ length }, (_, seed) => seed);
const fallOf = (game, options) => {
  const ply = new Match(game, options).playText('heads');
  return ply.ok && ply.rolls?.[0]?.text;
};

test.each([false, true])('results come as often as their weights say (secure: %s)', (secure) => {
  const heads = seeds(4000).filter((seed) => fallOf(coinGame(3), { seed, secure }) === 'heads');
  // Seven standard deviations either way.
  expect(Math.abs(heads.length - 1200)).toBeLessThan(200);
});

test('an undo is no way to roll again', () => {
  for (const seed of seeds(20)) {
    const match = new Match(coinGame(5), { seed });
    match.playText('heads');
    const { after } = match.undo()!;
    match.playText('tails');
    expect(match.state.fell).toBe(after.fell);
  }
});

test('a save shows the rolls apart from the plies, and replays them as they fell', () => {
  const game = coinGame(5);
  const match = new Match(game, { seed: 3 });
  match.playText('heads');
  const saved = parseSavedMatch(match.save());
  expect(saved).toMatchObject({ moves: ['heads'], rolls: { 1: [match.state.fell] } });
  for (const fell of ['heads', 'tails']) {
    expect(Match.load(game, { ...saved, rolls: { 1: [fell] } }).state.fell).toBe(fell);
  }
  expect(thrown(() => Match.load(game, { ...saved, rolls: { 1: ['edge'] } }))).toMatchObject({
    code: 'bad-save',
  });
});

test.each([alphaBetaBot, mctsBot])('%o plays the odds, and cannot foresee a roll', async (bot) => {
  const budget = { iterations: 300 };
  for (const [heads, call] of [
    [7, 'heads'],
    [3, 'tails'],
  ] as const) {
    expect((await bot(coinGame(heads)).choose({}, budget)).line).toEqual([call]);
  }
  const fair = coinGame(5);
  const games = await Promise.all(
    seeds(200).map((seed) => playGame(fair, [bot(fair)], { seed, budget })),
  );
  expect(Math.abs(games.filter(({ outcome }) => outcome.winner === 0).length - 100)).toBeLessThan(
    25,
  );
});

test('perft takes each result as a branch, and no roll as a ply', () => {
  const endless = { ...coinGame(5), legalMoves: () => ['heads', 'tails'] };
  expect([1, 2].map((depth) => perft(endless, {}, depth))).toEqual([2, 8]);
});

test('a weight that is no weight is named', () => {
  expect(thrown(() => fallOf(coinGame(NaN), {}))).toMatchObject({ code: 'broken-game' });
});

test('MCTS stops inside a playout', async () => {
  const stop = new AbortController();
  let plies = 0;
  const long = {
    ...coinGame(5),
    chances: undefined,
    legalMoves: () => ['heads'],
    outcome: () => undefined,
    apply(state) {
      if (++plies === 10) stop.abort();
      return state;
    },
  };
  expect((await mctsBot(long).choose({}, { signal: stop.signal })).move).toBe('heads');
  expect(plies).toBeLessThan(30);
});
