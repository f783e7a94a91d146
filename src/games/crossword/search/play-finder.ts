// oxlint-disable no-non-null-assertion -- indexes are squares, letters, or sets of at most seven slots
import { filterBits, type Anagrams } from '../lexicon/anagrams.js';
import { compiledOf, type Lexicon } from '../lexicon/lexicon.js';
import type { Equipment } from '../rules/equipment.js';
import type { Board, ScoredPlay } from '../types.js';
import { AllPlays, BestPlays, type Collector, type RankedPlay } from './collector.js';
import { Lanes, OUT_OF_REACH } from './lanes.js';
import { Letters } from './letters.js';
import { CHOICES_IN_MASK, OpenChoices } from './open-choices.js';
import { RackSlots, SLOT_SETS, type KeepValues } from './rack-slots.js';
import { Span } from './span.js';
import { WordLayer } from './word-layer.js';

/**
 * The move generator. For each span of squares, and each choice of tiles that would fill it, it
 * looks up the anagrams of those tiles with the ones on the span. A search for the best plays
 * skips any span or choice that could not match what it has, even if every order were a word.
 */
export class PlayFinder {
  readonly #words: readonly Anagrams[];
  readonly #letters: Letters;
  readonly #lanes: Lanes;
  readonly #rack: RackSlots;
  readonly #span: Span;
  readonly #layer: WordLayer;
  readonly #open: OpenChoices;
  /** The slots whose tiles may go on each square. */
  readonly #slotsAllowed: Uint8Array;

  constructor(equipment: Equipment, lexicon: Lexicon) {
    const { alphabet, words } = compiledOf(lexicon);
    this.#words = words;
    this.#letters = new Letters(equipment, alphabet);
    this.#lanes = new Lanes(equipment, this.#letters, words);
    this.#rack = new RackSlots(this.#letters);
    this.#span = new Span(this.#lanes);
    this.#layer = new WordLayer(this.#lanes, this.#letters, this.#rack, this.#span);
    this.#open = new OpenChoices(this.#lanes.letter.length);
    this.#slotsAllowed = new Uint8Array(this.#lanes.letter.length);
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
    this.#open.reopenAll();
    this.#lanes.load(board);
    this.#rack.load(rack, keepValues);
    const { allowed, crossFactor, tilesToJoin } = this.#lanes;
    const slotsAllowed = this.#slotsAllowed;
    const wholeRack = (1 << rack.length) - 1;
    for (let square = 1; square < tilesToJoin.length; square++) {
      if (tilesToJoin[square] === OUT_OF_REACH) slotsAllowed[square] = 0;
      else if (crossFactor[square] === 0) slotsAllowed[square] = wholeRack;
      else slotsAllowed[square] = this.#rack.slotsFor(allowed, square);
    }
    // A blank makes much work, but often plays the whole rack, and that rules out most of the rest.
    const mostTiles = this.#rack.blanks === 0 ? rack.length : rack.length - 1;
    if (mostTiles < rack.length) this.#searchBoard(rack.length, rack.length);
    this.#searchBoard(1, mostTiles);
  }

  #searchBoard(fewestTiles: number, mostTiles: number): void {
    const { tilesToJoin, crossFactor, firstDown } = this.#lanes;
    const slotsAllowed = this.#slotsAllowed;
    const span = this.#span;
    for (let first = 1; first < tilesToJoin.length; first++) {
      if (tilesToJoin[first]! > mostTiles) continue;
      // One tile that makes a word each way is one play, which is found going across.
      const toJoin = first >= firstDown && crossFactor[first] !== 0 ? 2 : tilesToJoin[first]!;
      let fewestSlots = SLOT_SETS - 1;
      span.beginAt(first);
      while (span.tileCount < mostTiles && slotsAllowed[span.end] !== 0) {
        const slots = slotsAllowed[span.end]!;
        if (this.#rack.tileCount[slots]! < this.#rack.tileCount[fewestSlots]!) fewestSlots = slots;
        span.grow();
        if (span.tileCount >= toJoin && span.tileCount >= fewestTiles)
          this.#searchSpan(fewestSlots);
      }
    }
  }

  /** A choice of tiles needs one of `neededSlots`, which are all that fit the tightest square. */
  #searchSpan(neededSlots: number): void {
    const span = this.#span;
    const { tileCount, factor, baseScore, extraCounts } = span;
    const { choices, choiceCount, restValue, mostPoints, points, topPoints } = this.#rack;
    const { threshold } = this.#layer.collector;
    const mostScored = baseScore + mostPoints[tileCount]! * factor + mostPoints[1]! * extraCounts;
    if (mostScored + restValue[choices[tileCount * SLOT_SETS]!]! < threshold) return;

    const words = this.#words[span.end - span.start]!;
    const { masks } = this.#open;
    const index = this.#open.indexFor(span, this.#lanes.letter, choiceCount[tileCount]!);
    for (let half = 0; half < 2; half++) {
      const firstChoice = tileCount * SLOT_SETS + half * CHOICES_IN_MASK;
      for (let open = masks[index + half]!; open !== 0; open &= open - 1) {
        const bit = open & -open;
        const slots = choices[firstChoice + 31 - Math.clz32(bit)]!;
        const rest = restValue[slots]!;
        if (mostScored + rest < threshold) return;
        const most = baseScore + points[slots]! * factor + topPoints[slots]! * extraCounts;
        if ((slots & neededSlots) === 0 || most + rest < threshold) continue;
        if (!this.#searchChoice(words, slots)) masks[index + half]! ^= bit;
      }
    }
  }

  /** Returns whether the tiles may have an anagram with those on the span, fitting or not. */
  #searchChoice(words: Anagrams, slots: number): boolean {
    const key = (this.#span.key + this.#rack.key[slots]!) | 0;
    const blanks = this.#rack.blankCount[slots]!;
    if (blanks !== 0) return this.#searchWithBlanks(words, key, slots, blanks);
    const mayHave = (~words.filter[key >>> words.filterShift]! & filterBits(key)) === 0;
    return mayHave && this.#layAnagrams(words, key, slots);
  }

  #searchWithBlanks(words: Anagrams, key: number, slots: number, blanks: number): boolean {
    const blankKeys = this.#letters.blankKeys[blanks - 1];
    if (!blankKeys) {
      this.#layEachWord(words, slots);
      return true;
    }
    const { filter, filterShift } = words;
    let isFound = false;
    for (let at = 0; at < blankKeys.length; at++) {
      const sum = (key + blankKeys[at]!) | 0;
      if ((~filter[sum >>> filterShift]! & filterBits(sum)) !== 0) continue;
      if (this.#layAnagrams(words, sum, slots)) isFound = true;
    }
    return isFound;
  }

  #layAnagrams(words: Anagrams, key: number, slots: number): boolean {
    const first = words.first(key);
    for (let word = first; word >= 0; word = words.next(word)) {
      this.#layer.lay(words.letters, word * words.length, slots);
    }
    return first >= 0;
  }

  /** With three blanks or more, this is about as quick as trying each set of letters. */
  #layEachWord({ letters, length }: Anagrams, slots: number): void {
    for (let offset = 0; offset < letters.length; offset += length) {
      this.#layer.lay(letters, offset, slots);
    }
  }
}
