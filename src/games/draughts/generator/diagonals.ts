// oxlint-disable no-non-null-assertion -- the table has an entry for every square
import type { Board } from './board.js';
import { colOf, lowestBit, ODD, rowOf, squaresOf } from './layout.js';

/** For each square, the even and odd words of its rising diagonal, then those of its falling one. */
const DIAGONALS = new Int32Array(2 * ODD * 4);
for (const square of squaresOf(10)) {
  for (const other of squaresOf(10)) {
    const [rows, cols] = [rowOf(other) - rowOf(square), colOf(other) - colOf(square)];
    const word = square * 4 + (other < ODD ? 0 : 1);
    if (rows === -cols) DIAGONALS[word]! |= 1 << other;
    if (rows === cols) DIAGONALS[word + 2]! |= 1 << other;
  }
}

/**
 * The mover's flying kings in one word that share a diagonal with a piece that has room on both
 * sides of it. No other king can capture. The shifts are those of the table in layout.ts.
 */
export function kingsInLineWithPrey(
  board: Board,
  word: number,
  vacantEven: number,
  vacantOdd: number,
): number {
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
    const first = (word + lowestBit(rest)) * 4;
    const rising = (DIAGONALS[first]! & risingEven) | (DIAGONALS[first + 1]! & risingOdd);
    const falling = (DIAGONALS[first + 2]! & fallingEven) | (DIAGONALS[first + 3]! & fallingOdd);
    if ((rising | falling) !== 0) kings |= rest & -rest;
  }
  return kings;
}
