import { at, isInside, samePosition, step, type Position } from '../../../core/board/position.js';
import { spokenPiece, type SceneIndex } from '../scene-index.js';
import type { Draft } from './draft.js';

const LATIN = 'ABCDEFGHIJKLMNOPQRSTUVWXYZ'.split('');

/** The character that a key types, if it is no shortcut. Option and AltGr type letters too. */
export function characterOf(event: KeyboardEvent): string | undefined {
  const { key, altKey, ctrlKey, metaKey } = event;
  // Windows reports AltGr as Ctrl and Alt. With Alt alone, a plain letter opens a menu.
  const isShortcut = metaKey || (altKey ? /^[ -~]$/.test(key) : ctrlKey);
  return !isShortcut && (key.length === 1 || key === 'Dead') ? key : undefined;
}

/** Lays the pieces of a draft as their letters are typed. */
export class Typing {
  readonly alphabet: readonly string[];
  readonly #index: SceneIndex;
  readonly #draft: Draft;
  /** What was typed for the last square, which the next letter may make a long tile of. */
  #last: { text: string; square: Position; next: Position } | undefined;
  #isAccented = false;
  direction: 'across' | 'down' = 'across';
  /** The result of the last key, for a screen reader. */
  spoken = '';

  constructor(index: SceneIndex, draft: Draft) {
    this.#index = index;
    this.#draft = draft;
    this.alphabet = index.scene.alphabet ?? LATIN;
  }

  /** Starts afresh on a square that was touched. A second touch turns the way that typing runs. */
  start(turns: boolean): void {
    if (turns) this.direction = this.direction === 'across' ? 'down' : 'across';
    this.#last = undefined;
    this.spoken = `Typing ${this.direction}.`;
  }

  /** The letter that a character means here, or `undefined` for a dead key or any other. */
  letterOf(character: string): string | undefined {
    const { alphabet } = this;
    const wasDead = this.#isAccented;
    this.#isAccented = character === 'Dead';
    const upper = character.toLocaleUpperCase(alphabet.includes('İ') ? 'tr' : 'en');
    const bare = (letter: string) => letter.normalize('NFD').replaceAll(/\p{M}/gu, '');
    // Outside a text field, some systems send a dead key and then the letter without its accent.
    const accented = wasDead
      ? alphabet.filter((tile) => tile !== upper && bare(tile) === upper)
      : [];
    const held = accented.find((tile) => this.#slotOf(tile) !== undefined);
    const isUsed = (letter: string) => alphabet.some((tile) => tile.includes(letter));
    return held ?? accented[0] ?? [character, upper, bare(upper)].find(isUsed);
  }

  /** Lays a letter from `cursor` on. Returns where typing goes on, or why it cannot be laid. */
  type(letter: string, cursor: Position): Position | string {
    const last = this.#last;
    if (
      last &&
      samePosition(last.next, cursor) &&
      this.#lengthen(last.text + letter, last.square)
    ) {
      last.text += letter;
      this.#speak(last.square);
      return cursor;
    }
    let square: Position | undefined = cursor;
    if (!this.#index.pieces.get(cursor)?.type.startsWith(letter)) {
      while (square && this.#draft.piecesAt(square).length > 0) square = this.#after(square);
      if (this.#slotFor(letter) === undefined) return `You have no ${letter}.`;
      if (!square) return `There is no room for ${letter}.`;
      this.#lay(letter, square);
    }
    this.#speak(square);
    this.#last = { text: letter, square, next: this.#after(square) ?? square };
    return this.#last.next;
  }

  /** Takes back the last piece, and returns the square that it leaves. */
  erase(): Position | undefined {
    this.#last = undefined;
    return this.#draft.takeBackLast();
  }

  /** Makes the piece on `square` a long tile that starts with `text`, such as CH, if that is meant. */
  #lengthen(text: string, square: Position): boolean {
    const draft = this.#draft;
    const [piece] = draft.piecesAt(square);
    const slot = draft.slotAt(square);
    if (piece?.type.startsWith(text)) return true;
    const [long] = this.#tilesStarting(text);
    if (!piece || slot === undefined || long === undefined) return false;
    // Two tiles that spell it are better than spending a blank on it.
    const isSpelled = !piece.blank && this.#slotOf(text.slice(-1)) !== undefined;
    const canBlank = piece.blank || (!isSpelled && this.#slotFor(text) !== undefined);
    if (this.#slotOf(text) === undefined && !canBlank) return false;
    draft.takeBack(slot);
    this.#lay(text, square);
    return true;
  }

  #lay(text: string, square: Position): void {
    const slot = this.#slotFor(text);
    if (slot === undefined) return;
    const isBlank = this.#draft.hand.pieces[slot]?.blank;
    this.#draft.lay(slot, square, isBlank ? this.#tilesStarting(text)[0] : undefined);
  }

  /** Shortest first. */
  #tilesStarting(text: string): string[] {
    const tiles = this.alphabet.filter((tile) => tile.startsWith(text));
    return tiles.toSorted((one, other) => one.length - other.length);
  }

  /** A free tile that starts with `text`. */
  #slotOf(text: string): number | undefined {
    const { free, hand } = this.#draft;
    return this.#tilesStarting(text)
      .map((tile) => free.find((slot) => hand.pieces[slot]?.type === tile))
      .find((slot) => slot !== undefined);
  }

  /** That tile, or else a blank. */
  #slotFor(text: string): number | undefined {
    const { free, hand } = this.#draft;
    if (this.#tilesStarting(text).length === 0) return undefined;
    return this.#slotOf(text) ?? free.find((slot) => hand.pieces[slot]?.blank);
  }

  #speak(square: Position): void {
    this.spoken = `${this.#draft.piecesAt(square).map(spokenPiece).join()}.`;
  }

  #after(square: Position): Position | undefined {
    const next = step(square, this.direction === 'across' ? at(0, 1) : at(1, 0));
    return isInside(this.#index.boardAt(square) ?? this.#index.scene, next) ? next : undefined;
  }
}
