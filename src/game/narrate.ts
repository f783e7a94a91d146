import type { Game } from './rules.js';

/** A legal move in words that say who made it. */
export function narrate<State, Move>(game: Game<State, Move>, state: State, move: Move): string {
  const name = game.players[game.turn(state)] ?? '';
  const message = game.describeMove?.(state, move).message;
  if (message === undefined) return `${name} plays ${game.formatMove(state, move)}.`;
  return message.includes(name) ? message : `${name}: ${message}`;
}
