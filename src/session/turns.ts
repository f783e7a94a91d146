/** How plies make up turns, where a turn has several steps or several players are due. */
import type { Ply } from '../core/game/match.js';
import { dueIn, type Game, type Player } from '../core/game/rules.js';

type History<State, Move> = readonly Ply<State, Move>[];

/** Whether the mover has no further step to make in this turn. */
export function endsTurn<State, Move>(game: Game<State, Move>, ply: Ply<State, Move>): boolean {
  if (game.players.length === 1 || game.outcome(ply.after)) return true;
  return !dueIn(game, ply.after).includes(game.turn(ply.before)) || opensRound(game, ply);
}

/** Whether the ply at `index` is a further step of the turn that the one before it belongs to. */
export function continuesTurn<State, Move>(
  game: Game<State, Move>,
  history: History<State, Move>,
  index: number,
): boolean {
  const [earlier, ply] = [history[index - 1], history[index]];
  if (!earlier || !ply || game.turn(earlier.before) !== game.turn(ply.before)) return false;
  return !endsTurn(game, earlier);
}

/** The index of the first step of the last turn that one of `players` made, or -1. */
export function lastTurnOf<State, Move>(
  game: Game<State, Move>,
  history: History<State, Move>,
  players: readonly Player[],
): number {
  let index = history.findLastIndex(({ before }) => players.includes(game.turn(before)));
  while (continuesTurn(game, history, index)) index--;
  return index;
}

/**
 * The index of the first ply of a round of moves made at once that still waits for someone. With no
 * such round, it is the length of the history.
 */
export function startOfOpenRound<State, Move>(
  game: Game<State, Move>,
  history: History<State, Move>,
): number {
  let start = history.length;
  for (let index = start - 1; game.due; index--) {
    const ply = history[index];
    if (!ply || game.outcome(ply.after) || opensRound(game, ply)) break;
    if (game.due(ply.before).length > 1) start = index;
  }
  return start;
}

/** Whether someone is due after the ply who was not due before it. */
export function opensRound<State, Move>(game: Game<State, Move>, ply: Ply<State, Move>): boolean {
  const before = dueIn(game, ply.before);
  return dueIn(game, ply.after).some((player) => !before.includes(player));
}
