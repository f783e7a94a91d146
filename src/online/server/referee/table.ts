import { levelsOf } from '../../../bots/roster.js';
import { GridwrightError } from '../../../core/error.js';
import { Match } from '../../../core/game/match.js';
import { refuse, refuseAsOver, type Refusal } from '../../../core/game/refusal.js';
import type { Outcome, Player } from '../../../core/game/rules.js';
import { capitalise } from '../../../core/text/wording.js';
import { Session } from '../../../session/session.js';
import type { Seat } from '../../../session/types.js';
import type { Revision } from '../../client/protocol.js';
import type { HostedRules } from './catalogue.js';
import {
  requireKnownVersion,
  TABLE_FORMAT,
  type Entry,
  type Opening,
  type SeatEvent,
  type Sitter,
  type TableEvent,
} from './entries.js';
import { Ledger } from './ledger.js';
import { replayVersion1, withFormerEndings } from './version-1.js';

const CALLED_OFF: Outcome = {
  reason: 'called-off',
  message: 'The game was called off before it began.',
};
const BROKEN: Outcome = {
  reason: 'broken-game',
  message: 'The game is stopped: its rules have a fault.',
};
/** The entries that meant something else under version 1. */
const CHANGED_SINCE_1 = new Set(['move', 'resign', 'draw', 'take-back', 'decline', 'out-of-time']);

interface OpenClaim {
  readonly by: Player;
  readonly against: readonly Player[];
  readonly away: readonly Player[];
  /** In the table's own time. */
  readonly until: number;
}

/**
 * A table as far as its log has been read: a session, and who sits at it. It stores nothing. Each
 * change adds an entry to `unstored`, and if that cannot be stored this copy is thrown away.
 */
export class Table {
  readonly opening: Opening;
  readonly opened: HostedRules;
  readonly session: Session<unknown, unknown>;
  readonly sitters: (Sitter | null)[];
  readonly owner: Player | undefined;
  /** The bot that takes a leaver's seat. */
  readonly standIn: Sitter;
  readonly ledger: Ledger;
  unstored: Entry[] = [];
  /** Who wants to play again, and the table for it once all do. */
  rematch: readonly Player[] = [];
  next: string | undefined;
  /** Those whose clocks wait until they come to the table. */
  awaited: readonly Player[] = [];
  claim: OpenClaim | undefined;
  /** The time that the clocks go by. It leaves out whatever is charged to nobody. */
  time: number;
  longestTurnMs = 0;
  #version: number;
  #now: number;
  #timeOfLastEntry: number;
  #timeOfLastMove = 0;

