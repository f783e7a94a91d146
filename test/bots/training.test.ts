import { readFileSync } from 'node:fs';
import { describe, expect, test, vi } from 'vitest';
import { FastRandom } from '../../src/bots/fast-random.js';
import { trainBot, trainedBot } from '../../src/bots/index.js';
import { createBot } from '../../src/bots/roster.js';
import { design } from '../../src/bots/training/design.js';
import { readTraining, writeTraining } from '../../src/bots/training/file.js';
import { Reader, splitOf, weightCount } from '../../src/bots/training/network.js';
import { Evaluator, learnFromGame } from '../../src/bots/training/self-play.js';
import { survey } from '../../src/bots/training/survey.js';
import { openGame } from '../../src/core/game/open.js';
import { builtInGames } from '../../src/games/built-in.js';
import { hex } from '../../src/games/hex/index.js';
import { whist } from '../../src/games/whist/index.js';
import { fileHost } from '../../src/node/index.js';
import { takeAway } from './small-games.js';

const nim = takeAway(21, { features: ({ stones }) => [0, stones] });
/** Written by `train` for `nim`, in format 1. */
const FILE = readFileSync('test/fixtures/bots/take-away-1.bot', 'utf8');
const edited = (change) => JSON.stringify({ ...JSON.parse(FILE), ...change });

test('self-play finds the winning move from every heap', () => {
  const random = new FastRandom(1);
  const { layout } = design(survey(nim, random), random);
  const network = { layout, weights: new Float32Array(weightCount(layout)) };
  const evaluator = new Evaluator(nim, (state) => nim.features(state), network);
  for (let games = 0; games < 3000; games++) learnFromGame(nim, evaluator, 0.5, random);
  for (const stones of [5, 6, 7, 9, 10, 11, 13, 14, 15]) {
    const state = { stones, turn: 0 };
    expect(evaluator.greedy(state, nim.legalMoves(state)).after.stones % 4).toBe(0);
  }
});

describe('a survey', () => {
  const game = hex({ size: 4 });

  test("finds Hex's half turn, and the flip that swaps the sides", () => {
    for (const geometry of [() => game.geometry!(), undefined]) {
      const { symmetries, mirror } = survey({ ...game, geometry }, new FastRandom(1));
      expect(symmetries.map((turn) => turn[1])).toEqual([1, 14]);
      expect([mirror?.features[1], mirror?.values.slice(0, 3)]).toEqual([4, [0, 2, 1]]);
    }
  });

  test('finds no way to swap sides that have different aims', () => {
    const outcome = (state) => game.outcome(state) && { ...game.outcome(state), winner: 0 };
    expect(survey({ ...game, outcome }, new FastRandom(1)).mirror).toBeUndefined();
  });

  test('gives a network whose seats share their weights until it is split', () => {
    const random = new FastRandom(2);
    const { layout, stages } = design(survey(game, random), random);
    const places = (shape) =>
      new Set(
        [0, 1].flatMap((player) => {
          const reader = new Reader(shape, player);
          reader.sum(new Uint8Array(17), new Float32Array(weightCount(shape)));
          return [...reader.indexes];
        }),
      );
    expect(places(splitOf(layout, stages)).size).toBe(2 * places(layout).size);
  });

  test('gives a network that reads a position alike after any other, turned, or from the other side', () => {
    const random = new FastRandom(2);
    const { layout } = design(survey(game, random), random);
    const weights = Float32Array.from({ length: weightCount(layout) }, () => random.below(9));
    const readers = [0, 1].map((player) => new Reader(layout, player));
    for (let trial = 0; trial < 20; trial++) {
      const cells = Array.from({ length: 16 }, () => random.below(3));
      const swapped = cells.map((_, at) => [0, 2, 1][cells[4 * (at % 4) + (at >> 2)]]);
      const sums = [
        readers[0].sum([...cells, 0], weights),
        readers[0].sum([...cells.toReversed(), 0], weights),
        readers[1].sum([...swapped, 0], weights),
      ];
      expect(sums).toEqual(Array(3).fill(new Reader(layout, 0).sum([...cells, 0], weights)));
    }
  });
});

