/** The messages between a client and a host. Each request gets one reply, or a refusal. */
import type { JsonObject } from '../../core/json.js';
import { refuse, type Refusal } from '../../core/game/refusal.js';
import type { LaidTile, Player } from '../../core/game/rules.js';
import type { SeatView, SeenMove, TimeControl } from '../../session/types.js';
import type { HostedGame, TableAction, TableRecord, TableSetup, TableStatus } from './types.js';

export const PROTOCOL_VERSION = 1;
/** Where Socket.IO answers, from the folder of the host's address. */
export const SOCKET_PATH = 'online/';
/** Characters in a request, as JSON. */
export const LONGEST_REQUEST = 8000;

export interface Requests {
  games: object;
  /** The client makes the secret of its ticket, so asking twice never takes two seats. */
  open: {
    readonly secret: string;
    readonly game: string;
    readonly name?: string;
    readonly options?: JsonObject;
    readonly clock?: TimeControl;
    readonly seat?: Player;
  };
  /** With no `secret` it watches. With `sit`, a secret that has no seat yet may take a free one. */
  join: {
    readonly table: string;
    readonly secret?: string;
    readonly sit?: boolean;
    readonly name?: string;
    readonly board?: boolean;
  };
  /** A look at a table, which does not count as being there. */
  peek: { readonly table: string; readonly secret?: string };
  act: Stamp & { readonly action: TableAction };
  preview: { readonly tiles: readonly LaidTile[] };
  record: object;
}

/** Tells a repeated request from a new one: each client numbers its actions. */
export interface Stamp {
  readonly sender: string;
  readonly count: number;
}

export interface Replies {
  games: { readonly games: readonly HostedGame[] };
  open: { readonly table: string };
  join: { readonly setup: TableSetup; readonly seat?: Player; readonly update: Update };
  peek: { readonly setup: TableSetup; readonly seat?: Player; readonly status: TableStatus };
  act: { readonly update?: Update };
  preview: { readonly effect?: string };
  record: TableRecord;
}

export type Reply<Type extends keyof Requests> = ({ readonly ok: true } & Replies[Type]) | Refusal;

/** What has changed for one client since it was last told. */
export interface Update {
  readonly status: TableStatus;
  /** They take the place of the moves from index `from` on. */
  readonly moves: readonly SeenMove[];
  readonly from: number;
  /** For a client that asked for the board, whenever that may have changed. */
  readonly board?: Pick<SeatView, 'scene' | 'prompt'> & {
    /** The scene's squares, pictures and links are as they were. They are most of it, so they are left out. */
    readonly keepsScenery?: boolean;
  };
  /** The table of the rematch. */
  readonly next?: string;
}

export function refuseIfLong(request: unknown): Refusal | undefined {
  if (JSON.stringify(request).length <= LONGEST_REQUEST) return undefined;
  return refuse('too-large', `A message may have ${LONGEST_REQUEST} characters at most.`);
}
