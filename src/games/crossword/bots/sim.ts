import { viewToMove, type Bot, type Budget } from '../../../bots/bot.js';
import { Random } from '../../../game/random.js';
import { Equipment } from '../rules/equipment.js';
import { dealHidden } from '../rules/secrets.js';
import type { ScoredMove } from '../rules/turns.js';
import type { CrosswordGame, CrosswordMove, CrosswordState } from '../types.js';
import { Effort, type Verdict } from './effort.js';
import { EndgameSearch } from './endgame.js';
import { Evaluator } from './evaluator.js';
import { simulate } from './simulation.js';

/** A depth says how long a playout is, but not how many to make. */
const PLAYOUTS_FOR_A_DEPTH = 300;

/** Plays out the moves with most equity on random deals, and searches once the bag is empty. */
export function simBot(game: CrosswordGame): Bot<CrosswordState, CrosswordMove> {
  const evaluator = new Evaluator(new Equipment(game), game.lexicon);
  return {
    name: 'sim',
    async choose(state, budget = {}) {
      const view = viewToMove(game, state);
      const { move, value, depth, iterations } = await think(evaluator, view, budget);
      return { move, value, depth, line: [move], iterations };
    },
  };
}

/** The best move in `view` and, if there is a `rival` to it, what that is worth. */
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
    verdict = await new EndgameSearch(evaluator, effort).run(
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
