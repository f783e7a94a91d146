// oxlint-disable no-non-null-assertion -- the table has an entry for every square
import type { Variant, Priority } from '../rules/variants.js';
import { emptyBoard, isKing, type Board } from './board.js';
import {
  aboveEven,
  belowOdd,
  boardMask,
  directionsToJump,
  DOWN_RIGHT,
  evenBit,
  has,
  jumpsDown,
  jumpsUp,
  lowestBit,
  masksByOffset,
  neighbour,
  ODD,
  oddBit,
  rowOf,
  UP_LEFT,
  type Square,
} from './layout.js';
import type { MoveStack } from './move-stack.js';

const ONE_PIECE = 1 << 24;
const BY_KING = 1 << 23;
const ONE_KING = 1 << 18;

const FIELDS: Readonly<Record<Priority, number>> = {
  'most-pieces': 63 * ONE_PIECE,
  'by-king': BY_KING,
  'most-kings': BY_KING - ONE_KING,
  'earliest-king': ONE_KING - 1,
};

/** What it adds to the rank to take a king after `earlier` other pieces. */
function kingTaken(earlier: number): number {
  return ONE_KING + (ONE_KING >> (earlier + 1));
}

function piecesTaken(rank: number): number {
  return rank >> 24;
}

/** The fields of a rank that count in a variant. */
export function rankMask({ priorities }: Variant): number {
  return priorities.reduce((mask, priority) => mask | FIELDS[priority], 0);
}

/** The priority that decides between two ranks, if any does. */
export function decidingPriority(
  { priorities }: Variant,
  first: number,
  second: number,
): Priority | undefined {
  return priorities.find((priority) => ((first ^ second) & FIELDS[priority]) !== 0);
}

/** A capture hop by hop. */
export interface CaptureRoute {
  /** Where the piece starts, and each square that it lands on. */
  readonly squares: readonly Square[];
  readonly victims: readonly Square[];
  readonly rank: number;
}

const LONGEST_CAPTURE = 50;
/** Sets of directions, with a bit for each. */
const UPWARDS = 0b0011;
const DOWNWARDS = 0b1100;

/**
 * Finds captures by following each piece depth first. Taken pieces stay on the board until the
 * move ends: they block the way, and cannot be taken twice.
 */
export class CaptureFinder {
  readonly #variant: Variant;
  readonly #moves: MoveStack;
  readonly #keepsEveryRoute: boolean;
  readonly #squares: number = 0;
  readonly #rankMask: number = 0;
  /** Every bit is set if men capture backwards. */
  readonly #backwards: number = 0;

  // The search under way. Fields spare the recursion from passing all of this along.
  #board: Board = emptyBoard();
  #huntersEven = 0;
  #huntersOdd = 0;
  #firstMove = 0;
  #bestRank = 0;
  #from: Square = 0;
  #directions = 0;
  #vacantEven = 0;
  #vacantOdd = 0;
  #takenEven = 0;
  #takenOdd = 0;
  readonly #landings = new Uint8Array(LONGEST_CAPTURE);
  readonly #victims = new Uint8Array(LONGEST_CAPTURE);
  #routes: CaptureRoute[] | undefined;

  constructor(variant: Variant, moves: MoveStack, keepsEveryRoute: boolean) {
    this.#variant = variant;
    this.#moves = moves;
    this.#keepsEveryRoute = keepsEveryRoute;
    this.#squares = boardMask(variant.size);
    this.#rankMask = rankMask(variant);
    this.#backwards = variant.menCaptureBackwards ? -1 : 0;
  }

  /** Pushes the legal captures, and tells whether there were any. */
  push(board: Board): boolean {
    return this.#findHunters(board) && this.#pushFromHunters(board);
  }

