import fc from 'fast-check';
import { expect, test } from 'vitest';
import { Model } from '../../scripts/draughts/model.js';
import { packNumbers } from '../../scripts/draughts/packing.js';
import { Samples } from '../../scripts/draughts/samples.js';
import { SelfPlay } from '../../scripts/draughts/self-play.js';
import { Random } from '../../src/core/game/random.js';
import { unpackNumbers } from '../../src/games/draughts/data/packing.js';
import { evaluatorOf } from '../../src/games/draughts/evaluation/by-hand.js';
import { evaluationOf } from '../../src/games/draughts/evaluation/learned.js';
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

test.each(VARIANTS)('in %s a position is worth the same to either colour', (name) => {
  const variant = variantNamed(name);
  const evaluation = evaluationOf(variant);
  fc.assert(
    fc.property(scatteredGames(name), (game) => {
      const { board } = game.start();
      expect(evaluation.evaluate(turnedRound(board, variant.size))).toBe(
        evaluation.evaluate(board),
      );
    }),
  );
});

test.each([
  ['english', 'B:W21-31:B1-12'],
  ['russian', 'W:W21-32:B2-12'],
  ['international', 'W:W31-50:B1-19'],
] as const)('in %s a man is worth about a hundred', (name, position) => {
  const value = evaluationOf(variantNamed(name)).evaluate(
    draughts({ variant: name, position }).start().board,
  );
  expect(value).toBeGreaterThan(50);
  expect(value).toBeLessThan(170);
});

test('weights survive their packing', () => {
  const numbers = Int16Array.of(0, 1, -1, 127, -128, 300, 32_767, -32_768);
  expect(unpackNumbers(packNumbers(numbers))).toEqual(numbers);
});

test('self-play follows from its seed, and a fit to it predicts other games', () => {
  const variant = variantNamed('english');
  const play = (seed: number, games: number) => {
    const samples = new Samples();
    const selfPlay = new SelfPlay(variant, [evaluatorOf(variant), 1.5], 10, new Random(seed));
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
