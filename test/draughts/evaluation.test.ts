import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { logistic, Model } from '../../scripts/draughts/model.js';
import { packNumbers } from '../../scripts/draughts/packing.js';
import { Samples } from '../../scripts/draughts/samples.js';
import { SelfPlay } from '../../scripts/draughts/self-play.js';
import { Random } from '../../src/core/game/random.js';
import { loadData } from '../../src/games/draughts/data/families.js';
import { unpackNumbers } from '../../src/games/draughts/data/packing.js';
import { evaluatorOf } from '../../src/games/draughts/evaluation/by-hand.js';
import { Appraiser } from '../../src/games/draughts/engine/appraiser.js';
import { knowledgeOf } from '../../src/games/draughts/engine/knowledge.js';
import { LearnedEvaluation } from '../../src/games/draughts/evaluation/learned.js';
import {
  INPUTS,
  MIXER_UNIT,
  MIXERS,
  NEURON_UNIT,
  NEURONS,
  phaseOf,
  PHASES,
} from '../../src/games/draughts/evaluation/network.js';
import {
  boardWith,
  colorToMove,
  opposite,
  pieceOn,
} from '../../src/games/draughts/generator/board.js';
import { colOf, rowOf, squareAt, squaresOf } from '../../src/games/draughts/generator/layout.js';
import { draughts } from '../../src/games/draughts/index.js';
import { variantNamed } from '../../src/games/draughts/rules/variants.js';
import { scatteredGames, VARIANTS } from './support.js';

function turnedRound(board, size: number) {
  const pieces = squaresOf(size).flatMap((square) => {
    const piece = pieceOn(board, square);
    const turned = squareAt(size - 1 - rowOf(square), size - 1 - colOf(square));
    return piece ? [[turned, { ...piece, color: opposite(piece.color) }] as const] : [];
  });
  return boardWith(opposite(colorToMove(board)), pieces);
}

const valueOf = (evaluation, board) =>
  evaluation.evaluate(board) + (evaluation.network?.correction(board) ?? 0);

test.each(VARIANTS)('in %s a position is worth the same to either colour', async (name) => {
  const { variant, evaluation } = await knowledgeOf(variantNamed(name));
  fc.assert(
    fc.property(scatteredGames(name), (game) => {
      const { board } = game.start();
      expect(valueOf(evaluation, turnedRound(board, variant.size))).toBe(
        valueOf(evaluation, board),
      );
    }),
  );
});

test.each([
  ['english', 'B:W21-31:B1-12'],
  ['russian', 'W:W21-32:B2-12'],
  ['international', 'W:W31-50:B1-19'],
] as const)('in %s a man is worth about a hundred', async (name, position) => {
  const { evaluation } = await knowledgeOf(variantNamed(name));
  const value = evaluation.evaluate(draughts({ variant: name, position }).start().board);
  expect(value).toBeGreaterThan(50);
  expect(value).toBeLessThan(170);
});

