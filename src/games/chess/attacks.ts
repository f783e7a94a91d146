/**
 * The squares that a piece attacks, from tables. A set of squares is two 32-bit halves, the top of
 * the board and the bottom, and each function here gives the `half` that it is asked for.
 */
import { at, directions, isInside, step, type Position } from '../../index.js';
import { positionOf, SIZE, squareAt, SQUARES, type Square } from './board.js';

const JUMPS = [1, 2, -1, -2].flatMap((row) => [
  at(row, 3 - Math.abs(row)),
  at(row, Math.abs(row) - 3),
]);

/** Up to `most` squares from `start` in one direction. */
function ray(start: Square, direction: Position, most = 7): Square[] {
  const next = step(positionOf(start), direction);
  if (most === 0 || !isInside(SIZE, next)) return [];
  return [squareAt(next), ...ray(squareAt(next), direction, most - 1)];
}

function put(sets: Int32Array, index: number, squares: readonly Square[]): void {
  for (const square of squares) {
    const half = 2 * index + (square >> 5);
    sets[half] = (sets[half] ?? 0) | (1 << square);
  }
}

/** For each square, the set that lies in these directions. */
function table(ways: readonly Position[], most?: number): Int32Array {
  const sets = new Int32Array(128);
  for (const square of SQUARES)
    put(
      sets,
      square,
      ways.flatMap((way) => ray(square, way, most)),
    );
  return sets;
}

const KNIGHT = table(JUMPS, 1);
const KING = table(directions.all, 1);
const WHITE_PAWN = table([at(-1, -1), at(-1, 1)], 1);
const BLACK_PAWN = table([at(1, -1), at(1, 1)], 1);
const RANK = table([at(0, -1), at(0, 1)]);
const RISING = table([at(1, -1), at(-1, 1)]);
const FALLING = table([at(-1, -1), at(1, 1)]);

const BETWEEN = new Int32Array(64 * 128);
for (const from of SQUARES) {
  for (const line of directions.all.map((way) => ray(from, way))) {
    for (const [index, to] of line.entries()) put(BETWEEN, 64 * from + to, line.slice(0, index));
  }
}

/** By a place on a line of eight and the 8 bits of what stands on it: the places within reach. */
const REACH = new Uint8Array(8 * 256).map((_, index) => {
  let reach = 0;
  for (const way of [-1, 1]) {
    for (let place = (index >> 8) + way; place >= 0 && place < 8; place += way) {
      reach |= 1 << place;
      if (index & (1 << place)) break;
    }
  }
  return reach;
});
const FILE_A = 0x01010101;

/** A rank or a diagonal has one square on each file, so one product folds it into 8 bits. */
function along(line: Int32Array, square: Square, half: number, top: number, bottom: number) {
  const onLine = (top & (line[2 * square] ?? 0)) | (bottom & (line[2 * square + 1] ?? 0));
  const reach = REACH[((square & 7) << 8) | (Math.imul(onLine, FILE_A) >>> 24)] ?? 0;
  return Math.imul(reach, FILE_A) & (line[2 * square + half] ?? 0);
}

/** Likewise, a product gathers a file into 8 bits, and another spreads 4 of them out again. */
function alongFile(square: Square, half: number, top: number, bottom: number) {
  const col = square & 7;
  const onFile = ((top >>> col) & FILE_A) | (((bottom >>> col) & FILE_A) << 4);
  const reach = REACH[((square >> 3) << 8) | (Math.imul(onFile, 0x01020408) >>> 24)] ?? 0;
  return (Math.imul((reach >> (4 * half)) & 15, 0x00204081) & FILE_A) << col;
}

export const knightAttacks = (square: Square, half: number) => KNIGHT[2 * square + half] ?? 0;
export const kingAttacks = (square: Square, half: number) => KING[2 * square + half] ?? 0;
export const pawnAttacks = (isWhite: boolean, square: Square, half: number) =>
  (isWhite ? WHITE_PAWN : BLACK_PAWN)[2 * square + half] ?? 0;
/** `top` and `bottom` are the occupied squares. */
export const bishopAttacks = (square: Square, half: number, top: number, bottom: number) =>
  along(RISING, square, half, top, bottom) | along(FALLING, square, half, top, bottom);
export const rookAttacks = (square: Square, half: number, top: number, bottom: number) =>
  along(RANK, square, half, top, bottom) | alongFile(square, half, top, bottom);
/** Empty unless the two squares are on a line. */
export const between = (from: Square, to: Square, half: number) =>
  BETWEEN[128 * from + 2 * to + half] ?? 0;

/** One square as a set. */
export const only = (square: Square, half: number) => Number(square >> 5 === half) << square;
/** The first square of a set that is not empty. `set &= set - 1` takes it out. */
export const firstOf = (set: number, half: number): Square =>
  32 * half + 31 - Math.clz32(set & -set);

export function sizeOf(set: number): number {
  const pairs = (set - ((set >>> 1) & 0x55555555)) | 0;
  const fours = (pairs & 0x33333333) + ((pairs >>> 2) & 0x33333333);
  return Math.imul((fours + (fours >>> 4)) & 0x0f0f0f0f, FILE_A) >>> 24;
}
