// oxlint-disable no-non-null-assertion -- the walls keep every index inside the arrays
import type { CompiledLexicon } from '../lexicon/binary.js';
import {
  canEnd,
  follow,
  lowestBit,
  nextLetters,
  NOWHERE,
  tryFollow,
  withoutLowestBit,
} from '../lexicon/graph.js';
import type { Equipment } from '../rules/equipment.js';
import type { Board } from '../types.js';

/**
 * The board as the generator reads it: every row and then every column, end to end in one line,
 * with a wall between each and the next. A wall is an empty square that no letter may go on, so
 * the generator needs no bounds checks and treats both directions alike.
 */
export class Lanes {
  /** The symbol of the tile on each square, or 0. */
  readonly letter: Uint8Array;
  /** The character code and the face value of that tile. */
  readonly code: Uint16Array;
  readonly points: Int32Array;
  /** A mask of the letters that make a word across the lane, or all letters where none is made. */
  readonly allowed: Int32Array;
  /** The face value of the tiles in that word. */
  readonly crossPoints: Int32Array;
  /** How many times that word counts, which is 0 where none is made. */
  readonly crossFactor: Uint8Array;
  /** 1 on an empty square that touches no tile. A play cannot consist of these alone. */
  readonly isOpen: Uint8Array;
  /** The other empty squares, in order. Each play is found from the first of these that it covers. */
  readonly anchors: number[] = [];

  readonly letterFactor: Uint8Array;
  readonly wordFactor: Uint8Array;
  readonly row: Uint8Array;
  readonly col: Uint8Array;
  /** The squares from here on belong to columns. */
  readonly firstDown: number;
  /** The mask of the letters in the tile set. */
  readonly allLetters: number;
  /** The face value of each symbol. */
  readonly pointsByLetter: Int32Array;

  readonly #lexicon: CompiledLexicon;
  /** The same square in the lane that crosses this one, or 0 for a wall. */
  readonly #twin: Int32Array;
  readonly #centre: number;
  readonly #rowStride: number;
  #loaded: Board | undefined;

  constructor(equipment: Equipment, lexicon: CompiledLexicon) {
    const { rows, cols, letters, layout } = equipment;
    this.#lexicon = lexicon;
    this.#rowStride = cols + 1;
    this.#centre = this.#acrossSquare(layout.centre.row, layout.centre.col);
    this.firstDown = this.#acrossSquare(rows, 0);

    const length = this.firstDown + cols * (rows + 1);
    this.letter = new Uint8Array(length);
    this.code = new Uint16Array(length);
    this.points = new Int32Array(length);
    this.allowed = new Int32Array(length);
    this.crossPoints = new Int32Array(length);
    this.crossFactor = new Uint8Array(length);
    this.isOpen = new Uint8Array(length);
    this.letterFactor = new Uint8Array(length);
    this.wordFactor = new Uint8Array(length);
    this.row = new Uint8Array(length);
    this.col = new Uint8Array(length);
    this.#twin = new Int32Array(length);
    for (let row = 0; row < rows; row++) {
      for (let col = 0; col < cols; col++) this.#layOut(equipment, row, col);
    }

    this.pointsByLetter = new Int32Array(lexicon.alphabet.letters.length + 1);
    this.allLetters = 0;
    for (const letter of letters) {
      const symbol = lexicon.alphabet.symbolAt(letter, 0);
      this.allLetters |= 1 << symbol;
      this.pointsByLetter[symbol] = equipment.pointsOf(letter);
    }
  }

  load(board: Board): void {
    if (board === this.#loaded) return;
    this.#loaded = board;
    const isEmpty = this.#copyTiles(board) === 0;
    const { letter } = this;
    this.anchors.length = 0;
    for (let square = 1; square < letter.length; square++) {
      const twin = this.#twin[square]!;
      this.isOpen[square] = 0;
      if (twin === 0 || letter[square] !== 0) continue;
      const isCrossed = letter[twin - 1] !== 0 || letter[twin + 1] !== 0;
      this.crossFactor[square] = isCrossed ? this.wordFactor[square]! : 0;
      if (isCrossed) this.#crossCheck(square, twin);
      else this.allowed[square] = this.allLetters;
      const isAnchor = isEmpty
        ? square === this.#centre || twin === this.#centre
        : isCrossed || letter[square - 1] !== 0 || letter[square + 1] !== 0;
      if (isAnchor) this.anchors.push(square);
      else this.isOpen[square] = 1;
    }
  }

  /** How many open squares, up to `most`, come just before `square`. */
  roomBefore(square: number, most: number): number {
    let room = 0;
    while (room < most && this.isOpen[square - room - 1] !== 0) room++;
    return room;
  }

  /** How many times a new tile's points count, in a main word that counts `factor` times. */
  multiplierAt(square: number, factor: number): number {
    return this.letterFactor[square]! * (factor + this.crossFactor[square]!);
  }

  /** The first square of the run of tiles that ends just before `square`. */
  runStart(square: number): number {
    let start = square;
    while (this.letter[start - 1] !== 0) start--;
    return start;
  }

  /** Where the tiles from `start` up to the next empty square lead from `node`. */
  followRun(node: number, start: number): number {
    const { nodes } = this.#lexicon.graph;
    let reached = node;
    for (let square = start; this.letter[square] !== 0 && reached !== NOWHERE; square++) {
      reached = tryFollow(nodes, reached, this.letter[square]!);
    }
    return reached;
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
    }
  }

  /** Returns how many tiles there are. */
  #copyTiles(board: Board): number {
    const { alphabet } = this.#lexicon;
    let tiles = 0;
    this.letter.fill(0);
    for (let row = 0; row < board.length; row++) {
      const text = board[row]!;
      for (let col = 0; col < text.length; col++) {
        const symbol = alphabet.symbolAt(text, col);
        if (symbol === 0) continue;
        const across = this.#acrossSquare(row, col);
        const down = this.#twin[across]!;
        const code = text.charCodeAt(col);
        const isBlank = code !== alphabet.letters.charCodeAt(symbol - 1);
        this.letter[across] = this.letter[down] = symbol;
        this.code[across] = this.code[down] = code;
        this.points[across] = this.points[down] = isBlank ? 0 : this.pointsByLetter[symbol]!;
        tiles++;
      }
    }
    return tiles;
  }

  #crossCheck(square: number, twin: number): void {
    const { nodes, forwardRoot } = this.#lexicon.graph;
    const start = this.runStart(twin);
    const before = this.followRun(forwardRoot, start);
    let allowed = 0;
    for (let rest = nextLetters(nodes, before); rest !== 0; rest = withoutLowestBit(rest)) {
      const symbol = lowestBit(rest);
      const after = this.followRun(follow(nodes, before, symbol), twin + 1);
      if (canEnd(nodes, after)) allowed |= 1 << symbol;
    }
    this.allowed[square] = allowed;

    let points = 0;
    for (let other = start; other < twin; other++) points += this.points[other]!;
    for (let other = twin + 1; this.letter[other] !== 0; other++) points += this.points[other]!;
    this.crossPoints[square] = points;
  }
}
