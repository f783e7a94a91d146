/**
 * Fits the chess evaluation by self-play, and rewrites its weights after each round:
 *
 *   npx tsx scripts/chess/fit.ts [--rounds N] [--games N] [--nodes N] [--seed S]
 *
 * Each quiet position of the games is fitted to a blend of the game's result and the values that
 * the search found from there on. It starts from the weights as they are.
 */
import { writeFileSync } from 'node:fs';
import { parseArgs } from 'node:util';
import { Random } from '../../src/index.js';
import { chess, chessEngine, type ChessState } from '../../src/games/chess/index.js';
import { termsOf, useWeights } from '../../src/games/chess/engine/evaluation.js';
import { spoilsOf } from '../../src/games/chess/engine/exchange.js';
import { WEIGHTS } from '../../src/games/chess/engine/weights.js';
import { pack } from '../../src/games/chess/game.js';
import { isInCheck } from '../../src/games/chess/generator.js';

const FILE = new URL('../../src/games/chess/engine/weights.ts', import.meta.url);
/** A lead of this many hundredths multiplies the odds of winning by e. */
const SCALE = 190;
/** How much of a position's target comes from the next position's. */
const CARRIED = 0.9;
/** Pulls a weight towards its first value, where the games say little about it. */
const RIDGE = 0.5;
const KEPT_SAMPLES = 400_000;
const [HOPELESS, LONGEST_GAME] = [700, 200];

/** The weights that count in a position, how much each does, and White's chances there. */
interface Sample {
  readonly indices: Uint16Array;
  readonly amounts: Float32Array;
  readonly target: number;
}

const { values: flags } = parseArgs({
  options: {
    rounds: { type: 'string', default: '5' },
    games: { type: 'string', default: '300' },
    nodes: { type: 'string', default: '1000' },
    seed: { type: 'string', default: '1' },
  },
});
const terms = Object.entries(WEIGHTS);
const size = terms.reduce((sum, [, { full }]) => sum + full.length, 0);
/** The weights for a full board come first, and then those for a bare one. */
const prior = Float64Array.from([
  ...terms.flatMap(([, { full }]) => full),
  ...terms.flatMap(([, { bare }]) => bare),
]);
const weights = prior.slice();
const random = new Random(Number(flags.seed));
const game = chess();
const engine = chessEngine(game);
const chancesOf = (lead: number) => 1 / (1 + Math.exp(-lead / SCALE));

async function playGame(): Promise<Sample[]> {
  let state = game.start();
  for (let plies = 4 + random.below(6); plies > 0 && !game.outcome(state); plies--) {
    state = game.apply(state, random.pick(game.legalMoves(state)));
  }
  const seen: { state: ChessState; lead: number; isQuiet: boolean }[] = [];
  while (!game.outcome(state) && seen.length < LONGEST_GAME) {
    const budget = { iterations: Number(flags.nodes), seed: random.below(2 ** 30) };
    const { move, value } = await engine.choose(state, budget);
    const isQuiet = !isInCheck(state.board) && spoilsOf(state.board, pack(move)) === 0;
    seen.push({ state, lead: game.turn(state) === 0 ? value : -value, isQuiet });
    if (Math.abs(value) > HOPELESS) break;
    state = game.apply(state, move);
  }
  const outcome = game.outcome(state);
  let target = outcome ? 1 - (outcome.winner ?? 0.5) : chancesOf(seen.at(-1)?.lead ?? 0);
  return seen.toReversed().flatMap((ply) => {
    target = CARRIED * target + (1 - CARRIED) * chancesOf(ply.lead);
    return ply.isQuiet ? sampleOf(ply.state, target) : [];
  });
}

function sampleOf({ board }: ChessState, target: number): Sample {
  const { amounts, fullness, share } = termsOf(board);
  const blended = [fullness, 1 - fullness].flatMap((part) =>
    Array.from(amounts, (amount) => amount * part * share),
  );
  const indices = Uint16Array.from([...blended.keys()].filter((index) => blended[index] !== 0));
  return { indices, amounts: Float32Array.from(indices, (index) => blended[index] ?? 0), target };
}

/** Logistic regression by Adam, in batches. Gives the mean squared error of the last pass. */
function fit(samples: readonly Sample[]): number {
  const [batch, steps] = [1000, 1500];
  const [speeds, spreads] = [new Float64Array(2 * size), new Float64Array(2 * size)];
  let error = 0;
  for (let step = 1; step <= steps; step++) {
    const slopes = weights.map(
      (weight, index) => (RIDGE * (weight - (prior[index] ?? 0)) * batch) / samples.length,
    );
    for (let drawn = 0; drawn < batch; drawn++) {
      const { indices, amounts, target } = random.pick(samples);
      let lead = 0;
      for (let at = 0; at < indices.length; at++)
        lead += (weights[indices[at] ?? 0] ?? 0) * (amounts[at] ?? 0);
      const miss = chancesOf(lead) - target;
      if (step > steps - 100) error += miss ** 2 / (100 * batch);
      for (let at = 0; at < indices.length; at++) {
        const index = indices[at] ?? 0;
        slopes[index] = (slopes[index] ?? 0) + miss * (amounts[at] ?? 0);
      }
    }
    for (const [index, slope] of slopes.entries()) {
      const speed = (speeds[index] = 0.9 * (speeds[index] ?? 0) + 0.1 * slope);
      const spread = (spreads[index] = 0.99 * (spreads[index] ?? 0) + 0.01 * slope ** 2);
      weights[index] =
        (weights[index] ?? 0) - ((1 - step / steps) * speed) / (Math.sqrt(spread) + 1e-9);
    }
  }
  return error;
}

function save(): void {
  let start = 0;
  const rows = terms.map(([name, { full }]) => {
    const listFrom = (first: number) =>
      Array.from(weights.slice(first, first + full.length), Math.round).join(', ');
    const row = `  ${name}: {\n    full: [${listFrom(start)}],\n    bare: [${listFrom(size + start)}],\n  },\n`;
    start += full.length;
    return row;
  });
  const heading =
    '/** Written by scripts/chess/fit.ts. evaluation.ts says what each term counts. */';
  writeFileSync(
    FILE,
    `${heading}\n// prettier-ignore\nexport const WEIGHTS = {\n${rows.join('')}};\n`,
  );
}

let samples: Sample[] = [];
for (let round = 1; round <= Number(flags.rounds); round++) {
  useWeights(weights.slice(0, size).map(Math.round), weights.slice(size).map(Math.round));
  // The oldest games go, since they were played with the worst weights.
  samples = samples.slice(Math.max(samples.length >> 5, samples.length - KEPT_SAMPLES));
  for (let played = 0; played < Number(flags.games); played++) samples.push(...(await playGame()));
  const error = fit(samples);
  save();
  console.log(
    `Round ${round}: ${samples.length} positions, mean squared error ${error.toFixed(5)}`,
  );
}
