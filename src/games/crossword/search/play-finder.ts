// oxlint-disable no-non-null-assertion -- indexes are squares, letters, or sets of at most seven slots
import { filterBits, type Anagrams } from '../lexicon/anagrams.js';
import { compiledOf, type Lexicon } from '../lexicon/lexicon.js';
import type { Equipment } from '../rules/equipment.js';
import type { Board, ScoredPlay } from '../types.js';
import { AllPlays, BestPlays, type Collector, type RankedPlay } from './collector.js';
import { Lanes, OUT_OF_REACH } from './lanes.js';
import { Letters } from './letters.js';
import { RackSlots, SLOT_SETS, type KeepValues } from './rack-slots.js';
import { Span } from './span.js';
import { WordLayer } from './word-layer.js';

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
    const { start, end, tileCount, key, factor, baseScore, extraCounts } = this.#span;
    const {
      choices,
      choiceCount,
      restValue,
      mostPoints,
      points,
      topPoints,
      blankCount,
      key: keys,
    } = this.#rack;
    const mostScored = baseScore + mostPoints[tileCount]! * factor + mostPoints[1]! * extraCounts;
    const words = this.#words[end - start]!;
    const { filter, filterShift } = words;
    const { threshold } = this.#layer.collector;

    const endOfChoices = tileCount * SLOT_SETS + choiceCount[tileCount]!;
    for (let choice = tileCount * SLOT_SETS; choice < endOfChoices; choice++) {
      const slots = choices[choice]!;
      const rest = restValue[slots]!;
      if (mostScored + rest <= threshold) return;
      if ((slots & neededSlots) === 0) continue;
      if (baseScore + points[slots]! * factor + topPoints[slots]! * extraCounts + rest <= threshold)
        continue;
      const sum = (key + keys[slots]!) | 0;
      if (blankCount[slots] !== 0) this.#searchWithBlanks(words, sum, slots);
      else if ((~filter[sum >>> filterShift]! & filterBits(sum)) === 0)
        this.#layAnagrams(words, sum, slots);
    }
  }

  #searchWithBlanks(words: Anagrams, key: number, slots: number): void {
    const blankKeys = this.#letters.blankKeys[this.#rack.blankCount[slots]! - 1];
    if (!blankKeys) {
      this.#layEachWord(words, slots);
      return;
    }
    const { filter, filterShift } = words;
    for (let at = 0; at < blankKeys.length; at++) {
      const sum = (key + blankKeys[at]!) | 0;
      if ((~filter[sum >>> filterShift]! & filterBits(sum)) === 0)
        this.#layAnagrams(words, sum, slots);
    }
  }

  #layAnagrams(words: Anagrams, key: number, slots: number): void {
    for (let word = words.first(key); word >= 0; word = words.next(word)) {
      this.#layer.lay(words.letters, word * words.length, slots);
    }
  }

  /** With three blanks or more, this is about as quick as trying each set of letters. */
  #layEachWord({ letters, length }: Anagrams, slots: number): void {
    for (let offset = 0; offset < letters.length; offset += length) {
      this.#layer.lay(letters, offset, slots);
    }
  }
}
