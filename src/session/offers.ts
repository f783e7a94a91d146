import { refuse, type Refusal } from '../core/game/refusal.js';
import type { Outcome, Player } from '../core/game/rules.js';
import { AGREED_DRAW } from './endings.js';
import type { Occupant, Proposal } from './types.js';

/** What an offer needs of its session. */
interface Referee {
  readonly seats: readonly Occupant[];
  readonly leavers: readonly Player[];
  refuseUndo(player: Player): Refusal | undefined;
  lastTurnOf(player: Player): number;
  undo(player: Player): unknown;
  end(outcome: Outcome): void;
}

/** The offers that wait for an answer: at most one of a draw, and one of a take-back. */
export class Offers {
  /** The one to answer first comes first. */
  pending: readonly Proposal[] = [];
  readonly #referee: Referee;
  readonly #announce: () => void;

  constructor(referee: Referee, announce: () => void) {
    this.#referee = referee;
    this.#announce = announce;
  }

  /** It is carried out once every person who still plays agrees. Bots allow only a take-back. */
  offerOrAgree(player: Player, type: Proposal['type']): Refusal | undefined {
    const referee = this.#referee;
    const { seats, leavers } = referee;
    const bots = [...seats.keys()].filter(
      (at) => seats[at]?.kind === 'bot' && !leavers.includes(at),
    );
    const standing = this.pending.find((offer) => offer.type === type);
    const by = standing?.by ?? player;
    if (type === 'take-back') {
      const refusal = referee.refuseUndo(by);
      if (refusal) return refusal;
    } else if (seats.length === 1) return refuse('declined', 'There is nobody to draw with.');
    else if (bots.length > 0) return refuse('declined', 'The bot would rather play on.');

    const agreed = [...new Set([...bots, ...leavers, ...(standing?.agreed ?? []), player])];
    if (agreed.length < seats.length) {
      const others = this.pending.filter((offer) => offer !== standing);
      this.pending =
        type === 'draw'
          ? [...others, { type, by, agreed }]
          : [{ type, by, agreed, from: referee.lastTurnOf(by) }, ...others];
      this.#announce();
    } else if (type === 'draw') referee.end(AGREED_DRAW);
    else referee.undo(by);
    return undefined;
  }

  /** Turns down another's offer. Its maker may withdraw a take-back, but not a draw. */
  decline(player: Player): Refusal | undefined {
    const { pending } = this;
    const offer =
      pending.find(({ by }) => by !== player) ?? pending.find(({ type }) => type === 'take-back');
    if (!offer) {
      return pending.length > 0
        ? refuse('offer-stands', 'An offer of a draw stands until it is answered.')
        : refuse('no-offer', 'There is no offer to turn down.');
    }
    this.pending = pending.filter((other) => other !== offer);
    this.#announce();
    return undefined;
  }

  /** An offer of a draw stands through the moves of those who agree to it. Any other change ends it. */
  lapse(mover?: Player): void {
    this.pending = this.pending.filter(
      ({ type, agreed }) => type === 'draw' && mover !== undefined && agreed.includes(mover),
    );
  }
}
