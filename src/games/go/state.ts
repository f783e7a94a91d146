import type { Outcome, Player, Position } from '../../index.js';
import type { Goban } from './goban.js';
import type { RuleSet } from './rule-sets.js';

export const nameOf = (player: Player) => (player === 0 ? 'Black' : 'White');
export const colorOf = (player: Player) => (player === 0 ? 'black' : 'white');

/** A point takes a stone. After two passes, it marks the group on it as dead, or as alive again. */
export type GoMove = Point | 'pass' | 'accept' | 'play on';

export interface Point extends Position {
  /** Calls a group dead that the count has proposed as dead, which changes nothing. */
  readonly confirms?: boolean;
}

/** What is settled before the first move. */
export interface Terms extends RuleSet {
  readonly handicap: number;
}

/** A position in a game of Go. Read its stones with `pieceAt`. */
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
  /** @internal The board as it was set up. */
  readonly setup: Goban;
  /** @internal The last of the plays since then. The set-up is the first, as a pass. */
  readonly last: Play;
  /** @internal */
  readonly dispute?: Dispute;
  /** @internal */
  readonly counting?: Counting;
  /** @internal */
  readonly outcome?: Outcome;
  /** @internal Set on a ply of a version 1 save, and kept through the count that it leads to. */
  readonly formerCount?: boolean;
}

/** A stone, or a pass if there is no point. */
export interface Play {
  readonly player: Player;
  readonly point?: number;
  /** The key of the board after it. */
  readonly key: number;
  readonly previous?: Play;
}

/** The talk about dead stones that follows two passes. Each list is of points, in row order. */
export interface Counting {
  readonly dead: readonly number[];
  /** The dead stones that the count opened with. */
  readonly proposed: readonly number[];
  /** The dead stones of each `accept` so far. The last is the other player's. */
  readonly accepted: readonly (readonly number[])[];
  /** It runs out, so that no player can keep the other waiting for ever. */
  readonly marksLeft: number;
}

/** What is remembered once the players have counted and chosen to play on. */
export interface Dispute {
  /** The board and the last play at the first count. */
  readonly board: Goban;
  readonly last: Play;
  /** The stones that anyone called dead at the latest count. */
  readonly claimed: readonly number[];
  /** Those of them that their owner accepted as dead. */
  readonly conceded: readonly number[];
}

/**
 * How often each board has occurred: a tree that branches on the bits of a key. Adding to it copies
 * one path, so every play has a history of its own and superko stays quick in the longest game.
 */
interface History {
  readonly key: number;
  readonly times: number;
  readonly odd: History | undefined;
  readonly even: History | undefined;
}

/** Up to each play. Worked out when first needed, which in a record under simple ko is never. */
const histories = new WeakMap<Play, History>();

/** The start of play from `board`, with nothing remembered of what came before. */
export function setUp(terms: Terms, board: Goban, turn: Player): GoState {
  const last = { player: 1 - turn, key: board.key };
  return { terms, board, setup: board, turn, prisoners: [0, 0], passes: 0, last };
}

/** The state after the player to move puts a stone on `point`, or passes if there is none. */
export function afterPlay(before: GoState, point?: number): GoState {
  const mover = before.turn;
  const board = point === undefined ? before.board : before.board.clone();
  let { prisoners } = before;
  if (point !== undefined) {
    const taken = board.place(point, mover).length;
    const captor = board.get(point) === mover ? mover : 1 - mover;
    if (taken > 0) prisoners = prisoners.with(captor, (prisoners[captor] ?? 0) + taken);
  }
  return {
    terms: before.terms,
    board,
    setup: before.setup,
    turn: 1 - mover,
    prisoners,
    passes: point === undefined ? before.passes + 1 : 0,
    last: { player: mover, point, key: board.key, previous: before.last },
    dispute: before.dispute,
  };
}

/** The plays after `since`, or after the set-up, in order. */
export function playsOf(state: GoState, since?: Play): Play[] {
  const { last } = state;
  const plays: Play[] = [];
  for (let play = last; play !== since && play.previous; play = play.previous) plays.push(play);
  return plays.toReversed();
}

/** How often the game had this board before, as its ko rule sees it. */
export function earlierOccurrences(state: GoState): number {
  const { terms, last } = state;
  const keyOf = ({ key, player }: Play) => (terms.ko === 'positional' ? key : 2 * key + player);
  const unknown: Play[] = [];
  let known = last.previous;
  for (; known && !histories.has(known); known = known.previous) unknown.push(known);
  let history = known && histories.get(known);
  for (const play of unknown.toReversed()) {
    history = remember(history, keyOf(play));
    histories.set(play, history);
  }
  return timesSeen(history, keyOf(last));
}

function remember(history: History | undefined, key: number, bits = key): History {
  if (!history) return { key, times: 1, odd: undefined, even: undefined };
  const { times, odd, even } = history;
  if (history.key === key) return { key, times: times + 1, odd, even };
  const rest = Math.floor(bits / 2);
  return bits % 2 === 1
    ? { key: history.key, times, odd: remember(odd, key, rest), even }
    : { key: history.key, times, odd, even: remember(even, key, rest) };
}

function timesSeen(history: History | undefined, key: number, bits = key): number {
  if (!history) return 0;
  if (history.key === key) return history.times;
  return timesSeen(bits % 2 === 1 ? history.odd : history.even, key, Math.floor(bits / 2));
}
