import { loadOnce } from '../../../core/load-once.js';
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

const loaderOf = oncePerVariant((variant) =>
  loadOnce(async (): Promise<Knowledge> => {
    const { weights, endings } = await loadData(variant);
    const evaluation = evaluationFrom(variant, weights);
    return { variant, evaluation, tables: new EndingTables(variant, endings) };
  }),
);

/** The first call for a variant fetches and unpacks its data, so it must not come on a move's time. */
export function knowledgeOf(variant: Variant): Promise<Knowledge> {
  return loaderOf(variant)();
}
