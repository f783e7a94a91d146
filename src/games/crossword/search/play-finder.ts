// oxlint-disable no-non-null-assertion -- indexes are squares, letters, or sets of at most seven slots
import { LETTER_KEYS, type Anagrams } from '../lexicon/anagrams.js';
import { compiledOf, type Lexicon } from '../lexicon/lexicon.js';
import type { Equipment } from '../rules/equipment.js';
import type { Board, ScoredPlay } from '../types.js';
import { AllPlays, BestPlays, type Collector, type RankedPlay } from './collector.js';
import { Lanes } from './lanes.js';
import { Letters } from './letters.js';
import { RackSlots, SLOT_SETS, type KeepValues } from './rack-slots.js';
import { Span } from './span.js';
import { WordLayer } from './word-layer.js';

/** With more blanks than this, trying each word is about as quick as trying each set of letters. */
const MOST_BLANKS_LOOKED_UP = 2;

/**
 * The move generator. For each span of squares, and each choice of tiles that would fill it, it
 * looks up the anagrams of those tiles with the ones on the span. A search for the best plays
 * skips any span or choice that could not beat what it has, even if every order were a word.
 */
export class PlayFinder {
  readonly #words: readonly Anagrams[];
  readonly #letters: Letters;
  readonly #lanes: Lanes;
  readonly #rack: RackSlots;
  readonly #span: Span;
  readonly #layer: WordLayer;

  constructor(equipment: Equipment, lexicon: Lexicon) {
    const { alphabet, words } = compiledOf(lexicon);
    this.#words = words;
    this.#letters = new Letters(equipment, alphabet);
    this.#lanes = new Lanes(equipment, this.#letters, words);
    this.#rack = new RackSlots(this.#letters);
    this.#span = new Span(this.#lanes);
    this.#layer = new WordLayer(this.#lanes, this.#letters, this.#rack, this.#span);
  }

  /** Every play, highest score first. */
  all(board: Board, rack: string): ScoredPlay[] {
    const collector = new AllPlays();
    this.#search(collector, board, rack);
    return collector.ranked();
  }

  /** The `count` plays whose score plus the value of the tiles kept is highest, best first. */
  best(board: Board, rack: string, count: number, keepValues?: KeepValues): RankedPlay[] {
    const collector = new BestPlays(count);
    this.#search(collector, board, rack, keepValues);
    return collector.ranked();
  }

  #search(collector: Collector, board: Board, rack: string, keepValues?: KeepValues): void {
    this.#layer.collector = collector;
    this.#lanes.load(board);
    this.#rack.load(rack, keepValues);
    const { tilesToJoin } = this.#lanes;
    for (let first = 1; first < tilesToJoin.length; first++) {
      if (tilesToJoin[first]! <= rack.length) this.#searchFrom(first);
    }
  }

  /** Finds the plays whose first new tile is on `first`. */
  #searchFrom(first: number): void {
    const { allowed, tilesToJoin, crossFactor, firstDown } = this.#lanes;
    const span = this.#span;
    // One tile that makes a word each way is one play, which is found going across.
    const fewestTiles = first >= firstDown && crossFactor[first] !== 0 ? 2 : tilesToJoin[first]!;
    span.beginAt(first);
    while (span.tileCount < this.#rack.size && this.#rack.canFill(allowed, span.end)) {
      span.grow();
      if (span.tileCount >= fewestTiles) this.#searchSpan();
    }
  }

  #searchSpan(): void {
    const { start, end, tileCount, key, factor, baseScore, extraCounts } = this.#span;
    const { collector } = this.#layer;
    const rack = this.#rack;
    const mostScored =
      baseScore + rack.mostPoints[tileCount]! * factor + rack.mostPoints[1]! * extraCounts;
    if (mostScored + rack.mostRestValue[tileCount]! <= collector.threshold) return;

    const words = this.#words[end - start]!;
    const firstChoice = tileCount * SLOT_SETS;
    for (let choice = firstChoice; choice < firstChoice + rack.choiceCount[tileCount]!; choice++) {
      const slots = rack.choices[choice]!;
      const most = baseScore + rack.points[slots]! * factor + rack.topPoints[slots]! * extraCounts;
      if (most + rack.restValue[slots]! <= collector.threshold) continue;
      const blanks = rack.blankCount[slots]!;
      const keyWithTiles = (key + rack.key[slots]!) | 0;
      if (blanks === 0) this.#layAnagrams(words, keyWithTiles, slots);
      else if (blanks > MOST_BLANKS_LOOKED_UP) this.#layEachWord(words, slots);
      else this.#chooseBlanks(words, keyWithTiles, slots, blanks, 0);
    }
  }

  /** Tries each set of letters for the blanks, taking them in order from `firstLetter` on. */
  #chooseBlanks(
    words: Anagrams,
    key: number,
    slots: number,
    blanks: number,
    firstLetter: number,
  ): void {
    const { all } = this.#letters;
    for (let letter = firstLetter; letter < all.length; letter++) {
      const keyWithLetter = (key + LETTER_KEYS[all[letter]!]!) | 0;
      if (blanks === 1) this.#layAnagrams(words, keyWithLetter, slots);
      else this.#chooseBlanks(words, keyWithLetter, slots, blanks - 1, letter);
    }
  }

  #layAnagrams(words: Anagrams, key: number, slots: number): void {
    for (let word = words.first(key); word >= 0; word = words.next(word)) {
      this.#layer.lay(words.letters, word * words.length, slots);
    }
  }

  #layEachWord({ letters, length }: Anagrams, slots: number): void {
    for (let offset = 0; offset < letters.length; offset += length) {
      this.#layer.lay(letters, offset, slots);
    }
  }
}
