/** Alpha-beta for chess: narrow windows, null moves, late moves reduced, and captures played out. */
import type { StoppableSearch } from '../../../bots/index.js';
import * as chess from '../board.js';
import type { Board, Move } from '../board.js';
import * as generator from '../generator.js';
import type { ChessState } from '../state.js';
import { evaluate } from './evaluation.js';
import * as exchange from './exchange.js';
import * as order from './order.js';
import type { History } from './order.js';
import { AT_LEAST, AT_MOST, type Table } from './table.js';

// Local constants are compiled into the loops below, where imported ones would be looked up.
const { fromOf, kindOn, passTurn, PAWN, play, SETS, WHITE } = chess;
const { canMove, forcingMoves, isInCheck, legalMoves } = generator;
const { aimsAtKing, gainOf, spoilsOf } = exchange;
const { captureOrder, KILLER, losesMaterial, MAX_PLY, pickBest } = order;

/** A mate is worth this less the plies to it, as in `alphaBetaBot`. */
export const MATE = 1_000_000;
export const isMate = (value: number) => Math.abs(value) >= MATE - 2 * MAX_PLY;
const NO_MOVE = 0;
const NODES_BETWEEN_CHECKS = 256;
/** By depth and by a move's place in the order: how many plies less a quiet move is searched. */
const REDUCTIONS = Int8Array.from({ length: 64 * 64 }, (_, index) =>
  Math.max(0, 0.4 + (Math.log(index >> 6 || 1) * Math.log(index & 63 || 1)) / 2.3),
);

/** By ply: the scores of the moves there. */
const SCORES = Array.from({ length: MAX_PLY }, () => new Int32Array(256));
const NO_SCORES = new Int32Array(0);

/** What one search may hand on to the next. */
export interface Memory {
  readonly table: Table;
  readonly history: History;
}

export class Search implements StoppableSearch {
  nodes = 0;
  stopped = false;
  mustStop = () => false;
  readonly #root: ChessState;
  readonly #table: Table;
  readonly #history: History;
  /** The plies without a capture or a pawn's move that draw the game. */
  readonly #quietLimit: number;
  /** The keys of the game so far, and then of the line being searched. The root's is at `#base`. */
  readonly #keys: Int32Array;
  readonly #base: number;
  readonly #evaluations = new Int32Array(MAX_PLY + 1);

  constructor(root: ChessState, { table, history }: Memory, quietLimit: number) {
    const keys: number[] = [];
    for (let state: ChessState | undefined = root; state; state = state.past?.state) {
      table.slotOf(state.board);
      keys.unshift(table.check);
    }
    table.age();
    this.#history = history;
    this.#evaluations[0] = evaluate(root.board);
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
    const after = play(board, move);
    this.#history.enter(board, move, 0);
    return 0 - this.#search(after, isInCheck(after), depth - 1, 1, quiet, 0 - beta, 0 - alpha);
  }

  /** How many plies less a root move that has not been among the best needs at first. */
  reductionOf(move: Move, depth: number): number {
    const { board } = this.#root;
    if (spoilsOf(board, move) > 0 || isInCheck(board) || isInCheck(play(board, move))) return 0;
    return depth < 4 ? 0 : depth < 7 ? 1 : 2;
  }

