// oxlint-disable no-non-null-assertion -- the tables cover every position of the ending
import { emptyBoard, withTurnPassed, type Board } from '../generator/board.js';
import { MoveGenerator } from '../generator/generator.js';
import { countBits, evenBit, lowestBit, ODD, oddBit, squaresOf } from '../generator/layout.js';
import { oncePerVariant, type Variant } from '../rules/variants.js';

const HUNTERS = 3;
const SQUARES = squaresOf(8);
/** Each square as a digit from 1 up, so that a shorter list of squares makes a smaller number. */
const DIGITS = new Uint8Array(2 * ODD);
SQUARES.forEach((square, index) => (DIGITS[square] = index + 1));
const BASE = SQUARES.length + 1;
const POSITIONS = 2 * BASE ** (HUNTERS + 1);
const NO_WIN = -1;

/**
 * Three flying kings against one on the small board, solved backwards from the last capture. The
 * win is too long to search for, and nothing that an evaluation could measure leads to it.
 */
export class LoneKingEnding {
  readonly #generator: MoveGenerator;
  readonly #pliesToWin = new Int8Array(POSITIONS).fill(NO_WIN);
  /** The quiet moves of a position that are not yet known to lose, or 0 if it has a capture. */
  readonly #openMoves = new Uint8Array(POSITIONS);
  readonly #scratch = emptyBoard();

  constructor(variant: Variant) {
    this.#generator = new MoveGenerator(variant);
    let teams = [{ even: 0, odd: 0, next: 0 }];
    // A capture leads to an ending with fewer hunters, so those are solved first.
    for (let hunters = 1; hunters <= HUNTERS; hunters++) {
      teams = teams.flatMap(({ even, odd, next }) =>
        SQUARES.slice(next).map((square, offset) => ({
          even: even | evenBit(square),
          odd: odd | oddBit(square),
          next: next + offset + 1,
        })),
      );
      const wonIn: Board[][] = [];
      for (const { even, odd } of teams) this.#seed(even, odd, wonIn);
      for (let plies = 0; plies < wonIn.length; plies++) {
        for (const board of wonIn[plies] ?? []) this.#retract(board, plies, wonIn);
      }
    }
  }

  /** How many plies the hunters need against the best defence, or -1 if the lone king escapes. */
  pliesToWin(board: Board, huntersToMove: boolean): number {
    const isOver = (board.ownEven | board.ownOdd) === 0;
    if (isOver) return huntersToMove ? NO_WIN : 0;
    return this.#pliesToWin[indexOf(board, huntersToMove)]!;
  }

  /** Settles the positions of these hunters in which a capture or a blocked king decides. */
  #seed(even: number, odd: number, wonIn: Board[][]): void {
    const { moves, captures } = this.#generator;
    const hunting = emptyBoard();
    const fleeing = emptyBoard();
    hunting.ownEven = even;
    hunting.ownOdd = odd;
    for (const lone of SQUARES) {
      hunting.foeEven = evenBit(lone);
      hunting.foeOdd = oddBit(lone);
      if (((even & hunting.foeEven) | (odd & hunting.foeOdd)) !== 0) continue;
      hunting.kingsEven = even | hunting.foeEven;
      hunting.kingsOdd = odd | hunting.foeOdd;
      if (captures.push(hunting)) this.#markWon(hunting, 1, wonIn);
      else this.#openMoves[indexOf(hunting, true)] = 1;
      moves.length = 0;

      this.#generator.push(withTurnPassed(hunting, fleeing));
      if (moves.length > 0 && !moves.isCapture(0)) {
        this.#openMoves[indexOf(fleeing, false)] = moves.length;
      } else {
        this.#markWon(fleeing, this.#longestDefence(fleeing), wonIn);
      }
      moves.length = 0;
    }
  }

  /** Over the captures on the stack, if there are any. */
  #longestDefence(board: Board): number {
    let longest = 0;
    for (let move = 0; move < this.#generator.moves.length; move++) {
      this.#generator.play(board, move, this.#scratch);
      const plies = this.pliesToWin(this.#scratch, true);
      if (plies === NO_WIN) return NO_WIN;
      longest = Math.max(longest, plies + 1);
    }
    return longest;
  }

  /** Takes back each quiet move that leads to a won position. A king moves back as it moves on. */
  #retract(board: Board, plies: number, wonIn: Board[][]): void {
    const { moves } = this.#generator;
    const lastMover = withTurnPassed(board);
    const earlier = emptyBoard();
    this.#generator.pushQuiet(lastMover);
    for (let move = 0; move < moves.length; move++) {
      this.#generator.play(lastMover, move, this.#scratch);
      const index = indexOf(withTurnPassed(this.#scratch, earlier), plies % 2 === 0);
      // The hunters need one good move, so their count starts at 1. The lone king must run out.
      if (this.#openMoves[index]! > 0 && --this.#openMoves[index]! === 0) {
        this.#markWon(earlier, plies + 1, wonIn);
      }
    }
    moves.length = 0;
  }

  /** The hunters make the last move, so it is their turn exactly when `plies` is odd. */
  #markWon(board: Board, plies: number, wonIn: Board[][]): void {
    if (plies === NO_WIN) return;
    this.#pliesToWin[indexOf(board, plies % 2 === 1)] = plies;
    (wonIn[plies] ??= []).push(Object.assign(emptyBoard(), board));
  }
}

const endingOf = oncePerVariant((variant) => new LoneKingEnding(variant));

/** The solved ending, if a position is in it. The first call for a variant does the solving. */
export function solvedEndingFor(variant: Variant, board: Board): LoneKingEnding | undefined {
  const pieces = countBits(board.ownEven | board.foeEven, board.ownOdd | board.foeOdd);
  const kings = countBits(board.kingsEven, board.kingsOdd);
  const isUneven = countBits(board.ownEven, board.ownOdd) % 2 === 1;
  const applies = variant.kingsFly && variant.size === 8 && pieces === HUNTERS + 1;
  return applies && kings === pieces && isUneven ? endingOf(variant) : undefined;
}

function indexOf({ ownEven, ownOdd, foeEven, foeOdd }: Board, huntersToMove: boolean): number {
  return huntersToMove
    ? 2 * withDigits(withDigits(0, ownEven, ownOdd), foeEven, foeOdd)
    : 2 * withDigits(withDigits(0, foeEven, foeOdd), ownEven, ownOdd) + 1;
}

function withDigits(start: number, even: number, odd: number): number {
  let number = start;
  for (let rest = even; rest !== 0; rest &= rest - 1) {
    number = number * BASE + DIGITS[lowestBit(rest)]!;
  }
  for (let rest = odd; rest !== 0; rest &= rest - 1) {
    number = number * BASE + DIGITS[ODD + lowestBit(rest)]!;
  }
  return number;
}
