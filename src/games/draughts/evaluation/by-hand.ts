// oxlint-disable no-non-null-assertion -- the tables have an entry for every square
import { countMobile, type Board } from '../generator/board.js';
import {
  boardMask,
  colOf,
  countBits,
  evenBit,
  lowestBit,
  ODD,
  oddBit,
  rowOf,
  squaresOf,
  type Square,
} from '../generator/layout.js';
import { oncePerVariant, type Variant } from '../rules/variants.js';

const MAN = 100;
const SHORT_KING = 135;
/** The first flying king changes the game. The others add less. */
const FIRST_FLYING_KING = 300;
const FLYING_KING = 180;
const CENTRAL_KING = 5;
const LONG_DIAGONAL = 20;
const BACK_ROW_GUARD = 12;
const CENTRAL_MAN = 3;
/** What each row of a man's advance is worth on a full board, and on an empty one. */
const EARLY_ADVANCE = -2;
const LATE_ADVANCE = 4;
const MOBILE_PIECE = 3;
const RUNAWAY = 28;
/** Material lead times this, over the pieces left: who is ahead should trade. */
const TRADING = 3;
const HUNTING = 3;
const SQUARES = 2 * ODD;

/** What the squares mean to the men of one colour. */
interface Outlook {
  readonly worth: Int32Array;
  readonly rowsAdvanced: Int32Array;
  /** The squares from which a piece could still get in a man's way. */
  readonly aheadEven: Int32Array;
  readonly aheadOdd: Int32Array;
}

/** Judges a quiet position, in hundredths of a man, for the side to move. */
export class Evaluator {
  readonly #kingsFly: boolean;
  readonly #squares: number;
  readonly #size: number;
  readonly #piecesAtStart: number;
  readonly #white: Outlook;
  readonly #black: Outlook;
  readonly #longDiagonalEven: number = 0;
  readonly #longDiagonalOdd: number = 0;
  readonly #kingWorth = new Int32Array(SQUARES);
  readonly #kingSteps = new Uint8Array(SQUARES * SQUARES);

  constructor({ size, kingsFly }: Variant) {
    this.#kingsFly = kingsFly;
    this.#size = size;
    this.#squares = boardMask(size);
    this.#piecesAtStart = (size * (size - 2)) / 2;
    this.#white = outlookOf(size, true);
    this.#black = outlookOf(size, false);
    const squares = squaresOf(size);
    for (const square of squares) {
      const [row, col] = [rowOf(square), colOf(square)];
      if (row + col === size - 1) {
        this.#longDiagonalEven |= evenBit(square);
        this.#longDiagonalOdd |= oddBit(square);
      }
      const centrality = Math.min(fromEdge(size, row), fromEdge(size, col));
      this.#kingWorth[square] = kingsFly ? 0 : CENTRAL_KING * Math.min(centrality, 2);
      for (const other of squares) {
        const steps = Math.max(Math.abs(rowOf(other) - row), Math.abs(colOf(other) - col));
        this.#kingSteps[square * SQUARES + other] = steps;
      }
    }
  }

  evaluate(board: Board): number {
    const { ownEven, ownOdd, foeEven, foeOdd, kingsEven, kingsOdd } = board;
    const whiteToMove = board.whiteToMove === 1;
    const own = countBits(ownEven, ownOdd);
    const foe = countBits(foeEven, foeOdd);
    const ownKings = countBits(ownEven & kingsEven, ownOdd & kingsOdd);
    const foeKings = countBits(foeEven & kingsEven, foeOdd & kingsOdd);
    const pieces = own + foe;

    let value = this.#material(own, ownKings) - this.#material(foe, foeKings);
    value += (((own - foe) * MAN * TRADING) / (pieces + 1)) | 0;
    value += this.#placement(board, whiteToMove, ownEven, ownOdd, foeEven, foeOdd, pieces);
    value -= this.#placement(board, !whiteToMove, foeEven, foeOdd, ownEven, ownOdd, pieces);

    if (this.#kingsFly) {
      const even = kingsEven & this.#longDiagonalEven;
      const odd = kingsOdd & this.#longDiagonalOdd;
      if (((ownEven & even) | (ownOdd & odd)) !== 0) value += LONG_DIAGONAL;
      if (((foeEven & even) | (foeOdd & odd)) !== 0) value -= LONG_DIAGONAL;
      const holdsDraw =
        value > 0 ? this.#holds(foe, foeKings, own) : this.#holds(own, ownKings, foe);
      return holdsDraw ? (value / 4) | 0 : value;
    }
    if (own > foe) value -= this.#gap(ownEven & kingsEven, ownOdd & kingsOdd, foeEven, foeOdd);
    if (foe > own) value += this.#gap(foeEven & kingsEven, foeOdd & kingsOdd, ownEven, ownOdd);
    return value;
  }