  /** The play that the table expects after a root move with this value. */
  lineFrom(first: Move, value: number, depth: number): Move[] {
    const most = isMate(value) ? MATE - Math.abs(value) : depth;
    const line = [first];
    const seen = new Set<number>();
    for (let board = play(this.#root.board, first); line.length < most;) {
      const [slot, check] = [this.#table.slotOf(board), this.#table.check];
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
    isChecked: boolean,
    depth: number,
    ply: number,
    quiet: number,
    alpha: number,
    beta: number,
  ): number {
    const table = this.#table;
    const slot = table.slotOf(board);
    const check = (this.#keys[this.#base + ply] = table.check);
    if (this.#isRepetition(ply, quiet)) return 0;
    if (quiet >= this.#quietLimit) return isChecked && !canMove(board) ? ply - MATE : 0;
    if (isChecked) depth++;
    if (depth <= 0 || ply >= MAX_PLY)
      return this.#quiesce(board, isChecked, slot, ply, alpha, beta);
    if (this.#mustUnwind()) return 0;
    // No line from here can beat a mate that is already known to come sooner.
    if (MATE - ply - 1 <= alpha) return alpha;
    if (ply - MATE >= beta) return beta;

    const isNarrow = beta - alpha === 1;
    const isKnown = table.holds(slot, check);
    const knownMove = isKnown ? table.moveAt(slot) : NO_MOVE;
    const knownValue = fromRoot(table.valueAt(slot), ply);
    const knownBound = isKnown ? table.boundAt(slot) : 0;
    if (isNarrow && table.depthAt(slot) >= depth && settles(knownBound, knownValue, beta))
      return knownValue;

    const evaluation = isChecked ? 0 : isKnown ? table.evaluationAt(slot) : evaluate(board);
    this.#evaluations[ply] = isChecked ? -MATE : evaluation;
    const isImproving = !isChecked && (ply < 2 || evaluation > (this.#evaluations[ply - 2] ?? 0));
    const isRefined = !isMate(knownValue) && settles(knownBound, knownValue, evaluation);
    const standing = isRefined ? knownValue : evaluation;
    const mayPrune = !isChecked && !isMate(alpha) && hasPieces(board);
    if (mayPrune && isNarrow && standing >= beta) {
      if (depth <= 6 && standing - (isImproving ? 70 : 95) * depth >= beta) return standing;
      // If even a pass holds, some move will. Without pieces, having to move may be the trouble.
      if (depth >= 2) {
        const rest = depth - 4 - (depth >> 2) - Math.min(2, (standing - beta) >> 8);
        this.#history.enter(board, NO_MOVE, ply);
        const value =
          0 - this.#search(passTurn(board), false, rest, ply + 1, 0, 0 - beta, 1 - beta);
        if (value >= beta) return isMate(value) ? beta : value;
      }
    }
    // With no move to try first, a search is slow, and the next depth will come back to it.
    if (knownMove === NO_MOVE && depth >= 4) depth--;

    const moves = legalMoves(board);
    if (moves.length === 0) return isChecked ? ply - MATE : 0;
    const scores = SCORES[ply] ?? NO_SCORES;
    // The table's move often settles the matter, so the others are not scored until it has failed.
    const unscored = putFirst(moves, knownMove) ? 1 : 0;
    const floor = alpha;
    const enough = (isImproving ? 9 : 6) + 2 * depth * depth;
    let best = -MATE;
    let bestMove = knownMove;
    for (let tried = 0; tried < moves.length; tried++) {
      if (tried === unscored) this.#history.score(board, moves, tried, ply, scores);
      if (mayPrune && tried === enough + 1 && !isMate(best))
        keepForcing(board, moves, scores, tried);
      if (tried === moves.length) break;
      const move = tried < unscored ? knownMove : pickBest(moves, scores, tried);
      const score = scores[tried] ?? 0;
      const spoils = spoilsOf(board, move);
      const isLate = tried > 0 && score < KILLER;
      if (isLate && mayPrune && depth <= 6 && !isMate(best)) {
        const hope = evaluation + 80 + 90 * depth;
        const isCheck = aimsAtKing(board, move);
        if (spoils === 0 && hope <= alpha && !isCheck) continue;
        if ((!isCheck || depth === 1) && gainOf(board, move) < (spoils ? -90 : -50) * depth)
          continue;
      }
      const after = play(board, move);
      const checks = isInCheck(after);
      const next = spoils || kindOn(board, fromOf(move)) === PAWN ? 0 : quiet + 1;
      const narrow = -1 - alpha;
      let value = alpha + 1;
      this.#history.enter(board, move, ply);
      if (isLate && depth >= 3 && !isChecked) {
        const usual = REDUCTIONS[64 * Math.min(depth, 63) + Math.min(tried, 63)] ?? 0;
        const promise = spoils ? 1 : (score / 6000) | 0;
        const less = Math.min(depth - 2, usual - promise - (isNarrow ? 0 : 1));
        if (less > 0)
          value =
            0 - this.#search(after, checks, depth - 1 - less, ply + 1, next, narrow, narrow + 1);
      }
      if (value > alpha && tried > 0 && !isNarrow)
        value = 0 - this.#search(after, checks, depth - 1, ply + 1, next, narrow, narrow + 1);
      if (value > alpha)
        value = 0 - this.#search(after, checks, depth - 1, ply + 1, next, 0 - beta, 0 - alpha);
      if (this.stopped) return 0;
      best = Math.max(best, value);
      if (value <= alpha) continue;
      alpha = value;
      bestMove = move;
      if (value < beta) continue;
      if (spoils === 0) this.#history.reward(board, moves, tried, depth, ply);
      break;
    }
    const bound = boundOf(best, floor, beta);
    table.store(slot, check, bestMove, evaluation, fromRoot(best, 0 - ply), depth, bound);
    return best;
  }

  /**
   * Plays out the captures that may pay, so that no board is valued in the middle of an exchange.
   * `slot` is the last that the table gave.
   */
  #quiesce(
    board: Board,
    isChecked: boolean,
    slot: number,
    ply: number,
    alpha: number,
    beta: number,
  ): number {
    if (this.#mustUnwind()) return 0;
    if (ply >= MAX_PLY) return evaluate(board);
    const table = this.#table;
    const { check } = table;
    const isKnown = table.holds(slot, check);
    if (isKnown && beta - alpha === 1) {
      const value = fromRoot(table.valueAt(slot), ply);
      if (settles(table.boundAt(slot), value, beta)) return value;
    }
    if (!isChecked && !hasPieces(board) && !canMove(board)) return 0;
    const evaluation = isChecked ? 0 : isKnown ? table.evaluationAt(slot) : evaluate(board);
    let best = isChecked ? ply - MATE : evaluation;
    let bestMove = NO_MOVE;
    if (best < beta) {
      const moves = isChecked ? legalMoves(board) : forcingMoves(board);
      const scores = SCORES[ply] ?? NO_SCORES;
      for (let index = 0; index < moves.length; index++) {
        const move = moves[index] ?? NO_MOVE;
        scores[index] = captureOrder(board, move, spoilsOf(board, move));
      }
      for (let tried = 0; tried < moves.length && best < beta; tried++) {
        const move = pickBest(moves, scores, tried);
        if (!isMate(best) || best > 0) {
          const spoils = spoilsOf(board, move);
          if (spoils === 0) break;
          const hope = evaluation + spoils + 150;
          if (!isChecked && hope <= alpha && !aimsAtKing(board, move)) {
            best = Math.max(best, hope);
            continue;
          }
          if (losesMaterial(board, move, spoils)) continue;
        }
        const after = play(board, move);
        const ceiling = 0 - Math.max(alpha, best);
        const value =
          0 -
          this.#quiesce(after, isInCheck(after), table.slotOf(after), ply + 1, 0 - beta, ceiling);
        if (this.stopped) return 0;
        if (value > Math.max(alpha, best)) bestMove = move;
        best = Math.max(best, value);
      }
    }
    const bound = boundOf(best, alpha, beta);
    table.store(slot, check, bestMove, evaluation, fromRoot(best, 0 - ply), 0, bound);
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
}

const boundOf = (value: number, alpha: number, beta: number) =>
  (value > alpha ? AT_LEAST : 0) | (value < beta ? AT_MOST : 0);
/** Whether a stored value shows which side of `mark` the true one is on. */
const settles = (bound: number, value: number, mark: number) =>
  (bound & (value >= mark ? AT_LEAST : AT_MOST)) !== 0;

/** Says whether the move is in the list. */
function putFirst(moves: Move[], move: Move): boolean {
  const index = move === NO_MOVE ? -1 : moves.indexOf(move);
  if (index < 0) return false;
  moves[index] = moves[0] ?? NO_MOVE;
  moves[0] = move;
  return true;
}

/** Of the moves from `first` on, keeps only the captures and the checks. */
function keepForcing(board: Board, moves: Move[], scores: Int32Array, first: number): void {
  let kept = first;
  for (let index = first; index < moves.length; index++) {
    const move = moves[index] ?? NO_MOVE;
    if (spoilsOf(board, move) === 0 && !aimsAtKing(board, move)) continue;
    moves[kept] = move;
    scores[kept++] = scores[index] ?? 0;
  }
  while (moves.length > kept) moves.pop();
}

/** A mate in one, or the only move. Lines often end in these, past what the table holds. */
function plainMove(board: Board): Move | undefined {
  const moves = legalMoves(board);
  const isMated = (after: Board) => isInCheck(after) && !canMove(after);
  return moves.length === 1 ? moves[0] : moves.find((move) => isMated(play(board, move)));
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

/** The table counts the plies to a mate from the board it stores, and the search from the root. */
function fromRoot(value: number, ply: number): number {
  return isMate(value) ? value - Math.sign(value) * ply : value;
}
