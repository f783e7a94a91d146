import { viewToMove, type Bot } from '../../../bots/bot.js';
import { Deadline } from '../../../bots/deadline.js';
import { Random } from '../../../core/game/random.js';
import type { Draughts } from '../game.js';
import type { DraughtsMove } from '../rules/move.js';
import type { DraughtsState } from '../rules/state.js';
import { variantNamed } from '../rules/variants.js';
import { SURE_WIN } from './line-of-play.js';
import { prepare, Thinker } from './thinker.js';

/** The most by which it misjudges a move when it looks one ply ahead. Each ply makes that less. */
const HAZE = 90;
const USUAL_DEPTH = 3;

/**
 * Errs as a person does. It overlooks the combinations that lie beyond its depth and misjudges
 * quiet moves a little, but it does not give a man away for nothing that it can see.
 */
export function fallibleEngine(game: Draughts): Bot<DraughtsState, DraughtsMove> {
  const variant = variantNamed(game.settings.variant);
  prepare(variant);
  return {
    name: 'fallible',
    async choose(state, given = {}) {
      const budget = { ...given, depth: given.depth ?? USUAL_DEPTH };
      const thinker = new Thinker(variant, viewToMove(game, state), budget, new Deadline(budget));
      const { rated, depth } = await thinker.rank({ lines: thinker.moves.length });
      const random = new Random(budget.seed ?? 0);
      const haze = Math.ceil(HAZE / Math.sqrt(depth));
      const [chosen = rated[0]] = rated
        .map((each) => {
          const error = Math.abs(each.value) < SURE_WIN ? random.below(haze) : 0;
          return { ...each, seems: each.value + error };
        })
        .toSorted((one, other) => other.seems - one.seems);
      return { ...thinker.lineOf(chosen, depth), depth, iterations: thinker.nodes };
    },
  };
}
