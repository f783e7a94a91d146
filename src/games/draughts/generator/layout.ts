// oxlint-disable no-non-null-assertion -- the table has an entry for every square and direction
/**
 * Where the squares lie in a bitboard. One 32-bit word holds the even rows and another the odd
 * rows, six bits to a row, so both board sizes share every shift:
 *
 *     even word    .  0  .  1  .  2  .  3  .  4   (5)
 *     odd word     0  .  1  .  2  .  3  .  4  .   (5)
 *     even word    .  6  .  7  .  8  .  9  . 10  (11)
 *     odd word     6  .  7  .  8  .  9  . 10  .  (11)
 *
 * A step always crosses to the other word and a jump comes back, so nothing carries between words.
 * The sixth bit of a row is never a square, which stops a step from wrapping round the edge.
 * This is what each move adds to the number of a bit:
 *
 *                       up left   up right   down left   down right
 *     step from even       -6        -5          0           +1
 *     step from odd        -1         0         +5           +6
 *     jump                 -7        -5         +5           +7
 */

/** A bit of the even word, or `ODD` plus a bit of the odd word. */
export type Square = number;

export const ODD = 32;
/** The neighbour beyond an edge. No bitboard has this bit set. */
export const NOWHERE: Square = 31;

/** Directions are numbered so that the upward pair and the downward pair are each a range. */
export const UP_LEFT = 0;
export const UP_RIGHT = 1;
export const DOWN_LEFT = 2;
export const DOWN_RIGHT = 3;

const ROW_BITS = 6;
const LARGEST_SIZE = 10;

/** The square on a dark cell of a board that is not mirrored. */
export function squareAt(row: number, col: number): Square {
  return (row & 1) * ODD + (row >> 1) * ROW_BITS + (col >> 1);
}

export function rowOf(square: Square): number {
  return 2 * (((square & (ODD - 1)) / ROW_BITS) | 0) + (square >> 5);
}

export function colOf(square: Square): number {
  return 2 * ((square % ODD) % ROW_BITS) + (square < ODD ? 1 : 0);
}

/** The squares of a board, row by row. */
export function squaresOf(size: number): Square[] {
  const perRow = size / 2;
  return Array.from({ length: size * perRow }, (_, index) =>
    squareAt(Math.floor(index / perRow), 2 * (index % perRow)),
  );
}

/** The bits of one row, in the word that holds it. */
export function rowMask(size: number, row: number): number {
  return ((1 << (size / 2)) - 1) << ((row >> 1) * ROW_BITS);
}

/** The bits that are squares, which are the same in both words. */
export function boardMask(size: number): number {
  return squaresOf(size).reduce((mask, square) => mask | (1 << square), 0);
}

/** The squares from the bottom left corner to the top right. */
export function longDiagonal(size: number): [even: number, odd: number] {
  const squares = Array.from({ length: size }, (_, row) => squareAt(row, size - 1 - row));
  const sum = (bitOf: typeof evenBit) => squares.reduce((bits, each) => bits | bitOf(each), 0);
  return [sum(evenBit), sum(oddBit)];
}

/** For each square in turn, the even and the odd word of the squares at the offsets that pass a test. */
export function masksByOffset(test: (rows: number, cols: number) => boolean): Int32Array {
  const masks = new Int32Array(2 * ODD * 2);
  const squares = squaresOf(LARGEST_SIZE);
  for (const square of squares) {
    for (const other of squares) {
      if (!test(rowOf(other) - rowOf(square), colOf(other) - colOf(square))) continue;
      masks[2 * square]! |= evenBit(other);
      masks[2 * square + 1]! |= oddBit(other);
    }
  }
  return masks;
}

const NEIGHBOURS = new Uint8Array(2 * ODD * 4).fill(NOWHERE);
for (const square of squaresOf(LARGEST_SIZE)) {
  for (let direction = UP_LEFT; direction <= DOWN_RIGHT; direction++) {
    const row = rowOf(square) + (direction < DOWN_LEFT ? -1 : 1);
    const col = colOf(square) + (direction % 2 === 0 ? -1 : 1);
    if (Math.min(row, col) < 0 || Math.max(row, col) >= LARGEST_SIZE) continue;
    NEIGHBOURS[square * 4 + direction] = squareAt(row, col);
  }
}

export function neighbour(square: Square, direction: number): Square {
  return NEIGHBOURS[square * 4 + direction]!;
}

/** Whether a set has a square. Shifts count modulo 32, so a square is also its own bit number. */
export function has(even: number, odd: number, square: Square): boolean {
  return (((square < ODD ? even : odd) >> square) & 1) !== 0;
}

/** A square's part of the even word: its bit, or nothing if it is on an odd row. */
export function evenBit(square: Square): number {
  return (1 ^ (square >> 5)) << square;
}

export function oddBit(square: Square): number {
  return (square >> 5) << square;
}

export function lowestBit(bits: number): number {
  return 31 - Math.clz32(bits & -bits);
}

/** Every bit if `bits` has none, and none otherwise. */
export function allIfNone(bits: number): number {
  return (bits - 1) >> 31;
}

/** How many bits two words have between them. */
export function countBits(first: number, second: number): number {
  const firstPairs = first - ((first >> 1) & 0x55555555);
  const secondPairs = second - ((second >> 1) & 0x55555555);
  const nibbles =
    ((firstPairs & 0x33333333) +
      ((firstPairs >> 2) & 0x33333333) +
      (secondPairs & 0x33333333) +
      ((secondPairs >> 2) & 0x33333333)) |
    0;
  return Math.imul((nibbles & 0x0f0f0f0f) + ((nibbles >> 4) & 0x0f0f0f0f), 0x01010101) >> 24;
}

/*
 * Looking at neighbours, for all squares of a word at once. `above` is the other word, lined up
 * so that each square faces its upper right neighbour, and `below` so that it faces its lower
 * left one. For the odd word `above` needs no shift, and for the even word `below` needs none.
 */

export function aboveEven(odd: number): number {
  return odd << 5;
}

export function belowOdd(even: number): number {
  return even >> 5;
}

/** The squares with one of `above` next to them, and a vacant square behind that. */
export function jumpsUp(above: number, vacant: number): number {
  return ((above << 1) & (vacant << 7)) | (above & (vacant << 5));
}

export function jumpsDown(below: number, vacant: number): number {
  return (below & (vacant >> 5)) | ((below >> 1) & (vacant >> 7));
}

/** The set of directions in which a square has prey next to it and a vacant square behind that. */
export function directionsToJump(square: Square, prey: number, vacant: number): number {
  const above = square < ODD ? aboveEven(prey) : prey;
  const below = square < ODD ? prey : belowOdd(prey);
  return (
    ((((above << 1) & (vacant << 7)) >> square) & 1) |
    ((((above & (vacant << 5)) >> square) & 1) << UP_RIGHT) |
    ((((below & (vacant >> 5)) >> square) & 1) << DOWN_LEFT) |
    (((((below >> 1) & (vacant >> 7)) >> square) & 1) << DOWN_RIGHT)
  );
}
