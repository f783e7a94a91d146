import { countBits } from '../generator/layout.js';

/**
 * How many squares the men of one side can step to without being jumped at once. A side that runs
 * out of them must give up a man, which no single window can see. `backwards` has every bit set if
 * men capture backwards. The shifts are those of the table in layout.ts.
 */
export function countSafeSteps(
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
