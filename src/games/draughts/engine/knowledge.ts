import { loadData } from '../data/families.js';
import { EndingTables } from '../endings/perfect-play.js';
import { evaluationFrom, type Evaluation } from '../evaluation/learned.js';
import { oncePerVariant, type Variant } from '../rules/variants.js';

/** What the engine knows of a variant before it searches. */
export interface Knowledge {
  readonly variant: Variant;
  readonly evaluation: Evaluation;
  readonly tables: EndingTables;
}

/** The first call for a variant fetches and unpacks its data, so it must not come on a move's time. */
export const knowledgeOf = oncePerVariant(async (variant): Promise<Knowledge> => {
  const { weights, endings } = await loadData(variant);
  return {
    variant,
    evaluation: evaluationFrom(variant, weights),
    tables: new EndingTables(variant, endings),
  };
});
