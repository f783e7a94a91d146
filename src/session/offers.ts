import { refuse, type Refusal } from '../core/game/refusal.js';
import type { Player } from '../core/game/rules.js';
import type { Proposal } from './types.js';

/** The offers that wait for an answer: at most one of a draw, and one of a take-back. */
export class Offers {
  /** The one to answer first comes first. */
  pending: readonly Proposal[] = [];

  find(type: Proposal['type']): Proposal | undefined {
    return this.pending.find((offer) => offer.type === type);
  }

  put(offer: Proposal): void {
    const others = this.pending.filter(({ type }) => type !== offer.type);
    this.pending = offer.type === 'take-back' ? [offer, ...others] : [...others, offer];
  }

  /** Turns down another's offer. Its maker may withdraw a take-back, but not a draw. */
  decline(player: Player): Refusal | undefined {
    const offer = this.pending.find(({ by }) => by !== player) ?? this.find('take-back');
    if (offer) this.pending = this.pending.filter((other) => other !== offer);
    if (offer) return undefined;
    return this.pending.length > 0
      ? refuse('offer-stands', 'An offer of a draw stands until it is answered.')
      : refuse('no-offer', 'There is no offer to turn down.');
  }

  /** An offer of a draw stands through the moves of those who agree to it. Any other change ends it. */
  lapse(mover?: Player): void {
    if (this.pending.length === 0) return;
    this.pending = this.pending.filter(
      ({ type, agreed }) => type === 'draw' && mover !== undefined && agreed.includes(mover),
    );
  }
}
