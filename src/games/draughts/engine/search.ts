import { PerfectPlay } from '../endings/perfect-play.js';
import type { Evaluation } from '../evaluation/learned.js';
import { emptyBoard, withTurnPassed, type Board } from '../generator/board.js';
import { MoveGenerator } from '../generator/generator.js';
import type { DraughtsState } from '../rules/state.js';
import type { Variant } from '../rules/variants.js';
import { LineOfPlay, MOST_PLIES, SURE_WIN, WIN } from './line-of-play.js';
import { MoveOrder } from './ordering.js';
import {
  AT_LEAST,
  AT_MOST,
  bestMoveOf,
  boundOf,
  depthOf,
  NO_MOVE,
  packEntry,
  TranspositionTable,
  valueOf,
} from './table.js';

const NODES_BETWEEN_CHECKS = 512;
/** How far from its last value a root move is first looked for. */
const ASPIRATION = 15;
const SHALLOWEST_REDUCED = 3;
const SHALLOWEST_TRIAL = 3;
/** A trial search to this share of the depth is believed if it clears beta by a margin. */
const TRIAL_SHARE = 0.4;
const TRIAL_MARGIN = 15;
const TRIAL_MARGIN_PER_PLY = 8;
/** Nearer the leaves than that, the evaluation itself is believed, with this margin. */
const STANDING_MARGIN_PER_PLY = 25;
/** The most that a threat is expected to cost. */
const THREAT = 100;

/**
 * Principal variation search. Moves are indexes into the generator's stack, where those of the
 * root lie at the bottom.
 */
export class Search {
  nodes = 0;
  /** Set when `mustStop` has cut the search short. Values returned after that mean nothing. */
  stopped = false;
  mustStop: () => boolean = () => false;

  readonly tableBits: number;
  readonly generator: MoveGenerator;
  readonly #evaluation: Evaluation;
  readonly #line: LineOfPlay;
  readonly #order: MoveOrder;
  readonly #table: TranspositionTable;
  readonly #perfectPlay: PerfectPlay;
  readonly #scratch = emptyBoard();
  #nextCheck = 0;

  /** Its table has room for `2 ** tableBits` positions. */
  constructor(variant: Variant, evaluation: Evaluation, tableBits: number) {
    this.tableBits = tableBits;
    this.generator = new MoveGenerator(variant);
    this.#evaluation = evaluation;
    this.#line = new LineOfPlay(variant, this.generator);
    this.#order = new MoveOrder(this.generator.moves);
    this.#table = new TranspositionTable(tableBits);
    this.#perfectPlay = new PerfectPlay(variant, this.generator, this.#line);
  }

  /** Whether the root is in the endgame tables, so that one ply gives every move its true value. */
  get isSolved(): boolean {
    return this.#perfectPlay.covers(0);
  }

