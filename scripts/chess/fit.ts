/**
 * Fits the chess evaluation to the games of self-play.ts, and rewrites its weights:
 *
 *   npx tsx scripts/chess/fit.ts games.jsonl… [--ridge N] [--smoothing N]
 *
 * Each quiet position is fitted to a blend of the game's result and the values that the search
 * found from there on. Where the games say little, a weight stays near its present value, and moves
 * with its neighbours. One game in ten is held out, to show whether the fit is a gain.
 */
import { readFileSync, writeFileSync } from 'node:fs';
import { parseArgs } from 'node:util';
import { Random } from '../../src/index.js';
import { play, type Board } from '../../src/games/chess/board.js';
import { indexOf, WEIGHT_COUNT } from '../../src/games/chess/engine/army.js';
import { termsOf } from '../../src/games/chess/engine/evaluation.js';
import { spoilsOf } from '../../src/games/chess/engine/exchange.js';
import { WEIGHTS } from '../../src/games/chess/engine/weights.js';
import { isInCheck } from '../../src/games/chess/generator.js';
import { chess } from '../../src/games/chess/index.js';
import type { PlayedGame } from './self-play.js';

const FILE = new URL('../../src/games/chess/engine/weights.ts', import.meta.url);
/** A lead of this many hundredths multiplies the odds of winning by e. */
const SCALE = 190;
/** How much of a position's target comes from the next position's. */
const CARRIED = 0.85;
/** The terms whose weights form a series, by rank or by count. Squares form a grid, four wide. */
const SERIES = /Moves$|^(abreast|guarded|passed|kingAttackers|kingHoles)$/;

/** The terms that count in a position, how they are blended, and White's chances there. */
interface Sample {
  /** Pairs of a weight's index and how often it counts. */
  readonly counts: Int16Array;
  readonly full: number;
  readonly bare: number;
  readonly fixed: number;
  readonly target: number;
}

const { values: flags, positionals: files } = parseArgs({
  allowPositionals: true,
  options: {
    ridge: { type: 'string', default: '1' },
    smoothing: { type: 'string', default: '1.5' },
  },
});
const terms = Object.entries(WEIGHTS);
/** The weights for a full board come first, and then those for a bare one. */
const prior = Float64Array.from([
  ...terms.flatMap(([, { full }]) => full),
  ...terms.flatMap(([, { bare }]) => bare),
]);
const weights = prior.slice();
const chancesOf = (lead: number) => 1 / (1 + Math.exp(-lead / SCALE));
const start = chess().start().board;

function samplesOf({ moves, leads, result }: PlayedGame): Sample[] {
  let board = start;
  const plies = moves.map((move) => {
    const before = board;
    board = play(board, move);
    return { board: before, isQuiet: !isInCheck(before) && spoilsOf(before, move) === 0 };
  });
  let target = result ?? chancesOf(leads.at(-1) ?? 0);
  return leads.toReversed().flatMap((lead, fromEnd) => {
    const ply = plies.at(-1 - fromEnd);
    target = CARRIED * target + (1 - CARRIED) * chancesOf(lead);
    return ply?.isQuiet ? sampleOf(ply.board, target) : [];
  });
}

function sampleOf(board: Board, target: number): Sample {
  const { amounts, fullness, share, fixed } = termsOf(board);
  const counts: number[] = [];
  for (let index = 0; index < WEIGHT_COUNT; index++) {
    if (amounts[index]) counts.push(index, amounts[index] ?? 0);
  }
  const [full, bare] = [fullness * share, (1 - fullness) * share];
  return { counts: Int16Array.from(counts), full, bare, fixed: fixed * share, target };
}

function missOf({ counts, full, bare, fixed, target }: Sample): number {
  let lead = fixed;
  for (let at = 0; at < counts.length; at += 2) {
    const index = counts[at] ?? 0;
    const weight = full * (weights[index] ?? 0) + bare * (weights[WEIGHT_COUNT + index] ?? 0);
    lead += weight * (counts[at + 1] ?? 0);
  }
  return chancesOf(lead) - target;
}

/** The pairs of weights that should change alike. */
function neighbours(): (readonly [number, number])[] {
  let next = 0;
  return [...terms, ...terms].flatMap(([name, { full }]) =>
    full.flatMap((_, place) => {
      const index = next++;
      const isGrid = name.endsWith('Squares');
      const follows = isGrid ? place % 4 > 0 : SERIES.test(name) && place > 0;
      const gaps = [...(follows ? [1] : []), ...(isGrid && place >= 4 ? [4] : [])];
      return gaps.map((gap) => [index - gap, index] as const);
    }),
  );
}

