// oxlint-disable no-non-null-assertion -- the arrays cover every term, factor, feature and stage
import type { Random } from '../../src/core/game/random.js';
import { Features, STAGES } from '../../src/games/draughts/evaluation/features.js';
import { SHARE_UNIT, WEIGHT_UNIT } from '../../src/games/draughts/evaluation/learned.js';
import { NETWORK_SIZE } from '../../src/games/draughts/evaluation/network.js';
import { emptyBoard, type Board } from '../../src/games/draughts/generator/board.js';
import { countBits } from '../../src/games/draughts/generator/layout.js';
import type { Variant } from '../../src/games/draughts/rules/variants.js';
import { Descent } from './descent.js';
import { Factors } from './factors.js';
import { NetworkModel } from './network-model.js';
import type { Samples } from './samples.js';

const BATCH = 32_768;
/** Samples are drawn in runs, which is far kinder to the cache. */
const RUN = 8;
const SHARE_PULL = 300;
const SHARE_RATE = 0.3;
/** The network is not convex, so it takes more steps, and smaller. */
const NETWORK_BATCH = 4096;
const NETWORK_RATE = 0.1;

/** Numbers that `LearnedEvaluation` takes, and what a man is worth in log-odds. */
type Start = readonly [numbers: Int16Array, worthOfMan: number];

/** The evaluation in real numbers, as a logistic model of the mover's score. */
export class Model {
  readonly #variant: Variant;
  readonly #features: Features;
  readonly #terms: { weights: Int32Array; factors: Int32Array; amounts: Float32Array };
  readonly #pulls: Float32Array;
  readonly #factors: Descent;
  readonly #shareChanges = new Descent(2 * STAGES);
  readonly #shares = new Float32Array(2 * STAGES);
  readonly #weights: Float32Array;
  readonly #slopes: Float32Array;
  readonly #firstShares: Float32Array;
  readonly #firstWeights: Float32Array;
  readonly #network: NetworkModel | undefined;
  #early = 0.5;
  #late = 0.5;

  /** `firmness` scales the pull of every weight towards where it starts, which by default is zero. */
  constructor(variant: Variant, firmness: number, start?: Start) {
    const { weights, factors, amounts, pulls } = new Factors(variant.size);
    this.#variant = variant;
    this.#features = new Features(variant);
    this.#terms = {
      weights: Int32Array.from(weights),
      factors: Int32Array.from(factors),
      amounts: Float32Array.from(amounts),
    };
    this.#pulls = Float32Array.from(pulls, (pull) => pull * firmness);
    this.#factors = new Descent(2 * pulls.length);
    this.#weights = new Float32Array(2 * this.#features.total);
    this.#slopes = new Float32Array(2 * this.#features.total);

