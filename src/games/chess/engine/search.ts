/** Alpha-beta for chess: narrow windows, null moves, late moves reduced, and captures played out. */
import type { StoppableSearch } from '../../../bots/index.js';
import * as chess from '../board.js';
import type { Board, Move } from '../board.js';
import { canMove, enPassantOf, forcingMoves, isInCheck, legalMoves } from '../generator.js';
import type { ChessState } from '../state.js';
import { evaluate } from './evaluation.js';
import { gainOf, spoilsOf, worthOf } from './exchange.js';
import { AT_LEAST, AT_MOST, keyOf, type Table } from './table.js';

const { fromOf, kindOn, passTurn, PAWN, play, promotionOf, QUEEN, SETS, WHITE } = chess;

/** A mate is worth this less the plies to it, as in `alphaBetaBot`. */
export const MATE = 1_000_000;
export const MAX_PLY = 100;
export const isMate = (value: number) => Math.abs(value) >= MATE - 2 * MAX_PLY;
const NO_MOVE = 0;
const NODES_BETWEEN_CHECKS = 256;
/** The order of moves. Quiet moves come between killers and losing captures, by their history. */
const [KNOWN_BEST, GOOD_CAPTURE, KILLER, BAD_CAPTURE] = [4e6, 2e6, 1e6, -1e6];
const MOST_HISTORY = 16_384;
/** By depth and by a move's place in the order: how many plies less a quiet move is searched. */
const REDUCTIONS = Int8Array.from({ length: 64 * 64 }, (_, index) =>
  Math.max(0, 0.8 + (Math.log(index >> 6 || 1) * Math.log(index & 63 || 1)) / 2.3),
);

export class Search implements StoppableSearch {
  nodes = 0;
  stopped = false;
  mustStop = () => false;
  readonly #root: ChessState;
  readonly #table: Table;
  /** The plies without a capture or a pawn's move that draw the game. */
  readonly #quietLimit: number;
  /** The keys of the game so far, and then of the line being searched. The root's is at `#base`. */
  readonly #keys: Int32Array;
  readonly #base: number;
  /** By ply: the two quiet moves that last refuted a line there. */
  readonly #killers = new Int32Array(2 * MAX_PLY + 2);
  /** By side and squares: how often a quiet move has refuted lines, against how often it failed to. */
  readonly #history = new Int32Array(2 * 4096);
  readonly #evaluations = new Int32Array(MAX_PLY + 1);

  constructor(root: ChessState, table: Table, quietLimit: number) {
    const keys = [checkOf(root.board)];
    for (let past = root.past; past; past = past.state.past)
      keys.unshift(checkOf(past.state.board));
    this.#root = root;
    this.#table = table;
    this.#quietLimit = quietLimit;
    this.#base = keys.length - 1;
    this.#keys = new Int32Array(keys.length + MAX_PLY + 1);
    this.#keys.set(keys);
  }

  /** The value of a root move, which is exact if it is between `alpha` and `beta`. */
  valueOf(move: Move, depth: number, alpha: number, beta: number): number {
    const { board, halfmoves } = this.#root;
    this.stopped = false;
    const quiet = spoilsOf(board, move) || kindOn(board, fromOf(move)) === PAWN ? 0 : halfmoves + 1;
    return 0 - this.#search(play(board, move), depth - 1, 1, quiet, -beta, -alpha);
  }

