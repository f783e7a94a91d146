/** All that a client is ever told of a table. Whatever is secret stops here. */
import type { Scene } from '../../../core/board/scene.js';
import { notationHelpOf } from '../../../core/game/open.js';
import { isRefusal } from '../../../core/game/refusal.js';
import { actingAs, viewOf, type Player } from '../../../core/game/rules.js';
import { moveMeant } from '../../../session/gestures.js';
import type { Gesture } from '../../../session/types.js';
import { diff, patched } from '../../client/patch.js';
import type { Listing, Snapshot, Update } from '../../client/protocol.js';
import type { TableRecord, TableSetup, TableStatus } from '../../client/types.js';
import type { HostedRules } from './catalogue.js';
import type { Attendance, Viewer } from './messages.js';
import type { Table } from './table.js';

/** A scene of each game, with which its tables share their squares and pictures, to save memory. */
const commonScenes = new WeakMap<HostedRules, Scene>();

/** What everyone with one seat, or with none, was last told. */
interface Told {
  readonly snapshot: Snapshot;
  readonly plies: number;
  /** The length of the log. */
  readonly length: number;
}

/** Keeps the viewers of a table up to date. However many share a view, it is drawn once. */
export class Updater {
  /** Set once the game has failed to draw or describe itself. */
  cannotShow = false;
  readonly #table: Table;
  #told = new Map<string, Told>();
  /** The first move that has gone, or reads differently, since the last updates. */
  #changedFrom = Infinity;

  constructor(table: Table) {
    this.#table = table;
    table.session.subscribe(({ from = Infinity }) => {
      this.#changedFrom = Math.min(this.#changedFrom, from);
    });
  }

  /** With `resendsClocks`, even those who have missed nothing are updated. */
  updatesFor(viewers: readonly Viewer[], status: TableStatus, resendsClocks: boolean) {
    const table = this.#table;
    const { revision } = table;
    const told = new Map<string, Told>();
    const made = new Map<string, Update | null>();
    const updates = viewers.map((viewer) => {
      const seat = table.seatOf(viewer.ticket);
      const key = `${seat} ${viewer.wantsBoard}`;
      const last = this.#told.get(key);
      // One who has just lost a seat has seen something other than the spectators have.
      const isNew = viewer.isNew || !last || (viewer.ticket !== undefined && seat === undefined);
      if (!told.has(key)) {
        const snapshot = this.#snapshotFor(seat, viewer.wantsBoard, status, last);
        const patch = last && diff(last.snapshot, snapshot);
        const kept = last ? patched(last.snapshot, patch) : snapshot;
        told.set(key, { snapshot: kept, plies: status.plies, length: revision[0] });
        if (
          last &&
          (resendsClocks || last.length !== revision[0] || !sameAttendance(last, status))
        ) {
          const from = Math.min(last.plies, this.#changedFrom);
          made.set(key, { revision, from, moves: this.#movesFor(seat, from), patch });
        } else if (last) told.set(key, last);
      }
      if (!isNew) return made.get(key) ?? null;
      const isRolledBack = (viewer.seen && !table.hasReached(viewer.seen)) || undefined;
      const { snapshot } = told.get(key) ?? {};
      return { revision, from: 0, moves: this.#movesFor(seat, 0), snapshot, isRolledBack };
    });
    [this.#told, this.#changedFrom] = [told, Infinity];
    return updates;
  }

  #movesFor(seat: Player | undefined, from: number) {
    return this.cannotShow ? [] : this.#table.session.moves(seat, from);
  }

  #snapshotFor(
    seat: Player | undefined,
    wantsBoard: boolean,
    status: TableStatus,
    last?: Told,
  ): Snapshot {
    const { next, hasBegun, session, opened, revision } = this.#table;
    if (!wantsBoard || this.cannotShow) return { seat, status, next };
    if (last?.length === revision[0]) return { ...last.snapshot, status };
    // A hand that was seen before the start would let its player open tables until a good one came.
    const { scene, prompt } = session.boardFor(hasBegun ? seat : undefined, status.due);
    const common = commonScenes.get(opened) ?? scene;
    commonScenes.set(opened, common);
    return {
      seat,
      status,
      next,
      scene: last ? scene : patched(common, diff(common, scene)),
      lastPrompt: prompt ?? last?.snapshot.lastPrompt,
      isPrompted: prompt !== undefined,
    };
  }
}

function sameAttendance({ snapshot: { status } }: Told, { connected, spectators }: Attendance) {
  return status.spectators === spectators && status.connected.join() === connected.join();
}

export function setupOf({ opening, opened }: Table): TableSetup {
  const { definition, game, notices } = opened;
  return {
    game: game.name,
    title: definition.title,
    sides: game.players,
    options: opening.chosen,
    clock: opening.clock,
    howToPlay: game.howToPlay ?? definition.howToPlay,
    notationHelp: notationHelpOf(opened),
    ...(notices.length > 0 && { notices }),
    listed: opening.listed,
  };
}

export function statusOf(table: Table, { connected, spectators }: Attendance): TableStatus {
  const { hasBegun, claim, session } = table;
  const { status } = session;
  // A spread that is followed by new fields is many times slower, and this runs for every move.
  return Object.assign(status, {
    turn: hasBegun ? status.turn : undefined,
    due: hasBegun ? status.due : [],
    free: table.sitters.flatMap((sitter, player) => (sitter ? [] : [player])),
    connected,
    spectators,
    rematch: table.rematch,
    owner: hasBegun ? undefined : table.owner,
    awaited: status.outcome ? [] : table.awaited,
    claim: claim && { by: claim.by, against: claim.against, remainingMs: claim.until - table.time },
  });
}

/** `null` once it has no place in the list. */
export function listingOf(table: Table, { seats, free, outcome }: TableStatus): string | null {
  if (outcome || free.length === 0) return null;
  const { game, title, options, clock } = setupOf(table);
  const players = seats.filter((_, player) => !free.includes(player)).map(({ name }) => name);
  const listing: Listing = { game, title, options, clock, players, freeSeats: free.length };
  return JSON.stringify(listing);
}

export function previewOf(table: Table, seat: Player | undefined, gesture: Gesture) {
  const { game, match, due } = table.session;
  if (seat === undefined || !table.hasBegun || !due.includes(seat)) return undefined;
  const state = viewOf(game, actingAs(game, match.state, seat), seat);
  const move = moveMeant(game, state, gesture);
  if (isRefusal(move) || game.check(state, move)) return undefined;
  return game.describeMove?.(state, move).message;
}

/** `undefined` while the record would tell a secret: a hand, or the deal of a saved match. */
export function recordOf({ opening, opened, session }: Table): TableRecord | undefined {
  const {
    definition: { records },
    game,
  } = opened;
  const { outcome, seats } = session.status;
  if (!outcome && (game.view || !records)) return undefined;
  const date = new Date(opening.at).toISOString().slice(0, 10);
  const name = `${game.name}-${date}.${records?.extension ?? 'json'}`;
  const players = seats.map((seat) => seat.name);
  return {
    name,
    text: records
      ? records.write(game, session.match, { players, date, outcome })
      : session.save({ date }),
  };
}
