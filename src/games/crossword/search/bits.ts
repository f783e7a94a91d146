/** The number of the lowest bit that is set. */
export function lowestBit(bits: number): number {
  return 31 - Math.clz32(bits & -bits);
}

export function withoutLowestBit(bits: number): number {
  return bits & (bits - 1);
}

export function bitCount(bits: number): number {
  return bits === 0 ? 0 : 1 + bitCount(withoutLowestBit(bits));
}
