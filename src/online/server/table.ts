import { GridwrightError } from '../../core/error.js';
import { Match } from '../../core/game/match.js';
import { refuse, refuseAsOver, type Refusal } from '../../core/game/refusal.js';
import type { Outcome, Player } from '../../core/game/rules.js';
import type { Stamp } from '../client/protocol.js';
import type { TableAction } from '../client/types.js';
import { Session } from '../../session/session.js';
import type { HostedRules } from './catalogue.js';
import type { Entry, Opening, SeatEntry, Sitter } from './entries.js';
import { DAY_MS, type HostLimits } from './limits.js';

const CALLED_OFF: Outcome = {
  reason: 'called-off',
  message: 'The game was called off before it began.',
};
const BROKEN: Outcome = {
  reason: 'broken-game',
  message: 'The game is stopped: its rules have a fault.',
};

/**
 * A table as far as its log has been read: a session, and who sits at it. It stores nothing. Each
 * change gives the entry that repeats it, and if that cannot be stored this copy is thrown away.
 */
export class Table {
  readonly opening: Opening;
  readonly opened: HostedRules;
  readonly session: Session<unknown, unknown>;
  readonly sitters: (Sitter | null)[];
  /** Who wants to play again, and the table for it once all do. */
  rematch: readonly Player[] = [];
  next: string | undefined;
  /** Entries so far, with the opening. */
  length = 1;
  readonly #limits: HostLimits;
  readonly #lastCounts = new Map<string, number>();
  readonly #offersMade: number[] = [];
  /** After which entries the list of moves had to be told again, and from which move. */
  readonly #rewrites: { readonly entry: number; readonly from: number }[] = [];
  #time: number;
  #lastEntryAt: number;

