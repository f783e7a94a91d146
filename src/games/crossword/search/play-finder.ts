// oxlint-disable no-non-null-assertion -- indexes are squares, letters, or sets of at most seven slots
import { filterBits, type Anagrams } from '../lexicon/anagrams.js';
import type { CompiledLexicon } from '../lexicon/binary.js';
import type { Equipment } from '../rules/equipment.js';
import type { Board, ScoredPlay } from '../types.js';
import { AllPlays, BestPlays, type Collector, type RankedPlay } from './collector.js';
import { CHOICES_IN_MASK, END_OF_LIST, EVERY_CHOICE, FoundWords } from './found-words.js';
import { hasLetter, Lanes, OUT_OF_REACH } from './lanes.js';
import { Letters } from './letters.js';
import { RackSlots, SLOT_SETS, type KeepValues } from './rack-slots.js';
import { Span } from './span.js';
import { WordLayer } from './word-layer.js';

/** A bound adds the same fractions as a play's value in another order, so it may be a hair lower. */
const ROUNDING = 1e-9;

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
  readonly #found = new FoundWords();
  readonly #allPlays = new AllPlays();
  /** The slots whose tiles may go on each square. */
  readonly #slotsAllowed: Uint8Array;
  #lastPlainRack: string | undefined;

  constructor(equipment: Equipment, { alphabet, words }: CompiledLexicon) {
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
    this.#search(this.#allPlays, board, rack);
    return this.#allPlays.take();
  }

  /** The `count` plays whose score plus the value of the tiles kept is highest, best first. */
  best(board: Board, rack: string, count: number, keepValues?: KeepValues): RankedPlay[] {
    const collector = new BestPlays(count);
    this.#search(collector, board, rack, keepValues);
    return collector.ranked();
  }

  #search(collector: Collector, board: Board, rack: string, keepValues?: KeepValues): void {
    this.#layer.collector = collector;
    // Keep values put the choices of tiles in an order of their own.
    const hasSameChoices = !keepValues && rack === this.#lastPlainRack;
    this.#lastPlainRack = keepValues ? undefined : rack;
    if (!hasSameChoices) this.#rack.load(rack, keepValues);
    this.#found.begin(hasSameChoices);
    this.#lanes.load(board);
    const { allowed, crossFactor, joining, tilesToJoin } = this.#lanes;
    const slotsAllowed = this.#slotsAllowed;
    const wholeRack = (1 << rack.length) - 1;
    for (let square = 1; square < tilesToJoin.length; square++) {
      if (tilesToJoin[square] === OUT_OF_REACH) slotsAllowed[square] = 0;
      else if (crossFactor[square] === 0 && joining[square] === -1)
        slotsAllowed[square] = wholeRack;
      else slotsAllowed[square] = this.#rack.slotsFor(allowed, square, joining[square]!);
    }
    // A blank makes much work, but often plays the whole rack, and that rules out most of the rest.
    const mostTiles = this.#rack.blanks === 0 ? rack.length : rack.length - 1;
    if (mostTiles < rack.length) this.#searchBoard(rack.length, rack.length);
    this.#searchBoard(1, mostTiles);
  }

  #searchBoard(fewestTiles: number, mostTiles: number): void {
    const { tilesToJoin, crossFactor, firstDown } = this.#lanes;
    const { tileCount: sizeOf } = this.#rack;
    const slotsAllowed = this.#slotsAllowed;
    const span = this.#span;
    const listsAll = this.#layer.collector === this.#allPlays && this.#canLookUp(this.#rack.blanks);
    for (let first = 1; first < tilesToJoin.length; first++) {
      if (tilesToJoin[first]! > mostTiles || slotsAllowed[first] === 0) continue;
      // One tile that makes a word each way is one play, which is found going across.
      const toJoin = first >= firstDown && crossFactor[first] !== 0 ? 2 : tilesToJoin[first]!;
      let tightest = first;
      // The slots that may go on the tightest square, and on the next tightest.
      let needs = SLOT_SETS - 1;
      let alsoNeeds = SLOT_SETS - 1;
      span.beginAt(first);
      while (span.tileCount < mostTiles && slotsAllowed[span.end] !== 0) {
        const slots = slotsAllowed[span.end]!;
        if (sizeOf[slots]! < sizeOf[needs]!) {
          tightest = span.end;
          alsoNeeds = needs;
          needs = slots;
        } else if (sizeOf[slots]! < sizeOf[alsoNeeds]!) alsoNeeds = slots;
        span.grow();
        if (span.tileCount < toJoin || span.tileCount < fewestTiles) continue;
        if (listsAll) this.#listSpan(tightest);
        else this.#searchSpan(tightest, alsoNeeds);
      }
    }
  }

  /** With nothing to skip, one list for all the choices saves going through them for each span. */
  #listSpan(tightest: number): void {
    const span = this.#span;
    const found = this.#found;
    const words = this.#words[span.end - span.start]!;
    const count = this.#rack.choiceCount[span.tileCount]!;
    const mask = found.indexFor(span, this.#rack, words);
    if ((found.listed[mask]! & (1 << EVERY_CHOICE)) === 0) {
      const { choices } = this.#rack;
      const first = found.size;
      for (let at = 0; at < count; at++)
        this.#findWords(words, choices[span.tileCount * SLOT_SETS + at]!);
      found.endList(mask, EVERY_CHOICE, first);
    }
    this.#layWords(words, found.listOf(mask, EVERY_CHOICE), tightest);
  }

  /** `tightest` is the empty square of the span that allows the fewest tiles, and `alsoNeeded` the slots that suit another. */
  #searchSpan(tightest: number, alsoNeeded: number): void {
    const span = this.#span;
    const { tileCount, factor, baseScore, extraCounts } = span;
    const { choices, restValue, mostPoints, points, topPoints } = this.#rack;
    const { threshold } = this.#layer.collector;
    // The tightest square often allows only cheap tiles, so what it adds is bounded apart.
    const neededSlots = this.#slotsAllowed[tightest]!;
    const tightCounts = span.countAt(tightest) - factor;
    const otherCounts = extraCounts - tightCounts;
    const mostExtra = topPoints[neededSlots]! * tightCounts + mostPoints[1]! * otherCounts;
    if (baseScore + mostExtra + this.#rack.bestValue(tileCount, factor) < threshold - ROUNDING)
      return;

    const mostScored = baseScore + mostPoints[tileCount]! * factor + mostExtra;
    const words = this.#words[span.end - span.start]!;
    const found = this.#found;
    const index = found.indexFor(span, this.#rack, words);
    for (let half = 0; half < 2; half++) {
      const mask = index + half;
      const firstChoice = tileCount * SLOT_SETS + half * CHOICES_IN_MASK;
      for (let open = found.open[mask]!; open !== 0; open &= open - 1) {
        const choice = 31 - Math.clz32(open & -open);
        const slots = choices[firstChoice + choice]!;
        const rest = restValue[slots]!;
        if (mostScored + rest < threshold) return;
        const extra =
          topPoints[slots & neededSlots]! * tightCounts + topPoints[slots]! * otherCounts;
        if (baseScore + points[slots]! * factor + extra + rest < threshold) continue;
        if ((slots & neededSlots) === 0 || (slots & alsoNeeded) === 0) continue;
        if ((found.listed[mask]! & (1 << choice)) === 0) {
          if (!this.#canLookUp(slots)) {
            this.#layEachWord(words, slots);
            continue;
          }
          const first = found.size;
          this.#findWords(words, slots);
          if (found.size === first) {
            found.open[mask]! ^= 1 << choice;
            continue;
          }
          found.endList(mask, choice, first);
        }
        this.#layWords(words, found.listOf(mask, choice), tightest);
      }
    }
  }

  #canLookUp(slots: number): boolean {
    return this.#rack.blankCount[slots]! <= this.#letters.blankKeys.length;
  }

  /** Most of the words fail on a tile that is played through, or else on the tightest square. */
  #layWords({ letters }: Anagrams, list: number, tightest: number): void {
    const test = this.#span.firstFilled || tightest;
    const { pool } = this.#found;
    const { allowed } = this.#lanes;
    const place = test - this.#span.start;
    for (let at = list; pool[at] !== END_OF_LIST; at += 2) {
      const offset = pool[at]!;
      if (hasLetter(allowed, test, letters[offset + place]!))
        this.#layer.lay(letters, offset, pool[at + 1]!);
    }
  }

  /** Lists the anagrams of some tiles with those on the span, whether or not they fit it. */
  #findWords(words: Anagrams, slots: number): void {
    const key = (this.#span.key + this.#rack.key[slots]!) | 0;
    if ((slots & this.#rack.blanks) !== 0) this.#findWithBlanks(words, key, slots);
    else this.#addAnagrams(words, key, slots);
  }

  #findWithBlanks(words: Anagrams, key: number, slots: number): void {
    const blankKeys = this.#letters.blankKeys[this.#rack.blankCount[slots]! - 1]!;
    const { filter, filterShift } = words;
    for (let at = 0; at < blankKeys.length; at++) {
      const sum = (key + blankKeys[at]!) | 0;
      if ((~filter[sum >>> filterShift]! & filterBits(sum)) === 0)
        this.#addAnagrams(words, sum, slots);
    }
  }

  #addAnagrams(words: Anagrams, key: number, slots: number): void {
    for (let word = words.first(key); word >= 0; word = words.next(word)) {
      this.#found.add(word * words.length, slots);
    }
  }

  /** With three blanks or more, this is about as quick as trying each set of letters. */
  #layEachWord({ letters, length }: Anagrams, slots: number): void {
    for (let offset = 0; offset < letters.length; offset += length) {
      this.#layer.lay(letters, offset, slots);
    }
  }
}
