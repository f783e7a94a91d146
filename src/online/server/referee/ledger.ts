import type { Player } from '../../../core/game/rules.js';
import type { Revision, Stamp } from '../../client/protocol.js';
import type { Entry } from './entries.js';

/** An entry that changed the position, and so may have made an action that is on its way stale. */
interface Change {
  readonly index: number;
  readonly player: Player | undefined;
  readonly sender: string | undefined;
  readonly isTakeBack: boolean;
  /** Who else was due at the time. */
  readonly alsoDue: readonly Player[];
}

/** Who made each entry of a log, and when. It tells an action that is new from one that is late or repeated. */
export class Ledger {
  /** The time of each entry, the opening among them. */
  readonly #times: number[];
  readonly #lastCounts = new Map<string, number>();
  readonly #offersMade: number[] = [];
  readonly #changes: Change[] = [];

  constructor(openedAt: number) {
    this.#times = [openedAt];
  }

  get revision(): Revision {
    return [this.#times.length, this.#times.at(-1) ?? 0];
  }

  /** Whether the log passed through `revision`. If not, the store has lost entries. */
  hasReached([length, at]: Revision): boolean {
    return this.#times[length - 1] === at;
  }

  hasDone(player: Player, { sender, count }: Stamp): boolean {
    return count <= (this.#lastCounts.get(`${player}${sender}`) ?? -1);
  }

  offersMadeBy(player: Player): number {
    return this.#offersMade[player] ?? 0;
  }

  /**
   * Whether an action that was made at `seen` would now land in another position. A program may
   * answer a move before it has heard of it, so the moves of others count only if they were made
   * before entry `joinedAt`, while the sender had no connection.
   */
  isStale(player: Player, sender: string | undefined, seen: Revision, joinedAt = 0): boolean {
    if (!this.hasReached(seen)) return true;
    const first = this.#changes.findLastIndex(({ index }) => index < seen[0]) + 1;
    return this.#changes.slice(first).some((change) => {
      if (sender !== undefined && change.sender === sender) return false;
      if (change.isTakeBack || change.player === player) return true;
      return change.index < joinedAt && !change.alsoDue.includes(player);
    });
  }

  /** `dueBefore` is given for an entry that changed the position. */
  add(entry: Entry, dueBefore?: readonly Player[]): void {
    const { player, sender, count }: Partial<Stamp & { player: Player }> =
      'player' in entry ? entry : {};
    if (dueBefore) {
      const alsoDue = dueBefore.filter((other) => other !== player);
      const isTakeBack = entry.type === 'take-back';
      this.#changes.push({ index: this.#times.length, player, sender, isTakeBack, alsoDue });
    } else if (player !== undefined && sender !== undefined && entry.type !== 'leave')
      this.#offersMade[player] = this.offersMadeBy(player) + 1;
    if (count !== undefined) this.#lastCounts.set(`${player}${sender}`, count);
    this.#times.push(entry.at);
  }
}
