// oxlint-disable no-non-null-assertion -- each number has a byte in both halves
import { inflateSync, strToU8 } from 'fflate';

export type PackedEnding = readonly [material: number, lengths: string, spared?: string];

/**
 * Weights and tables are deflated and kept as base 64 in modules, which load in the same way
 * in Node, under a bundler and in a browser.
 */
export function unpackBytes(text: string): Uint8Array {
  return inflateSync(strToU8(atob(text), true));
}

/** The low bytes come first and then the high. The lowest bit of each number is its sign. */
export function unpackNumbers(text: string): Int16Array {
  const bytes = unpackBytes(text);
  const numbers = new Int16Array(bytes.length / 2);
  for (let index = 0; index < numbers.length; index++) {
    const folded = bytes[index]! | (bytes[numbers.length + index]! << 8);
    numbers[index] = (folded >> 1) ^ -(folded & 1);
  }
  return numbers;
}
