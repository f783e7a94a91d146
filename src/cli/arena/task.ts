import type { MessagePort } from 'node:worker_threads';
import type { JsonObject } from '../../base/json.js';
import type { Budget } from '../../bots/bot.js';
import type { Outcome, Player } from '../../game/rules.js';

/** What every game of a match shares. It is plain data, since workers open the game themselves. */
export interface MatchPlan {
  readonly game: string;
  readonly settings: JsonObject;
  readonly budget: Budget;
  readonly openingPlies: number;
}

export interface GameTask extends MatchPlan {
  readonly seed: number;
  /** The bot of each player. */
  readonly bots: readonly string[];
  /** Receives a `TurnReport` before each turn, so that a bot that hangs can be named. */
  readonly turns: MessagePort;
}

export interface TurnReport {
  readonly player: Player;
  readonly newMoves: readonly string[];
}

export interface GameResult {
  readonly outcome: Outcome;
  readonly forfeit?: Player;
  readonly moves: readonly string[];
}
