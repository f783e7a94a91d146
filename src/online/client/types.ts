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
}

/** Anything that a seat can do. `rematch` asks for one or agrees to it, and `decline` turns it down. */
export type TableAction = SeatAction | { readonly type: 'rematch' };

/** A game as a file: PDN, PGN, SGF or GCG, or else a saved match. */
export interface TableRecord {
  readonly name: string;
  readonly text: string;
}