function addTo(values: Float64Array, index: number, amount: number): void {
  values[index] = (values[index] ?? 0) + amount;
}

/** How firmly each weight is held: more if its term counts many times at once, and material least. */
function firmness(samples: readonly Sample[]): Float64Array {
  const [squares, times] = [prior.map(() => 1), prior.map(() => 1)];
  for (const { counts } of samples) {
    for (let at = 0; at < counts.length; at += 2) {
      addTo(squares, counts[at] ?? 0, (counts[at + 1] ?? 0) ** 2);
      addTo(times, counts[at] ?? 0, 1);
    }
  }
  const material = indexOf('material');
  return prior.map((_, place) => {
    const index = place % WEIGHT_COUNT;
    const isMaterial = index >= material && index < material + WEIGHTS.material.full.length;
    return isMaterial ? 0.15 : (squares[index] ?? 1) / (times[index] ?? 1);
  });
}

/** Logistic regression by Adam, in batches. */
function fit(samples: readonly Sample[]): void {
  const [batch, steps] = [2000, 1000];
  const random = new Random(1);
  const pairs = neighbours();
  const ridge = (Number(flags.ridge) * batch) / samples.length;
  const smoothing = (Number(flags.smoothing) * batch) / samples.length;
  const [speeds, spreads] = [prior.map(() => 0), prior.map(() => 0)];
  const changeOf = (index: number) => (weights[index] ?? 0) - (prior[index] ?? 0);
  const holds = firmness(samples).map((each) => each * ridge);
  for (let step = 1; step <= steps; step++) {
    const slopes = holds.map((hold, index) => hold * changeOf(index));
    for (const [one, other] of pairs) {
      const pull = smoothing * (changeOf(one) - changeOf(other));
      addTo(slopes, one, pull);
      addTo(slopes, other, -pull);
    }
    for (let drawn = 0; drawn < batch; drawn++) {
      const sample = random.pick(samples);
      const { counts, full, bare } = sample;
      const miss = missOf(sample);
      for (let at = 0; at < counts.length; at += 2) {
        const slope = miss * (counts[at + 1] ?? 0);
        addTo(slopes, counts[at] ?? 0, slope * full);
        addTo(slopes, WEIGHT_COUNT + (counts[at] ?? 0), slope * bare);
      }
    }
    for (const [index, slope] of slopes.entries()) {
      const speed = (speeds[index] = 0.9 * (speeds[index] ?? 0) + 0.1 * slope);
      const spread = (spreads[index] = 0.99 * (spreads[index] ?? 0) + 0.01 * slope ** 2);
      addTo(weights, index, -((1 - step / steps) * speed) / (Math.sqrt(spread) + 1e-9));
    }
  }
}

function save(): void {
  let first = 0;
  const rows = terms.map(([name, { full }]) => {
    const listFrom = (index: number) =>
      Array.from(weights.slice(index, index + full.length), Math.round).join(', ');
    const row = `  ${name}: {\n    full: [${listFrom(first)}],\n    bare: [${listFrom(WEIGHT_COUNT + first)}],\n  },\n`;
    first += full.length;
    return row;
  });
  const heading =
    '/** Written by scripts/chess/fit.ts. evaluation.ts and pawns.ts say what each term counts. */';
  writeFileSync(
    FILE,
    `${heading}\n// prettier-ignore\nexport const WEIGHTS = {\n${rows.join('')}};\n`,
  );
}

const games = files
  .flatMap((file) => readFileSync(file, 'utf8').split('\n').filter(Boolean))
  // oxlint-disable-next-line no-unsafe-argument -- the lines are written by self-play.ts
  .map((line) => samplesOf(JSON.parse(line)));
if (games.length < 10) throw new Error('Name files from self-play.ts, with ten games or more.');
const heldOut = games.filter((_, index) => index % 10 === 0).flat();
const fitted = games.filter((_, index) => index % 10 !== 0).flat();
const error = () =>
  (heldOut.reduce((sum, sample) => sum + missOf(sample) ** 2, 0) / heldOut.length).toFixed(6);
const before = error();
fit(fitted);
save();
console.log(`Fitted to ${fitted.length} positions. There were ${games.length} games.`);
console.log(`Mean squared error on those held out: ${before} before, ${error()} after.`);
