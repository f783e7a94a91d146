import { internationalWeights } from '../data/international-weights.generated.js';
import { unpackNumbers } from '../data/packing.js';
import { oncePerVariant, type DraughtsVariant } from '../rules/variants.js';
import { evaluatorOf } from './by-hand.js';
import { LearnedEvaluation, type Evaluation } from './learned.js';

const WEIGHTS: Partial<Record<DraughtsVariant, string>> = {
  international: internationalWeights,
};

export const evaluationOf = oncePerVariant((variant): Evaluation => {
  const weights = WEIGHTS[variant.name];
  return weights ? new LearnedEvaluation(variant, unpackNumbers(weights)) : evaluatorOf(variant);
});