  /** The play that the table expects after a root move with this value. */
  lineFrom(first: Move, value: number, depth: number): Move[] {
    const most = isMate(value) ? MATE - Math.abs(value) : depth;
    const line = [first];
    const seen = new Set<number>();
    for (let board = play(this.#root.board, first); line.length < most;) {
      const [slot, check] = [this.#table.slotOf(keyOf(board, 0)), checkOf(board)];
      const known = this.#table.holds(slot, check) ? this.#table.moveAt(slot) : NO_MOVE;
      const move = (isMate(value) ? plainMove(board) : undefined) ?? known;
      if (seen.has(check) || !legalMoves(board).includes(move)) break;
      seen.add(check);
      line.push(move);
      board = play(board, move);
    }
    return line;
  }

  /** `quiet` counts the plies since a capture or a pawn's move, and is 0 after a null move. */
  #search(
    board: Board,
    depth: number,
    ply: number,
    quiet: number,
    alpha: number,
    beta: number,
  ): number {
    const isChecked = isInCheck(board);
    const check = (this.#keys[this.#base + ply] = checkOf(board));
    if (this.#isRepetition(ply, quiet)) return 0;
    if (quiet >= this.#quietLimit)
      return isChecked && legalMoves(board).length === 0 ? ply - MATE : 0;
    if (isChecked) depth++;
    if (depth <= 0 || ply >= MAX_PLY) return this.#quiesce(board, ply, alpha, beta);
    if (this.#mustUnwind()) return 0;
    // No line from here can beat a mate that is already known to come sooner.
    if (MATE - ply - 1 <= alpha) return alpha;
    if (ply - MATE >= beta) return beta;

    const table = this.#table;
    const isNarrow = beta - alpha === 1;
    const slot = table.slotOf(keyOf(board, 0));
    const isKnown = table.holds(slot, check);
    const knownMove = isKnown ? table.moveAt(slot) : NO_MOVE;
    if (isKnown && isNarrow && table.depthAt(slot) >= depth) {
      const value = fromRoot(table.valueAt(slot), ply);
      if (table.boundAt(slot) & (value >= beta ? AT_LEAST : AT_MOST)) return value;
    }

    const standing = (this.#evaluations[ply] = isChecked ? -MATE : evaluate(board));
    const isImproving = ply < 3 || standing > (this.#evaluations[ply - 2] ?? 0);
    const mayPrune = isNarrow && !isChecked && !isMate(beta) && hasPieces(board);
    if (mayPrune && standing >= beta) {
      if (depth <= 6 && standing - (isImproving ? 70 : 100) * depth >= beta) return standing;
      // If even a pass holds, some move will. Without pieces, having to move may be the trouble.
      if (depth >= 3) {
        const rest = depth - 4 - (depth >> 2);
        if (-this.#search(passTurn(board), rest, ply + 1, 0, -beta, 1 - beta) >= beta) return beta;
      }
    }
    // With no move to try first, a search is slow, and the next depth will come back to it.
    if (knownMove === NO_MOVE && depth >= 5) depth--;

    const moves = legalMoves(board);
    if (moves.length === 0) return isChecked ? ply - MATE : 0;
    const scores = moves.map((move) =>
      move === knownMove ? KNOWN_BEST : this.#scoreOf(board, move, ply),
    );
    const floor = alpha;
    let best = -MATE;
    let bestMove = knownMove;
    for (let tried = 0; tried < moves.length; tried++) {
      const move = pickBest(moves, scores, tried);
      const score = scores[tried] ?? 0;
      const spoils = spoilsOf(board, move);
      const after = play(board, move);
      const isLate = tried > 0 && score < KILLER && !isInCheck(after);
      if (isLate && mayPrune && depth <= 6 && !isMate(best)) {
        const isTooLate = tried > (isImproving ? 4 : 2) + depth * depth;
        if (spoils === 0 && (isTooLate || standing + 80 + 90 * depth <= alpha)) continue;
        if (gainOf(board, move) < -80 * depth) continue;
      }
      const next = spoils || kindOn(board, fromOf(move)) === PAWN ? 0 : quiet + 1;
      let value = alpha + 1;
      if (isLate && depth >= 3 && !isChecked) {
        const usual = REDUCTIONS[64 * Math.min(depth, 63) + Math.min(tried, 63)] ?? 0;
        const less = Math.min(
          depth - 2,
          usual - (isNarrow ? 0 : 1) - (score > 4000 || spoils ? 1 : 0),
        );
        if (less > 0)
          value = -this.#search(after, depth - 1 - less, ply + 1, next, -alpha - 1, -alpha);
      }
      if (value > alpha && tried > 0 && !isNarrow) {
        value = -this.#search(after, depth - 1, ply + 1, next, -alpha - 1, -alpha);
      }
      if (value > alpha) value = -this.#search(after, depth - 1, ply + 1, next, -beta, -alpha);
      if (this.stopped) return 0;
      best = Math.max(best, value);
      if (value <= alpha) continue;
      alpha = value;
      bestMove = move;
      if (value < beta) continue;
      if (spoils === 0) this.#rememberRefutation(board, moves, tried, depth, ply);
      break;
    }
    const bound = (best > floor ? AT_LEAST : 0) | (best < beta ? AT_MOST : 0);
    table.store(slot, check, bestMove, fromRoot(best, -ply), depth, bound);
    return best;
  }

  /** Plays out the captures that may pay, so that no board is valued in the middle of an exchange. */
  #quiesce(board: Board, ply: number, alpha: number, beta: number): number {
    if (this.#mustUnwind()) return 0;
    if (ply >= MAX_PLY) return evaluate(board);
    const isChecked = isInCheck(board);
    const standing = isChecked ? ply - MATE : evaluate(board);
    if (!isChecked && !hasPieces(board) && legalMoves(board).length === 0) return 0;
    if (standing >= beta) return standing;
    let best = standing;
    const moves = isChecked ? legalMoves(board) : forcingMoves(board);
    const scores = moves.map((move) => captureOrder(board, move));
    for (let tried = 0; tried < moves.length && best < beta; tried++) {
      const move = pickBest(moves, scores, tried);
      if (!isMate(best) || best > 0) {
        const spoils = spoilsOf(board, move);
        if (spoils === 0) break;
        if (!isChecked && standing + spoils + 200 <= alpha) continue;
        if (losesMaterial(board, move, spoils)) continue;
      }
      best = Math.max(
        best,
        -this.#quiesce(play(board, move), ply + 1, -beta, -Math.max(alpha, best)),
      );
    }
    return best;
  }

  #mustUnwind(): boolean {
    if (++this.nodes % NODES_BETWEEN_CHECKS === 0 && this.mustStop()) this.stopped = true;
    return this.stopped;
  }

  /** A board that comes back within the search is a draw. One from before it must come back twice. */
  #isRepetition(ply: number, quiet: number): boolean {
    const now = this.#base + ply;
    let times = 0;
    for (let then = now - 4; then >= Math.max(0, now - quiet); then -= 2) {
      if (this.#keys[then] === this.#keys[now] && (then >= this.#base || ++times === 2))
        return true;
    }
    return false;
  }

  #scoreOf(board: Board, move: Move, ply: number): number {
    const spoils = spoilsOf(board, move);
    if (spoils > 0) {
      return (
        captureOrder(board, move) +
        (losesMaterial(board, move, spoils) ? BAD_CAPTURE : GOOD_CAPTURE)
      );
    }
    if (move === this.#killers[2 * ply]) return KILLER + 1;
    return move === this.#killers[2 * ply + 1]
      ? KILLER
      : (this.#history[historyIndex(board, move)] ?? 0);
  }

  /** The quiet move at `found` goes up in the order, and those tried before it go down. */
  #rememberRefutation(
    board: Board,
    moves: readonly Move[],
    found: number,
    depth: number,
    ply: number,
  ) {
    const move = moves[found] ?? NO_MOVE;
    if (this.#killers[2 * ply] !== move) {
      this.#killers[2 * ply + 1] = this.#killers[2 * ply] ?? NO_MOVE;
      this.#killers[2 * ply] = move;
    }
    const step = Math.min(32 * depth * depth, 2000);
    for (let tried = 0; tried <= found; tried++) {
      const index = historyIndex(board, moves[tried] ?? NO_MOVE);
      const old = this.#history[index] ?? 0;
      this.#history[index] = old + (tried === found ? step : -step) - (old * step) / MOST_HISTORY;
    }
  }
}

const checkOf = (board: Board) => keyOf(board, 0x5bd1e995 + (enPassantOf(board) << 24));
const historyIndex = (board: Board, move: Move) =>
  (board.turn === WHITE ? 0 : 4096) + (move & 4095);

/** A mate in one, or the only move. Lines often end in these, past what the table holds. */
function plainMove(board: Board): Move | undefined {
  const moves = legalMoves(board);
  const isMated = (after: Board) => isInCheck(after) && !canMove(after);
  return moves.length === 1 ? moves[0] : moves.find((move) => isMated(play(board, move)));
}

/** The richest victim first, and the least attacker among equals. */
function captureOrder(board: Board, move: Move): number {
  return 32 * spoilsOf(board, move) - kindOn(board, fromOf(move));
}

/** A promotion to less than a queen counts as a loss: it is seldom worth an early look. */
function losesMaterial(board: Board, move: Move, spoils: number): boolean {
  if (promotionOf(move)) return promotionOf(move) !== QUEEN || gainOf(board, move) < 0;
  return spoils < worthOf(kindOn(board, fromOf(move))) && gainOf(board, move) < 0;
}

/** Whether the side to move has more than its king and pawns. */
function hasPieces({ sets, turn }: Board): boolean {
  const own = turn === WHITE ? SETS.white : SETS.black;
  for (let half = 0; half < 2; half++) {
    const pawnsAndKings = (sets[SETS.pawns + half] ?? 0) | (sets[SETS.kings + half] ?? 0);
    if ((sets[own + half] ?? 0) & ~pawnsAndKings) return true;
  }
  return false;
}

/** Brings the best move of those from `first` on to that place. Most lists are never sorted in full. */
function pickBest(moves: Move[], scores: number[], first: number): Move {
  let best = first;
  for (let index = first + 1; index < moves.length; index++) {
    if ((scores[index] ?? 0) > (scores[best] ?? 0)) best = index;
  }
  const move = moves[best] ?? NO_MOVE;
  const score = scores[best] ?? 0;
  moves[best] = moves[first] ?? NO_MOVE;
  scores[best] = scores[first] ?? 0;
  scores[first] = score;
  return (moves[first] = move);
}

/** The table counts the plies to a mate from the board it stores, and the search from the root. */
function fromRoot(value: number, ply: number): number {
  return isMate(value) ? value - Math.sign(value) * ply : value;
}
