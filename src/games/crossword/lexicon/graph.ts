/**
 * A GADDAG, trimmed to what a rack can use. It has two roots. From `forwardRoot` each word is
 * spelled in order. From `backwardRoot` the first few letters of each word are spelled backwards,
 * and then an `END` arc turns round into the forward graph, where the rest of the word follows.
 *
 * A full GADDAG reverses every prefix. A play needs one only as long as a rack and two tiles that
 * it joins, and the room saved pays for a letter mask in each node, so no arcs are ever scanned.
 */
// oxlint-disable no-non-null-assertion -- every index into `nodes` comes from the graph itself

export interface WordGraph {
  /** Each node is a mask of its symbols, then the index of a node for each, lowest bit first. */
  readonly nodes: Int32Array;
  readonly forwardRoot: number;
  readonly backwardRoot: number;
}

/** Letters are the symbols from 1 up. Symbol 0 ends a word, or ends the part spelled backwards. */
export const END = 0;
export const END_BIT = 1 << END;
export const MAX_LETTERS = 31;
/** The side of the largest board. */
export const LONGEST_WORD = 26;
/** The node with no arcs, where every dead end leads. */
export const NOWHERE = 0;
export const LONGEST_BACKWARD_PART = 9;

export function bitCount(bits: number): number {
  const pairs = (bits - ((bits >>> 1) & 0x55555555)) | 0;
  const nibbles = (pairs & 0x33333333) + ((pairs >>> 2) & 0x33333333);
  return Math.imul((nibbles + (nibbles >>> 4)) & 0x0f0f0f0f, 0x01010101) >>> 24;
}

/** The number of the lowest bit that is set. */
export function lowestBit(bits: number): number {
  return 31 - Math.clz32(bits & -bits);
}

export function withoutLowestBit(bits: number): number {
  return bits & (bits - 1);
}

/** Follows an arc that `node` is known to have. */
export function follow(nodes: Int32Array, node: number, symbol: number): number {
  return nodes[node + 1 + bitCount(nodes[node]! & ~(-1 << symbol))]!;
}

/** Follows an arc if `node` has it. */
export function tryFollow(nodes: Int32Array, node: number, symbol: number): number {
  return (nodes[node]! & (1 << symbol)) === 0 ? NOWHERE : follow(nodes, node, symbol);
}

export function canEnd(nodes: Int32Array, node: number): boolean {
  return (nodes[node]! & END_BIT) !== 0;
}

/** The mask of the letters that can come next. */
export function nextLetters(nodes: Int32Array, node: number): number {
  return nodes[node]! & ~END_BIT;
}
