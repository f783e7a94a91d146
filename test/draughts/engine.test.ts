import fc from 'fast-check';
import { expect, onTestFinished, test, vi } from 'vitest';
import { playGame, randomBot } from '../../src/bots/index.js';
import { Match } from '../../src/core/game/match.js';
import definition from '../../src/games/draughts/definition.js';
import { fallibleEngine } from '../../src/games/draughts/engine/engine.js';
import { levels } from '../../src/games/draughts/engine/on-demand.js';
import {
  draughts,
  draughtsEngine,
  formatFen,
  type DraughtsMove,
  type DraughtsState,
  type DraughtsVariant,
} from '../../src/games/draughts/index.js';
import { played, scatteredGames, VARIANTS } from './support.js';

test('it gives up a man to take two', async () => {
  const game = draughts({ position: 'W:W32,27,24,22:B20,15,10,7' });
  const { move, value } = await draughtsEngine(game).choose(game.start(), { depth: 10 });
  expect(game.formatMove(game.start(), move)).toBe('27-23');
  expect(value).toBeGreaterThan(50);
});

test('it keeps near its budget on a board full of kings, where exchanges seem endless', async () => {
  const kings = (first) => Array.from({ length: 20 }, (_, at) => `K${first + at}`).join();
  const game = draughts({ variant: 'international', position: `W:W${kings(31)}:B${kings(1)}` });
  const { move, iterations } = await draughtsEngine(game).choose(game.start(), { iterations: 100 });
  expect(game.check(game.start(), move)).toBeUndefined();
  expect(iterations).toBeLessThan(25_000);
});

test('it finds the Haarlem shot, which gives up two men to take four', async () => {
  const game = draughts({ variant: 'international' });
  const { state } = played(game, '32-28 18-23 37-32');
  const { move, value } = await draughtsEngine(game).choose(state, { depth: 6 });
  expect(game.formatMove(state, move)).toBe('23-29');
  expect(value).toBeGreaterThan(100);
});

test('a win that it announces holds against every defence, pruned or not', async () => {
  let announced = 0;
  for (const game of fc.sample(scatteredGames('international'), { numRuns: 400, seed: 1 })) {
    const winner = game.turn(game.start());
    const wins = (state: DraughtsState, plies: number): boolean => {
      const outcome = game.outcome(state);
      if (outcome || plies === 0) return outcome?.winner === winner;
      const goesOn = (move: DraughtsMove) => wins(game.apply(state, move), plies - 1);
      return game.legalMoves(state)[game.turn(state) === winner ? 'some' : 'every'](goesOn);
    };
    // Kings have too many moves to try them all.
    const hasKing = formatFen(game.start()).includes('K');
    if (hasKing || game.outcome(game.start())) continue;
    const { value } = await draughtsEngine(game).choose(game.start(), { depth: 6 });
    const plies = 30_000 - value;
    if (plies < 3 || plies > 5) continue;
    announced++;
    expect(wins(game.start(), plies)).toBe(true);
  }
  expect(announced).toBeGreaterThan(10);
});

test('it counts the plies to a forced win, and its line gets there', async () => {
  const game = draughts({ position: 'W:WK15:B4' });
  const { value, line } = await draughtsEngine(game).choose(game.start(), { depth: 20 });
  const end = line.reduce((state, move) => game.apply(state, move), game.start());
  expect(game.outcome(end)?.winner).toBe(1);
  expect(value).toBe(30_000 - line.length);
});

test.each<[string, DraughtsVariant, string]>([
  ['two kings against one in the double corner', 'english', 'W:WK29,K30:BK1'],
  ['three kings against two in the double corners', 'english', 'W:WK29,K30,K31:BK1,K28'],
  ['two kings against one', 'italian', 'W:WK29,K30:BK4'],
  ['three kings and the long diagonal against one', 'russian', 'W:WKa1,Kc1,Kg1:BKh4'],
  ['four kings against one', 'international', 'W:WK47,K48,K49,K50:BK5'],
])('it wins %s in %s against itself', async (_, variant, position) => {
  const game = draughts({ variant, position });
  const engine = draughtsEngine(game);
  const { outcome } = await playGame(game, [engine, engine], {
    seed: 1,
    budget: { iterations: 30_000 },
  });
  expect(outcome.message).toMatch(/^White wins/);
});

test('against three kings, a lone one is lost off the long diagonal and safe on it', async () => {
  const valueAt = async (position: string) => {
    const game = draughts({ variant: 'russian', position });
    return (await draughtsEngine(game).choose(game.start(), { depth: 4 })).value;
  };
  expect(await valueAt('W:WKh4:BKh8,Kb8,Ka3')).toBeLessThan(-29_000);
  expect(await valueAt('W:WKa1:BKd8,Kb8,Ka3')).toBeGreaterThan(-1000);
});

test('when losing, it heads for a repetition', async () => {
  const game = draughts({ position: 'W:WK28:BK1,K2,K3,K4' });
  const { state } = played(game, '28-32 1-5 32-28 5-1');
  const { move, value } = await draughtsEngine(game).choose(state, { depth: 6 });
  expect(game.formatMove(state, move)).toBe('28-32');
  expect(Math.abs(value)).toBeLessThan(20);
});

test.each(VARIANTS)('it beats random play at %s', async (variant) => {
  const game = draughts({ variant });
  const bots = [randomBot(game), draughtsEngine(game)];
  expect((await playGame(game, bots, { seed: 1, budget: { depth: 4 } })).outcome.winner).toBe(1);
});

