// oxlint-disable no-non-null-assertion -- the walls of the lanes keep every index inside the arrays
import { LETTER_KEYS } from '../lexicon/anagrams.js';
import { BINGO_BONUS, RACK_SIZE } from '../types.js';
import type { Lanes } from './lanes.js';

/** The squares of a word to be, which grows by one empty square at a time. */
export class Span {
  start = 0;
  /** The empty square after the word. */
  end = 0;
  /** How many of its squares are empty, and which. */
  tileCount = 0;
  readonly emptySquares = new Int32Array(RACK_SIZE);
  /** The first of its squares that holds a tile, or else the wall 0. */
  firstFilled = 0;
  /** The key of the letters that it plays through. */
  key = 0;
  /** How many times the word counts. */
  factor = 1;

  readonly #lanes: Lanes;
  #pointsPlayedThrough = 0;
  #pointsInCrossWords = 0;
  /** Summed over the empty squares: what letter premiums add to a tile's count, and cross-words. */
  #premiumCounts = 0;
  #crossCounts = 0;

  constructor(lanes: Lanes) {
    this.#lanes = lanes;
  }

  /** What any play here would score with blanks alone. */
  get baseScore(): number {
    const bonus = this.tileCount === RACK_SIZE ? BINGO_BONUS : 0;
    return this.#pointsPlayedThrough * this.factor + this.#pointsInCrossWords + bonus;
  }

  /** Each new tile counts `factor` times. This is how many more times they count among them. */
  get extraCounts(): number {
    return this.#premiumCounts * this.factor + this.#crossCounts;
  }

  /** Begins with just the tiles before the empty square `first`. */
  beginAt(first: number): void {
    this.start = this.#lanes.runStart(first);
    this.tileCount = this.key = this.firstFilled = 0;
    this.factor = 1;
    this.#pointsPlayedThrough = this.#pointsInCrossWords = 0;
    this.#premiumCounts = this.#crossCounts = 0;
    this.#playThrough(this.start);
  }

  /** Takes in the next square, and any tiles after it. */
  grow(): void {
    const { letterFactor, wordFactor, crossFactor, crossPoints } = this.#lanes;
    const square = this.end;
    this.emptySquares[this.tileCount++] = square;
    this.factor *= wordFactor[square]!;
    this.#pointsInCrossWords += crossPoints[square]! * crossFactor[square]!;
    this.#premiumCounts += letterFactor[square]! - 1;
    this.#crossCounts += letterFactor[square]! * crossFactor[square]!;
    this.#playThrough(square + 1);
  }

  /** How many times the points of a tile on an empty square count. */
  countAt(square: number): number {
    return this.#lanes.letterFactor[square]! * (this.factor + this.#lanes.crossFactor[square]!);
  }

  #playThrough(from: number): void {
    const { letter, points } = this.#lanes;
    let square = from;
    if (this.firstFilled === 0 && letter[square] !== 0) this.firstFilled = square;
    for (; letter[square] !== 0; square++) {
      this.key = (this.key + LETTER_KEYS[letter[square]!]!) | 0;
      this.#pointsPlayedThrough += points[square]!;
    }
    this.end = square;
  }
}