  /** Whether there is a capture to make. */
  exist(board: Board): boolean {
    if (!this.#findHunters(board)) return false;
    // A man may seem to have a capture, where the prey is a king that it may not take.
    if (this.#variant.menCaptureKings || (board.kingsEven | board.kingsOdd) === 0) return true;
    const first = this.#moves.length;
    const found = this.#pushFromHunters(board);
    this.#moves.length = first;
    return found;
  }

  /** Every route of every complete capture, even those that another capture outranks. */
  routes(board: Board): CaptureRoute[] {
    const routes: CaptureRoute[] = [];
    this.#routes = routes;
    this.push(board);
    this.#routes = undefined;
    return routes;
  }

  /** Finds the pieces that may have a capture. Most positions have none, which this soon shows. */
  #findHunters(board: Board): boolean {
    const { ownEven, ownOdd, foeEven, foeOdd, kingsEven, kingsOdd, whiteToMove } = board;
    const vacantEven = this.#squares & ~(ownEven | foeEven);
    const vacantOdd = this.#squares & ~(ownOdd | foeOdd);
    const menGoUp = (0 - whiteToMove) | this.#backwards;
    const menGoDown = (whiteToMove - 1) | this.#backwards;
    let even = (menGoUp | kingsEven) & jumpsUp(aboveEven(foeOdd), vacantEven);
    even |= (menGoDown | kingsEven) & jumpsDown(foeOdd, vacantEven);
    let odd = (menGoUp | kingsOdd) & jumpsUp(foeEven, vacantOdd);
    odd |= (menGoDown | kingsOdd) & jumpsDown(belowOdd(foeEven), vacantOdd);
    if (((kingsEven & ownEven) | (kingsOdd & ownOdd)) !== 0 && this.#variant.kingsFly) {
      even |= kingsWithPrey(board, 0, vacantEven, vacantOdd);
      odd |= kingsWithPrey(board, ODD, vacantEven, vacantOdd);
    }
    this.#huntersEven = even & ownEven;
    this.#huntersOdd = odd & ownOdd;
    return (this.#huntersEven | this.#huntersOdd) !== 0;
  }

  #pushFromHunters(board: Board): boolean {
    this.#board = board;
    this.#firstMove = this.#moves.length;
    this.#bestRank = 0;
    for (let rest = this.#huntersEven; rest !== 0; rest &= rest - 1) this.#follow(lowestBit(rest));
    for (let rest = this.#huntersOdd; rest !== 0; rest &= rest - 1) {
      this.#follow(ODD + lowestBit(rest));
    }
    return this.#moves.length > this.#firstMove;
  }

  #follow(from: Square): void {
    const board = this.#board;
    const { menCaptureBackwards, menCaptureKings, kingsFly } = this.#variant;
    const king = isKing(board, from);
    this.#from = from;
    this.#vacantEven = (this.#squares & ~(board.ownEven | board.foeEven)) | evenBit(from);
    this.#vacantOdd = (this.#squares & ~(board.ownOdd | board.foeOdd)) | oddBit(from);
    if (king && kingsFly) {
      this.#flyEveryWay(from, BY_KING);
      return;
    }
    const forwards = board.whiteToMove ? UPWARDS : DOWNWARDS;
    this.#directions = king || menCaptureBackwards ? UPWARDS | DOWNWARDS : forwards;
    const immune = king || menCaptureKings ? 0 : -1;
    const rank = king ? BY_KING : 0;
    if (from < ODD) {
      this.#jump(from, board.foeOdd & ~(board.kingsOdd & immune), this.#vacantEven, rank);
    } else {
      this.#jump(from, board.foeEven & ~(board.kingsEven & immune), this.#vacantOdd, rank);
    }
  }

  /** Short jumps never leave their word, and all their prey is in the other. */
  #jump(square: Square, prey: number, vacant: number, rank: number): boolean {
    const open = this.#directions & directionsToJump(square, prey, vacant);
    for (let rest = open; rest !== 0; rest &= rest - 1) {
      const direction = lowestBit(rest);
      const victim = neighbour(square, direction);
      const landing = neighbour(victim, direction);
      const nextRank = this.#take(victim, rank);
      this.#landings[piecesTaken(rank)] = landing;
      const goesOn = this.#isCrownedOn(landing)
        ? this.#flyEveryWay(landing, nextRank)
        : this.#jump(landing, prey ^ (1 << victim), vacant, nextRank);
      if (!goesOn) this.#finish(landing, nextRank);
      this.#toggleTaken(victim);
    }
    return open !== 0;
  }

  #isCrownedOn(landing: Square): boolean {
    const { crownsMidCapture, size } = this.#variant;
    return crownsMidCapture && rowOf(landing) === (this.#board.whiteToMove ? 0 : size - 1);
  }

  #flyEveryWay(square: Square, rank: number): boolean {
    let captured = false;
    for (let direction = UP_LEFT; direction <= DOWN_RIGHT; direction++) {
      if (this.#fly(square, direction, rank)) captured = true;
    }
    return captured;
  }

