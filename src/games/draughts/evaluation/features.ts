// oxlint-disable no-non-null-assertion -- the tables cover every square and every chunk of a word
import type { Board } from '../generator/board.js';
import { boardMask, colOf, countBits, lowestBit, ODD, rowOf } from '../generator/layout.js';
import type { Variant } from '../rules/variants.js';
import { listPatterns, PATTERNS, windowsAcross } from './windows.js';

/** How many values each measure has. Larger ones count as the largest. */
export const MEN = 21;
export const KINGS = 4;
export const TEMPOS = 61;
export const SKEWS = 25;
export const SAFE_STEPS = 8;
/** Behind, level or ahead in pieces. */
export const LEADS = 3;
export const LINES = 10;
export const OFFSETS = 2 * LINES - 1;
/** What a king is paired with: an enemy man, an enemy king, or a king of its own. */
export const PARTNERS = 3;
const FORCES = MEN * KINGS;
const PAIRS = OFFSETS * OFFSETS;

/** Where each table starts among the weights. */
export const MATERIAL = 0;
export const TEMPO = MATERIAL + FORCES * FORCES;
export const BALANCE = TEMPO + TEMPOS;
export const FREEDOM = BALANCE + SKEWS * SKEWS;
export const KING_SQUARE = FREEDOM + SAFE_STEPS * SAFE_STEPS;
export const KING_PAIR = KING_SQUARE + 2 * LEADS * LINES * LINES;
export const WINDOWS = KING_PAIR + 2 * LEADS * PARTNERS * PAIRS;

/** A stage is the number of men, halved, and which sides have a king. */
export const STAGES = MEN * 4;

const MOST_FEATURES = 2600;
const CHUNK_BITS = 10;
const CHUNK = (1 << CHUNK_BITS) - 1;
const ROWS = Int8Array.from({ length: 2 * ODD }, (_, square) => rowOf(square));
const COLS = Int8Array.from({ length: 2 * ODD }, (_, square) => colOf(square));

/** For each third of each word: its men, and the sums of their rows and columns, a chunk each. */
const SUMS = Int32Array.from({ length: 6 << CHUNK_BITS }, (_, index) => {
  const third = index >> CHUNK_BITS;
  const first = (third < 3 ? 0 : ODD) + (third % 3) * CHUNK_BITS;
  let sums = 0;
  for (let rest = index & CHUNK; rest !== 0; rest &= rest - 1) {
    const square = first + lowestBit(rest);
    sums += 1 + (ROWS[square]! << CHUNK_BITS) + (COLS[square]! << (2 * CHUNK_BITS));
  }
  return sums;
});

/** What the evaluation sees in a position, from the mover's seat. The trainer sees the same. */
export class Features {
  /** How many different features there are. */
  readonly total: number;
  /** Those of the position last read, as indexes of weights. */
  readonly list = new Int32Array(MOST_FEATURES);
  length = 0;
  stage = 0;

  readonly #across: number = 0;
  readonly #lastLine: number = 0;
  readonly #squares: number = 0;
  readonly #backwards: number = 0;

  constructor({ size, menCaptureBackwards }: Variant) {
    this.#across = windowsAcross(size);
    this.#lastLine = size - 1;
    this.#squares = boardMask(size);
    this.#backwards = menCaptureBackwards ? -1 : 0;
    this.total = WINDOWS + this.#across * this.#across * PATTERNS;
  }

