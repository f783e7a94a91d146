import { describe, expect, test, vi } from 'vitest';
import connectFour from '../../examples/connect-four.js';
import { botSeed } from '../../src/bots/bot.js';
import { alphaBetaBot, deepen, mctsBot, randomBot } from '../../src/bots/index.js';
import { createBot, levelsOf } from '../../src/bots/roster.js';
import { deriveSeed } from '../../src/core/game/random.js';
import { definitionOf } from '../../src/core/game/definition.js';
import { battleship } from '../../src/games/battleship/index.js';
import { hex } from '../../src/games/hex/index.js';
import { Random } from '../../src/index.js';
import { guessing, smallGame, takeAway } from './small-games.js';

/** Player 0 picks one of `outcomes`. */
const picking = (outcomes, extra = {}) =>
  smallGame({
    start: () => ({ turn: 0 }),
    legalMoves: ({ pick }) => (pick === undefined ? [...outcomes.keys()] : []),
    apply: (_, pick) => ({ turn: 1, pick }),
    outcome: ({ pick }) => outcomes[pick] && { reason: 'end', message: '', ...outcomes[pick] },
    ...extra,
  });

/** Both choose at once, and `payoff` names the winner. */
const atOnce = (choices, payoff) =>
  smallGame({
    start: () => ({ turn: 0, picks: [undefined, undefined] }),
    due: ({ picks }) => [0, 1].filter((player) => picks[player] === undefined),
    actingAs: (state, turn) => ({ ...state, turn }),
    legalMoves: ({ picks }) => (picks.includes(undefined) ? choices : []),
    apply: ({ picks, turn }, pick) => ({ picks: picks.with(turn, pick), turn: 1 - turn }),
    outcome: ({ picks }) =>
      picks.includes(undefined)
        ? undefined
        : { winner: payoff(...picks), reason: 'end', message: '' },
  });

describe.each([alphaBetaBot, mctsBot])('%o', (makeBot) => {
  const choose = (game) => makeBot(game).choose(game.start(), { iterations: 500 });

  test('plays for its partner', async () => {
    const extra = {
      players: ['N', 'E', 'S', 'W'],
      teams: [
        [0, 2],
        [1, 3],
      ],
    };
    expect((await choose(picking([{ winner: 1 }, {}, { winner: 2 }], extra))).move).toBe(2);
  });

  test('plays for second place when first is out of reach', async () => {
    const outcomes = [
      [3, 1, 2],
      [2, 1, 3],
      [3, 2, 1],
    ].map((ranks) => ({ ranks, winner: ranks.indexOf(1) }));
    expect((await choose(picking(outcomes, { players: ['A', 'B', 'C'] }))).move).toBe(1);
  });

  test('plays the odds of a secret, whatever the seed', async () => {
    const game = guessing();
    for (let seed = 0; seed < 10; seed++)
      expect((await makeBot(game).choose(game.start(1), { iterations: 1000, seed })).move).toBe(0);
  });
});

describe('mcts', () => {
  test('proves a win and a loss, and stops there', async () => {
    const solve = (stones) =>
      mctsBot(takeAway(stones)).choose({ stones, turn: 0 }, { iterations: 1e6 });
    const [won, lost] = [await solve(10), await solve(12)];
    expect([won.move, won.value, lost.value]).toEqual([2, 1, 0]);
    expect(won.iterations + lost.iterations).toBeLessThan(10_000);
  });

  test('keeps its tree between timed moves, but not under a count of playouts', async () => {
    const [game, timed] = [takeAway(14), { timeMs: 1e6 }];
    const later = { stones: 11, turn: 0 };
    const fresh = await mctsBot(game).choose(later, { iterations: 1e6 });
    const bot = mctsBot(game);
    await bot.choose(game.start(), timed);
    expect(await bot.choose(later, timed)).toMatchObject({ move: 3, value: 1, iterations: 1 });
    expect(await bot.choose(later, { iterations: 1e6 })).toEqual(fresh);
    expect(fresh.iterations).toBeGreaterThan(1);
  });

  test('opens Hex away from the edge, with a few playouts for each cell', async () => {
    // With the swap rule, a weak opening is the right one.
    const rules = hex({ size: 7 });
    const game = {
      ...rules,
      apply: (state, move) => ({ ...rules.apply(state, move), canSwap: false }),
    };
    for (const seed of [1, 2]) {
      const { move } = await mctsBot(game).choose(game.start(), { iterations: 2500, seed });
      expect(game.formatMove(game.start(), move)).toMatch(/^[b-f][2-6]$/);
    }
  });

  test('does not take a choice made at once to be seen by the other player', async () => {
    // 0 is a sure draw. Any other pick wins unless it is guessed, so it loses to one who peeks.
    const game = atOnce([0, 1, 2, 3, 4], (mine, theirs) =>
      mine === 0 ? undefined : Number(mine === theirs),
    );
    const picks = new Set();
    for (let seed = 0; seed < 20; seed++)
      picks.add((await mctsBot(game).choose(game.start(), { iterations: 1000, seed })).move);
    expect(picks).toEqual(new Set([1, 2, 3, 4]));
  });

  test('never makes a move of no weight in a playout', async () => {
    const apply = vi.fn(takeAway(0).apply);
    const game = takeAway(200, { apply });
    const bot = mctsBot(game, { playoutWeight: (_, take) => Number(take === 1) });
    await bot.choose(game.start(), { iterations: 3 });
    const late = apply.mock.calls.filter(([{ stones }]) => stones < 190);
    expect(new Set(late.map(([, take]) => take))).toEqual(new Set([1]));
  });

  test('cuts a playout short with evaluate', async () => {
    const endless = smallGame({
      start: () => ({ turn: 0, lead: 0 }),
      legalMoves: () => [0, 1, 2],
      apply: ({ turn, lead }, gain) => ({ turn: 1 - turn, lead: -lead - gain }),
      outcome: () => undefined,
      evaluate: ({ lead }) => lead,
    });
    const choice = await mctsBot(endless, { cutAfter: 1 }).choose(endless.start(), {
      iterations: 300,
    });
    expect(choice.move).toBe(2);
    expect(() => mctsBot(connectFour, { cutAfter: 2 })).toThrow('evaluate()');
  });
});

