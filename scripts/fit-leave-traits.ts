/**
 * Prints `FITTED` for leave-estimate.ts: the worths with which its estimate, made from the English
 * words alone, comes closest to the learned English values on leaves drawn from the bag.
 */
import { Random } from '../src/core/game/random.js';
import { estimatedLeaves, FITTED } from '../src/games/crossword/bots/leave-estimate.js';
import { englishLeaves } from '../src/games/crossword/bots/leave-model.js';
import { learnedWeights } from '../src/games/crossword/bots/leave-weights.js';
import { Lexicon } from '../src/games/crossword/index.js';
import { Equipment } from '../src/games/crossword/rules/equipment.js';
import { RACK_SIZE } from '../src/games/crossword/types.js';
import { englishWords } from './build-lexicon.js';
import { add, solve } from './least-squares.js';

const LEAVES = 30_000;
/** Large, so that rounding to tenths of a point loses nothing. */
const UNIT = 10_000;

const equipment = new Equipment();
const lexicon = Lexicon.fromWords(englishWords());
const traits = [...FITTED.tile, ...FITTED.pair];
const split = (worths: number[]) => ({
  tile: worths.slice(0, FITTED.tile.length),
  pair: worths.slice(FITTED.tile.length),
});
const models = traits.map((_, trait) =>
  estimatedLeaves(equipment, lexicon, split(traits.map((_worth, at) => (at === trait ? UNIT : 0)))),
);
const learned = englishLeaves(learnedWeights);

const random = new Random(1);
const products = traits.map(() => new Float64Array(traits.length));
const targets = new Float64Array(traits.length);
for (let drawn = 0; drawn < LEAVES; drawn++) {
  const tiles = random.shuffled(equipment.allTiles).slice(0, 1 + random.below(RACK_SIZE - 1));
  const leave = tiles.join('');
  const features = models.map((model) => (model(leave).at(-1) ?? 0) / UNIT);
  const target = learned(leave).at(-1) ?? 0;
  for (const [trait, row] of products.entries()) {
    const amount = features[trait] ?? 0;
    add(targets, trait, amount * target);
    for (const [other, otherAmount] of features.entries()) add(row, other, amount * otherAmount);
  }
}
console.log(split(Array.from(solve(products, targets, 0), Math.round)));