  read(board: Board): void {
    const { whiteToMove, kingsEven, kingsOdd } = board;
    const { list } = this;
    const ownEven = board.ownEven & ~kingsEven;
    const ownOdd = board.ownOdd & ~kingsOdd;
    const foeEven = board.foeEven & ~kingsEven;
    const foeOdd = board.foeOdd & ~kingsOdd;
    // prettier-ignore
    let length = listPatterns(list, WINDOWS, this.#across, whiteToMove,
      ownEven, ownOdd, foeEven, foeOdd);

    const own = sumsOf(ownEven, ownOdd);
    const foe = sumsOf(foeEven, foeOdd);
    const ownMen = own & CHUNK;
    const foeMen = foe & CHUNK;
    const facing = 2 * whiteToMove - 1;
    const rows = ((own >> CHUNK_BITS) & CHUNK) + ((foe >> CHUNK_BITS) & CHUNK);
    const tempo = (Math.imul(facing, (ownMen + foeMen) * this.#lastLine - 2 * rows) / 2) | 0;
    list[length++] = TEMPO + centred(tempo, TEMPOS);
    list[length++] = BALANCE + this.#skew(own, facing) * SKEWS + this.#skew(foe, facing);
    list[length++] = FREEDOM + this.#freedom(board);
    this.length = length + 1;

    let ownKings = 0;
    let foeKings = 0;
    if ((kingsEven | kingsOdd) !== 0) {
      ownKings = countBits(board.ownEven & kingsEven, board.ownOdd & kingsOdd);
      foeKings = countBits(board.foeEven & kingsEven, board.foeOdd & kingsOdd);
      const lead = Math.sign(ownMen + ownKings - foeMen - foeKings);
      this.#readKings(board, 1 + lead, board.ownEven, board.ownOdd, board.foeEven, board.foeOdd);
      const foeRole = LEADS + 1 - lead;
      this.#readKings(board, foeRole, board.foeEven, board.foeOdd, board.ownEven, board.ownOdd);
    }
    list[length] = MATERIAL + forceOf(ownMen, ownKings) * FORCES + forceOf(foeMen, foeKings);
    const men = Math.min((ownMen + foeMen) >> 1, MEN - 1);
    this.stage = men * 4 + Math.min(ownKings, 1) * 2 + Math.min(foeKings, 1);
  }

  /** How far a side's men lean to the mover's right. */
  #skew(sums: number, facing: number): number {
    const lean = 2 * (sums >> (2 * CHUNK_BITS)) - (sums & CHUNK) * this.#lastLine;
    return centred((Math.imul(facing, lean) / 4) | 0, SKEWS);
  }

  #freedom(board: Board): number {
    const { whiteToMove, ownEven, ownOdd, foeEven, foeOdd, kingsEven, kingsOdd } = board;
    const vacantEven = this.#squares & ~(ownEven | foeEven);
    const vacantOdd = this.#squares & ~(ownOdd | foeOdd);
    // prettier-ignore
    const own = countSafeSteps(whiteToMove, this.#backwards,
      ownEven & ~kingsEven, ownOdd & ~kingsOdd, foeEven, foeOdd, vacantEven, vacantOdd);
    // prettier-ignore
    const foe = countSafeSteps(whiteToMove ^ 1, this.#backwards,
      foeEven & ~kingsEven, foeOdd & ~kingsOdd, ownEven, ownOdd, vacantEven, vacantOdd);
    return Math.min(own, SAFE_STEPS - 1) * SAFE_STEPS + Math.min(foe, SAFE_STEPS - 1);
  }