describe('alpha-beta', () => {
  test('follows forcing moves past its depth', async () => {
    // Move 1 takes a pawn, and lets the other player take a queen with move 9.
    const game = smallGame({
      start: () => ({ turn: 0, lead: 0 }),
      legalMoves: ({ last }) => (last === undefined ? [0, 1] : last === 1 ? [0, 9] : [0]),
      apply: ({ turn, lead }, last) => ({ turn: 1 - turn, lead: -lead - last, last }),
      outcome: () => undefined,
      evaluate: ({ lead }) => lead,
    });
    const choose = (options) => alphaBetaBot(game, options).choose(game.start(), { depth: 1 });
    expect(await choose({})).toMatchObject({ move: 1, value: 1 });
    expect(await choose({ isForcing: (_, move) => move > 0 })).toMatchObject({ move: 0, value: 0 });
  });

  test('fires beside a hit in Battleship', async () => {
    const [game, random] = [battleship(), new Random(1)];
    let state = game.start();
    for (let ship = 0; ship < 10; ship++)
      state = game.apply(state, random.pick(game.legalMoves(state)));
    const hit = state.fleets[1][0][2];
    state = { ...game.apply(state, hit), turn: 0 };
    const { move } = await alphaBetaBot(game).choose(state, { iterations: 4000 });
    expect([1, 10]).toContain(Math.abs(Number(move) - hit));
  });
});

describe('deepen', () => {
  const VALUES = [
    { a: 3, b: 2, c: 1 },
    { a: 1, b: 5, c: 9 },
  ];
  const rank = (calls, extra = {}) =>
    deepen({
      moves: ['c', 'b', 'a'],
      maxDepth: 2,
      valueOf: (move, depth) => (calls-- > 0 ? VALUES[depth - 1][move] : undefined),
      ...extra,
    });

  test.each([
    [0, 'c', 0],
    [3, 'a', 1],
    [5, 'c', 2],
  ])('stopped after %d moves, it gives %s at depth %d', async (calls, move, depth) => {
    expect(await rank(calls)).toMatchObject({ rated: [{ move }], depth });
  });

  test('values a played move however bad it is', async () => {
    const { rated } = await rank(6, { played: 'a' });
    expect(rated).toEqual([
      { move: 'c', value: 9 },
      { move: 'a', value: 1 },
    ]);
  });
});

describe('levels', () => {
  const opened = { definition: definitionOf(connectFour), game: connectFour };
  const score = async (names) => {
    const bots = names.map((name) =>
      name === 'random' ? randomBot(connectFour) : createBot(opened, name),
    );
    let wins = 0;
    for (let number = 0; number < 20; number++) {
      let state = connectFour.start();
      for (let ply = 0; !connectFour.outcome(state); ply++) {
        const { move } = await bots[(ply + number) % 2].choose(state, { seed: 100 * number + ply });
        state = connectFour.apply(state, move);
      }
      wins += Number(connectFour.outcome(state)?.winner === number % 2);
    }
    return wins;
  };

  test('a game with no word on them has eight, and the higher beats the lower', async () => {
    expect([...levelsOf(opened.definition).keys()]).toHaveLength(8);
    expect(await score(['improver', 'beginner'])).toBeGreaterThan(16);
    expect(await score(['beginner', 'random'])).toBeLessThan(20);
  });
});

test("bots' seeds differ by ply and player, and are no stream of the deal", () => {
  const seeds = [0, 1, 2].flatMap((ply) => [0, 1].map((player) => botSeed(7, ply, player)));
  expect(new Set([...seeds, botSeed(8, 0, 0), botSeed(7 + 2 ** 32, 0, 0)]).size).toBe(8);
  const streams = Array.from({ length: 20 }, (_, stream) => deriveSeed(7, stream - 10));
  expect(seeds.filter((seed) => streams.includes(seed))).toEqual([]);
});
