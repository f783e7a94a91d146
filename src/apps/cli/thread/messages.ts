/** What passes between the command and a thread that runs users' code. It is all plain data. */
import type { Place, Warning } from '../../../core/error.js';
import type { JsonObject } from '../../../core/json.js';
import type { Budget } from '../../../bots/bot.js';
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
  /** Whether a deal or dice already make each game different. */
  readonly hasLuck: boolean;
}

export interface GameResult {
  readonly outcome: Outcome;
  readonly forfeit?: Player;
  readonly match: SavedMatch;
}

export type Request =
  | { readonly type: 'open' }
  | { readonly type: 'best'; readonly seed: number }
  /** `seating` is each player's bot, as an index into the plan's. */
  | {
      readonly type: 'play';
      readonly seed: number;
      readonly seating: readonly number[];
      readonly openingPlies: number;
    };

export type Answer =
  | { readonly type: 'open'; readonly facts: GameFacts; readonly warnings: readonly Warning[] }
  | { readonly type: 'best'; readonly best: BestMove }
  | { readonly type: 'play'; readonly result: GameResult };

export type Report =
  | Answer
  | { readonly type: 'loading'; readonly name: string }
  | {
      readonly type: 'turn';
      readonly bot: number;
      readonly newMoves: readonly string[];
      /** For a level, which keeps to this and not to the plan. */
      readonly timeMs?: number;
    }
  /** Thrown from a timer, or left unhandled in a promise, by that bot or else by the game. */
  | { readonly type: 'stray'; readonly bot?: number; readonly message: string }
  | (Place & { readonly type: 'failure'; readonly code: string; readonly message: string });

/** Node's exit code for a promise that nothing is left to settle. */
export const STALLED = 13;