describe('the network', async () => {
  const knowledge = await knowledgeOf(variantNamed('international'));
  const { variant, evaluation } = knowledge;
  const { weights: shipped } = await loadData(variant);
  const weights = shipped.slice(-PHASES * NEURONS * (INPUTS + MIXERS));
  const samples = new Samples();
  const selfPlay = new SelfPlay(knowledge, [evaluation, 1.1], 10, new Random(1));
  for (let game = 0; game < 12; game++) selfPlay.playInto(samples);
  const boards = Array.from({ length: samples.count }, (_, at) => ({ ...samples.boardAt(at) }));

  const weightOf = (phase, input, neuron) => weights[(phase * INPUTS + input) * NEURONS + neuron];
  const sum = (numbers) => numbers.reduce((total, number) => total + number, 0);
  const inTurns = (outputs) => sum(outputs.map((output, at) => (at % 2 ? -output : output)));
  const layer = (size, sumFor) => Array.from({ length: size }, (_, at) => Math.max(0, sumFor(at)));

  function plainCorrection(board) {
    const phase = phaseOf(board);
    if (phase === PHASES) return 0;
    const squares = board.whiteToMove ? squaresOf(10) : squaresOf(10).toReversed();
    const inputs = squares.flatMap((square, number) => {
      const piece = pieceOn(board, square);
      if (!piece) return [];
      return (
        (piece.type === 'king' ? 100 : 0) + (piece.color === colorToMove(board) ? 0 : 50) + number
      );
    });
    const neurons = layer(NEURONS, (neuron) =>
      sum([...inputs, INPUTS - 1].map((input) => weightOf(phase, input, neuron))),
    );
    const mixing = weights.subarray(PHASES * INPUTS * NEURONS + phase * NEURONS * MIXERS);
    const mixers = layer(MIXERS, (mixer) =>
      sum(neurons.map((output, neuron) => output * mixing[neuron * MIXERS + mixer])),
    );
    return Math.trunc((inTurns(neurons) + inTurns(mixers) / MIXER_UNIT) / NEURON_UNIT) + 0;
  }

  test('gives what plain sums give, whatever it saw before', () => {
    expect(new Set(boards.map(phaseOf)).size).toBe(PHASES + 1);
    expect(boards.map((board) => evaluation.network.correction(board))).toEqual(
      boards.map(plainCorrection),
    );
    fc.assert(
      fc.property(scatteredGames('international'), (game) => {
        const { board } = game.start();
        expect(evaluation.network.correction(board)).toBe(plainCorrection(board));
      }),
    );
  });

  test('has no sum that a full board could overflow', () => {
    for (let phase = 0; phase < PHASES; phase++) {
      const largest = layer(NEURONS, (neuron) => {
        const size = (input) => Math.abs(weightOf(phase, input, neuron));
        const bySquare = layer(50, (at) =>
          Math.max(...[0, 50, 100, 150].map((kind) => size(kind + at))),
        );
        return sum(bySquare) + size(INPUTS - 1);
      });
      expect(Math.max(...largest)).toBeLessThan(2 ** 14);
    }
  });

  test('does not take a side that is men behind for one that has a shot', () => {
    const behind = boards.flatMap((board) => {
      const pieces = squaresOf(10).flatMap((square) => {
        const piece = pieceOn(board, square);
        return piece ? [[square, piece]] : [];
      });
      if (pieces.length < 20 || Math.abs(valueOf(evaluation, board)) > 30) return [];
      const lost = pieces.filter(([, { color }]) => color === colorToMove(board)).slice(3, 6);
      return boardWith(
        colorToMove(board),
        pieces.filter((piece) => !lost.includes(piece)),
      );
    });
    expect(behind.length).toBeGreaterThan(100);
    expect(Math.max(...behind.map((board) => valueOf(evaluation, board)))).toBeLessThan(-50);
  });

  test('is asked only near the range of a search, however small the cache', () => {
    const appraiser = new Appraiser(evaluation, 3);
    for (const board of boards) {
      const [plain, whole] = [evaluation.evaluate(board), valueOf(evaluation, board)];
      expect(appraiser.valueOf(board, plain + 500, plain + 501)).toBe(plain);
      expect(appraiser.valueOf(board, plain + 50, plain + 51)).toBe(whole);
      expect(appraiser.valueOf(board, plain - 501, plain - 500)).toBe(plain);
      expect(appraiser.valueOf(board, -30_000, 30_000)).toBe(whole);
    }
  });

  test('is trained from where it stands, and the engine sees what the trainer saw', () => {
    const model = new Model(variant, 1, [shipped, 1.1]);
    expect(
      Buffer.compare(Buffer.from(model.rounded(1.1).buffer), Buffer.from(shipped.buffer)),
    ).toBe(0);
    const before = model.error(samples, 0);
    model.fit(samples, 0, 3, 0.01, new Random(2));
    const after = model.error(samples, 0);
    expect(after).toBeLessThan(0.95 * before);

    const numbers = model.rounded(1.1);
    expect(numbers.slice(-weights.length).some((weight, at) => weight !== weights[at])).toBe(true);
    const fitted = new LearnedEvaluation(variant, numbers);
    const misses = boards.map(
      (board, at) => (logistic(0.011 * valueOf(fitted, board)) - samples.scoreAt(at)) ** 2,
    );
    expect(Math.sqrt(sum(misses) / boards.length)).toBeCloseTo(after, 2);
  }, 30_000);
});

test('weights survive their packing', () => {
  const numbers = Int16Array.of(0, 1, -1, 127, -128, 300, 32_767, -32_768);
  expect(unpackNumbers(packNumbers(numbers))).toEqual(numbers);
});

test('self-play follows from its seed, and a fit to it predicts other games', async () => {
  const knowledge = await knowledgeOf(variantNamed('english'));
  const { variant } = knowledge;
  const play = (seed: number, games: number) => {
    const samples = new Samples();
    const selfPlay = new SelfPlay(knowledge, [evaluatorOf(variant), 1.5], 10, new Random(seed));
    for (let game = 0; game < games; game++) selfPlay.playInto(samples);
    return samples;
  };
  const unseen = play(1, 20);
  expect(Buffer.compare(play(1, 20).bytes(0), unseen.bytes(0))).toBe(0);
  const model = new Model(variant, 1);
  const before = model.error(unseen, 0);
  model.fit(play(2, 60), 0, 12, 0.05, new Random(3));
  expect(model.error(unseen, 0)).toBeLessThan(0.8 * before);
});