test('a depth gives one answer, whatever came before and whether or not there is a signal', async () => {
  const game = draughts();
  const engine = draughtsEngine(game);
  const first = await engine.choose(game.start(), { depth: 12 });
  const { signal } = new AbortController();
  expect(await engine.choose(game.start(), { depth: 12, signal })).toEqual(first);
  expect(first.depth).toBe(12);
  const match = new Match(game);
  expect(first.line.map((move) => match.play(move).ok)).not.toContain(false);
});

test('it keeps to a number of positions', async () => {
  const game = draughts();
  const { iterations } = await draughtsEngine(game).choose(game.start(), { iterations: 20_000 });
  expect(iterations).toBeGreaterThanOrEqual(20_000);
  expect(iterations).toBeLessThan(22_000);
});

test('a signal ends a search that would never finish, with a legal move', async () => {
  const game = draughts({ variant: 'international' });
  const budget = { depth: 90, signal: AbortSignal.timeout(50) };
  const { move, depth } = await draughtsEngine(game).choose(game.start(), budget);
  expect(game.check(game.start(), move)).toBeUndefined();
  expect(depth).toBeLessThan(90);
});

test('a finished game has no best move', async () => {
  const game = draughts({ position: 'B:W18:B' });
  await expect(draughtsEngine(game).choose(game.start())).rejects.toMatchObject({
    code: 'game-over',
  });
});

test('it ranks several lines, each with a first move of its own', async () => {
  const game = draughts({ position: 'W:W32,27,24,22:B20,15,10,7' });
  const {
    move,
    value,
    line,
    lines = [],
  } = await draughtsEngine(game).choose(game.start(), { depth: 8, lines: 3 });
  expect(lines[0]).toEqual({ move, value, line });
  expect(new Set(lines.map((each) => game.formatMove(game.start(), each.move))).size).toBe(3);
  const values = lines.map((each) => each.value);
  expect(values).toEqual(values.toSorted((one, other) => other - one));
  expect(values[1]).toBeLessThan(value - 50);
});

/** Makes a millisecond pass at each look at the time, which is then a measure of work. */
function tickOnEachLook(): void {
  let now = 0;
  const ticking = vi.spyOn(performance, 'now').mockImplementation(() => now++);
  onTestFinished(() => ticking.mockRestore());
}

test('on time alone it builds on its last search, which a depth never does', async () => {
  tickOnEachLook();
  const game = draughts({ variant: 'international' });
  const [engine, start] = [draughtsEngine(game), game.start()];
  const before = await engine.choose(start, { depth: 7 });
  const first = await engine.choose(start, { timeMs: 200 });
  let last = first;
  for (let again = 0; again < 3; again++) last = await engine.choose(start, { timeMs: 200 });
  expect(last.depth).toBeGreaterThan(first.depth);
  expect(await engine.choose(start, { depth: 7 })).toEqual(before);
});

test('two moves asked for at once each get a search of their own', async () => {
  const game = draughts({ variant: 'international' });
  const engine = draughtsEngine(game);
  const states = [game.start(), played(game, '32-28').state];
  const budget = { timeMs: 60, signal: new AbortController().signal };
  await engine.choose(game.start(), budget);
  const choices = await Promise.all(states.map((state) => engine.choose(state, budget)));
  expect(choices.map(({ move }, index) => game.check(states[index], move))).toEqual([
    undefined,
    undefined,
  ]);
});

test('on a clock it spends a share, and more when there is more', async () => {
  tickOnEachLook();
  const game = draughts({ variant: 'international' });
  const spent = async (remainingMs: number, incrementMs: number) => {
    const start = performance.now();
    await draughtsEngine(game).choose(game.start(), { clock: { remainingMs, incrementMs } });
    return performance.now() - start;
  };
  const [short, long] = [await spent(900, 0), await spent(6000, 0)];
  expect(short).toBeLessThan(long);
  expect(long).toBeLessThan(600);
  expect(await spent(150, 5000)).toBeLessThan(75);
});

test('the judge values the move played beside the best, the same each time', async () => {
  const game = draughts({ position: 'W:W32,27,24,22:B20,15,10,7' });
  const start = game.start();
  const judge = definition.judge!(game);
  const weigh = (text: string) =>
    judge.weigh(start, played(game, text).history[0]!.move, { iterations: 20_000 });
  const [miss, shot] = [await weigh('32-28'), await weigh('27-23')];
  expect(miss!.candidates.map(({ move }) => game.formatMove(start, move))).toEqual(['27-23']);
  expect(miss!.played!.value).toBeLessThan(miss!.candidates[0]!.value - judge.bigLoss);
  expect(shot!.played).toEqual(shot!.candidates[0]);
  expect(await weigh('32-28')).toEqual(miss);
});

test('a beginner varies its play, but gives no man away for nothing', async () => {
  const game = draughts({ position: 'B:W22,28,30,31,32:B1,2,3,4,14' });
  const state = game.start();
  const bot = await fallibleEngine(game);
  const chosen = new Set<string>();
  for (let seed = 0; seed < 40; seed++) {
    const { move } = await bot.choose(state, { ...levels.beginner!.budget, seed });
    chosen.add(game.formatMove(state, move));
  }
  expect(chosen.size).toBeGreaterThan(3);
  expect([...chosen].filter((text) => text.startsWith('14-'))).toEqual([]);
});
