import type { Budget } from '../bots/bot.js';

/** Weighs the moves of a position against each other, for analysis. */
export interface Judge<State = unknown, Move = unknown> {
  /** For the middle of a sentence: "Stockfish 17", "the built-in chess engine". */
  readonly name?: string;
  /** What its values count: "points", "hundredths of a man". */
  readonly unit: string;
  /** The least loss that is a big mistake in a level game. It turns values into chances. */
  readonly bigLoss: number;
  /** A lead beyond which the game is won, so that a slower win is no mistake. */
  readonly decided?: number;
  /** Something that the reader must know, such as that words are judged by another list. */
  readonly caveat?: string;
  /** A sentence that says why it cannot judge this game at all. It is then never asked to. */
  readonly cannotTell?: string;
  /**
   * The work for one position, as a depth or iterations and never a time, so that verdicts are the
   * same on any machine. Level 0 is the usual look, and each level takes about four times as long.
   */
  effort(level: number): Budget;
  /**
   * The best `budget.lines` moves, and `played` on the same scale from the same search. The same
   * arguments give the same answer. It is `undefined` where nothing can be said.
   */
  weigh(state: State, played: Move | undefined, budget: Budget): Promise<Verdict<Move> | undefined>;
  /**
   * How far player 0 is ahead, in a game of luck. With this, a value need only rank a move among
   * its rivals, and what happened later is not held against it.
   */
  lead?(state: State): number;
  /** Lets go of a worker or a process. */
  close?(): void;
}

/** What a judge makes of one position. */
export interface Verdict<Move> {
  /** Best first, and never empty. The move played is among them if it is good enough. */
  readonly candidates: readonly Candidate<Move>[];
  readonly played?: Candidate<Move>;
  /** How many plies ahead it looked. */
  readonly depth: number;
}

/** A move that a judge has weighed. */
export interface Candidate<Move> {
  readonly move: Move;
  /** How good the game is after it, for the player who makes it. Level is 0. */
  readonly value: number;
  /** That player's chances of winning then, from 0 to 1. The default follows from `value`. */
  readonly chances?: number;
  /** The play expected, starting with `move`. */
  readonly line?: readonly Move[];
  /** The points that it scores, and the tiles that it keeps. */
  readonly score?: number;
  readonly leave?: string;
}
