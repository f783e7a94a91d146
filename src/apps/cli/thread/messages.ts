/** What passes between the command and a thread that runs users' code. It is all plain data. */
import type { Warning } from '../../../core/error.js';
import type { JsonObject } from '../../../core/json.js';
import type { Budget } from '../../../bots/bot.js';
import type { Reply } from '../../../bots/replies.js';
import type { Outcome, Player } from '../../../core/game/rules.js';
import type { SavedMatch } from '../../../core/game/saved-match.js';
import type { TimeControl } from '../../../session/types.js';
import type { BestMove } from '../best-move.js';
import type { GameFlags } from '../options.js';

/** What a thread opens for itself, and keeps to in every game. */
export interface Plan {
  readonly game: string;
  readonly flags: GameFlags;
  /** `undefined` stands for the game's strongest. */
  readonly bots: readonly (string | undefined)[];
  readonly budget: Budget;
  readonly clock?: TimeControl;
  /** How long a module may take to load, and a game to answer one call. */
  readonly patienceMs: number;
}

export interface GameFacts {
  readonly name: string;
  readonly settings?: JsonObject;
  readonly players: readonly string[];
  readonly teams?: readonly (readonly Player[])[];
  /** Whether a deal or dice already make each game different. */
  readonly hasLuck: boolean;
}

export interface GameResult {
  readonly outcome: Outcome;
  readonly forfeit?: Player;
  readonly match: SavedMatch;
}

/** What the thread exposes. */
export interface Jobs {
  open(): Promise<Reply<{ readonly facts: GameFacts; readonly warnings: readonly Warning[] }>>;
  best(seed: number): Promise<Reply<BestMove>>;
  /** `seating` is each player's bot, as an index into the plan's. */
  play(seed: number, seating: readonly number[], openingPlies: number): Promise<Reply<GameResult>>;
}

/** What the command exposes, so that it knows whom to blame if the thread goes silent. */
export interface Watchdog {
  loading(name: string): void;
  /** `timeMs` is for a level, which keeps to that and not to the plan. */
  turn(bot: number, newMoves: readonly string[], timeMs: number | undefined): void;
  /** Something was thrown from a timer, or left unhandled in a promise, by that bot or by the game. */
  stray(bot: number | undefined, message: string): void;
}

/** Node's exit code for a promise that nothing is left to settle. */
export const STALLED = 13;
