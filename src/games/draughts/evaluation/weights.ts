import { englishWeights } from '../data/english-weights.generated.js';
import { internationalWeights } from '../data/international-weights.generated.js';
import { unpackNumbers } from '../data/packing.js';
import { russianWeights } from '../data/russian-weights.generated.js';
import { oncePerVariant, type DraughtsVariant } from '../rules/variants.js';
import { evaluatorOf } from './by-hand.js';
import { WithHunting } from './hunting.js';
import { LearnedEvaluation, type Evaluation } from './learned.js';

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
