/** What a room asks of its table, and what it gets back. It is plain data, since it may cross threads. */
import type { JsonObject } from '../../../core/json.js';
import type { Refusal } from '../../../core/game/refusal.js';
import type { Player } from '../../../core/game/rules.js';
import type { Gesture, TimeControl } from '../../../session/types.js';
import type { Replies, Requests, Revision, UpdateText } from '../../client/protocol.js';
import type { TableStatus } from '../../client/types.js';
import type { Indexes, Outage } from '../stores/store.js';
import type { Person, Sitter } from './entries.js';

/** Enough for any thread to find a hosted game. */
export interface GameSource {
  readonly name: string;
  /** The path of its module, if it has one. */
  readonly module?: string;
  /** The options that the host has set for every table. */
  readonly fixed: JsonObject;
}

/** A table that is still to be dealt. */
export interface TablePlan {
  readonly game: string;
  readonly chosen: JsonObject;
  readonly clock?: TimeControl;
  readonly listed?: boolean;
  /** By seat. The other seats are free. */
  readonly sitters: Readonly<Record<string, Sitter>>;
  /** Whoever opens it, who takes `seat`, or else the first that is free. */
  readonly owner?: Person & { readonly seat?: Player };
}

/** Who is at a table. */
export type Attendance = Pick<TableStatus, 'connected' | 'spectators'>;

/** A connection at a table. Its seat is looked up by ticket each time, since a seat can change hands. */
export interface Viewer {
  /** It is dropped once it has no seat. */
  ticket?: string;
  readonly wantsBoard: boolean;
  /** Connected, but not looking. */
  isAway: boolean;
  /** Set until this copy of the table has sent it a snapshot: how far it had been told, if at all. */
  newcomer?: { readonly seen?: Revision };
}

export interface Commands {
  look: object;
  /** The last of the viewers is the one who joins. */
  join: { readonly sit?: boolean; readonly name?: string };
  peek: { readonly ticket?: string };
  act: Requests['act'] & {
    readonly ticket?: string;
    /** The length of the log when the sender's connection joined. */
    readonly joinedAt: number;
    /** The table that is ready for a rematch. */
    readonly next?: string;
  };
  'bot-move': BotTurn & { readonly text: string; readonly thoughtMs: number };
  preview: { readonly ticket?: string; readonly gesture: Gesture };
  record: object;
  /** Ends the game for a fault in its rules. */
  break: object;
}

export type Command<Type extends keyof Commands = keyof Commands> = {
  [Each in Type]: Commands[Each] & { readonly type: Each };
}[Type];

export interface Answers extends Pick<Replies, 'peek' | 'preview' | 'record'> {
  look: object;
  join: Pick<Replies['join'], 'setup'>;
  /** With `rematch` nothing has been done: that table must be made first, and given as `next`. */
  act: { readonly rematch?: TablePlan };
  'bot-move': object;
  break: object;
}

export type Answer<Type extends keyof Commands> = ({ readonly ok: true } & Answers[Type]) | Refusal;

export interface Step {
  readonly command: Command;
  readonly now: number;
  /** Those since the last entry. */
  readonly outages: readonly Outage[];
  readonly viewers: readonly Viewer[];
  /** Who is connected to other processes. */
  readonly elsewhere?: Attendance;
  /** Whether the game has failed to draw or describe itself, and should not be asked again. */
  readonly cannotShow: boolean;
}

export interface BotTurn {
  readonly player: Player;
  /** A bot or a level. */
  readonly bot: string;
  readonly seen: Revision;
  readonly clock?: { readonly remainingMs: number; readonly incrementMs: number };
}

export interface StepResult extends Indexes {
  readonly answer: Answer<keyof Commands>;
  /** These must be stored before anyone is answered or updated. */
  readonly entries: readonly string[];
  readonly revision: Revision;
  /** For each viewer, or `null` if it has no news. */
  readonly updates: readonly (UpdateText | null)[];
  /** For each viewer, or `null` if it has none. */
  readonly seats: readonly (Player | null)[];
  readonly attendance: Attendance;
  /** When it is deleted if nothing more happens. */
  readonly expiresAt?: number;
  readonly botTurn?: BotTurn;
}