  /** What earlier searches learnt is kept. */
  begin(state: DraughtsState): void {
    this.nodes = this.#nextCheck = 0;
    this.#table.growOlder();
    this.#line.begin(state);
    this.generator.moves.length = 0;
    this.generator.push(this.#line.boardAt(0));
  }

  rootMoves(): number[] {
    return Array.from({ length: this.generator.moves.length }, (_, move) => move);
  }

  /** Whether a root move lets the other side capture. */
  offersCapture(move: number): boolean {
    this.#line.play(0, move);
    return this.#canCapture(this.#line.boardAt(1));
  }

  /**
   * The value of a root move if it is above `alpha`, and otherwise at most `alpha`. A good `guess`
   * at the value saves work.
   */
  valueOfRootMove(move: number, depth: number, alpha: number, guess?: number): number {
    this.stopped = false;
    this.#line.play(0, move);
    if (alpha > -WIN) {
      const bound = 0 - this.#search(1, depth - 1, 0 - alpha - 1, 0 - alpha);
      if (bound <= alpha) return bound;
    } else if (guess !== undefined) {
      const [low, high] = [guess - ASPIRATION, guess + ASPIRATION];
      const value = 0 - this.#search(1, depth - 1, 0 - high, 0 - low);
      if (value > low && value < high) return value;
    }
    return 0 - this.#search(1, depth - 1, -WIN, 0 - alpha);
  }

  /** Follows the best moves that are known from a root move, telling `visit` of each. */
  walkBestLine(rootMove: number, plies: number, visit: (move: number) => void): void {
    const { moves } = this.generator;
    const rootMoves = moves.length;
    let move = rootMove;
    for (let ply = 1; ply <= Math.min(plies, MOST_PLIES - 2) && move < moves.length; ply++) {
      visit(move);
      this.#line.play(ply - 1, move);
      const isSolved = this.#perfectPlay.covers(ply);
      if (this.#line.isDrawn(ply, isSolved ? 2 : 1)) break;
      const board = this.#line.boardAt(ply);
      const first = moves.length;
      this.generator.push(board);
      const stored = bestMoveOf(this.#table.find(board));
      if (moves.length <= first + 1) move = first;
      else if (isSolved) move = this.#perfectPlay.bestMove(ply, first);
      else if (stored === NO_MOVE) break;
      else move = first + stored;
    }
    moves.length = rootMoves;
  }

  #search(ply: number, depth: number, alpha: number, beta: number): number {
    if (++this.nodes >= this.#nextCheck) this.#checkBudget();
    if (this.stopped) return 0;
    if (this.#perfectPlay.covers(ply)) return this.#perfectPlay.valueAt(ply, alpha, beta);
    // One repetition is enough: whoever gains by it can bring about the second.
    if (this.#line.isDrawn(ply, 1)) return 0;
    const board = this.#line.boardAt(ply);
    if (ply >= MOST_PLIES - 1) return this.#evaluation.evaluate(board);
    if (depth <= 0) return this.#quiesce(ply, depth, alpha, beta);

    const entry = this.#table.find(board);
    if (beta - alpha === 1) {
      if (depthOf(entry) >= depth) {
        const known = fromStored(valueOf(entry), ply);
        if ((boundOf(entry) & (known >= beta ? AT_LEAST : AT_MOST)) !== 0) return known;
      }
      const pruned = Math.abs(beta) < SURE_WIN ? this.#pruned(ply, depth, beta) : -WIN;
      if (pruned >= beta) return pruned;
    }

    const found = this.#searchMoves(ply, depth, alpha, beta, bestMoveOf(entry));
    if (!this.stopped) this.#table.store(board, found);
    return fromStored(valueOf(found), ply);
  }

  /** A cheap guess at a value, less a margin. It is believed only if it reaches `beta`. */
  #pruned(ply: number, depth: number, beta: number): number {
    if (depth >= SHALLOWEST_TRIAL) {
      const margin = TRIAL_MARGIN + TRIAL_MARGIN_PER_PLY * depth;
      const trial = this.#search(ply, (depth * TRIAL_SHARE) | 0, beta + margin - 1, beta + margin);
      return trial < SURE_WIN ? trial - margin : trial;
    }
    const board = this.#line.boardAt(ply);
    if (this.#canCapture(board)) return -WIN;
    const value = this.#evaluation.evaluate(board) - STANDING_MARGIN_PER_PLY * depth;
    return value >= beta && !this.#isThreatened(board) && this.generator.canStep(board)
      ? value
      : -WIN;
  }

  /** Tries the moves of a position, and gives what that proves as an entry for the table. */
  #searchMoves(ply: number, depth: number, alpha: number, beta: number, favourite: number): number {
    const board = this.#line.boardAt(ply);
    const { moves } = this.generator;
    const first = moves.length;
    this.generator.push(board);
    const end = moves.length;
    const isQuiet = end > first && !moves.isCapture(first);
    const isNarrow = beta - alpha === 1;
    // A forced move costs no depth, which lets the search see through long combinations.
    const nextDepth = end - first === 1 ? depth : depth - 1;
    const firstLate = isQuiet && depth >= SHALLOWEST_REDUCED ? (isNarrow ? 2 : 3) : end;

    let best = ply - WIN;
    let bestMove = favourite;
    this.#order.rate(board.whiteToMove, first, first + favourite);
    for (let tried = 0; tried < end - first && best < beta && !this.stopped; tried++) {
      const move = this.#order.next(first, end);
      const floor = Math.max(alpha, best);
      this.#line.play(ply, move);
      // Later moves are first tested against the best so far, and the latest of them less deeply.
      const reduction = tried >= firstLate ? 1 : 0;
      const isTested = reduction > 0 || (tried > 0 && !isNarrow);
      let value = isTested
        ? 0 - this.#search(ply + 1, nextDepth - reduction, 0 - floor - 1, 0 - floor)
        : WIN;
      if (value > floor) value = 0 - this.#search(ply + 1, nextDepth, 0 - beta, 0 - floor);
      if (value > floor) bestMove = move - first;
      best = Math.max(best, value);
    }
    if (isQuiet && best > alpha && !this.stopped) {
      this.#order.learn(board.whiteToMove, first, end, first + bestMove);
    }
    moves.length = first;
    const bound = (best > alpha ? AT_LEAST : 0) | (best < beta ? AT_MOST : 0);
    return packEntry(toStored(best, ply), Math.max(depth, 0), bound, bestMove);
  }

  /** Plays out the captures, since a position in mid-exchange cannot be judged, and one answer to a threat. */
  #quiesce(ply: number, depth: number, alpha: number, beta: number): number {
    const board = this.#line.boardAt(ply);
    const { moves } = this.generator;
    const first = moves.length;
    if (!this.generator.captures.push(board)) {
      if (!this.generator.canStep(board)) return ply - WIN;
      const value = this.#evaluation.evaluate(board);
      const mayMatter = depth === 0 && value > alpha && value < beta + THREAT;
      if (!mayMatter || !this.#isThreatened(board)) return value;
      return fromStored(valueOf(this.#searchMoves(ply, depth, alpha, beta, NO_MOVE)), ply);
    }
    const end = moves.length;
    let best = -WIN;
    for (let move = first; move < end && best < beta; move++) {
      this.#line.play(ply, move);
      best = Math.max(best, 0 - this.#search(ply + 1, depth, 0 - beta, 0 - Math.max(alpha, best)));
    }
    moves.length = first;
    return best;
  }

  #isThreatened(board: Board): boolean {
    return this.#canCapture(withTurnPassed(board, this.#scratch));
  }

  #canCapture(board: Board): boolean {
    return this.generator.captures.exist(board);
  }

  #checkBudget(): void {
    this.#nextCheck = this.nodes + NODES_BETWEEN_CHECKS;
    this.stopped ||= this.mustStop();
  }
}

/** The table counts the plies to a win from the position itself, and the search from the root. */
function toStored(value: number, ply: number): number {
  return Math.abs(value) < SURE_WIN ? value : value + (value > 0 ? ply : 0 - ply);
}

function fromStored(value: number, ply: number): number {
  return toStored(value, 0 - ply);
}