  constructor(opening: Opening, opened: HostedRules, limits: HostLimits) {
    [this.opening, this.opened, this.#limits] = [opening, opened, limits];
    this.#time = this.#lastEntryAt = opening.at;
    this.sitters = [...opening.sitters];
    const { game } = opened;
    this.session = new Session(game, {
      match: Match.load(game, opening.deal),
      seats: this.sitters.map((sitter) => ({ kind: 'remote', name: sitter?.name })),
      clock: opening.clock,
      now: () => this.#time,
    });
    this.session.subscribe(({ type }) => {
      // The end lays open the moves that were told only in part.
      const from =
        type === 'undo'
          ? this.session.match.history.length
          : type === 'end' && game.publicText
            ? 0
            : -1;
      if (from >= 0) this.#rewrites.push({ entry: this.length, from });
    });
    if (this.hasBegun) this.session.start();
  }

  get hasBegun(): boolean {
    return !this.sitters.includes(null);
  }

  /** When it is deleted if nothing more happens. A finished game is kept, and a clock finishes one. */
  get expiresAt(): number {
    if (this.hasBegun && (this.opening.clock || this.session.outcome)) return Infinity;
    const days = this.hasBegun ? this.#limits.idleDays : this.#limits.waitingDays;
    return this.#lastEntryAt + days * DAY_MS;
  }

  /** When a host must look at it, though nobody asks: for a clock that runs out, or to delete it. */
  get dueAt(): number | undefined {
    const left = this.#clockLeft;
    const dueAt = left === undefined ? this.expiresAt : this.#time + left;
    return dueAt === Infinity ? undefined : Math.ceil(dueAt);
  }

  get isOutOfTime(): boolean {
    return this.#clockLeft === 0;
  }

  /** Moves the table's time on. It never goes back, even if the hosts' clocks disagree. */
  setTime(now: number): void {
    this.#time = Math.max(this.#lastEntryAt, now);
  }

  seatOf(ticket: string): Player | undefined {
    const seat = this.sitters.findIndex((sitter) => sitter?.ticket === ticket);
    return seat < 0 ? undefined : seat;
  }

  hasDone(player: Player, { sender, count }: Stamp): boolean {
    return count <= (this.#lastCounts.get(`${player}${sender}`) ?? -1);
  }

  /** How many of the `plies` that a client knew after `length` entries still stand as it was told. */
  stillKnown(plies: number, length: number): number {
    let known = plies;
    for (let index = this.#rewrites.length - 1; index >= 0; index--) {
      const rewrite = this.#rewrites[index];
      if (!rewrite || rewrite.entry < length) break;
      known = Math.min(known, rewrite.from);
    }
    return known;
  }

  /** Gives the first free seat to `sitter`, if there is one. */
  seat(sitter: Sitter): Entry | undefined {
    const player = this.sitters.indexOf(null);
    if (player < 0 || this.session.outcome) return undefined;
    return this.replay({ type: 'sit', at: this.#time, player, ...sitter });
  }

  end(type: 'out-of-time' | 'broken'): Entry {
    return this.replay({ type, at: this.#time });
  }

  /** Whether `player` is the last who has yet to ask for a rematch. */
  completesRematch(player: Player): boolean {
    return (
      !this.next &&
      this.hasBegun &&
      this.session.outcome !== undefined &&
      new Set([...this.rematch, player]).size === this.sitters.length
    );
  }

  /** Does what a player asks. `next` is the table that is ready for a rematch. */
  act(
    player: Player,
    action: TableAction,
    { sender, count }: Stamp,
    next?: string,
  ): Entry | Refusal {
    const stamped = { at: this.#time, player, sender, count };
    const { type } = action;
    if (!this.hasBegun && type !== 'resign' && !this.session.outcome) {
      return refuse('not-started', 'The game starts once every seat is taken.');
    }
    if (type === 'text' || type === 'path' || type === 'tiles' || type === 'exchange') {
      const result = this.session.act(player, action);
      if (!result.ok) return result;
      const { text = '', rolls } = this.session.match.history.at(-1) ?? {};
      return this.#note({ type: 'move', ...stamped, text, rolls: rolls?.map((roll) => roll.text) });
    }
    if (type !== 'resign' && (this.#offersMade[player] ?? 0) >= this.#limits.offers) {
      return refuse(
        'too-many-offers',
        `A player may make or answer ${this.#limits.offers} offers in a game.`,
      );
    }
    const entry = type === 'rematch' ? { type, ...stamped, next } : { type, ...stamped };
    return this.#apply(entry) ?? this.#note(entry);
  }

  /** Repeats a stored entry. It throws if the rules no longer allow it. */
  replay(entry: Entry): Entry {
    this.#time = entry.at;
    const refusal = this.#apply(entry);
    if (!refusal) return this.#note(entry);
    throw new GridwrightError(
      'bad-save',
      `Entry ${this.length} of the table cannot be replayed. ${refusal.message}`,
    );
  }

  get #clockLeft(): number | undefined {
    const clocks = this.opening.clock && this.session.status.clocks;
    return clocks?.remainingMs[clocks.running ?? -1];
  }

  #apply(entry: Entry): Refusal | undefined {
    const { session } = this;
    const { outcome } = session;
    if ('sender' in entry)
      return outcome ? this.#applyAfterEnd(entry, outcome) : this.#applyInPlay(entry);
    if (entry.type === 'sit') {
      this.sitters[entry.player] = { name: entry.name, ticket: entry.ticket };
      session.setSeat(entry.player, { kind: 'remote', name: entry.name });
      if (this.hasBegun) session.start();
    } else if (entry.type === 'out-of-time') session.checkTime();
    else session.end(BROKEN);
    return undefined;
  }

  #applyInPlay(entry: SeatEntry): Refusal | undefined {
    const { session } = this;
    if (entry.type === 'rematch')
      return refuse('not-over', 'A rematch has to wait for the end of this game.');
    if (!this.hasBegun) {
      session.end(CALLED_OFF);
      return undefined;
    }
    const result =
      entry.type === 'move'
        ? session.replay(entry.player, entry.text, entry.rolls)
        : session.act(entry.player, { type: entry.type });
    return result.ok ? undefined : result;
  }

  #applyAfterEnd(entry: SeatEntry, outcome: Outcome): Refusal | undefined {
    if (entry.type === 'rematch' && this.hasBegun) {
      this.rematch = [...new Set([...this.rematch, entry.player])];
      this.next ??= entry.next;
    } else if (entry.type === 'decline' && this.rematch.length > 0 && !this.next) this.rematch = [];
    else return refuseAsOver(outcome);
    return undefined;
  }

  #note(entry: Entry): Entry {
    this.length++;
    this.#lastEntryAt = entry.at;
    if ('sender' in entry) {
      const { player, sender, count, type } = entry;
      this.#lastCounts.set(`${player}${sender}`, count);
      if (type !== 'move') this.#offersMade[player] = (this.#offersMade[player] ?? 0) + 1;
    }
    return entry;
  }
}
