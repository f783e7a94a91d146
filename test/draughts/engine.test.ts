import { expect, test } from 'vitest';
import { playGame, randomBot } from '../../src/bots/index.js';
import { Match } from '../../src/game/match.js';
import { draughts, draughtsEngine, type DraughtsVariant } from '../../src/games/draughts/index.js';
import { played, VARIANTS } from './support.js';

test('it gives up a man to take two', async () => {
  const game = draughts({ position: 'W:W32,27,24,22:B20,15,10,7' });
  const { move, value } = await draughtsEngine(game).choose(game.start(), { depth: 10 });
  expect(game.formatMove(game.start(), move)).toBe('27-23');
  expect(value).toBeGreaterThan(50);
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
  const { outcome } = await playGame(game, [engine, engine], { budget: { iterations: 30_000 } });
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
  expect((await playGame(game, bots, { budget: { depth: 4 } })).outcome.winner).toBe(1);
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
