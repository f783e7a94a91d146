import { at, isInside, samePosition, step, type Position } from '../../../core/board/position.js';
import type { ScenePiece, SceneTile } from '../../../core/board/scene.js';
import type { LaidTile } from '../../../core/game/rules.js';
import type { SceneIndex } from '../scene-index.js';

const BLANK = '?';
const LATIN = 'ABCDEFGHIJKLMNOPQRSTUVWXYZ'.split('');

/** A tile on the board that is not played yet. A blank's letter is `?` until one is chosen. */
interface DraftTile extends Position {
  readonly slot: number;
  readonly letter: string;
}

/** The tiles that a player has moved from the rack to the board, and the one in hand. */
export class TileDraft {
  readonly rack: readonly SceneTile[];
  readonly alphabet: readonly string[];
  readonly #board: SceneIndex;
  #laid: readonly DraftTile[] = [];
  #isArranged: boolean;
  /** The rack's slots, in the order that they are shown. */
  order: readonly number[];
  /** The rack slot of the tile in hand. */
  held: number | undefined;
  /** The way that typing runs. */
  direction: 'across' | 'down' = 'across';

  /** `arranged` is the letters of the player's last rack, in the order that they left them. */
  constructor(board: SceneIndex, arranged: readonly string[] = []) {
    this.#board = board;
    this.rack = board.scene.rack ?? [];
    const unplaced = this.rack.map((_, slot) => slot);
    const kept = arranged.flatMap((letter) => {
      const index = unplaced.findIndex((slot) => this.rack[slot]?.letter === letter);
      return index < 0 ? [] : unplaced.splice(index, 1);
    });
    this.order = [...kept, ...unplaced];
    this.#isArranged = kept.length > 0;
    this.alphabet = board.scene.alphabet ?? LATIN;
  }

  get tiles(): LaidTile[] {
    return this.#laid
      .filter(({ letter }) => letter !== BLANK)
      .map(({ row, col, letter, slot }) => ({ row, col, letter, blank: this.#isBlank(slot) }));
  }

  /** The letters in the player's own order, if they have given them one. */
  get arranged(): string[] {
    if (!this.#isArranged) return [];
    return this.order.map((slot) => this.rack[slot]?.letter ?? BLANK);
  }

  /** Whether a blank is on the board and waits for its letter. */
  get needsLetter(): boolean {
    return this.#laid.some(({ letter }) => letter === BLANK);
  }

  isLaid(slot: number): boolean {
    return this.#laid.some((tile) => tile.slot === slot);
  }

  /** The rack slot of the tile that was laid on a square. */
  slotAt(square: Position): number | undefined {
    return this.#laid.find((tile) => samePosition(tile, square))?.slot;
  }

  /** A tile as it is drawn, on the rack or on the board. */
  pieceOf(slot: number): ScenePiece {
    const { letter = BLANK, points } = this.rack[slot] ?? {};
    const tile = this.#laid.find((laid) => laid.slot === slot) ?? { row: 0, col: slot, letter };
    const { row, col } = tile;
    return { row, col, type: tile.letter, shape: 'tile', points, blank: letter === BLANK };
  }

  pieceAt(square: Position): ScenePiece | undefined {
    const slot = this.slotAt(square);
    return slot === undefined ? this.#board.pieces.get(square) : this.pieceOf(slot);
  }

  /** Takes a tile in hand, or puts it down if it already is. */
  hold(slot: number): void {
    this.held = this.held === slot ? undefined : slot;
  }

  /** Lays the tile in hand on a square, or takes back the tile that was laid there. */
  touch(square: Position): void {
    const slot = this.slotAt(square);
    if (slot !== undefined) this.takeBack(slot);
    if (this.held !== undefined) this.lay(this.held, square);
  }

  /** Moves a tile from the rack, or from where it was laid, to a square if that is free. */
  lay(slot: number, { row, col }: Position, letter = this.pieceOf(slot).type): void {
    if (this.pieceAt(at(row, col))) return;
    this.takeBack(slot);
    this.#laid = [...this.#laid, { slot, row, col, letter }];
    this.held = undefined;
  }

  /** Gives the waiting blank its letter. With none, the blank goes back to the rack. */
  nameBlank(letter?: string): void {
    this.#laid = this.#laid.flatMap((tile) => {
      if (tile.letter !== BLANK) return [tile];
      return letter === undefined ? [] : [{ ...tile, letter }];
    });
  }

  /**
   * Lays a letter on the first free square from `cursor`, with a blank if the rack lacks it.
   * Returns where typing goes on, or `undefined` if the letter could not be laid.
   */
  type(letter: string, cursor: Position): Position | undefined {
    const played = this.#board.pieces.get(cursor)?.type === letter;
    if (played) return this.#after(cursor) ?? cursor;
    let square: Position | undefined = cursor;
    while (square && this.pieceAt(square)) square = this.#after(square);
    const slot = this.slotFor(letter);
    if (!square || slot === undefined) return undefined;
    const spelled = this.alphabet.includes(letter)
      ? letter
      : this.alphabet.find((tile) => tile.startsWith(letter));
    this.lay(slot, square, this.#isBlank(slot) ? spelled : undefined);
    return this.#after(square) ?? square;
  }

  /** The tile that typing a letter would lay. A tile such as CH is typed by its first letter. */
  slotFor(letter: string): number | undefined {
    const long = this.alphabet.filter((tile) => tile.startsWith(letter));
    return [letter, ...long, BLANK]
      .map((tile) => this.#freeSlot(tile))
      .find((slot) => slot !== undefined);
  }

  /** Another order often shows a word. It is no part of the game, so it needs no seed. */
  shuffle(): void {
    this.#isArranged = true;
    const keyed = this.order.map((slot) => ({ slot, key: Math.random() }));
    this.order = keyed.toSorted((first, second) => first.key - second.key).map(({ slot }) => slot);
  }

  /** Puts a tile on the rack in the place of another, which moves up. */
  arrange(slot: number, other: number): void {
    const others = this.order.filter((each) => each !== slot);
    this.order = others.toSpliced(this.order.indexOf(other), 0, slot);
    this.#isArranged = true;
    this.takeBack(slot);
  }

  turn(): void {
    this.direction = this.direction === 'across' ? 'down' : 'across';
  }

  takeBack(slot: number): void {
    this.#laid = this.#laid.filter((tile) => tile.slot !== slot);
  }

  /** Takes back the tile laid last, and returns the square it leaves. */
  takeBackLast(): Position | undefined {
    const last = this.#laid.at(-1);
    this.#laid = this.#laid.slice(0, -1);
    return last && at(last.row, last.col);
  }

  recall(): void {
    this.#laid = [];
    this.held = undefined;
  }

  #isBlank(slot: number): boolean {
    return this.rack[slot]?.letter === BLANK;
  }

  #freeSlot(letter: string): number | undefined {
    const slot = this.rack.findIndex(
      (tile, index) => tile.letter === letter && !this.isLaid(index),
    );
    return slot < 0 ? undefined : slot;
  }

  #after(square: Position): Position | undefined {
    const next = step(square, this.direction === 'across' ? at(0, 1) : at(1, 0));
    return isInside(this.#board.scene, next) ? next : undefined;
  }
}
