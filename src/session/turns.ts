/** How plies make up turns, where a turn has several steps or several players are due. */
import type { Match, Ply } from '../core/game/match.js';
import { dueIn, type Game, type Player } from '../core/game/rules.js';

/** A move with the states around it. It may have yet to be played. */
export type Step<State, Move> = Pick<Ply<State, Move>, 'before' | 'move' | 'after' | 'rolls'>;

type History<State, Move> = readonly Ply<State, Move>[];

/** Whether the mover has no further step to make in this turn. */
export function endsTurn<State, Move>(
  game: Game<State, Move>,
  { before, move, after }: Step<State, Move>,
): boolean {
  if (game.players.length === 1 || game.endsTurn?.(before, move)) return true;
  if (!dueIn(game, after).includes(game.turn(before)) || game.outcome(after)) return true;
  const due = dueIn(game, before);
  return dueIn(game, after).some((player) => !due.includes(player));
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
  { history, state }: Match<State, Move>,
): number {
  let start = history.length;
  for (let index = start - 1; game.due; index--) {
    const ply = history[index];
    if (!ply) break;
    // Not `ply.after`: someone may have left since.
    const dueNext = game.due(history[index + 1]?.before ?? state);
    const others = game.due(ply.before).filter((player) => player !== game.turn(ply.before));
    if (!others.some((player) => dueNext.includes(player)) && endsTurn(game, ply)) break;
    if (others.length > 0) start = index;
  }
  return start;
}