    const [numbers, worthOfMan] = start ?? [blankNumbers(variant), 1];
    const end = 2 * STAGES + this.#weights.length;
    this.#firstShares = Float32Array.from(numbers.subarray(0, 2 * STAGES), (n) => n / SHARE_UNIT);
    this.#firstWeights = Float32Array.from(
      numbers.subarray(2 * STAGES, end),
      (weight) => (weight * worthOfMan) / (100 * WEIGHT_UNIT),
    );
    if (variant.size === NETWORK_SIZE) {
      this.#network = new NetworkModel(firmness, numbers.subarray(end), worthOfMan);
    }
    this.#addUp();
  }

  /** Fits the samples from `first` on, in steps that shrink from `rate` to nothing. */
  fit(samples: Samples, first: number, steps: number, rate: number, random: Random): void {
    const count = samples.count - first;
    const sharePulls = new Float32Array(STAGES).fill(SHARE_PULL);
    for (let step = 0; step < steps; step++) {
      const stride = rate * (1 - step / steps);
      for (let drawn = RUN; drawn <= BATCH; drawn += RUN) {
        const start = first + random.below(count - RUN);
        for (let sample = start; sample < start + RUN; sample++) {
          this.#learn(samples.boardAt(sample), samples.scoreAt(sample));
        }
        if (drawn % NETWORK_BATCH > 0) continue;
        this.#network?.step(stride * NETWORK_RATE, NETWORK_BATCH / count);
      }
      this.#passSlopesToFactors();
      this.#factors.step(stride, this.#pulls, BATCH / count);
      this.#shareChanges.step(stride * SHARE_RATE, sharePulls, BATCH / count);
      this.#addUp();
    }
  }

  /** The root mean square error on the samples from `first` on. */
  error(samples: Samples, first: number): number {
    let sum = 0;
    for (let sample = first; sample < samples.count; sample++) {
      sum += (logistic(this.#logOdds(samples.boardAt(sample))) - samples.scoreAt(sample)) ** 2;
    }
    return Math.sqrt(sum / (samples.count - first));
  }

  /** What it costs in log-odds to lose a man, over the latest middle games with level material. */
  worthOfMan(samples: Samples): number {
    const fewest = this.#variant.size - 2;
    const poorer = emptyBoard();
    let [sum, count] = [0, 0];
    for (let sample = Math.max(0, samples.count - 20_000); sample < samples.count; sample++) {
      const board = samples.boardAt(sample);
      const men = countBits(board.ownEven, board.ownOdd);
      const isLevel = men === countBits(board.foeEven, board.foeOdd);
      if (!isLevel || men < fewest || (board.kingsEven | board.kingsOdd) !== 0) continue;
      const whole = this.#logOdds(board);
      Object.assign(poorer, board);
      for (let rest = board.ownOdd; rest !== 0; rest &= rest - 1) {
        poorer.ownOdd = board.ownOdd ^ (rest & -rest);
        sum += whole - this.#logOdds(poorer);
        count++;
      }
    }
    return sum / count;
  }

  /** The numbers that `LearnedEvaluation` takes. */
  rounded(worthOfMan: number): Int16Array {
    return Int16Array.from([
      ...this.#shares.map((share) => Math.round(share * SHARE_UNIT)),
      ...this.#weights.map((weight) => Math.round((weight * 100 * WEIGHT_UNIT) / worthOfMan)),
      ...(this.#network?.rounded(worthOfMan) ?? []),
    ]);
  }

  #logOdds(board: Board): number {
    this.#features.read(board);
    const { list, length, stage } = this.#features;
    const weights = this.#weights;
    let early = 0;
    let late = 0;
    for (let index = 0; index < length; index++) {
      early += weights[2 * list[index]!]!;
      late += weights[2 * list[index]! + 1]!;
    }
    this.#early = early;
    this.#late = late;
    const sum = early * this.#shares[2 * stage]! + late * this.#shares[2 * stage + 1]!;
    return sum + (this.#network?.logOdds(board) ?? 0);
  }

  #learn(board: Board, score: number): void {
    const miss = logistic(this.#logOdds(board)) - score;
    const { list, length, stage } = this.#features;
    const slopes = this.#slopes;
    const early = miss * this.#shares[2 * stage]!;
    const late = miss * this.#shares[2 * stage + 1]!;
    for (let index = 0; index < length; index++) {
      slopes[2 * list[index]!]! += early;
      slopes[2 * list[index]! + 1]! += late;
    }
    this.#shareChanges.slopes[2 * stage]! += miss * this.#early;
    this.#shareChanges.slopes[2 * stage + 1]! += miss * this.#late;
    this.#network?.learn(miss);
  }

  #passSlopesToFactors(): void {
    const { weights, factors, amounts } = this.#terms;
    addTerms(this.#slopes, weights, this.#factors.slopes, factors, amounts);
    this.#slopes.fill(0);
  }

  #addUp(): void {
    const { weights, factors, amounts } = this.#terms;
    this.#weights.set(this.#firstWeights);
    addTerms(this.#factors.values, factors, this.#weights, weights, amounts);
    this.#shares.set(this.#firstShares.map((share, at) => share + this.#shareChanges.values[at]!));
  }
}

/** No weights, and shares that go from early to late as the men leave the board. */
function blankNumbers(variant: Variant): Int16Array {
  const { size } = variant;
  const numbers = new Int16Array(2 * (STAGES + new Features(variant).total));
  for (let stage = 0; stage < STAGES; stage++) {
    numbers[2 * stage] = SHARE_UNIT * Math.min(1, (stage >> 2) / ((size * (size - 2)) / 4));
    numbers[2 * stage + 1] = SHARE_UNIT - numbers[2 * stage]!;
  }
  return numbers;
}

export function logistic(logOdds: number): number {
  return 1 / (1 + Math.exp(-logOdds));
}

function addTerms(
  source: Float32Array,
  sourcePairs: Int32Array,
  sums: Float32Array,
  sumPairs: Int32Array,
  amounts: Float32Array,
): void {
  for (let term = 0; term < amounts.length; term++) {
    const from = 2 * sourcePairs[term]!;
    const to = 2 * sumPairs[term]!;
    sums[to]! += amounts[term]! * source[from]!;
    sums[to + 1]! += amounts[term]! * source[from + 1]!;
  }
}
