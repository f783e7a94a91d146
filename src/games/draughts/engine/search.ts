import { PerfectPlay } from '../endings/perfect-play.js';
import { emptyBoard, withTurnPassed, type Board } from '../generator/board.js';
import { MoveGenerator } from '../generator/generator.js';
import type { DraughtsState } from '../rules/state.js';
import { Appraiser } from './appraiser.js';
import type { Knowledge } from './knowledge.js';
import { LineOfPlay, MOST_PLIES, SURE_WIN, WIN } from './line-of-play.js';
import { MoveOrder, reductionOf } from './ordering.js';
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
/** No budget stops the first ply, yet on a board full of kings its exchanges have no end in sight. */
const MOST_NODES_IN_FIRST_PLY = 20_000;
/** How far from its last value a root move is first looked for, and how far after a miss. */
const ASPIRATIONS = [15, 40];
/** Up to this depth, an evaluation that clears beta by a margin for each ply is believed. */
const DEEPEST_STANDING = 6;
const STANDING_MARGIN = 20;
/** What a threat adds to that margin. */
const THREAT = 80;
/** A value from too shallow a search is believed too, with a margin for each missing ply. */
const MOST_PLIES_SHORT = 2;
const SHORT_MARGIN = 40;
/** The most that a quiet move is expected to gain, for each ply. */
const FUTILITY_MARGIN = 16;
/** Up to this depth, late moves are tried only if they offer a piece. */
const DEEPEST_PRUNED = 3;
/** A position that has only been searched far less deeply, or never, loses a ply from here up. */
const SHALLOWEST_UNFAMILIAR = 3;
const FAR_LESS = 4;
/** With no more moves than this, any of them may be the only one that holds. */
const FEW_MOVES = 5;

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
  readonly #appraiser: Appraiser;
  readonly #line: LineOfPlay;
  readonly #order: MoveOrder;
  readonly #table: TranspositionTable;
  readonly #perfectPlay: PerfectPlay;
  readonly #scratch = emptyBoard();
  #nextCheck = 0;
  #isFirstPly = false;

  /** Its table has room for `2 ** tableBits` positions. */
  constructor({ variant, evaluation, tables }: Knowledge, tableBits: number) {
    this.tableBits = tableBits;
    this.generator = new MoveGenerator(variant);
    this.#appraiser = new Appraiser(evaluation, tableBits);
    this.#line = new LineOfPlay(variant, this.generator);
    this.#order = new MoveOrder(this.generator.moves);
    this.#table = new TranspositionTable(tableBits);
    this.#perfectPlay = new PerfectPlay(variant, tables, this.generator, this.#line);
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
    this.#isFirstPly = depth === 1;
    this.#line.play(0, move);
    const within = (low: number, high: number) => 0 - this.#search(1, depth - 1, 0 - high, 0 - low);
    let value = alpha > -WIN ? within(alpha, alpha + 1) : guess;
    if (value === undefined) return within(-WIN, WIN);
    for (const width of ASPIRATIONS) {
      if (value <= alpha) return value;
      const [low, high] = [Math.max(alpha, value - width), Math.min(WIN, value + width)];
      value = within(low, high);
      if (value > low && value < high) return value;
    }
    return within(alpha, WIN);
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
    const isOverdue = this.#isFirstPly && this.nodes > MOST_NODES_IN_FIRST_PLY;
    if (isOverdue || ply >= MOST_PLIES - 1) return this.#appraiser.valueOf(board, alpha, beta);
    if (depth <= 0) return this.#quiesce(ply, alpha, beta);

    const entry = this.#table.find(board);
    const pliesShort = depth - depthOf(entry);
    let isFutile = false;
    if (beta - alpha === 1) {
      const known = fromStored(valueOf(entry), ply);
      const isProof = (boundOf(entry) & (known >= beta ? AT_LEAST : AT_MOST)) !== 0;
      if (isProof && pliesShort <= 0) return known;
      const mayGuess = Math.abs(beta) < SURE_WIN;
      if (mayGuess && isProof && pliesShort <= MOST_PLIES_SHORT) {
        const likely = known < SURE_WIN ? known - SHORT_MARGIN * pliesShort : known;
        if (likely >= beta) return likely;
      }
      if (mayGuess && depth <= DEEPEST_STANDING && !this.#canCapture(board)) {
        const futile = alpha - FUTILITY_MARGIN * depth;
        const value = this.#appraiser.valueOf(board, futile, beta + STANDING_MARGIN * depth);
        const least = value - STANDING_MARGIN * depth;
        if (this.#standsAbove(board, least - beta)) return least;
        isFutile = value <= futile;
      }
    }

    if (depth >= SHALLOWEST_UNFAMILIAR && (entry === 0 || pliesShort >= FAR_LESS)) depth--;
    const found = this.#searchMoves(ply, depth, alpha, beta, bestMoveOf(entry), isFutile);
    if (!this.stopped) this.#table.store(board, found);
    return fromStored(valueOf(found), ply);
  }

  /** Tries the moves of a position, and gives what that proves as an entry for the table. */
  #searchMoves(
    ply: number,
    depth: number,
    alpha: number,
    beta: number,
    favourite: number,
    isFutile: boolean,
  ): number {
    const board = this.#line.boardAt(ply);
    const { moves } = this.generator;
    const first = moves.length;
    this.generator.push(board);
    const end = moves.length;
    const isQuiet = end > first && !moves.isCapture(first);
    const isNarrow = beta - alpha === 1;
    // A forced move costs no depth, which lets the search see through long combinations.
    const nextDepth = end - first === 1 ? depth : depth - 1;
    const prunesLate = isQuiet && isNarrow && depth <= DEEPEST_PRUNED && beta < SURE_WIN;
    const firstPruned = isFutile ? 1 : prunesLate ? 3 * depth + 1 : end;

    let best = ply - WIN;
    let bestMove = favourite;
    this.#order.rate(board, first, first + favourite);
    for (let tried = 0; tried < end - first && best < beta && !this.stopped; tried++) {
      const move = this.#order.next(first, end);
      const floor = Math.max(alpha, best);
      this.#line.play(ply, move);
      // Every combination begins with an offer. And a loss is proved only by trying every move.
      const mayPrune = tried >= firstPruned && best > -SURE_WIN;
      if (mayPrune && !this.#canCapture(this.#line.boardAt(ply + 1))) {
        this.#order.skip(move);
        continue;
      }
      // Later moves are first tested against the best so far, and the latest of them less deeply.
      let reduction = isQuiet ? reductionOf(depth, tried, isNarrow) : 0;
      if (reduction > 0 && this.generator.nearsCrown(board, move)) reduction--;
      if (reduction > 0 && end - first <= FEW_MOVES) reduction--;
      const isTested = reduction > 0 || (tried > 0 && !isNarrow);
      let value = isTested
        ? 0 - this.#search(ply + 1, nextDepth - reduction, 0 - floor - 1, 0 - floor)
        : WIN;
      if (value > floor) value = 0 - this.#search(ply + 1, nextDepth, 0 - beta, 0 - floor);
      if (value > floor) bestMove = move - first;
      best = Math.max(best, value);
    }
    if (isQuiet && best > alpha && !this.stopped)
      this.#order.learn(board, first, end, first + bestMove);
    moves.length = first;
    const bound = (best > alpha ? AT_LEAST : 0) | (best < beta ? AT_MOST : 0);
    return packEntry(toStored(best, ply), depth, bound, bestMove);
  }

  /** Plays out the captures, since a position in mid-exchange cannot be judged. */
  #quiesce(ply: number, alpha: number, beta: number): number {
    const board = this.#line.boardAt(ply);
    const { moves } = this.generator;
    const first = moves.length;
    if (!this.generator.captures.push(board)) {
      return this.generator.canStep(board)
        ? this.#appraiser.valueOf(board, alpha, beta)
        : ply - WIN;
    }
    const end = moves.length;
    let best = -WIN;
    for (let move = first; move < end && best < beta; move++) {
      this.#line.play(ply, move);
      best = Math.max(best, 0 - this.#search(ply + 1, 0, 0 - beta, 0 - Math.max(alpha, best)));
    }
    moves.length = first;
    return best;
  }

  /** Whether the side to move can count on keeping some of its `lead` over beta. */
  #standsAbove(board: Board, lead: number): boolean {
    if (lead < 0 || !this.generator.canStep(board)) return false;
    return lead >= THREAT || !this.#canCapture(withTurnPassed(board, this.#scratch));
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
  // No branch: wins turn up late, and V8 can fall out of its fast code at each one from then on.
  return value + Math.imul(ply, (value / SURE_WIN) | 0);
}

function fromStored(value: number, ply: number): number {
  return toStored(value, 0 - ply);
}
