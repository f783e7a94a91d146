/**
 * `npm run learn-leaves` learns what kept tiles are worth, and rewrites leave-weights.ts.
 *
 * It starts from no knowledge. In each round the equity bot plays itself with the weights so far.
 * On each board, leaves that were considered a turn before are filled from the bag and given their
 * best move. A ridge regression then fits the leave to that move's equity, which includes the next
 * leave, so each round sees one turn further. The seeds are fixed, so it always writes the same.
 */
import { writeFileSync } from 'node:fs';
import { format, resolveConfig } from 'prettier';
import { Random } from '../src/core/game/random.js';
import { Evaluator } from '../src/games/crossword/bots/evaluator.js';
import {
  englishLeaves,
  isVowel,
  KINDS,
  type LeaveWeights,
} from '../src/games/crossword/bots/leave-model.js';
import { crossword, Lexicon, type CrosswordState } from '../src/games/crossword/index.js';
import { isOver } from '../src/games/crossword/rules/ending.js';
import { BLANK, sortTiles, withoutTiles } from '../src/games/crossword/tiles/tiles.js';
import { keptAfter, rackToMove } from '../src/games/crossword/rules/turns.js';
import { RACK_SIZE } from '../src/games/crossword/types.js';
import { englishWords } from './build-lexicon.js';
import { add, solve } from './least-squares.js';

const OUTPUT = 'src/games/crossword/bots/leave-weights.ts';
const GAMES_BY_ROUND = [200, 200, 300, 400, 800, 4500];
const MOVES_CONSIDERED = 5;
const RIDGE = 100;

/** Numbers each weight, in the shape of `LeaveWeights`. */
let featureCount = 0;
const numbered = (length: number) => Array.from({ length }, () => featureCount++);
const features: LeaveWeights = {
  tile: numbered(KINDS.length),
  pair: KINDS.split('').map((_, kind) => numbered(kind + 1)),
  mix: Array.from({ length: RACK_SIZE }, (_, vowels) => numbered(RACK_SIZE - vowels)),
};

/** The weights that a leave adds up, each as often as it counts. */
function featuresOf(leave: string): number[] {
  const tiles = sortTiles(leave).split('');
  const kinds = tiles.map((tile) => KINDS.indexOf(tile));
  const vowels = tiles.filter(isVowel).length;
  const consonants = tiles.filter((tile) => tile !== BLANK).length - vowels;
  return [
    ...kinds.map((kind) => features.tile[kind]),
    ...kinds.flatMap((kind, at) => kinds.slice(0, at).map((other) => features.pair[kind]?.[other])),
    vowels + consonants > 0 ? features.mix[vowels]?.[consonants] : undefined,
  ].filter((feature) => feature !== undefined);
}

interface Sample {
  readonly features: readonly number[];
  readonly equity: number;
}

/** Least squares by the normal equations. */
class Regression {
  readonly #products = Array.from({ length: featureCount }, () => new Float64Array(featureCount));
  readonly #targets = new Float64Array(featureCount);

  /** Only the differences within a board count, since an open board lifts every rack. */
  addBoard(samples: readonly Sample[]): void {
    const meanEquity = samples.reduce((sum, { equity }) => sum + equity, 0) / samples.length;
    for (const sample of samples) {
      this.#addProducts(sample.features, 1);
      for (const feature of sample.features)
        add(this.#targets, feature, sample.equity - meanEquity);
    }
    this.#addProducts(
      samples.flatMap((sample) => sample.features),
      -1 / samples.length,
    );
  }

  solve(): Float64Array {
    return solve(this.#products, this.#targets, RIDGE);
  }

  #addProducts(present: readonly number[], amount: number): void {
    for (const feature of present) {
      const row = this.#products[feature];
      if (row) for (const other of present) add(row, other, amount);
    }
  }
}

function sampleOf(
  evaluator: Evaluator,
  state: CrosswordState,
  leave: string,
  random: Random,
): Sample {
  const pool = withoutTiles(state.bag + state.racks.join(''), leave);
  const drawn = random.shuffled(pool).slice(0, RACK_SIZE - leave.length);
  const racks = state.racks.with(state.turn, sortTiles(leave + drawn.join('')));
  return { features: featuresOf(leave), equity: evaluator.best({ ...state, racks }).value };
}

function playGame(
  evaluator: Evaluator,
  start: CrosswordState,
  regression: Regression,
  random: Random,
): void {
  let leaves: string[] = [];
  for (let state = start; state.bag !== '' && !isOver(state);) {
    const here = state;
    if (leaves.length > 0) {
      regression.addBoard(leaves.map((leave) => sampleOf(evaluator, here, leave, random)));
    }
    const moves = evaluator.rank(here, MOVES_CONSIDERED).map(({ move }) => move);
    // Leaves that no good move keeps must be learned too, or the bot would not know to avoid them.
    const anyLeave = () =>
      random.shuffled(rackToMove(here)).slice(0, random.below(RACK_SIZE)).join('');
    const kept = moves.map((move) => keptAfter(here, move));
    leaves = [...new Set(kept), anyLeave(), anyLeave()].filter(({ length }) => length < RACK_SIZE);
    state = evaluator.apply(here, moves[0] ?? { kind: 'pass' });
  }
}

function inTenths(weights: Float64Array): LeaveWeights {
  const row = (some: readonly number[]) => some.map((at) => Math.round(10 * (weights[at] ?? 0)));
  return { tile: row(features.tile), pair: features.pair.map(row), mix: features.mix.map(row) };
}

async function write({ tile, pair, mix }: LeaveWeights): Promise<void> {
  const pairs = pair.map((row, kind) => `// ${KINDS[kind]}\n${JSON.stringify(row)},`);
  const source = `// Written by \`npm run learn-leaves\`. Do not edit.
    import type { LeaveWeights } from './leave-model.js';

    export const learnedWeights: LeaveWeights = {
      tile: ${JSON.stringify(tile)}, pair: [\n${pairs.join('\n')}\n], mix: ${JSON.stringify(mix)} };`;
  writeFileSync(
    OUTPUT,
    await format(source, { ...(await resolveConfig(OUTPUT)), filepath: OUTPUT }),
  );
}

const game = crossword({ lexicon: Lexicon.fromWords(englishWords()) });
const random = new Random(1);
let weights = inTenths(new Float64Array(featureCount));
for (const games of GAMES_BY_ROUND) {
  const evaluator = new Evaluator(game, englishLeaves(weights));
  const regression = new Regression();
  for (let played = 0; played < games; played++) {
    playGame(evaluator, game.start(random.below(2 ** 32)), regression, random);
  }
  weights = inTenths(regression.solve());
  const worths = weights.tile.map((weight, kind) => `${KINDS[kind]} ${weight / 10}`);
  console.log(`After ${games} games: ${worths.join(', ')}`);
}
await write(weights);
