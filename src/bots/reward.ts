import type { Outcome, Player } from '../core/game/rules.js';

/** 1 for a win, ½ for a draw and 0 for a loss. Someone playing alone has no one to draw with. */
export function rewardFor(player: Player, outcome: Outcome, playerCount: number): number {
  if (outcome.winner === undefined) return playerCount > 1 ? 0.5 : 0;
  return outcome.winner === player ? 1 : 0;
}