  constructor(opening: Opening, opened: HostedRules) {
    [this.opening, this.opened, this.#version] = [opening, opened, opening.version];
    this.time = this.#now = this.#timeOfLastEntry = opening.at;
    this.ledger = new Ledger(opening.at);
    this.sitters = [...opening.sitters];
    const owner = this.sitters.findIndex((sitter) => sitter && 'ticket' in sitter);
    this.owner = owner < 0 ? undefined : owner;
    const isFormer = () => this.#version === 1;
    const game = isFormer() ? withFormerEndings(opened.game, isFormer) : opened.game;
    const [weakest, second] = levelsOf(opened.definition).keys();
    this.standIn = { bot: second ?? weakest ?? 'random' };
    this.session = new Session(game, {
      match: Match.load(game, opening.deal),
      seats: this.sitters.map((sitter, player) => this.#seatFor(sitter, player)),
      clock: opening.clock,
      now: () => this.time,
      standIn: (player) => this.#seatFor(this.standIn, player),
    });
    this.#beginIfFull();
  }

  get hasBegun(): boolean {
    return !this.sitters.includes(null);
  }

  get revision(): Revision {
    return this.ledger.revision;
  }

  /** The seats that people have, as opposed to bots. */
  get people(): Player[] {
    return this.sitters.flatMap((sitter, player) => (sitter && 'ticket' in sitter ? [player] : []));
  }

  /** Moves on to `now`, of which `freeMs` is charged to nobody. It never goes back past an entry. */
  setTime(now: number, freeMs: number): void {
    const [, lastAt] = this.revision;
    this.#now = Math.max(lastAt, now);
    this.time = this.#timeOfLastEntry + Math.max(0, this.#now - lastAt - freeMs);
  }

  seatOf(ticket: string | undefined): Player | undefined {
    const seat = this.sitters.findIndex(
      (each) => each && 'ticket' in each && each.ticket === ticket,
    );
    return seat < 0 ? undefined : seat;
  }

  /** Does `event`, and adds its entry. */
  do(event: TableEvent): Refusal | undefined {
    return this.record(() => this.#apply(event) ?? event);
  }

  /** Adds the entry for what `change` does to the session, unless it refuses. */
  record(change: () => TableEvent | Refusal): Refusal | undefined {
    if (this.#version < TABLE_FORMAT.version) {
      this.#version = TABLE_FORMAT.version;
      this.do({ type: 'upgrade', version: TABLE_FORMAT.version });
    }
    const before = this.#position();
    const event = change();
    if ('ok' in event) return event;
    const freeMs = this.#now - this.revision[1] - (this.time - this.#timeOfLastEntry);
    const departures = this.session.match.departures.slice(before.departures);
    const entry: Entry = Object.assign({}, event, {
      at: this.#now,
      freeMs: freeMs || undefined,
      departures: departures.length > 0 ? departures : undefined,
    });
    this.unstored.push(entry);
    this.#note(entry, before);
    return undefined;
  }

  /** Repeats a stored entry. It throws if the rules no longer allow it. */
  replay(entry: Entry): void {
    const { session } = this;
    this.setTime(entry.at, entry.freeMs ?? 0);
    const before = this.#position();
    const isFormer = this.#version === 1 && CHANGED_SINCE_1.has(entry.type) && !session.outcome;
    const refusal = isFormer ? this.#applyVersion1(entry) : this.#apply(entry);
    if (refusal) {
      const message = `Entry ${this.revision[0]} of the table cannot be replayed. ${refusal.message}`;
      throw new GridwrightError('bad-save', message);
    }
    this.#note(entry, before);
  }

  #position() {
    const { match, due } = this.session;
    return { plies: match.history.length, departures: match.departures.length, due };
  }

  #applyVersion1(entry: Entry): Refusal | undefined {
    if (this.hasBegun) return replayVersion1(this.session, entry);
    this.session.end(CALLED_OFF);
    return undefined;
  }

  #apply(event: TableEvent & Pick<Entry, 'departures'>): Refusal | undefined {
    const { session } = this;
    const luckOf = (player: Player) => event.departures?.find((each) => each.player === player);
    switch (event.type) {
      case 'sit':
        this.#seat(event.player, { name: event.name, ticket: event.ticket });
        break;
      case 'arrive':
        this.awaited = this.awaited.filter((player) => !event.players.includes(player));
        session.resumeClocks(event.players);
        this.#keepClaimAgainst((player) => !event.players.includes(player));
        break;
      case 'out-of-time':
        for (const { player } of event.departures ?? [])
          session.leave(player, 'out-of-time', luckOf(player));
        session.checkTime();
        break;
      case 'abandoned':
        for (const player of this.claim?.against ?? [])
          session.leave(player, 'abandoned', luckOf(player));
        this.claim = undefined;
        break;
      case 'broken':
        session.end(BROKEN);
        break;
      case 'upgrade':
        requireKnownVersion((this.#version = event.version));
        break;
      default: {
        const { outcome } = session;
        if (outcome) return this.#applyAfterEnd(event, outcome);
        if (!this.hasBegun) return this.#applyBeforeStart(event);
        if (!event.departures) return this.#applyInPlay(event);
        session.leave(event.player, 'resigned', luckOf(event.player));
      }
    }
    return undefined;
  }

  #applyBeforeStart(event: SeatEvent): Refusal | undefined {
    const isOwner = event.player === this.owner;
    if (event.type === 'leave' || event.type === 'resign') {
      if (isOwner) this.session.end(CALLED_OFF);
      else this.#seat(event.player, null);
    } else if (event.type === 'seat-bot') {
      const { seat, bot } = event;
      if (!isOwner) return refuse('not-owner', 'Only whoever opened the table may seat a bot.');
      if (seat >= this.sitters.length || this.people.includes(seat))
        return refuse('seat-taken', 'That is not a free seat.');
      this.#seat(seat, bot === undefined ? null : { bot });
    } else return notStarted();
    return undefined;
  }

  #applyInPlay(event: SeatEvent): Refusal | undefined {
    const [{ session }, { player }] = [this, event];
    const refusalIn = (result: { readonly ok: true } | Refusal) => (result.ok ? undefined : result);
    switch (event.type) {
      case 'move':
        return refusalIn(
          session.replay(player, event.text, { rolls: event.rolls, shuffle: event.shuffle }),
        );
      case 'hold':
        return refusalIn(session.act(player, event.gesture));
      case 'claim':
        this.claim = {
          by: player,
          against: event.against,
          away: event.away,
          until: this.time + event.waitMs,
        };
        return undefined;
      case 'rematch':
        return refuse('not-over', 'A rematch has to wait for the end of this game.');
      case 'leave':
      case 'seat-bot':
        return refuse('has-started', 'The game has started.');
      default:
        // Any entry of theirs answers a claim, so this one need do nothing more.
        if (event.type === 'decline' && this.claim?.against.includes(player)) return undefined;
        return refusalIn(session.act(player, { type: event.type }));
    }
  }