  /** A flying king may stop anywhere behind its victim, unless it can go on from some square there. */
  #fly(square: Square, direction: number, rank: number): boolean {
    let victim = neighbour(square, direction);
    while (this.#isVacant(victim)) victim = neighbour(victim, direction);
    const { foeEven, foeOdd } = this.#board;
    if (!has(foeEven ^ this.#takenEven, foeOdd ^ this.#takenOdd, victim)) return false;
    const behind = neighbour(victim, direction);
    if (!this.#isVacant(behind)) return false;

    const hop = piecesTaken(rank);
    const nextRank = this.#take(victim, rank);
    let goesOn = false;
    for (let landing = behind; this.#isVacant(landing); landing = neighbour(landing, direction)) {
      this.#landings[hop] = landing;
      // Going straight on, it makes no difference which square the king touched down on.
      const triesStraight = landing === behind || this.#keepsEveryRoute;
      if (triesStraight && this.#fly(landing, direction, nextRank)) goesOn = true;
      // Flipping one bit of a direction turns it through a right angle.
      if (this.#fly(landing, direction ^ 1, nextRank)) goesOn = true;
      if (this.#fly(landing, direction ^ 2, nextRank)) goesOn = true;
    }
    if (!goesOn) {
      for (let landing = behind; this.#isVacant(landing); landing = neighbour(landing, direction)) {
        this.#landings[hop] = landing;
        this.#finish(landing, nextRank);
      }
    }
    this.#toggleTaken(victim);
    return true;
  }

  #isVacant(square: Square): boolean {
    return has(this.#vacantEven, this.#vacantOdd, square);
  }

  /** Marks a piece as taken, and gives the rank with it added. */
  #take(victim: Square, rank: number): number {
    const earlier = piecesTaken(rank);
    this.#victims[earlier] = victim;
    this.#toggleTaken(victim);
    return rank + ONE_PIECE + (isKing(this.#board, victim) ? kingTaken(earlier) : 0);
  }

  #toggleTaken(victim: Square): void {
    this.#takenEven ^= evenBit(victim);
    this.#takenOdd ^= oddBit(victim);
  }

  #finish(to: Square, rank: number): void {
    if (this.#routes) {
      this.#routes.push(this.#currentRoute(rank));
      return;
    }
    const moves = this.#moves;
    const countedRank = rank & this.#rankMask;
    if (countedRank < this.#bestRank) return;
    if (countedRank > this.#bestRank) {
      this.#bestRank = countedRank;
      moves.length = this.#firstMove;
    }
    const mayRepeat = piecesTaken(rank) > 2 && !this.#keepsEveryRoute;
    if (
      mayRepeat &&
      moves.includes(this.#firstMove, this.#from, to, this.#takenEven, this.#takenOdd)
    )
      return;
    moves.push(this.#from, to, this.#takenEven, this.#takenOdd);
  }

  #currentRoute(rank: number): CaptureRoute {
    const hops = piecesTaken(rank);
    const squares = [this.#from, ...this.#landings.subarray(0, hops)];
    return { squares, victims: [...this.#victims.subarray(0, hops)], rank };
  }
}

const RISING = masksByOffset((rows, cols) => rows === -cols);
const FALLING = masksByOffset((rows, cols) => rows === cols);

/**
 * The mover's flying kings in one word that can capture. Only those are followed that share a
 * diagonal with a piece that has room on both sides. The shifts are those of the table in layout.ts.
 */
function kingsWithPrey(board: Board, word: number, vacantEven: number, vacantOdd: number): number {
  const kingsEven = board.kingsEven & board.ownEven;
  const kingsOdd = board.kingsOdd & board.ownOdd;
  const openEven = vacantEven | kingsEven;
  const openOdd = vacantOdd | kingsOdd;
  const risingEven = board.foeEven & (openOdd << 5) & openOdd;
  const risingOdd = board.foeOdd & openEven & (openEven >> 5);
  const fallingEven = board.foeEven & (openOdd << 6) & (openOdd >> 1);
  const fallingOdd = board.foeOdd & (openEven << 1) & (openEven >> 6);
  let kings = 0;
  for (let rest = word === 0 ? kingsEven : kingsOdd; rest !== 0; rest &= rest - 1) {
    const king = word + lowestBit(rest);
    const rising = (RISING[2 * king]! & risingEven) | (RISING[2 * king + 1]! & risingOdd);
    const falling = (FALLING[2 * king]! & fallingEven) | (FALLING[2 * king + 1]! & fallingOdd);
    if ((rising | falling) === 0) continue;
    for (let direction = UP_LEFT; direction <= DOWN_RIGHT; direction++) {
      if ((direction === UP_LEFT || direction === DOWN_RIGHT ? falling : rising) === 0) continue;
      let met = neighbour(king, direction);
      while (has(vacantEven, vacantOdd, met)) met = neighbour(met, direction);
      const isPrey = has(board.foeEven, board.foeOdd, met);
      if (isPrey && has(vacantEven, vacantOdd, neighbour(met, direction))) kings |= rest & -rest;
    }
  }
  return kings;
}
