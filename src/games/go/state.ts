import type { Outcome, Player, Position } from '../../index.js';
import type { Goban } from './goban.js';
import { remember, timesSeen, type History } from './history.js';
import type { RuleSet } from './rule-sets.js';

export const nameOf = (player: Player) => (player === 0 ? 'Black' : 'White');
export const colorOf = (player: Player) => (player === 0 ? 'black' : 'white');

/** A point takes a stone. After two passes, it marks the group on it as dead, or as alive again. */
export type GoMove = Position | 'pass' | 'accept' | 'play on';

/** What is settled before the first move. */
export interface Terms extends RuleSet {
  readonly handicap: number;
}

/** A position in a game of Go. Read its stones from the game's `scene`. */
export interface GoState {
  readonly turn: Player;
  /** How many stones each player has taken. */
  readonly prisoners: readonly number[];
  /** Passes since the last stone. */
  readonly passes: number;
  /** @internal */
  readonly terms: Terms;
  /** @internal */
  readonly board: Goban;
  /** @internal */
  readonly history: History;
  /** @internal The board as it was set up, before the plays that lead to `last`. */
  readonly setup: Goban;
  /** @internal */
  readonly last?: Play;
  /** @internal The players have counted once already, and chose to play on. */
  readonly disputed?: boolean;
  /** @internal */
  readonly counting?: Counting;
  /** @internal */
  readonly outcome?: Outcome;
}

/** A stone, or a pass if there is no point. */
export interface Play {
  readonly player: Player;
  readonly point?: number;
  readonly keyBefore: number;
  readonly previous?: Play;
}

/** The talk about dead stones that follows two passes. */
export interface Counting {
  readonly dead: readonly number[];
  /** The dead stones as the other player accepted them, once they have. */
  readonly offered?: readonly number[];
  /** It runs out, so that no player can keep the other waiting for ever. */
  readonly marksLeft: number;
}

/** The start of play from `board`, with nothing remembered of what came before. */
export function setUp(terms: Terms, board: Goban, turn: Player): GoState {
  const history = remember(undefined, historyKey(terms, board, turn));
  return { terms, board, setup: board, turn, prisoners: [0, 0], passes: 0, history };
}

/** The state after the player to move puts a stone on `point`, or passes if there is none. */
export function afterPlay(before: GoState, point?: number): GoState {
  const { terms, turn: mover } = before;
  const board = point === undefined ? before.board : before.board.clone();
  const removed = point === undefined ? [] : board.place(point, mover);
  const captor = point !== undefined && removed.includes(point) ? 1 - mover : mover;
  return {
    ...before,
    board,
    turn: 1 - mover,
    prisoners: before.prisoners.map(
      (held, player) => held + (player === captor ? removed.length : 0),
    ),
    passes: point === undefined ? before.passes + 1 : 0,
    history: remember(before.history, historyKey(terms, board, 1 - mover)),
    last: { player: mover, point, keyBefore: before.board.key, previous: before.last },
  };
}

/** How often the game has had `board` with `turn` to move, as its ko rule sees it. */
export function occurrences(state: GoState, board: Goban, turn: Player): number {
  const { terms, history } = state;
  return timesSeen(history, historyKey(terms, board, turn));
}

function historyKey({ ko }: Terms, board: Goban, turn: Player): number {
  return ko === 'positional' ? board.key : 2 * board.key + turn;
}
