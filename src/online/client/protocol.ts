/** The messages between a client and a host. Each request gets one reply, or a refusal. */
import type { JsonObject } from '../../core/json.js';
import type { Scene } from '../../core/board/scene.js';
import { refuse, type Refusal } from '../../core/game/refusal.js';
import type { Player } from '../../core/game/rules.js';
import type { Gesture, MovePrompt, SeenMove, TimeControl } from '../../session/types.js';
import type { Patch } from './patch.js';
import type {
  HostedGame,
  ListedTable,
  TableAction,
  TableRecord,
  TableSetup,
  TableStatus,
} from './types.js';

export const PROTOCOL_VERSION = 3;
/** Where Socket.IO answers, from the folder of the host's address. */
export const SOCKET_PATH = 'online/';
/** Characters in a request, as JSON. */
export const LONGEST_REQUEST = 8000;

/** Names a point in a table's log. The time tells it from another, in a log that was cut short. */
export type Revision = readonly [length: number, lastEntryAt: number];

export interface Requests {
  games: object;
  list: object;
  /** Who plays in a game with these options. */
  sides: { readonly game: string; readonly options?: JsonObject };
  /** The client makes the secret of its ticket, so asking twice never takes two seats. */
  open: Requests['sides'] & {
    readonly secret: string;
    readonly name?: string;
    readonly clock?: TimeControl;
    readonly seat?: Player;
    readonly bots?: Readonly<Record<string, string>>;
    readonly listed?: boolean;
  };
  /** With no `secret` it watches. With `sit`, a secret that has no seat yet may take a free one. */
  join: {
    readonly table: string;
    readonly secret?: string;
    readonly sit?: boolean;
    readonly name?: string;
    readonly board?: boolean;
    readonly away?: boolean;
    /** How far a client that is coming back had heard. */
    readonly seen?: Revision;
  };
  /** A look at a table, which does not count as being there. */
  peek: { readonly table: string; readonly secret?: string };
  /** `seen` is the position that the action was made in. */
  act: Stamp & { readonly action: TableAction; readonly seen: Revision };
  preview: { readonly gesture: Gesture };
  presence: { readonly away: boolean };
  record: object;
}

/** Tells a repeated request from a new one: each client numbers its actions. */
export interface Stamp {
  readonly sender: string;
  readonly count: number;
}

export type Listing = Omit<ListedTable, 'invitation' | 'isAttended'>;

export interface Replies {
  games: { readonly games: readonly HostedGame[]; readonly hasList: boolean };
  list: {
    readonly tables: readonly (Listing & { readonly id: string; readonly isAttended: boolean })[];
  };
  sides: { readonly sides: readonly string[] };
  open: { readonly table: string; readonly isSeated: boolean };
  join: { readonly setup: TableSetup; readonly update?: UpdateText };
  peek: { readonly setup: TableSetup } & Pick<Snapshot, 'seat' | 'status' | 'next'>;
  act: { readonly update?: UpdateText };
  preview: { readonly effect?: string };
  presence: object;
  record: TableRecord;
}

export type Reply<Type extends keyof Requests> = ({ readonly ok: true } & Replies[Type]) | Refusal;

/** A table as one client sees it, less the moves. */
export interface Snapshot {
  readonly seat?: Player;
  readonly status: TableStatus;
  /** The table of the rematch. */
  readonly next?: string;
  /** For a client that asked for the board. */
  readonly scene?: Scene;
  /** It is kept while others move, since the next one is much like it. */
  readonly lastPrompt?: MovePrompt;
  readonly isPrompted?: boolean;
}

/** What has changed for one client since it was last told. */
export interface Update {
  readonly revision: Revision;
  /** They take the place of the moves from index `from` on. */
  readonly moves: readonly SeenMove[];
  readonly from: number;
  /** A client gets one snapshot when it joins, and patches from then on. */
  readonly snapshot?: Snapshot;
  readonly patch?: Patch;
  /** The store has lost something that this client was told of. */
  readonly isRolledBack?: boolean;
}

/** An `Update` as JSON. It is written once, however many are sent it, and only clients read it. */
export type UpdateText = string;

export function parseUpdate(text: UpdateText): Update {
  // oxlint-disable-next-line no-unsafe-type-assertion -- a host of this protocol sends nothing else
  return JSON.parse(text) as Update;
}

export function refuseIfLong(request: unknown): Refusal | undefined {
  if (JSON.stringify(request).length <= LONGEST_REQUEST) return undefined;
  return refuse('too-large', `A message may have ${LONGEST_REQUEST} characters at most.`);
}
