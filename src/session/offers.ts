import { refuse, type Refusal } from '../core/game/refusal.js';
import type { Outcome, Player } from '../core/game/rules.js';
import { AGREED_DRAW } from './endings.js';
import type { Occupant, Proposal } from './types.js';

/** What an offer needs of its session. */
interface Table {
  readonly seats: readonly Occupant[];
  canUndo(player: Player): boolean;
  undo(player: Player): unknown;
  end(outcome: Outcome): void;
}

/** Offers of a draw or a take-back, which every seat must agree to. Bots allow only a take-back. */
export class Offers {
  pending: Proposal | undefined;
  readonly #table: Table;
  readonly #announce: () => void;

  constructor(table: Table, announce: () => void) {
    this.#table = table;
    this.#announce = announce;
  }

  /** Makes the offer or agrees to it, and carries it out once every seat has. */
  second(player: Player, type: Proposal['type']): Refusal | undefined {
    const table = this.#table;
    const { seats } = table;
    const bots = [...seats.keys()].filter((seat) => seats[seat]?.kind === 'bot');
    const offer = this.pending?.type === type ? this.pending : { by: player, agreed: bots };
    if (type === 'take-back') {
      if (!table.canUndo(offer.by)) {
        return refuse('nothing-to-undo', 'There is no move of yours to take back.');
      }
    } else if (seats.length === 1) return refuse('declined', 'There is nobody to draw with.');
    else if (bots.length > 0) return refuse('declined', 'The bot would rather play on.');

    const agreed = [...new Set([...offer.agreed, player])];
    if (agreed.length < seats.length) {
      this.pending = { type, by: offer.by, agreed };
      this.#announce();
    } else if (type === 'draw') table.end(AGREED_DRAW);
    else table.undo(offer.by);
    return undefined;
  }

  decline(): Refusal | undefined {
    if (!this.pending) return refuse('no-offer', 'There is no offer to turn down.');
    this.pending = undefined;
    this.#announce();
    return undefined;
  }

  /** An offer of a draw stands through its maker's own move. Any other change is an answer. */
  lapse(mover?: Player): void {
    if (this.pending?.type !== 'draw' || this.pending.by !== mover) this.pending = undefined;
  }
}
