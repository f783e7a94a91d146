/** One side, as the evaluation sees it: where its men stand, what they attack, and its score so far. */
import * as attacks from '../attacks.js';
import { SETS, type Board, type Square } from '../board.js';
import { WEIGHTS } from './weights.js';

const { firstOf, kingAttacks } = attacks;
const { pawns: PAWNS, kings: KINGS, white: WHITES, black: BLACKS } = SETS;
const [FILE_A, NOT_FILE_A, NOT_FILE_H] = [0x01010101, ~0x01010101, ~0x80808080];

const TERMS = Object.values(WEIGHTS);
/** The weight for a bare board is in the upper 16 bits, so that one sum adds up both. */
const PAIRS = Int32Array.from(
  TERMS.flatMap(({ full, bare }) => full.map((weight, at) => weight + ((bare[at] ?? 0) << 16))),
);
export const WEIGHT_COUNT = PAIRS.length;

/** Where a term's weights start. */
export function indexOf(term: keyof typeof WEIGHTS): number {
  const earlier = TERMS.slice(0, Object.keys(WEIGHTS).indexOf(term));
  return earlier.reduce((sum, { full }) => sum + full.length, 0);
}

/** Reused, so that nothing is allocated. Each set of squares is the board's two halves. */
export class Army {
  readonly isWhite: boolean;
  readonly own = new Int32Array(2);
  readonly pawns = new Int32Array(2);
  readonly passedPawns = new Int32Array(2);
  /** The three by three squares that the king stands in, moved in from the edge. */
  readonly kingZone = new Int32Array(2);
  readonly pawnAttacks = new Int32Array(2);
  /** The attacks of knights, bishops, rooks and queens, one set after another. */
  readonly pieceAttacks = new Int32Array(8);
  readonly attacks = new Int32Array(2);
  readonly doubleAttacks = new Int32Array(2);
  king = 0;
  bishops = 0;
  queens = 0;
  /** Knights and bishops count 3, rooks 5 and queens 9. */
  force = 0;
  /** The pieces that bear on the other king's zone. */
  kingAttackers = 0;
  /** A sum of pairs of weights. */
  score = 0;
  /** For fitting: how often each weight has counted. */
  amounts: Int32Array | undefined = undefined;

  constructor(isWhite: boolean) {
    this.isWhite = isWhite;
  }

  add(index: number, amount: number): void {
    this.score = (this.score + Math.imul(amount, PAIRS[index] ?? 0)) | 0;
    if (this.amounts) count(this.amounts, index, amount);
  }

  load({ sets }: Board): void {
    const colour = this.isWhite ? WHITES : BLACKS;
    for (let half = 0; half < 2; half++) {
      const own = (this.own[half] = sets[colour + half] ?? 0);
      const king = own & (sets[KINGS + half] ?? 0);
      this.pawns[half] = own & (sets[PAWNS + half] ?? 0);
      if (king !== 0) this.king = firstOf(king, half);
    }
    const centre = 8 * offEdge(this.king >> 3) + offEdge(this.king & 7);
    for (let half = 0; half < 2; half++) {
      const ahead = this.pawnSteps(half);
      const left = (ahead & NOT_FILE_A) >>> 1;
      const right = (ahead & NOT_FILE_H) << 1;
      const byKing = kingAttacks(this.king, half);
      this.pawnAttacks[half] = left | right;
      this.attacks[half] = left | right | byKing;
      this.doubleAttacks[half] = (left & right) | ((left | right) & byKing);
      this.kingZone[half] = kingAttacks(centre, half) | (centre >> 5 === half ? 1 << centre : 0);
    }
    this.score = this.bishops = this.queens = this.force = this.kingAttackers = 0;
  }

  /** The squares in front of the pawns. */
  pawnSteps(half: number): number {
    const top = this.pawns[0] ?? 0;
    const bottom = this.pawns[1] ?? 0;
    if (this.isWhite) return half === 0 ? (top >>> 8) | (bottom << 24) : bottom >>> 8;
    return half === 0 ? top << 8 : (bottom << 8) | (top >>> 24);
  }

  /** A bit for each row that has a pawn on this file, which may be off the board. */
  rowsOn(col: number): number {
    if (col & ~7) return 0;
    const top = ((this.pawns[0] ?? 0) >>> col) & FILE_A;
    const bottom = ((this.pawns[1] ?? 0) >>> col) & FILE_A;
    return Math.imul(top | (bottom << 4), 0x01020408) >>> 24;
  }

  /** The rows in front of a square. */
  rowsAhead(square: Square): number {
    return this.isWhite ? (1 << (square >> 3)) - 1 : 0xfe << (square >> 3);
  }

  /** From 0 at the side's own end. */
  rankOf(square: Square): number {
    return this.isWhite ? 7 - (square >> 3) : square >> 3;
  }

  /** A square's place among 32 weights: by rank, and then from the edge to the centre. */
  placeOf(square: Square): number {
    return 4 * this.rankOf(square) + ((square & 4 ? ~square : square) & 3);
  }
}

function count(amounts: Int32Array, index: number, amount: number): void {
  amounts[index] = (amounts[index] ?? 0) + amount;
}

/** The nearest row or column that is not at the edge. */
export const offEdge = (line: number) => Math.max(1, Math.min(6, line));
export const has = (set: Int32Array, square: Square) =>
  ((set[square >> 5] ?? 0) & (1 << square)) !== 0;

export function distance(one: Square, other: Square): number {
  return Math.max(Math.abs((one & 7) - (other & 7)), Math.abs((one >> 3) - (other >> 3)));
}
