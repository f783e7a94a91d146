/** Offers of a draw or a take-back, which every seat must agree to. */
import { refuse, type Refusal } from '../game/refusal.js';
import type { Player } from '../game/rules.js';
import type { Occupant, Proposal } from './types.js';

/** The offer once `player` has made it or agreed to it. Bots allow a take-back, and no draw. */
export function seconded(
  pending: Proposal | undefined,
  type: Proposal['type'],
  player: Player,
  seats: readonly Occupant[],
): Proposal | Refusal {
  const bots = [...seats.keys()].filter((seat) => seats[seat]?.kind === 'bot');
  if (type === 'draw' && seats.length === 1)
    return refuse('declined', 'There is nobody to draw with.');
  if (type === 'draw' && bots.length > 0)
    return refuse('declined', 'The bot would rather play on.');
  const { by, agreed } = pending?.type === type ? pending : { by: player, agreed: bots };
  return { type, by, agreed: [...new Set([...agreed, player])] };
}

/** An offer of a draw stands through its maker's own move. Any other move is an answer. */
export function afterMove(
  pending: Proposal | undefined,
  mover: Player | undefined,
): Proposal | undefined {
  return pending?.type === 'draw' && pending.by === mover ? pending : undefined;
}
