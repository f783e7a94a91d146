/** All that a client is ever told of a table. Whatever is secret stops here. */
import type { Scene } from '../../../core/board/scene.js';
import { notationHelpOf } from '../../../core/game/open.js';
import { isRefusal } from '../../../core/game/refusal.js';
import { actingAs, viewOf, type Player } from '../../../core/game/rules.js';
import { moveMeant } from '../../../session/gestures.js';
import type { Gesture } from '../../../session/types.js';
import { diff, patched } from '../../client/patch.js';
import type { Listing, Snapshot, Update, UpdateText } from '../../client/protocol.js';
import type { TableRecord, TableSetup, TableStatus } from '../../client/types.js';
import type { HostedRules } from './catalogue.js';
import type { Attendance, Viewer } from './messages.js';
import type { Table } from './table.js';

/** A scene of each game, with which its tables share their squares and pictures, to save memory. */
const commonScenes = new WeakMap<HostedRules, Scene>();

type Board = Pick<Snapshot, 'scene' | 'lastPrompt' | 'isPrompted'>;

const NO_BOARD: Board = {};
const NOBODY: readonly Player[] = [];

/** What all viewers were last told. */
interface Told extends Pick<Snapshot, 'status' | 'next'> {
  /** The length of the log. */
  readonly length: number;
  readonly audiences: readonly Audience[];
}

/** Those who share a view: of one seat or of none, and with the board or without. */
interface Audience {
  readonly seat: Player | undefined;
  readonly wantsBoard: boolean;
  readonly board: Board;
}

/** Keeps the viewers of a table up to date. However many share a view, it is drawn once. */
export class Updater {
  /** Set once the game has failed to draw or describe itself. */
  cannotShow = false;
  readonly #table: Table;
  #told: Told | undefined;
  /** The first move that has gone, or reads differently, since the last updates. */
  #changedFrom = Infinity;

  constructor(table: Table) {
    this.#table = table;
    table.session.subscribe(({ from = Infinity }) => {
      this.#changedFrom = Math.min(this.#changedFrom, from);
    });
  }

  /** `seats` are those of `viewers`. With `resendsClocks`, even those who have missed nothing are updated. */
  updatesFor(
    viewers: readonly Viewer[],
    seats: readonly (Player | null)[],
    status: TableStatus,
    resendsClocks: boolean,
  ): (UpdateText | null)[] {
    const [table, told] = [this.#table, this.#told];
    const { revision, next } = table;
    const hasMoved = told?.length !== revision[0];
    // A newcomer needs the clocks as they stand, and all viewers hold the same status.
    const hasNews = hasMoved || resendsClocks || viewers.some(({ newcomer }) => newcomer);
    if (told && !hasNews && sameAttendance(told.status, status)) return viewers.map(() => null);

    const from = Math.min(told?.status.plies ?? 0, this.#changedFrom);
    const [statusPatch, nextPatch] = [diff(told?.status, status), diff(told?.next, next)];
    const audiences: Audience[] = [];
    const patches: (UpdateText | undefined)[] = [];
    const addAudience = (seat: Player | undefined, wantsBoard: boolean) => {
      const last = told?.audiences[indexIn(told.audiences, seat, wantsBoard)]?.board;
      const drawn = this.#boardFor(seat, wantsBoard, last, hasMoved);
      if (!last) return audiences.push({ seat, wantsBoard, board: this.#shared(drawn) }) - 1;
      const patch = {
        status: statusPatch,
        next: nextPatch,
        scene: diff(last.scene, drawn.scene),
        lastPrompt: diff(last.lastPrompt, drawn.lastPrompt),
        isPrompted: diff(last.isPrompted, drawn.isPrompted),
      };
      // It is made of the old parts where it can be, since the new ones cost less to collect.
      const board = {
        scene: patched(last.scene, patch.scene),
        lastPrompt: patched(last.lastPrompt, patch.lastPrompt),
        isPrompted: drawn.isPrompted,
      };
      patches[audiences.length] = textOf({
        revision,
        from,
        moves: this.#movesFor(seat, from),
        patch,
      });
      return audiences.push({ seat, wantsBoard, board }) - 1;
    };

    const updates = viewers.map(({ ticket, wantsBoard, newcomer }, index) => {
      const seat = seats[index] ?? undefined;
      let at = indexIn(audiences, seat, wantsBoard);
      if (at < 0) at = addAudience(seat, wantsBoard);
      // One who has just lost a seat has seen something other than the spectators have.
      const hasLostSeat = ticket !== undefined && seat === undefined;
      const patch = newcomer || hasLostSeat ? undefined : patches[at];
      if (patch) return patch;
      const snapshot = { seat, status, next, ...audiences[at]?.board };
      const isRolledBack = (newcomer?.seen && !table.ledger.hasReached(newcomer.seen)) || undefined;
      return textOf({ revision, from: 0, moves: this.#movesFor(seat, 0), snapshot, isRolledBack });
    });
    this.#told = { status, next, length: revision[0], audiences };
    this.#changedFrom = Infinity;
    return updates;
  }

  #movesFor(seat: Player | undefined, from: number) {
    return this.cannotShow ? [] : this.#table.session.moves(seat, from);
  }

  #boardFor(
    seat: Player | undefined,
    wantsBoard: boolean,
    last: Board | undefined,
    hasMoved: boolean,
  ): Board {
    if (!wantsBoard || this.cannotShow) return NO_BOARD;
    if (last && !hasMoved) return last;
    const { hasBegun, session } = this.#table;
    // A hand that was seen before the start would let its player open tables until a good one came.
    const { scene, prompt } = session.boardFor(hasBegun ? seat : undefined);
    return { scene, lastPrompt: prompt ?? last?.lastPrompt, isPrompted: prompt !== undefined };
  }

  #shared(board: Board): Board {
    if (!board.scene) return board;
    const { opened } = this.#table;
    const common = commonScenes.get(opened) ?? board.scene;
    commonScenes.set(opened, common);
    return { ...board, scene: patched(common, diff(common, board.scene)) };
  }
}

function indexIn(audiences: readonly Audience[], seat: Player | undefined, wantsBoard: boolean) {
  return audiences.findIndex((each) => each.seat === seat && each.wantsBoard === wantsBoard);
}

function textOf(update: Update): UpdateText {
  return JSON.stringify(update);
}

function sameAttendance(one: Attendance, other: Attendance): boolean {
  return one.spectators === other.spectators && one.connected.join() === other.connected.join();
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
  const { hasBegun, claim, sitters } = table;
  const status = table.session.status;
  // Each field is named, since a spread is many times slower, and this runs for every move.
  return {
    seats: status.seats,
    plies: status.plies,
    turn: hasBegun ? status.turn : undefined,
    due: hasBegun ? status.due : NOBODY,
    outcome: status.outcome,
    standings: status.standings,
    leavers: status.leavers,
    clocks: status.clocks,
    proposal: status.proposal,
    fault: status.fault,
    free: hasBegun ? NOBODY : sitters.flatMap((sitter, player) => (sitter ? [] : [player])),
    connected,
    spectators,
    rematch: table.rematch,
    owner: hasBegun ? undefined : table.owner,
    awaited: status.outcome ? NOBODY : table.awaited,
    claim: claim && { by: claim.by, against: claim.against, remainingMs: claim.until - table.time },
  } satisfies Record<keyof TableStatus, unknown>;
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
