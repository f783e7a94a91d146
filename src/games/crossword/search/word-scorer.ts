// oxlint-disable no-non-null-assertion -- indexes are squares, symbols, or counts of rack tiles
import { lowerCased, type Alphabet } from '../lexicon/alphabet.js';
import { LONGEST_WORD } from '../lexicon/graph.js';
import { BINGO_BONUS, RACK_SIZE } from '../rules/standard.js';
import type { ScoredPlay } from '../types.js';
import type { Collector } from './collector.js';
import type { Lanes } from './lanes.js';
import { spend, type RackSlots } from './rack-slots.js';

/**
 * Turns a word that fits into plays. The search spends a blank only where it must, so it meets
 * each word once. The choice of which letters the blanks stand for is made here.
 */
export class WordScorer {
  /** The symbol that the search has put on each empty square. */
  readonly laid: Uint8Array;

  readonly #lanes: Lanes;
  readonly #rack: RackSlots;
  readonly #upperCodes: Uint16Array;
  readonly #lowerCodes: Uint16Array;
  /** The square of each new tile, and what it adds to the score if it is not a blank. */
  readonly #squares = new Int32Array(RACK_SIZE);
  readonly #worths = new Int32Array(RACK_SIZE);
  /** Room for the character codes of a word of each length, so that it is made in one step. */
  readonly #spellings = Array.from({ length: LONGEST_WORD + 1 }, (_, length) =>
    Array.from({ length }, () => 0),
  );
  #tileCount = 0;
  #start = 0;
  #end = 0;

  constructor(lanes: Lanes, rack: RackSlots, { letters }: Alphabet) {
    const codesOf = (text: string) => Uint16Array.from(` ${text}`, (one) => one.charCodeAt(0));
    this.laid = new Uint8Array(lanes.letter.length);
    this.#lanes = lanes;
    this.#rack = rack;
    this.#upperCodes = codesOf(letters);
    this.#lowerCodes = codesOf(lowerCased(letters));
  }

  /** Offers the plays of the word on the squares from `start` up to `end`. */
  offer(collector: Collector, start: number, end: number, inHand: number): void {
    const score = this.#scoreWithoutBlanks(start, end);
    if (score + collector.bestKeepValues[this.#tileCount]! < collector.threshold) return;
    if (this.#isFoundAcross(start)) return;
    this.#start = start;
    this.#end = end;
    if (this.#rack.blanks === 0) this.#collect(collector, score, inHand, 0);
    else this.#chooseBlanks(collector, 0, score, this.#rack.all, 0);
  }

  #scoreWithoutBlanks(start: number, end: number): number {
    const { letter, points, crossPoints, crossFactor, wordFactor, pointsByLetter } = this.#lanes;
    let tileCount = 0;
    let factor = 1;
    let pointsPlayedThrough = 0;
    for (let square = start; square < end; square++) {
      if (letter[square] === 0) {
        this.#squares[tileCount++] = square;
        factor *= wordFactor[square]!;
      } else {
        pointsPlayedThrough += points[square]!;
      }
    }
    this.#tileCount = tileCount;

    let score = pointsPlayedThrough * factor + (tileCount === RACK_SIZE ? BINGO_BONUS : 0);
    for (let tile = 0; tile < tileCount; tile++) {
      const square = this.#squares[tile]!;
      const worth = pointsByLetter[this.laid[square]!]! * this.#lanes.multiplierAt(square, factor);
      this.#worths[tile] = worth;
      score += worth + crossPoints[square]! * crossFactor[square]!;
    }
    return score;
  }

  /** One tile that makes a word each way is one play. */
  #isFoundAcross(start: number): boolean {
    const { firstDown, crossFactor } = this.#lanes;
    return this.#tileCount === 1 && start >= firstDown && crossFactor[this.#squares[0]!] !== 0;
  }

  /** `blanked` has a bit for each tile before `tile` that is a blank. */
  #chooseBlanks(
    collector: Collector,
    tile: number,
    score: number,
    inHand: number,
    blanked: number,
  ): void {
    if (tile === this.#tileCount) {
      this.#collect(collector, score, inHand, blanked);
      return;
    }
    const natural = inHand & this.#rack.slotsOf[this.laid[this.#squares[tile]!]!]!;
    const blanks = inHand & this.#rack.blanks;
    if (natural !== 0) {
      this.#chooseBlanks(collector, tile + 1, score, spend(inHand, natural), blanked);
    }
    if (blanks !== 0) {
      const reduced = score - this.#worths[tile]!;
      this.#chooseBlanks(
        collector,
        tile + 1,
        reduced,
        spend(inHand, blanks),
        blanked | (1 << tile),
      );
    }
  }

  #collect(collector: Collector, score: number, inHand: number, blanked: number): void {
    const value = score + collector.keepValues[inHand]!;
    if (value >= collector.threshold) collector.add(this.#play(score, blanked), value);
  }

  #play(score: number, blanked: number): ScoredPlay {
    const { letter, code, row, col, firstDown } = this.#lanes;
    const start = this.#start;
    const spelling = this.#spellings[this.#end - start]!;
    for (let square = start, tile = 0; square < this.#end; square++) {
      if (letter[square] === 0) {
        const codes = (blanked & (1 << tile++)) === 0 ? this.#upperCodes : this.#lowerCodes;
        spelling[square - start] = codes[this.laid[square]!]!;
      } else {
        spelling[square - start] = code[square]!;
      }
    }
    const word = String.fromCharCode(...spelling);
    const direction = start < firstDown ? 'across' : 'down';
    return { kind: 'play', row: row[start]!, col: col[start]!, direction, word, score };
  }
}
