/** All that a client is ever told of a table. Whatever is secret stops here. */
import { hash } from 'node:crypto';
import { notationHelpOf } from '../../core/game/open.js';
import { isRefusal } from '../../core/game/refusal.js';
import { viewOf, type LaidTile, type Player } from '../../core/game/rules.js';
import type { Update } from '../client/protocol.js';
import type { TableRecord, TableSetup, TableStatus } from '../client/types.js';
import { moveMeant } from '../../session/gestures.js';
import type { Table } from './table.js';

/** Who is at a table. */
export type Attendance = Pick<TableStatus, 'connected' | 'spectators'>;

export function eachOnce(seats: readonly Player[]): Player[] {
  return [...new Set(seats)].toSorted((first, second) => first - second);
}

/** A connection at a table, and how far it has been told. */
export interface Watcher {
  readonly seat?: Player;
  readonly wantsBoard: boolean;
  told: { readonly length: number; readonly plies: number };
  /** A digest of the last scenery that was sent. */
  scenery?: string;
  send(update: Update): void;
  /** Breaks the connection. The client joins again, and is told why it cannot. */
  drop(): void;
}

export function setupOf({ opening, opened }: Table): TableSetup {
  const {
    definition: { title, howToPlay },
    game,
  } = opened;
  const { chosen: options, clock } = opening;
  const { notices } = opened;
  return {
    game: game.name,
    title,
    sides: game.players,
    options,
    clock,
    howToPlay,
    notationHelp: notationHelpOf(opened),
    ...(notices.length > 0 && { notices }),
  };
}

export function statusOf(table: Table, { connected, spectators }: Attendance): TableStatus {
  const { status } = table.session;
  const free = table.sitters.flatMap((sitter, player) => (sitter ? [] : [player]));
  // A spread that is followed by new fields is many times slower, and this runs for every move.
  return Object.assign(status, {
    turn: table.hasBegun ? status.turn : undefined,
    free,
    connected,
    spectators,
    rematch: table.rematch,
  });
}

/** What one viewer sees, with its scenery and without, and a digest of that scenery. */
interface Sight {
  readonly whole: Update['board'];
  readonly brief: Update['board'];
  readonly scenery: string;
}

/** A table at one moment. However many share a view of it, that is drawn once. */
export class News {
  readonly table: Table;
  readonly attendance: Attendance;
  #status: TableStatus | undefined;
  readonly #sights = new Map<Player | undefined, Sight>();

  constructor(table: Table, attendance: Attendance) {
    this.table = table;
    this.attendance = attendance;
  }

  get status(): TableStatus {
    return (this.#status ??= statusOf(this.table, this.attendance));
  }

  /** What `watcher` has yet to hear, which counts as told from now on. */
  updateFor(watcher: Watcher): Update {
    const { table, status } = this;
    const { seat, told, wantsBoard } = watcher;
    const from = table.stillKnown(told.plies, told.length);
    const moves = table.session.moves(seat, from);
    const board = wantsBoard && told.length !== table.length ? this.#boardFor(watcher) : undefined;
    watcher.told = { length: table.length, plies: status.plies };
    return { status, from, moves, board, next: table.next };
  }

  #boardFor(watcher: Watcher): Update['board'] {
    // A rack that was seen before the start would let its player open tables until a good one came.
    const viewer = this.table.hasBegun ? watcher.seat : undefined;
    const sight = this.#sights.get(viewer) ?? sightOf(this.table, viewer);
    this.#sights.set(viewer, sight);
    if (sight.scenery === watcher.scenery) return sight.brief;
    watcher.scenery = sight.scenery;
    return sight.whole;
  }
}

function sightOf({ session }: Table, viewer: Player | undefined): Sight {
  const { scene, prompt } = session.view(viewer);
  const { squares, pictures, links, ...rest } = scene;
  return {
    whole: { scene, prompt },
    brief: { scene: rest, prompt, keepsScenery: true },
    scenery: hash('sha1', JSON.stringify([squares, pictures, links])),
  };
}

export function previewOf(
  { session }: Table,
  seat: Player | undefined,
  tiles: readonly LaidTile[],
): string | undefined {
  if (seat === undefined || session.turn !== seat) return undefined;
  const { game } = session;
  const state = viewOf(game, session.match.state, seat);
  const move = moveMeant(game, state, { type: 'tiles', tiles });
  return isRefusal(move) || game.check(state, move)
    ? undefined
    : game.describeMove?.(state, move).message;
}

/** `undefined` while the record would tell a secret: a rack, or the seed of a saved match. */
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