  #material(pieces: number, kings: number): number {
    const men = (pieces - kings) * MAN;
    if (!this.#kingsFly) return men + kings * SHORT_KING;
    return men + kings * FLYING_KING + (kings > 0 ? FIRST_FLYING_KING - FLYING_KING : 0);
  }

  /** It takes three pieces to catch a flying king on the small board, and four on the large. */
  #holds(defenders: number, defendingKings: number, attackers: number): boolean {
    return defenders > 0 && defendingKings > 0 && attackers < this.#size / 2 - 1;
  }

  #placement(
    board: Board,
    white: boolean,
    even: number,
    odd: number,
    foeEven: number,
    foeOdd: number,
    pieces: number,
  ): number {
    const { worth, rowsAdvanced, aheadEven, aheadOdd } = white ? this.#white : this.#black;
    const { kingsEven, kingsOdd } = board;
    let formation = 0;
    let advance = 0;
    let value = 0;
    for (let word = 0; word <= ODD; word += ODD) {
      const kings = word === 0 ? kingsEven : kingsOdd;
      for (let rest = word === 0 ? even : odd; rest !== 0; rest &= rest - 1) {
        const square = word + lowestBit(rest);
        if (((kings >> square) & 1) !== 0) {
          value += this.#kingWorth[square]!;
          continue;
        }
        formation += worth[square]!;
        advance += rowsAdvanced[square]!;
        if (((aheadEven[square]! & foeEven) | (aheadOdd[square]! & foeOdd)) === 0) value += RUNAWAY;
      }
    }
    // Formation counts on a full board. As it empties, the race to crown takes over.
    const start = this.#piecesAtStart;
    const early = formation + EARLY_ADVANCE * advance;
    value += ((early * pieces + LATE_ADVANCE * advance * (start - pieces)) / start) | 0;
    return (
      value + MOBILE_PIECE * countMobile(board, this.#squares, Number(white) === board.whiteToMove)
    );
  }

  /** How far the kings of the stronger side are from their prey. Closing in is what wins. */
  #gap(kingsEven: number, kingsOdd: number, preyEven: number, preyOdd: number): number {
    let steps = 0;
    for (let rest = kingsEven; rest !== 0; rest &= rest - 1) {
      steps += this.#stepsToNearest(lowestBit(rest), preyEven, preyOdd);
    }
    for (let rest = kingsOdd; rest !== 0; rest &= rest - 1) {
      steps += this.#stepsToNearest(ODD + lowestBit(rest), preyEven, preyOdd);
    }
    return HUNTING * steps;
  }

  #stepsToNearest(king: Square, even: number, odd: number): number {
    let nearest = this.#size;
    for (let rest = even; rest !== 0; rest &= rest - 1) {
      nearest = Math.min(nearest, this.#kingSteps[king * SQUARES + lowestBit(rest)]!);
    }
    for (let rest = odd; rest !== 0; rest &= rest - 1) {
      nearest = Math.min(nearest, this.#kingSteps[king * SQUARES + ODD + lowestBit(rest)]!);
    }
    return nearest;
  }
}

export const evaluatorOf = oncePerVariant((variant) => new Evaluator(variant));

function fromEdge(size: number, line: number): number {
  return Math.min(line, size - 1 - line);
}

function outlookOf(size: number, white: boolean): Outlook {
  const table = () => new Int32Array(SQUARES);
  const outlook = { worth: table(), rowsAdvanced: table(), aheadEven: table(), aheadOdd: table() };
  const advanceOf = (square: Square) => (white ? size - 1 - rowOf(square) : rowOf(square));
  const squares = squaresOf(size);
  for (const square of squares) {
    const advance = advanceOf(square);
    const inCorner = advance === 0 && rowOf(square) + colOf(square) === size - 1;
    const guard = advance === 0 && !inCorner ? BACK_ROW_GUARD : 0;
    outlook.worth[square] = guard + CENTRAL_MAN * Math.min(fromEdge(size, colOf(square)), 2);
    outlook.rowsAdvanced[square] = advance;
    for (const other of squares) {
      const rows = advanceOf(other) - advance;
      if (rows <= 0 || Math.abs(colOf(other) - colOf(square)) > rows) continue;
      outlook.aheadEven[square]! |= evenBit(other);
      outlook.aheadOdd[square]! |= oddBit(other);
    }
  }
  return outlook;
}
