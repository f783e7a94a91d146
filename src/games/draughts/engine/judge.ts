import { Deadline } from '../../../bots/deadline.js';
import type { Judge } from '../../../records/judge.js';
import type { DraughtsMove } from '../rules/move.js';
import { stateFrom, type DraughtsState } from '../rules/state.js';
import type { Variant } from '../rules/variants.js';
import { prepare, Thinker } from './thinker.js';

const USUAL_NODES = 100_000;

export function draughtsJudge(variant: Variant): Judge<DraughtsState, DraughtsMove> {
  prepare(variant);
  return {
    unit: 'hundredths of a man',
    bigLoss: 60,
    decided: 300,
    effort: (level) => ({ iterations: USUAL_NODES * 4 ** level }),
    async weigh({ board }, playedMove, budget) {
      // A record may go on past a draw, so the position is judged without its past.
      const thinker = new Thinker(variant, stateFrom(variant, board), budget, new Deadline(budget));
      if (thinker.moves.length === 0) return undefined;
      const played = playedMove && thinker.indexOf(playedMove);
      const { rated, depth } = await thinker.rank({ lines: budget.lines, played });
      const lines = rated.map((each) => thinker.lineOf(each, depth));
      return {
        candidates: lines.slice(0, Math.max(1, budget.lines ?? 1)),
        played: lines[rated.findIndex(({ move }) => move === played)],
        depth,
      };
    },
  };
}