describe('trainBot', () => {
  test('reports as it goes, stops at a signal, and goes on from its file', async () => {
    const stop = new AbortController();
    const first = await trainBot(nim, {
      minutes: 0.02,
      signal: stop.signal,
      onProgress: () => stop.abort(),
    });
    const second = await trainBot(nim, { minutes: 0.001, from: first.text });
    expect(first.games).toBeGreaterThan(0);
    expect(readTraining(second.text).layout).toEqual(readTraining(first.text).layout);
    expect(second.games).toBeGreaterThanOrEqual(first.games);
  });

  test('reads the scene of a game with no features', async () => {
    const game = { ...hex({ size: 3 }), features: undefined, geometry: undefined };
    const { text } = await trainBot(game, { minutes: 0.001 });
    expect(readTraining(text).contents).toHaveLength(2);
    expect((await trainedBot(game, text).choose(game.start(), { timeMs: 1e6 })).value).toBeOneOf([
      0, 1,
    ]);
  });

  test.each([
    [whist(), 'not played by one against one'],
    [{ ...nim, view: (state) => state }, 'have secrets'],
    [takeAway(9), 'nothing on its main board changes'],
  ])('says why a game does not suit it: %#', async (game, cause) => {
    await expect(trainBot(game, { minutes: 1 })).rejects.toMatchObject({
      code: 'not-trainable',
      message: expect.stringContaining(cause),
    });
  });
});

describe('a trained file', () => {
  test.each([
    FILE,
    `\uFEFF${FILE}`,
    Buffer.from(JSON.stringify(JSON.parse(FILE), null, 2).replaceAll('\n', '\r\n')),
  ])('of format 1 plays: %#', async (file) => {
    const choice = await trainedBot(nim, file).choose(
      { stones: 18, turn: 0 },
      { depth: 1, lines: 3 },
    );
    expect(choice.move).toBe(2);
    expect(choice.lines?.map(({ value }) => Math.round(value))).toEqual([1, 0, 0]);
  });

  test('is written as it was read', () => {
    expect(readTraining(writeTraining(readTraining(FILE)))).toEqual(readTraining(FILE));
  });

  const misere = (state) => nim.outcome(state) && { ...nim.outcome(state), winner: state.turn };
  test.each([
    ['other-game', { name: 'other' }, 'trained for "small"'],
    ['other-options', { settings: { most: 4 } }, '"most"'],
    ['other-rules', { outcome: misere }, 'other rules'],
    ['other-rules', { legalMoves: (state) => nim.legalMoves(state).slice(0, 2) }, 'other rules'],
  ])('is refused as %s', (code, change, words) => {
    expect(() => trainedBot({ ...nim, ...change }, FILE)).toThrow(
      expect.objectContaining({ code, message: expect.stringContaining(words) }),
    );
  });

  test('still fits when the moves come in another order', () => {
    const legalMoves = (state) => nim.legalMoves(state).toReversed();
    expect(trainedBot({ ...nim, legalMoves }, FILE).name).toBe('trained');
  });

  const { layout, weights } = JSON.parse(FILE);
  test.each([
    ['not-a-bot', '{"format":"gridwright-match"}'],
    ['not-a-bot', ''],
    ['newer-version', edited({ version: 2 })],
    ['damaged-file', FILE.slice(0, 200)],
    ['damaged-file', edited({ weights: weights.slice(0, 12) })],
    ['damaged-file', edited({ search: 'eval()' })],
    ['damaged-file', edited({ layout: { ...layout, features: 1 } })],
    [
      'damaged-file',
      edited({ layout: { ...layout, tuples: [{ codings: Array(30).fill(2), places: [] }] } }),
    ],
  ])('is refused as %s: %#', (code, text) => {
    expect(() => trainedBot(nim, text)).toThrow(expect.objectContaining({ code }));
  });
});

describe("a definition's file", () => {
  const definition = { name: 'small', title: 'Small', trained: new URL('file:///small.bot') };
  const opened = (game) => ({
    definition,
    game,
    host: { read: vi.fn(async () => Buffer.from(FILE)), warn() {} },
  });

  test('is the strongest bot, and is read once, when that bot thinks', async () => {
    const table = opened(nim);
    const bot = createBot(table);
    expect([bot.name, table.host.read.mock.calls.length]).toEqual(['trained', 0]);
    for (const stones of [17, 18])
      expect((await bot.choose({ stones, turn: 0 }, { depth: 1 })).move).toBe(stones - 16);
    expect(table.host.read).toHaveBeenCalledOnce();
  });

  test('gives way under other options, unless it is asked for by name', async () => {
    const table = opened({ ...nim, settings: { most: 4 } });
    expect((await createBot(table).choose({ stones: 3, turn: 0 }, { depth: 1 })).move).toBe(3);
    await expect(createBot(table, 'trained').choose(nim.start())).rejects.toMatchObject({
      code: 'other-options',
      file: 'small.bot',
    });
  });

  test.each(['reversi', 'hex', 'morris', 'backgammon'])(
    'of %s fits its rules, and is small',
    async (name) => {
      const table = await openGame((await builtInGames.get(name)!()).default, {}, fileHost);
      await expect(createBot(table, 'trained').warmUp?.()).resolves.toBeUndefined();
      expect(readFileSync(`src/games/weights/${name}.bot`).length).toBeLessThan(500_000);
    },
  );
});
