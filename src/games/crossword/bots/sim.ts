import type { Budget } from '../../../bots/bot.js';
import { Random } from '../../../core/game/random.js';
import { dealHidden } from '../rules/secrets.js';
import type { ScoredMove } from '../rules/turns.js';
import type { CrosswordState } from '../types.js';
import { Effort, type Verdict } from './effort.js';
import { EndgameSearch } from './endgame.js';
import type { Evaluator } from './evaluator.js';
import { simulate } from './simulation.js';

/** A depth says how long a playout is, but not how many to make. */
const PLAYOUTS_FOR_A_DEPTH = 300;

/** The best moves in `view` and, if there is a `rival` to them, what that is worth. */
export async function think(
  evaluator: Evaluator,
  view: CrosswordState,
  budget: Budget,
  rival?: ScoredMove,
): Promise<Verdict & { readonly iterations: number }> {
  const random = new Random(budget.seed ?? 0);
  const players = view.racks.length;
  const isEndgame = view.bag === '' && players === 2;
  const hasOnlyDepth =
    budget.depth !== undefined && (budget.timeMs ?? budget.iterations) === undefined;
  const effort = new Effort(
    hasOnlyDepth && !isEndgame ? { ...budget, iterations: PLAYOUTS_FOR_A_DEPTH } : budget,
  );
  let verdict: Verdict;
  if (isEndgame) {
    const state = dealHidden(evaluator.equipment, view, random);
    verdict = await new EndgameSearch(evaluator, effort, budget.lines).run(
      state,
      budget.depth ?? Infinity,
      rival,
    );
  } else {
    // By default each player replies, and then the mover uses what was kept.
    const plies = budget.depth ?? players + 1;
    verdict = await simulate(evaluator, view, { plies, random, effort, rival });
  }
  return { ...verdict, iterations: effort.iterations };
}
