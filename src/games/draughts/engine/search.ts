import { evaluatorOf, type Evaluator } from '../evaluation/by-hand.js';
import { MoveGenerator } from '../generator/generator.js';
import { countBits } from '../generator/layout.js';
import type { DraughtsState } from '../rules/state.js';
import type { Variant } from '../rules/variants.js';
import { LineOfPlay, MOST_PLIES } from './line-of-play.js';
import { solvedEndingFor, type LoneKingEnding } from './lone-king.js';
import { MoveOrder } from './ordering.js';
import {
  AT_LEAST,
  AT_MOST,
  bestMoveOf,
  boundOf,
  depthOf,
  hashBoard,
  NO_MOVE,
  packEntry,
  TranspositionTable,
  valueOf,
} from './table.js';

/** The value of winning on the spot. Each ply of delay takes one off. */
export const WIN = 30_000;
export const SURE_WIN = WIN - 1000;

const ADDRESS_SALT = 0x9e3779b1 | 0;
const SIGNATURE_SALT = 0x85ebca6b | 0;
const NODES_BETWEEN_CHECKS = 1024;
const SHALLOWEST_PRUNED = 3;
/** A trial search to this share of the depth is believed if it clears beta by a margin. */
const TRIAL_SHARE = 0.4;
const MARGIN_PER_PLY = 8;

/**
 * Principal variation search from one position. Moves are indexes into the generator's stack, where
 * those of the root lie at the bottom.
 */
export class Search {
  nodes = 0;
  /** Set when `mustStop` has cut the search short. Values returned after that mean nothing. */
  stopped = false;
  mustStop: () => boolean = () => false;

  readonly generator: MoveGenerator;
  readonly #evaluator: Evaluator;
  readonly #line: LineOfPlay;
  readonly #order: MoveOrder;
  readonly #table = new TranspositionTable();
  readonly #contempt: number;
  readonly #ending: LoneKingEnding | undefined;
  /** In that ending, the parity of the plies on which the hunters move. */
  readonly #huntersPly: number;
  #nextCheck = 0;