  #applyAfterEnd(event: SeatEvent, outcome: Outcome): Refusal | undefined {
    if (event.type === 'rematch' && this.hasBegun) {
      this.rematch = [...new Set([...this.rematch, event.player])];
      this.next ??= event.next;
    } else if (event.type === 'decline' && this.rematch.length > 0 && !this.next) this.rematch = [];
    else return refuseAsOver(outcome);
    return undefined;
  }

  #seat(player: Player, sitter: Sitter | null): void {
    this.sitters[player] = sitter;
    this.session.setSeat(player, this.#seatFor(sitter, player));
    this.#beginIfFull();
  }

  #seatFor(sitter: Sitter | null, player: Player): Seat<unknown, unknown> {
    if (!sitter || 'ticket' in sitter) return { kind: 'remote', name: sitter?.name };
    // Among several players, two bots may be of the same kind.
    const number = this.sitters.length > 2 ? ` ${player + 1}` : '';
    const name = `${capitalise(sitter.bot)} bot${number}`;
    return { kind: 'bot', id: sitter.bot, name, external: true };
  }

  #beginIfFull(): void {
    if (!this.hasBegun) return;
    if (this.opening.clock && this.#version > 1) this.awaited = this.people;
    this.#timeOfLastMove = this.time;
    this.session.pauseClocks(this.awaited);
    this.session.start();
  }

  #keepClaimAgainst(isKept: (player: Player) => boolean): void {
    const against = this.claim?.against.filter(isKept) ?? [];
    this.claim = this.claim && against.length > 0 ? { ...this.claim, against } : undefined;
  }

  #note(entry: Entry, before: { readonly plies: number; readonly due: readonly Player[] }): void {
    const { session } = this;
    const hasChanged =
      session.match.history.length !== before.plies ||
      entry.type === 'hold' ||
      entry.type === 'undo-step';
    this.ledger.add(entry, hasChanged ? before.due : undefined);
    if (hasChanged) {
      this.longestTurnMs = Math.max(this.longestTurnMs, this.time - this.#timeOfLastMove);
      this.#timeOfLastMove = this.time;
    }
    if (this.claim) {
      const { due, leavers } = session;
      const player = 'player' in entry ? entry.player : undefined;
      const stands = !leavers.includes(this.claim.by);
      this.#keepClaimAgainst(
        (other) => stands && other !== player && due.includes(other) && !leavers.includes(other),
      );
    }
    this.#timeOfLastEntry = this.time;
  }
}

export function notStarted(): Refusal {
  return refuse('not-started', 'The game starts once every seat is taken.');
}
