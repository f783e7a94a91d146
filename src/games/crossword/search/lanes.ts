// oxlint-disable no-non-null-assertion -- the walls keep every index inside the arrays
import {
  filterBits,
  keyOf,
  LETTER_KEYS,
  LONGEST_WORD,
  type Anagrams,
} from '../lexicon/anagrams.js';
import { Neighbours } from '../lexicon/neighbours.js';
import type { Equipment } from '../rules/equipment.js';
import { MAX_LETTERS } from '../tiles/alphabet.js';
import type { Board } from '../types.js';
import type { Letters } from './letters.js';

/** Marks a wall or a tile, where no play begins. */
export const OUT_OF_REACH = 100;

/**
 * The board as the generator reads it: every row and then every column, end to end in one line,
 * with a wall between each and the next. A wall is an empty square that no letter may go on, so
 * the generator needs no bounds checks and treats both directions alike.
 */
export class Lanes {
  /** The number of the letter on each square, or 0. */
  readonly letter: Uint8Array;
  /** The character code and the face value of that tile. */
  readonly code: Uint16Array;
  readonly points: Int32Array;
  /**
   * The letters that a word may have on each square, as two 32-bit masks: that of the tile there,
   * or those that make a word across the lane, or all where none is made.
   */
  readonly allowed: Int32Array;
  /** For an empty square, the letters that might join the tiles beside it in its own lane. */
  readonly joining: Int32Array;
  /** The face value of the tiles in the word across the lane. */
  readonly crossPoints: Int32Array;
  /** How many times that word counts, which is 0 where none is made. */
  readonly crossFactor: Uint8Array;
  /** How many tiles a play that begins on an empty square must lay to join the board. */
  readonly tilesToJoin: Uint8Array;

  readonly letterFactor: Uint8Array;
  readonly wordFactor: Uint8Array;
  readonly row: Uint8Array;
  readonly col: Uint8Array;
  /** The squares from here on belong to columns. */
  readonly firstDown: number;

  readonly #letters: Letters;
  readonly #words: readonly Anagrams[];
  readonly #neighbours: Neighbours;
  /** The same square in the lane that crosses this one, or 0 for a wall. */
  readonly #twin: Int32Array;
  readonly #centre: number;
  readonly #rowStride: number;
  readonly #anyLetter = new Int32Array(2);
  /** For each letter, the set that makes a word after it, and then the set that does before it. */
  readonly #pairs = new Int32Array(4 * (MAX_LETTERS + 1));
  readonly #crossWord = new Uint8Array(LONGEST_WORD);
  #loaded: Board;
  #tileCount = 0;

  constructor(equipment: Equipment, letters: Letters, words: readonly Anagrams[]) {
    const { rows, cols, layout } = equipment;
    this.#letters = letters;
    this.#words = words;
    this.#neighbours = Neighbours.of(words);
    this.#loaded = equipment.emptyBoard;
    this.#rowStride = cols + 1;
    this.#centre = this.#acrossSquare(layout.centre.row, layout.centre.col);
    this.firstDown = this.#acrossSquare(rows, 0);

    const length = this.firstDown + cols * (rows + 1);
    this.letter = new Uint8Array(length);
    this.code = new Uint16Array(length);
    this.points = new Int32Array(length);
    this.allowed = new Int32Array(2 * length);
    this.joining = new Int32Array(length).fill(-1);
    this.crossPoints = new Int32Array(length);
    this.crossFactor = new Uint8Array(length);
    this.tilesToJoin = new Uint8Array(length).fill(OUT_OF_REACH);
    this.letterFactor = new Uint8Array(length);
    this.wordFactor = new Uint8Array(length);
    this.row = new Uint8Array(length);
    this.col = new Uint8Array(length);
    this.#twin = new Int32Array(length);
    for (const letter of letters.all) addLetter(this.#anyLetter, 0, letter);
    const { letters: pairs } = words[2]!;
    for (let at = 0; at < pairs.length; at++) {
      const other = pairs[at ^ 1]!;
      if (letters.all.includes(other)) addLetter(this.#pairs, 2 * pairs[at]! + (at & 1), other);
    }
    for (let row = 0; row < rows; row++) {
      for (let col = 0; col < cols; col++) this.#layOut(equipment, row, col);
    }
  }

  /** One board is mostly like the last, so only what its changes touch is worked out again. */
  load(board: Board): void {
    const changed: number[] = [];
    for (let row = 0; row < board.length; row++) {
      const tiles = board[row]!;
      const before = this.#loaded[row]!;
      if (tiles === before) continue;
      for (let col = 0; col < tiles.length; col++) {
        if (tiles.charCodeAt(col) === before.charCodeAt(col)) continue;
        const across = this.#put(tiles, row, col);
        changed.push(across, this.#twin[across]!);
      }
    }
    this.#loaded = board.slice();

    // Rows and then columns, as the tiles of one word all have the same ends, which need one look.
    for (let offset = 0; offset < 2; offset++) {
      let lastBefore = 0;
      let lastAfter = 0;
      for (let at = offset; at < changed.length; at += 2) {
        const square = changed[at]!;
        const before = this.runStart(square) - 1;
        const after = this.#runEnd(square);
        this.#crossCheck(square);
        if (before !== lastBefore) this.#crossCheck(before);
        if (after !== lastAfter) this.#crossCheck(after);
        lastBefore = before;
        lastAfter = after;
      }
    }
    this.#measureReach();
  }

  /** The first square of the run of tiles that ends just before `square`. */
  runStart(square: number): number {
    let start = square;
    while (this.letter[start - 1] !== 0) start--;
    return start;
  }

  /** The first empty square after `square`. */
  #runEnd(square: number): number {
    let end = square + 1;
    while (this.letter[end] !== 0) end++;
    return end;
  }

  #acrossSquare(row: number, col: number): number {
    return 1 + row * this.#rowStride + col;
  }

  #layOut(equipment: Equipment, row: number, col: number): void {
    const across = this.#acrossSquare(row, col);
    const down = this.firstDown + col * (equipment.rows + 1) + row;
    const premium = equipment.premiumAt({ row, col });
    for (const square of [across, down]) {
      this.#twin[square] = square === across ? down : across;
      this.row[square] = row;
      this.col[square] = col;
      this.letterFactor[square] = premium?.letter ?? 1;
      this.wordFactor[square] = premium?.word ?? 1;
      this.allowed.set(this.#anyLetter, 2 * square);
    }
  }

  /** Copies a tile, or the lack of one, from its row. Returns its square there. */
  #put(tiles: string, row: number, col: number): number {
    const { points, tileCodes } = this.#letters;
    const across = this.#acrossSquare(row, col);
    const down = this.#twin[across]!;
    const letter = this.#letters.at(tiles, col);
    const code = tiles.charCodeAt(col);
    this.#tileCount += Math.sign(letter) - Math.sign(this.letter[across]!);
    this.letter[across] = this.letter[down] = letter;
    this.code[across] = this.code[down] = code;
    this.points[across] = this.points[down] = code === tileCodes[letter] ? points[letter]! : 0;
    return across;
  }