  /** `contempt` is how much the side to move dislikes a draw. */
  constructor(variant: Variant, state: DraughtsState, contempt: number) {
    this.generator = new MoveGenerator(variant);
    this.#evaluator = evaluatorOf(variant);
    this.#line = new LineOfPlay(variant, state, this.generator);
    this.#order = new MoveOrder(this.generator.moves);
    this.#contempt = contempt;
    this.#ending = solvedEndingFor(variant, state.board);
    this.#huntersPly = countBits(state.board.ownEven, state.board.ownOdd) > 1 ? 0 : 1;
    this.generator.push(this.#line.boardAt(0));
  }

  /** The value of a root move if it is above `alpha`, and otherwise at most `alpha`. */
  valueOfRootMove(move: number, depth: number, alpha: number): number {
    this.stopped = false;
    this.#line.play(0, move);
    if (alpha > -WIN) {
      const bound = -this.#search(1, depth - 1, -alpha - 1, -alpha);
      if (bound <= alpha) return bound;
    }
    return -this.#search(1, depth - 1, -WIN, -alpha);
  }

  /** Follows the best moves in the table from a root move, telling `visit` of each. */
  walkBestLine(rootMove: number, plies: number, visit: (move: number) => void): void {
    const { moves } = this.generator;
    const rootMoves = moves.length;
    let move = rootMove;
    for (let ply = 0; ply < plies && move < moves.length; ply++) {
      visit(move);
      this.#line.play(ply, move);
      const board = this.#line.boardAt(ply + 1);
      const first = moves.length;
      this.generator.push(board);
      const entry = this.#table.find(
        hashBoard(board, ADDRESS_SALT),
        hashBoard(board, SIGNATURE_SALT),
      );
      const isForced = moves.length === first + 1;
      if (this.#line.isDrawn(ply + 1) || (!isForced && bestMoveOf(entry) === NO_MOVE)) break;
      move = isForced ? first : first + bestMoveOf(entry);
    }
    moves.length = rootMoves;
  }

  #search(ply: number, depth: number, alpha: number, beta: number): number {
    if (this.#line.isDrawn(ply)) return ply % 2 === 0 ? -this.#contempt : this.#contempt;
    const solved = this.#ending && this.#solvedValue(this.#ending, ply);
    if (solved !== undefined) return solved;
    if (depth <= 0 || ply >= MOST_PLIES - 1) return this.#quiesce(ply, alpha, beta);
    if (++this.nodes >= this.#nextCheck) this.#checkBudget();
    if (this.stopped) return 0;

    const board = this.#line.boardAt(ply);
    const address = hashBoard(board, ADDRESS_SALT);
    const signature = hashBoard(board, SIGNATURE_SALT);
    const entry = this.#table.find(address, signature);
    const isNarrow = beta - alpha === 1;
    if (isNarrow && depthOf(entry) >= depth) {
      const known = fromStored(valueOf(entry), ply);
      if ((boundOf(entry) & (known >= beta ? AT_LEAST : AT_MOST)) !== 0) return known;
    }
    if (isNarrow && depth >= SHALLOWEST_PRUNED && Math.abs(beta) < SURE_WIN) {
      const margin = MARGIN_PER_PLY * depth;
      const trial = this.#search(ply, (depth * TRIAL_SHARE) | 0, beta + margin - 1, beta + margin);
      if (trial >= beta + margin) return trial < SURE_WIN ? trial - margin : trial;
    }

    const found = this.#searchMoves(ply, depth, alpha, beta, bestMoveOf(entry));
    if (!this.stopped) this.#table.store(address, signature, found);
    return fromStored(valueOf(found), ply);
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
    const firstLate = isQuiet && depth >= SHALLOWEST_PRUNED ? (isNarrow ? 2 : 3) : end;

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
        ? -this.#search(ply + 1, nextDepth - reduction, -floor - 1, -floor)
        : WIN;
      if (value > floor) value = -this.#search(ply + 1, nextDepth, -beta, -floor);
      if (value > floor) bestMove = move - first;
      best = Math.max(best, value);
    }
    if (isQuiet && best > alpha && !this.stopped) {
      this.#order.learn(board.whiteToMove, first, end, first + bestMove);
    }
    moves.length = first;
    const bound = (best > alpha ? AT_LEAST : 0) | (best < beta ? AT_MOST : 0);
    return packEntry(toStored(best, ply), depth, bound, bestMove);
  }

  /** Plays out the captures, since a position in mid-exchange cannot be judged. */
  #quiesce(ply: number, alpha: number, beta: number): number {
    this.nodes++;
    const board = this.#line.boardAt(ply);
    const { moves } = this.generator;
    const first = moves.length;
    if (ply >= MOST_PLIES - 1 || !this.generator.captures.push(board)) {
      return this.generator.canStep(board) ? this.#evaluator.evaluate(board) : ply - WIN;
    }
    const end = moves.length;
    let best = -WIN;
    for (let move = first; move < end && best < beta; move++) {
      this.#line.play(ply, move);
      best = Math.max(best, -this.#quiesce(ply + 1, -beta, -Math.max(alpha, best)));
    }
    moves.length = first;
    return best;
  }

  /** A drawn position is searched like any other, since the opponent may yet go wrong. */
  #solvedValue(ending: LoneKingEnding, ply: number): number | undefined {
    const huntersToMove = ply % 2 === this.#huntersPly;
    const plies = ending.pliesToWin(this.#line.boardAt(ply), huntersToMove);
    if (plies < 0) return undefined;
    return huntersToMove ? WIN - ply - plies : ply + plies - WIN;
  }

  #checkBudget(): void {
    this.#nextCheck = this.nodes + NODES_BETWEEN_CHECKS;
    this.stopped ||= this.mustStop();
  }
}

/** The table counts the plies to a win from the position itself, and the search from the root. */
function toStored(value: number, ply: number): number {
  return Math.abs(value) < SURE_WIN ? value : value + Math.sign(value) * ply;
}

function fromStored(value: number, ply: number): number {
  return toStored(value, -ply);
}
