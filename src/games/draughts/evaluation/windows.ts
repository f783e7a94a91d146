/**
 * The board is covered by windows of four rows by four columns, each overlapping its neighbours by
 * half. A window has eight squares, so the men in it make a pattern of eight ternary digits, in
 * the mover's reading order: 0 for no man, 1 for the mover's and 2 for the other side's.
 */

export const WINDOW_SQUARES = 8;
// Products, since V8 keeps the result of `**` as a float, and then adds indexes as floats.
const HALF_PATTERNS = 3 * 3 * 3 * 3;
export const PATTERNS = HALF_PATTERNS * HALF_PATTERNS;

const ROW_BITS = 6;
const ALTERNATE_ROWS = 0b111111_000000_111111_000000_111111;
const HALF = 0x7f;
/** The first square of each row in a word. */
const FIRST_COLUMN = 0b1_000001_000001_000001_000001;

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
  // Black reads the board upside down.
  const isWhite = whiteToMove === 1;
  const step = isWhite ? PATTERNS : 0 - PATTERNS;
  const upper = isWhite ? 1 : HALF_PATTERNS;
  const lower = isWhite ? HALF_PATTERNS : 1;
  let window = start + (isWhite ? 0 : Math.imul(across * across - 1, PATTERNS));
  let count = 0;
  for (let col = 0; col < across; col++) {
    const own = halvesOf(isWhite, ownEven >> col, ownOdd >> col);
    const foe = halvesOf(isWhite, foeEven >> col, foeOdd >> col);
    // A whole half takes seven bits, so alternate ones go to a word each.
    const evenHalves = (own & ALTERNATE_ROWS) + ((foe & ALTERNATE_ROWS) << 1);
    const oddHalves =
      ((own >> ROW_BITS) & ALTERNATE_ROWS) + (((foe >> ROW_BITS) & ALTERNATE_ROWS) << 1);
    const second = oddHalves & HALF;
    const third = (evenHalves >> (2 * ROW_BITS)) & HALF;
    const fourth = oddHalves >> (2 * ROW_BITS);
    list[count] = window + Math.imul(evenHalves & HALF, upper) + Math.imul(second, lower);
    list[count + 1] = window + step + Math.imul(second, upper) + Math.imul(third, lower);
    list[count + 2] = window + (step << 1) + Math.imul(third, upper) + Math.imul(fourth, lower);
    // On the small board there is no fourth window, and the next feature writes over this.
    list[count + 3] =
      window +
      Math.imul(step, 3) +
      Math.imul(fourth, upper) +
      Math.imul(evenHalves >> (4 * ROW_BITS), lower);
    count += across;
    window += Math.imul(step, across);
  }
  return count;
}

/**
 * One side's men in each half window down the left edge, as four ternary digits. That is at most
 * 40, which fits in the bits of a row, so all the halves are worked out at once.
 */
function halvesOf(isWhite: boolean, even: number, odd: number): number {
  const first = even & FIRST_COLUMN;
  const second = (even >> 1) & FIRST_COLUMN;
  const third = odd & FIRST_COLUMN;
  const fourth = (odd >> 1) & FIRST_COLUMN;
  return isWhite
    ? first + 3 * second + 9 * third + 27 * fourth
    : fourth + 3 * third + 9 * second + 27 * first;
}

/** The row and column of one of a window's squares. Windows are numbered down each column. */
export function squareInWindow(across: number, window: number, place: number): [number, number] {
  const row = place >> 1;
  const col = 2 * (place & 1) + 1 - (row & 1);
  return [2 * (window % across) + row, 2 * Math.floor(window / across) + col];
}