  /** Works out what the tiles beside `square` in its lane mean for it and for its twin. */
  #crossCheck(square: number): void {
    const { letter, allowed } = this;
    const twin = this.#twin[square]!;
    if (twin === 0) return;
    const start = this.runStart(square);
    const length = this.#runEnd(square) - start;
    this.crossFactor[twin] = length > 1 ? this.wordFactor[twin]! : 0;
    allowed[2 * twin] = allowed[2 * twin + 1] = 0;
    this.joining[square] =
      this.#neighbours.after(letter, start, square) &
      this.#neighbours.before(letter, square + 1, start + length);
    if (letter[square] !== 0) addLetter(allowed, twin, letter[square]!);
    else if (length > 2) this.#tryLetters(square, start, length);
    else if (length === 2) this.#pairWith(square, start === square ? square + 1 : start);
    else {
      allowed[2 * twin] = this.#anyLetter[0]!;
      allowed[2 * twin + 1] = this.#anyLetter[1]!;
    }
  }

  /** Most squares beside a word touch just one tile, and what goes with that is known beforehand. */
  #pairWith(square: number, tile: number): void {
    const twin = this.#twin[square]!;
    const set = 2 * this.letter[tile]! + (tile > square ? 1 : 0);
    this.crossPoints[twin] = this.points[tile]!;
    this.allowed[2 * twin] = this.#pairs[2 * set]!;
    this.allowed[2 * twin + 1] = this.#pairs[2 * set + 1]!;
  }

  /** Finds what the empty `square` may hold, in the word of `length` squares from `start`. */
  #tryLetters(square: number, start: number, length: number): void {
    const { letter, allowed } = this;
    const twin = this.#twin[square]!;
    const word = this.#crossWord;
    let points = 0;
    for (let at = 0; at < length; at++) {
      word[at] = letter[start + at]!;
      points += this.points[start + at]!;
    }
    this.crossPoints[twin] = points;
    const words = this.#words[length]!;
    const keyWithout = (keyOf(word, 0, length) - LETTER_KEYS[0]!) | 0;
    const { all, blankKeys } = this.#letters;
    const keys = blankKeys[0]!;
    const { filter, filterShift } = words;
    const joining = this.joining[square]!;
    if (joining === 0) return;
    for (let at = 0; at < all.length; at++) {
      if ((joining & (1 << all[at]!)) === 0) continue;
      const key = (keyWithout + keys[at]!) | 0;
      if ((~filter[key >>> filterShift]! & filterBits(key)) !== 0) continue;
      const choice = all[at]!;
      word[square - start] = choice;
      if (!words.has(word, key)) continue;
      addLetter(allowed, twin, choice);
    }
  }

  #measureReach(): void {
    const { letter, crossFactor, tilesToJoin } = this;
    const centre = this.#tileCount === 0 ? this.#centre : -1;
    const twins = this.#twin;
    for (let square = letter.length - 2; square > 0; square--) {
      const twin = twins[square]!;
      const touches = crossFactor[square]! | letter[square - 1]! | letter[square + 1]!;
      if (twin === 0 || letter[square] !== 0) tilesToJoin[square] = OUT_OF_REACH;
      else if (touches !== 0 || square === centre || twin === centre) tilesToJoin[square] = 1;
      else tilesToJoin[square] = Math.min(tilesToJoin[square + 1]!, OUT_OF_REACH - 2) + 1;
    }
  }
}

/** A set of letters is two masks in an array of such pairs. */
function addLetter(sets: Int32Array, set: number, letter: number): void {
  sets[2 * set + (letter >> 5)]! |= 1 << letter;
}

export function hasLetter(sets: Int32Array, set: number, letter: number): boolean {
  return (sets[2 * set + (letter >> 5)]! & (1 << letter)) !== 0;
}
