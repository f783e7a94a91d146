// oxlint-disable no-non-null-assertion -- every index is masked to lie within its table
/**
 * The board is covered by windows of four rows by four columns, each overlapping its neighbours by
 * half. A window has eight squares, so the men in it make a pattern of eight ternary digits, in
 * the mover's reading order: 0 for no man, 1 for the mover's and 2 for the other side's.
 */

export const WINDOW_SQUARES = 8;
export const PATTERNS = 3 ** WINDOW_SQUARES;

/** Two squares of each row in a word. */
const STRIP = 0b11_000011_000011_000011_000011;
/** Where a window's squares lie once a strip of the odd word is put beside that of the even. */
const WINDOW_BITS = [0, 1, 2, 3, 6, 7, 8, 9];
const WINDOW = 0b1111_001111;
const ROW_BITS = 6;

/** Black reads the board upside down. Its half of the table comes first. */
const DIGITS = Uint16Array.from({ length: 2 << 10 }, (_, bits) =>
  WINDOW_BITS.reduce(
    (sum, bit, place) =>
      sum + ((bits >> bit) & 1) * 3 ** (bits >> 10 ? place : WINDOW_SQUARES - 1 - place),
    0,
  ),
);

export function windowsAcross(size: number): number {
  return size / 2 - 1;
}

/** Lists `start + window * PATTERNS + pattern` for each window, and tells how many there are. */
export function listPatterns(
  list: Int32Array,
  start: number,
  across: number,
  whiteToMove: number,
  ownEven: number,
  ownOdd: number,
  foeEven: number,
  foeOdd: number,
): number {
  const view = whiteToMove << 10;
  const step = whiteToMove ? PATTERNS : -PATTERNS;
  let window = start + (whiteToMove ? 0 : (across * across - 1) * PATTERNS);
  let count = 0;
  for (let col = 0; col < across; col++) {
    let own = ((ownEven >> col) & STRIP) | (((ownOdd >> col) & STRIP) << 2);
    let foe = ((foeEven >> col) & STRIP) | (((foeOdd >> col) & STRIP) << 2);
    for (let row = 0; row < across; row++) {
      const pattern = DIGITS[view | (own & WINDOW)]! + 2 * DIGITS[view | (foe & WINDOW)]!;
      list[count++] = window + pattern;
      window += step;
      own >>= ROW_BITS;
      foe >>= ROW_BITS;
    }
  }
  return count;
}

/** The row and column of one of a window's squares. Windows are numbered down each column. */
export function squareInWindow(across: number, window: number, place: number): [number, number] {
  const row = place >> 1;
  const col = 2 * (place & 1) + 1 - (row & 1);
  return [2 * (window % across) + row, 2 * Math.floor(window / across) + col];
}
