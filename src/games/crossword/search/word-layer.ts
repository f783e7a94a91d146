// oxlint-disable no-non-null-assertion -- indexes are squares, letters, or counts of rack tiles
import { LONGEST_WORD } from '../lexicon/anagrams.js';
import { RACK_SIZE, type ScoredPlay } from '../types.js';
import { withoutLowestBit, type Letters } from './letters.js';
import { BestPlays, type Collector } from './collector.js';
import { hasLetter, type Lanes } from './lanes.js';
import type { RackSlots } from './rack-slots.js';
import type { Span } from './span.js';

/** Lays a word on a span with some tiles of the rack, in each way that their blanks allow. */
export class WordLayer {
  collector: Collector = new BestPlays(1);

  readonly #lanes: Lanes;
  readonly #letters: Letters;
  readonly #rack: RackSlots;
  readonly #span: Span;
  /** The letter of each new tile. */
  readonly #laid = new Uint8Array(RACK_SIZE);
  /** Room for the character codes of a word of each length, so that it is made in one step. */
  readonly #spellings = Array.from({ length: LONGEST_WORD + 1 }, (_, length) =>
    Array.from({ length }, () => 0),
  );
  readonly #orderBase: number;
  #slots = 0;
  /** A bit for each new tile whose letter may come again in a later one. */
  #repeated = 0;

  constructor(lanes: Lanes, letters: Letters, rack: RackSlots, span: Span) {
    this.#lanes = lanes;
    this.#letters = letters;
    this.#rack = rack;
    this.#span = span;
    this.#orderBase = Math.max(...letters.all) + 1;
  }

  /** Offers the plays of the word at `offset` in `letters` that use exactly the tiles in `slots`. */
  lay(letters: Uint8Array, offset: number, slots: number): void {
    const { start, end } = this.#span;
    const { allowed, letter: onBoard } = this.#lanes;
    const laid = this.#laid;
    let tile = this.#span.tileCount;
    let later = 0;
    let repeated = 0;
    for (let square = end - 1; square >= start; square--) {
      const letter = letters[offset + square - start]!;
      if (!hasLetter(allowed, square, letter)) return;
      if (onBoard[square] !== 0) continue;
      laid[--tile] = letter;
      repeated |= ((later >> letter) & 1) << tile;
      later |= 1 << letter;
    }
    this.#slots = slots;
    this.#repeated = repeated;
    this.#layFrom(0, slots, this.#span.baseScore, 0);
  }

  /** `blanked` has a bit for each tile before `first` that is a blank, with the first tile highest. */
  #layFrom(first: number, slots: number, scoreSoFar: number, blankedSoFar: number): void {
    const { slotsOf, blanks } = this.#rack;
    const { points } = this.#letters;
    const laid = this.#laid;
    const span = this.#span;
    let inHand = slots;
    let score = scoreSoFar;
    let blanked = blankedSoFar;
    for (let tile = first; inHand !== 0; tile++) {
      const letter = laid[tile]!;
      const natural = inHand & slotsOf[letter]!;
      const blank = inHand & blanks;
      blanked *= 2;
      if (natural !== 0) {
        // Every tile must be laid, so a blank can go here only if this one has a later place.
        if (blank !== 0 && (this.#repeated & (1 << tile)) !== 0)
          this.#layFrom(tile + 1, withoutOneOf(inHand, blank), score, blanked + 1);
        inHand = withoutOneOf(inHand, natural);
        score += points[letter]! * span.countAt(span.emptySquares[tile]!);
      } else if (blank !== 0) {
        inHand = withoutOneOf(inHand, blank);
        blanked++;
      } else return;
    }
    const value = score + this.#rack.restValue[this.#slots]!;
    if (value < this.collector.threshold) return;
    this.collector.add(this.#play(score, blanked), value, this.#order(), blanked);
  }

  /**
   * Equal plays go by the square where they join the board, then by their new letters from there
   * backwards, and then forwards. A seed's game between bots depends on this, so it must not change.
   */
  #order(): number {
    const { emptySquares, tileCount } = this.#span;
    const backwards = this.#lanes.tilesToJoin[emptySquares[0]!]!;
    const base = this.#orderBase;
    const laid = this.#laid;
    let order = emptySquares[backwards - 1]!;
    for (let tile = backwards - 1; tile >= 0; tile--) order = order * base + laid[tile]!;
    order *= base;
    for (let tile = backwards; tile < RACK_SIZE; tile++) {
      order = order * base + (tile < tileCount ? laid[tile]! : 0);
    }
    return order;
  }

  #play(score: number, blanked: number): ScoredPlay {
    const { letter, code, row, col, firstDown } = this.#lanes;
    const { start, end } = this.#span;
    const spelling = this.#spellings[end - start]!;
    const { tileCodes, blankCodes } = this.#letters;
    const laid = this.#laid;
    let tile = this.#span.tileCount;
    for (let square = end - 1, blanks = blanked; square >= start; square--) {
      if (letter[square] === 0) {
        const laidLetter = laid[--tile]!;
        spelling[square - start] =
          (blanks & 1) === 0 ? tileCodes[laidLetter]! : blankCodes[laidLetter]!;
        blanks >>= 1;
      } else spelling[square - start] = code[square]!;
    }
    const word = String.fromCharCode(...spelling);
    const direction = start < firstDown ? 'across' : 'down';
    return { kind: 'play', row: row[start]!, col: col[start]!, direction, word, score };
  }
}

function withoutOneOf(inHand: number, slots: number): number {
  return (inHand ^ slots) | withoutLowestBit(slots);
}
