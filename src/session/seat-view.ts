import type { Match } from '../core/game/match.js';
import { viewOf, type Game, type Player } from '../core/game/rules.js';
import { promptFor } from './gestures.js';
import { seenMove, withSeats } from './seen.js';
import type { SeatView, SessionStatus } from './types.js';

/** All that `viewer`, or a spectator, may see of a match. */
export function seatView<State, Move>(
  game: Game<State, Move>,
  match: Match<State, Move>,
  status: SessionStatus,
  viewer: Player | undefined,
): SeatView {
  const state = viewer === undefined ? match.state : viewOf(game, match.state, viewer);
  const scene = game.scene(state, viewer);
  const last = match.history.at(-1);
  const isToMove = viewer !== undefined && viewer === status.turn;
  return {
    viewer,
    scene: withSeats(scene, status),
    lastMove: last && seenMove(game, last, viewer, !!status.outcome),
    prompt: isToMove ? promptFor(game, state, scene) : undefined,
    // Fields that follow a spread are slow to add, and a host makes a view for each move.
    ...status,
  };
}
