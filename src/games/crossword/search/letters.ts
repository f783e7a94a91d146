import { LETTER_KEYS } from '../lexicon/anagrams.js';
import type { Equipment } from '../rules/equipment.js';
import { MAX_LETTERS, type Alphabet } from '../tiles/alphabet.js';
import { blankFor } from '../tiles/tiles.js';

/** The letters of a tile set under the numbers that a lexicon gives them. */
export class Letters {
  /** The numbers of the letters in the set. */
  readonly all: Uint8Array;
  readonly points = new Int32Array(MAX_LETTERS + 1);
  /** The character code of each letter's tile, and of a blank that stands for it. */
  readonly tileCodes = new Uint16Array(MAX_LETTERS + 1);
  readonly blankCodes = new Uint16Array(MAX_LETTERS + 1);
  /** The key of each letter that one blank can be, and of each pair that two can. */
  readonly blankKeys: readonly Int32Array[];
  readonly #alphabet: Alphabet;
  readonly #renumbered: Uint8Array;

  constructor(equipment: Equipment, lexiconAlphabet: Alphabet) {
    const { alphabet } = equipment;
    this.#alphabet = alphabet;
    this.all = Uint8Array.from(alphabet.labels, (one) => lexiconAlphabet.labels.indexOf(one) + 1);
    this.#renumbered = Uint8Array.of(0, ...this.all);
    const keys = Array.from(this.all, (letter) => LETTER_KEYS[letter] ?? 0);
    const pairs = keys.flatMap((key, at) => keys.slice(at).map((other) => key + other));
    this.blankKeys = [Int32Array.from(keys), Int32Array.from(pairs)];
    for (const [index, letter] of this.all.entries()) {
      const tile = alphabet.letters.charAt(index);
      this.points[letter] = equipment.pointsOf(tile);
      this.tileCodes[letter] = tile.charCodeAt(0);
      this.blankCodes[letter] = blankFor(tile).charCodeAt(0);
    }
  }

  /** The number of the tile at `index`, or 0 if that is no letter. */
  at(tiles: string, index: number): number {
    return this.#renumbered[this.#alphabet.numberAt(tiles, index)] ?? 0;
  }
}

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
