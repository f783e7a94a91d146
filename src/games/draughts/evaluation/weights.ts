import { englishWeights } from '../data/english-weights.generated.js';
import { internationalWeights } from '../data/international-weights.generated.js';
import { unpackNumbers } from '../data/packing.js';
import { russianWeights } from '../data/russian-weights.generated.js';
import { oncePerVariant, type DraughtsVariant } from '../rules/variants.js';
import { evaluatorOf } from './by-hand.js';
import { LearnedEvaluation, type Evaluation } from './learned.js';
import type { Board } from '../generator/board.js';
import { countBits } from '../generator/layout.js';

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

/** Five variants borrow the nearest set, which in each has beaten the hand-written evaluation. */
const WEIGHTS: Readonly<Record<DraughtsVariant, string>> = {
  international: internationalWeights,
  english: englishWeights,
  italian: englishWeights,
  russian: russianWeights,
  brazilian: russianWeights,
  pool: russianWeights,
  spanish: russianWeights,
  czech: russianWeights,
};

export const evaluationOf = oncePerVariant((variant): Evaluation => {
  const learned = new LearnedEvaluation(variant, unpackNumbers(WEIGHTS[variant.name]));
  return variant.kingsFly ? learned : new WithHunting(learned, evaluatorOf(variant));
});
