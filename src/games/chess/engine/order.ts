/** Which moves to try first, going by what they take and by how they have fared elsewhere. */
import * as chess from '../board.js';
import type { Board, Move } from '../board.js';
import * as exchange from './exchange.js';

const { fromOf, kindOn, promotionOf, QUEEN, toOf, WHITE } = chess;
const { gainOf, spoilsOf, worthOf } = exchange;

export const MAX_PLY = 100;
/** Quiet moves come between killers and losing captures, by their history. */
export const KILLER = 1e6;
const [GOOD_CAPTURE, BAD_CAPTURE] = [2e6, -1e6];
const MOST_HISTORY = 16_384;
/** A step is a kind of piece and the square that it goes to. Step 0 stands for a pass. */
const STEPS = 6 * 64;
const KIND_INDEX = Int8Array.from({ length: 17 }, (_, kind) =>
  [chess.PAWN, chess.KNIGHT, chess.BISHOP, chess.ROOK, QUEEN, chess.KING].indexOf(kind),
);
const stepOf = (board: Board, move: Move) =>
  64 * (KIND_INDEX[kindOn(board, fromOf(move))] ?? 0) + toOf(move);

/** How often each quiet move has refuted lines, against how often it failed to. */
export class History {
  /** By ply: the two quiet moves that last refuted a line there. */
  readonly #killers = new Int32Array(2 * MAX_PLY + 6);
  /** The steps of the line being searched, after two spare places. */
  readonly #line = new Int32Array(MAX_PLY + 3);
  /** For each side: by squares, and then by step after each earlier step. */
  readonly #counts = new Int16Array(2 * (4096 + 2 * STEPS * STEPS));

  /** Notes the move, or with 0 the pass, that is about to be searched. */
  enter(board: Board, move: Move, ply: number): void {
    this.#line[ply + 2] = move && stepOf(board, move);
    this.#killers[2 * ply + 4] = this.#killers[2 * ply + 5] = 0;
  }

  /** Writes the scores of the moves from `first` on. The higher, the sooner a move is tried. */
  score(board: Board, moves: readonly Move[], first: number, ply: number, scores: Int32Array) {
    const counts = this.#counts;
    const bySquares = this.#start(board);
    const replies = this.#after(board, ply, 1);
    const sequels = this.#after(board, ply, 2);
    for (let index = first; index < moves.length; index++) {
      const move = moves[index] ?? 0;
      const spoils = spoilsOf(board, move);
      if (spoils > 0) {
        const group = losesMaterial(board, move, spoils) ? BAD_CAPTURE : GOOD_CAPTURE;
        scores[index] = group + captureOrder(board, move, spoils);
      } else if (move === this.#killers[2 * ply]) scores[index] = KILLER + 1;
      else if (move === this.#killers[2 * ply + 1]) scores[index] = KILLER;
      else {
        const step = stepOf(board, move);
        scores[index] =
          (counts[bySquares + move] ?? 0) +
          (counts[replies + step] ?? 0) +
          (counts[sequels + step] ?? 0);
      }
    }
  }

  /** The quiet move at `found` goes up in the order, and the quiet ones before it go down. */
  reward(board: Board, moves: readonly Move[], found: number, depth: number, ply: number): void {
    const best = moves[found] ?? 0;
    if (this.#killers[2 * ply] !== best) {
      this.#killers[2 * ply + 1] = this.#killers[2 * ply] ?? 0;
      this.#killers[2 * ply] = best;
    }
    const size = Math.min(400 * depth, 2000);
    for (let tried = 0; tried <= found; tried++) {
      const move = moves[tried] ?? 0;
      if (spoilsOf(board, move) > 0) continue;
      const step = stepOf(board, move);
      const change = tried === found ? size : -size;
      this.#nudge(this.#start(board) + move, change);
      this.#nudge(this.#after(board, ply, 1) + step, change);
      this.#nudge(this.#after(board, ply, 2) + step, change);
    }
  }

  #start({ turn }: Board): number {
    return turn === WHITE ? 0 : this.#counts.length >> 1;
  }

  /** Where the counts start for what follows the step made one or two plies ago. */
  #after(board: Board, ply: number, ago: number): number {
    const step = this.#line[ply + 2 - ago] ?? 0;
    return this.#start(board) + 4096 + STEPS * (2 * step + ago - 1);
  }

  #nudge(index: number, change: number): void {
    const old = this.#counts[index] ?? 0;
    this.#counts[index] = old + change - (old * Math.abs(change)) / MOST_HISTORY;
  }
}

/** The richest victim first, and the least attacker among equals. */
export function captureOrder(board: Board, move: Move, spoils: number): number {
  return 32 * spoils - kindOn(board, fromOf(move));
}

/** A promotion to less than a queen counts as a loss: it is seldom worth an early look. */
export function losesMaterial(board: Board, move: Move, spoils: number): boolean {
  const promotion = promotionOf(move);
  if (promotion) return promotion !== QUEEN || gainOf(board, move) < 0;
  return spoils < worthOf(kindOn(board, fromOf(move))) && gainOf(board, move) < 0;
}

/** Brings the best move of those from `first` on to that place. Most lists are never sorted in full. */
export function pickBest(moves: Move[], scores: Int32Array, first: number): Move {
  let best = first;
  let score = scores[first] ?? 0;
  for (let index = first + 1; index < moves.length; index++) {
    const other = scores[index] ?? 0;
    if (other <= score) continue;
    best = index;
    score = other;
  }
  const move = moves[best] ?? 0;
  moves[best] = moves[first] ?? 0;
  scores[best] = scores[first] ?? 0;
  scores[first] = score;
  return (moves[first] = move);
}
