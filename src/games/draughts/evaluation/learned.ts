// oxlint-disable no-non-null-assertion -- there are weights for every feature and every stage
import type { Board } from '../generator/board.js';
import { countBits } from '../generator/layout.js';
import { evaluatorOf } from './by-hand.js';
import type { Variant } from '../rules/variants.js';
import { Features, STAGES } from './features.js';
import { Network } from './network.js';

/** Judges a position with no capture to make, in hundredths of a man, for the side to move. */
export interface Evaluation {
  evaluate(board: Board): number;
  /** Corrects that value, at a cost that is not always worth paying. */
  readonly network?: Network | undefined;
}

/** The weight that stands for a hundredth of a man. */
export const WEIGHT_UNIT = 2;
/** The share that stands for the whole of a sum. */
export const SHARE_UNIT = 256;
const SUM_UNIT = WEIGHT_UNIT * SHARE_UNIT;
const LARGEST_VALUE = 9000;

/**
 * Each feature has an early and a late weight, and the stage of the game says what share of each
 * sum counts. `numbers` holds a pair of shares for each stage, then a pair of weights for each
 * feature, and then those of a network if there is one. All are integers, so every machine
 * finds the same value.
 */
export class LearnedEvaluation implements Evaluation {
  readonly network: Network | undefined;
  readonly #features: Features;
  readonly #shares: Int16Array;
  /** The late weight of each feature in the high half, and the early one in the low. */
  readonly #weights: Int32Array;

  constructor(variant: Variant, numbers: Int16Array) {
    this.#features = new Features(variant);
    this.#shares = numbers.slice(0, 2 * STAGES);
    this.#weights = new Int32Array(this.#features.total);
    for (let feature = 0; feature < this.#weights.length; feature++) {
      const pair = 2 * (STAGES + feature);
      this.#weights[feature] = (numbers[pair + 1]! << 16) | (numbers[pair]! & 0xffff);
    }
    const rest = numbers.subarray(2 * (STAGES + this.#weights.length));
    this.network = rest.length > 0 ? new Network(rest) : undefined;
  }

  evaluate(board: Board): number {
    this.#features.read(board);
    const { list, length, stage } = this.#features;
    const weights = this.#weights;
    let early = 0;
    let late = 0;
    for (let index = 0; index < length; index++) {
      const pair = weights[list[index]!]!;
      early = (early + ((pair << 16) >> 16)) | 0;
      late = (late + (pair >> 16)) | 0;
    }
    const shares = this.#shares;
    const sum =
      (Math.imul(early, shares[2 * stage]!) + Math.imul(late, shares[2 * stage + 1]!)) | 0;
    const value = (sum / SUM_UNIT) | 0;
    return Math.max(-LARGEST_VALUE, Math.min(LARGEST_VALUE, value));
  }
}

const MOST_MEN = 3;

/**
 * Kings that step need dozens of plies to hunt down a smaller force. The quick games of training
 * seldom manage it, so there the hand-written evaluation, which closes in and trades, takes over.
 */
class WithHunting implements Evaluation {
  readonly #learned: Evaluation;
  readonly #byHand: Evaluation;

  constructor(learned: Evaluation, byHand: Evaluation) {
    this.#learned = learned;
    this.#byHand = byHand;
  }

  evaluate(board: Board): number {
    return isHunt(board) ? this.#byHand.evaluate(board) : this.#learned.evaluate(board);
  }
}

function isHunt({ ownEven, ownOdd, foeEven, foeOdd, kingsEven, kingsOdd }: Board): boolean {
  if ((kingsEven | kingsOdd) === 0) return false;
  const men = countBits((ownEven | foeEven) ^ kingsEven, (ownOdd | foeOdd) ^ kingsOdd);
  return men <= MOST_MEN && countBits(ownEven, ownOdd) !== countBits(foeEven, foeOdd);
}

export function evaluationFrom(variant: Variant, weights: Int16Array): Evaluation {
  const learned = new LearnedEvaluation(variant, weights);
  return variant.kingsFly ? learned : new WithHunting(learned, evaluatorOf(variant));
}
