/** What a host tells its clients. It is all plain data. */
import type { JsonObject } from '../../core/json.js';
import type { GameOptions } from '../../core/game/options.js';
import type { Player } from '../../core/game/rules.js';
import type { SeatAction, SessionStatus, TimeControl } from '../../session/types.js';

/** A game that a host has tables for. */
export interface HostedGame {
  readonly name: string;
  readonly title: string;
  readonly summary?: string;
  readonly howToPlay?: readonly string[];
  /** Its names for its players, when no option is changed. */
  readonly sides: readonly string[];
  /** Only those that a client may set, each with the default that a new table gets. */
  readonly options: GameOptions;
  /** The levels that a seat may be given to, from the weakest up. */
  readonly levels: readonly string[];
  /** The bots that a seat may be given to. */
  readonly bots: readonly string[];
}

/** What is fixed when a table is opened. */
export interface TableSetup {
  readonly game: string;
  readonly title: string;
  /** The game's names for its players: `['White', 'Black']`. */
  readonly sides: readonly string[];
  /** The options that were chosen for it. */
  readonly options: JsonObject;
  readonly clock?: TimeControl;
  readonly howToPlay?: readonly string[];
  /** How to type a move. */
  readonly notationHelp?: string;
  /** What the game warns of when it is played with these options. */
  readonly notices?: readonly string[];
  /** Whether it is in the host's list while it waits for players. */
  readonly listed?: boolean;
}

/** How a table stands. It holds no secret. */
export interface TableStatus extends SessionStatus {
  /** The seats that nobody has taken. Play starts once there are none. */
  readonly free: readonly Player[];
  /** The seats that have a connection now. */
  readonly connected: readonly Player[];
  readonly spectators: number;
  /** Who wants to play again. */
  readonly rematch: readonly Player[];
  /** The seat of whoever opened the table, who may seat bots and call it off. */
  readonly owner?: Player;
  /** Those who have not been at the table since the game began. Their clocks wait for them. */
  readonly awaited: readonly Player[];
  readonly claim?: Claim;
}

/** Notice to players who seem to have gone. Those who have not answered in time leave the game. */
export interface Claim {
  readonly by: Player;
  readonly against: readonly Player[];
  readonly remainingMs: number;
}

/** A listed table with a free seat. */
export interface ListedTable {
  readonly game: string;
  readonly title: string;
  readonly invitation: string;
  /** The options that were chosen for it. */
  readonly options: JsonObject;
  readonly clock?: TimeControl;
  /** The names of those who are seated. */
  readonly players: readonly string[];
  readonly freeSeats: number;
  /** Whether any of its players is connected now. */
  readonly isAttended: boolean;
}

/** Anything that a seat can do. `decline` also turns down a rematch, and answers a claim. */
export type TableAction =
  | SeatAction
  /** Asks for a rematch, or agrees to one. */
  | { readonly type: 'rematch' }
  /** Gives notice to those who are due to move and have no clock running. */
  | { readonly type: 'claim' }
  /** Frees one's seat before the start. */
  | { readonly type: 'leave' }
  /** Gives a free seat to a bot or a level, or with no `bot` frees it again. */
  | { readonly type: 'seat-bot'; readonly seat: Player; readonly bot?: string };

/** A game as a file: PDN, PGN, SGF or GCG, or else a saved match. */
export interface TableRecord {
  readonly name: string;
  readonly text: string;
}
