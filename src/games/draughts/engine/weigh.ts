import type { Budget } from '../../../bots/bot.js';
import { Deadline } from '../../../bots/deadline.js';
import type { Verdict } from '../../../records/judge.js';
import type { Draughts } from '../game.js';
import type { DraughtsMove } from '../rules/move.js';
import { stateFrom, type DraughtsState } from '../rules/state.js';
import { variantNamed } from '../rules/variants.js';
import { prepare, Thinker } from './thinker.js';

/** The best moves and the one played, from one search. */
export async function weigh(
  game: Draughts,
  state: DraughtsState,
  playedMove: DraughtsMove | undefined,
  budget: Budget,
): Promise<Verdict<DraughtsMove> | undefined> {
  const variant = variantNamed(game.settings.variant);
  prepare(variant);
  // A record may go on past a draw, so the position is judged without its past.
  const thinker = new Thinker(
    variant,
    stateFrom(variant, state.board),
    budget,
    new Deadline(budget),
  );
  if (thinker.moves.length === 0) return undefined;
  const played = playedMove && thinker.indexOf(playedMove);
  const { rated, depth } = await thinker.rank({ lines: budget.lines, played });
  const lines = rated.map((each) => thinker.lineOf(each, depth));
  return {
    candidates: lines.slice(0, Math.max(1, budget.lines ?? 1)),
    played: lines[rated.findIndex(({ move }) => move === played)],
    depth,
  };
}