  /** The kings of one side, seen from its own seat. A role says whose they are and who leads. */
  #readKings(
    board: Board,
    role: number,
    even: number,
    odd: number,
    enemyEven: number,
    enemyOdd: number,
  ): void {
    const { kingsEven, kingsOdd } = board;
    const facing = role < LEADS === (board.whiteToMove === 1) ? 1 : -1;
    const corner = facing === 1 ? 0 : this.#lastLine * (LINES + 1);
    for (let word = 0; word <= ODD; word += ODD) {
      for (let rest = word ? odd & kingsOdd : even & kingsEven; rest !== 0; rest &= rest - 1) {
        const king = word + lowestBit(rest);
        const square = corner + Math.imul(facing, ROWS[king]! * LINES + COLS[king]!);
        this.list[this.length++] = KING_SQUARE + role * LINES * LINES + square;
        const table = role * PARTNERS;
        this.#readPairs(table, facing, king, enemyEven & ~kingsEven, enemyOdd & ~kingsOdd);
        this.#readPairs(table + 1, facing, king, enemyEven & kingsEven, enemyOdd & kingsOdd);
        this.#readPairs(table + 2, facing, king, even & kingsEven, odd & kingsOdd);
      }
    }
  }

  #readPairs(table: number, facing: number, king: number, even: number, odd: number): void {
    const { list } = this;
    let { length } = this;
    const middle = KING_PAIR + table * PAIRS + (PAIRS >> 1);
    for (let word = 0; word <= ODD; word += ODD) {
      for (let rest = word ? odd : even; rest !== 0; rest &= rest - 1) {
        const other = word + lowestBit(rest);
        const offset = (ROWS[other]! - ROWS[king]!) * OFFSETS + COLS[other]! - COLS[king]!;
        if (offset !== 0) list[length++] = middle + facing * offset;
      }
    }
    this.length = length;
  }
}

function sumsOf(even: number, odd: number): number {
  return (
    SUMS[even & CHUNK]! +
    SUMS[(1 << CHUNK_BITS) + ((even >> CHUNK_BITS) & CHUNK)]! +
    SUMS[(2 << CHUNK_BITS) + (even >> (2 * CHUNK_BITS))]! +
    SUMS[(3 << CHUNK_BITS) + (odd & CHUNK)]! +
    SUMS[(4 << CHUNK_BITS) + ((odd >> CHUNK_BITS) & CHUNK)]! +
    SUMS[(5 << CHUNK_BITS) + (odd >> (2 * CHUNK_BITS))]!
  );
}

function forceOf(men: number, kings: number): number {
  return Math.min(men, MEN - 1) * KINGS + Math.min(kings, KINGS - 1);
}

/** A signed measure as an index into a table that has zero in the middle. */
function centred(measure: number, values: number): number {
  return Math.max(0, Math.min(values - 1, measure + (values >> 1)));
}

/**
 * How many squares the men of one side can step to without being jumped at once. A side that runs
 * out of them must give up a man, which no single window can see. `backwards` has every bit set if
 * men capture backwards. The shifts are those of the table in layout.ts.
 */
function countSafeSteps(
  goUp: number,
  backwards: number,
  menEven: number,
  menOdd: number,
  foeEven: number,
  foeOdd: number,
  vacantEven: number,
  vacantOdd: number,
): number {
  const fromAbove = goUp ? -1 : backwards;
  const fromBelow = goUp ? backwards : -1;
  const jumpedEven =
    (fromAbove & (((foeOdd << 6) & (vacantOdd >> 1)) | ((foeOdd << 5) & vacantOdd))) |
    (fromBelow & ((foeOdd & (vacantOdd << 5)) | ((foeOdd >> 1) & (vacantOdd << 6))));
  const jumpedOdd =
    (fromAbove & (((foeEven << 1) & (vacantEven >> 6)) | (foeEven & (vacantEven >> 5)))) |
    (fromBelow & (((foeEven >> 5) & vacantEven) | ((foeEven >> 6) & (vacantEven << 1))));
  // A foe straight ahead jumps into the square that the man has left.
  const reachedEven = goUp
    ? ((menOdd >> 1) & ~(foeOdd << 6)) | (menOdd & ~(foeOdd << 5))
    : ((menOdd << 6) & ~(foeOdd >> 1)) | ((menOdd << 5) & ~foeOdd);
  const reachedOdd = goUp
    ? ((menEven >> 6) & ~(foeEven << 1)) | ((menEven >> 5) & ~foeEven)
    : ((menEven << 1) & ~(foeEven >> 6)) | (menEven & ~(foeEven >> 5));
  return countBits(reachedEven & vacantEven & ~jumpedEven, reachedOdd & vacantOdd & ~jumpedOdd);
}
