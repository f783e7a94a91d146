import type { JsonObject } from '../base/json.js';
import type { Position } from '../board/position.js';
import type { Scene } from '../board/scene.js';
import type { Random } from './random.js';
import type { Refusal } from './refusal.js';

/** A player, as an index into a game's `players`. Player 0 moves first from the usual start. */
export type Player = number;

/** Enough to referee a game and to draw it. States are never changed once made. */
export interface Rules<State, Move> {
  /** Names the game in a saved match. */
  readonly name: string;
  /** What sets these rules apart from others of the same name, such as the variant. */
  readonly settings?: JsonObject;

  /** The first state. All chance comes from `seed`, which a game without chance ignores. */
  start(seed?: number): State;
  /** Reads a move. It need not be legal: `check` decides that. */
  parseMove(state: State, text: string): Move | Refusal;
  /** Writes a move so that `parseMove` reads it back. */
  formatMove(state: State, move: Move): string;
  /** Why the move is illegal, or `undefined` if it is legal. */
  check(state: State, move: Move): Refusal | undefined;
  /** The state after a move. It trusts the move and leaves `state` alone. */
  apply(state: State, move: Move): State;
  /** What `viewer` sees. With no viewer it holds only what everyone may see. */
  scene(state: State, viewer?: Player): Scene;

  /** The squares that a player touches to make a move, in order. One square is a drop. */
  pathOf?(state: State, move: Move): readonly Position[];
  /** The move meant by touching these squares, or by a `move` command. */
  moveFromPath?(state: State, path: readonly Position[]): Move | Refusal;
  /** The move meant by a `put` command. */
  moveFromPut?(state: State, put: Put): Move | Refusal;
  /** The move meant by laying these tiles from a rack. */
  moveFromTiles?(state: State, tiles: readonly LaidTile[]): Move | Refusal;
  /** What a legal move does, beyond its notation. */
  describeMove?(state: State, move: Move): MoveDescription;
}

/**
 * Enough to play a game and to search it. `legalMoves` and `check` agree on every move, and there
 * are no legal moves exactly when there is an outcome.
 */
export interface Game<State, Move> extends Rules<State, Move> {
  /** The players' names: `['Black', 'White']`. */
  readonly players: readonly string[];

  turn(state: State): Player;
  legalMoves(state: State): readonly Move[];
  /** How the game ended, or `undefined` while it goes on. */
  outcome(state: State): Outcome | undefined;

  /** How good an unfinished state is for the player to move, within ±100,000. */
  evaluate?(state: State): number;
  /** A key that is equal for states that play the same from here on. */
  hash?(state: State): number | string;
  /**
   * The state without what `viewer` may not know. It still serves for `turn`, `outcome`, `scene`,
   * and for listing and checking the viewer's moves. A game with secrets has this and `resample`.
   */
  view?(state: State, viewer: Player): State;
  /** A full state that `viewer` cannot tell from `view`, with the secrets drawn afresh. */
  resample?(view: State, viewer: Player, random: Random): State;
  /** A quicker way to the answer of `perft`. */
  countLeaves?(state: State, depth: number, options?: PerftOptions): number;
}

/** How a game ended. */
export interface Outcome {
  /** Left out for a draw, and for a game of one player that was not won. */
  readonly winner?: Player;
  /** A stable code, such as `no-moves` or `repetition`. */
  readonly reason: string;
  /** A sentence for the players. */
  readonly message: string;
  /** The final scores, in a game that keeps them. */
  readonly scores?: readonly number[];
}

/** The arguments of a `put` command. */
export interface Put {
  readonly direction: 'horizontal' | 'vertical';
  readonly start: Position;
  /** The tiles as they were typed, run together. Never empty. */
  readonly tiles: string;
}

/** A tile laid on a square. `letter` is in upper case. */
export interface LaidTile extends Position {
  readonly letter: string;
  readonly blank?: boolean;
}

/** A move in words and in figures. */
export interface MoveDescription {
  /** A sentence: "Black takes the man on 18." */
  readonly message: string;
  /** Fields for `--json` output, such as a score. */
  readonly details?: JsonObject;
}

/** Options for `perft`. */
export interface PerftOptions {
  /** Count each route of a capture, not each distinct capture. */
  readonly paths?: boolean;
}

/** What `viewer` may know of `state`. */
export function viewOf<State, Move>(game: Game<State, Move>, state: State, viewer: Player): State {
  return game.view ? game.view(state, viewer) : state;
}
