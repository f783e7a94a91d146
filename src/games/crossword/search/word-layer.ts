// oxlint-disable no-non-null-assertion -- indexes are squares, letters, or counts of rack tiles
import { LONGEST_WORD } from '../lexicon/anagrams.js';
import { RACK_SIZE } from '../rules/standard.js';
import type { ScoredPlay } from '../types.js';
import { withoutLowestBit } from './bits.js';
import { AllPlays, type Collector } from './collector.js';
import { hasLetter, type Lanes } from './lanes.js';
import type { Letters } from './letters.js';
import type { RackSlots } from './rack-slots.js';
import type { Span } from './span.js';

/** Lays a word on a span with some tiles of the rack, in each way that their blanks allow. */
export class WordLayer {
  collector: Collector = new AllPlays();

  readonly #lanes: Lanes;
  readonly #letters: Letters;
  readonly #rack: RackSlots;
  readonly #span: Span;
  /** The letter that the word puts on each square, and the code of the tile that it does so with. */
  readonly #laid: Uint8Array;
  readonly #laidCodes: Uint16Array;
  /** Room for the character codes of a word of each length, so that it is made in one step. */
  readonly #spellings = Array.from({ length: LONGEST_WORD + 1 }, (_, length) =>
    Array.from({ length }, () => 0),
  );
  readonly #orderBase: number;
  #slots = 0;

  constructor(lanes: Lanes, letters: Letters, rack: RackSlots, span: Span) {
    this.#lanes = lanes;
    this.#letters = letters;
    this.#rack = rack;
    this.#span = span;
    this.#orderBase = Math.max(...letters.all) + 1;
    this.#laid = new Uint8Array(lanes.letter.length);
    this.#laidCodes = new Uint16Array(lanes.letter.length);
  }

  /** Offers the plays of the word at `offset` in `letters` that use exactly the tiles in `slots`. */
  lay(letters: Uint8Array, offset: number, slots: number): void {
    const { start, end } = this.#span;
    const { allowed } = this.#lanes;
    for (let square = start; square < end; square++) {
      const letter = letters[offset + square - start]!;
      if (!hasLetter(allowed, square, letter)) return;
      this.#laid[square] = letter;
    }
    this.#slots = slots;
    this.#layFrom(0, slots, this.#span.baseScore);
  }

  #layFrom(tile: number, inHand: number, score: number): void {
    if (inHand === 0) {
      const value = score + this.#rack.restValue[this.#slots]!;
      if (value < this.collector.threshold) return;
      this.collector.add({ move: this.#play(score), value, order: this.#order() });
      return;
    }
    const square = this.#span.emptySquares[tile]!;
    const letter = this.#laid[square]!;
    const natural = inHand & this.#rack.slotsOf[letter]!;
    const blanks = inHand & this.#rack.blanks;
    if (natural !== 0) {
      const worth = this.#letters.points[letter]! * this.#span.countAt(square);
      this.#laidCodes[square] = this.#letters.tileCodes[letter]!;
      this.#layFrom(tile + 1, withoutOneOf(inHand, natural), score + worth);
    }
    if (blanks !== 0) {
      this.#laidCodes[square] = this.#letters.blankCodes[letter]!;
      this.#layFrom(tile + 1, withoutOneOf(inHand, blanks), score);
    }
  }

  /**
   * Equal plays go by the square where they join the board, then by their new letters from there
   * backwards, and then forwards. A seed's game between bots depends on this, so it must not change.
   */
  #order(): number {
    const { emptySquares, tileCount } = this.#span;
    const backwards = this.#lanes.tilesToJoin[emptySquares[0]!]!;
    const base = this.#orderBase;
    let order = emptySquares[backwards - 1]!;
    for (let tile = backwards - 1; tile >= 0; tile--)
      order = order * base + this.#laid[emptySquares[tile]!]!;
    order *= base;
    for (let tile = backwards; tile < RACK_SIZE; tile++) {
      order = order * base + (tile < tileCount ? this.#laid[emptySquares[tile]!]! : 0);
    }
    return order;
  }

  #play(score: number): ScoredPlay {
    const { letter, code, row, col, firstDown } = this.#lanes;
    const { start, end } = this.#span;
    const spelling = this.#spellings[end - start]!;
    for (let square = start; square < end; square++) {
      spelling[square - start] = letter[square] === 0 ? this.#laidCodes[square]! : code[square]!;
    }
    const word = String.fromCharCode(...spelling);
    const direction = start < firstDown ? 'across' : 'down';
    return { kind: 'play', row: row[start]!, col: col[start]!, direction, word, score };
  }
}

function withoutOneOf(inHand: number, slots: number): number {
  return (inHand ^ slots) | withoutLowestBit(slots);
}
