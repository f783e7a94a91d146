import { at, isInside, samePosition, step, type Position } from '../../board/position.js';
import type { ScenePiece } from '../../board/scene.js';
import type { LaidTile } from '../../game/rules.js';
import { PathPicker } from './path-picker.js';
import { spokenPiece, type Path, type SceneIndex } from './scene-index.js';
import { TileDraft } from './tile-draft.js';

/** What can be dragged: the piece on a square, or the tile in a rack slot. */
export type Source = Position | number;

/** Where an interaction reports. */
export interface Listener {
  /** `shown` is how many steps of the path the player has already seen the piece make. */
  path(path: Path, shown: number): void;
  tiles(tiles: readonly LaidTile[]): void;
}

/** What a player is doing on one scene, apart from the DOM. With a rack, that is laying tiles. */
export class Interaction {
  readonly board: SceneIndex;
  readonly picker: PathPicker;
  readonly draft: TileDraft | undefined;
  readonly #listener: Listener;
  /** The square that has the keyboard's focus. */
  cursor: Position;
  /** Whether the player has chosen the cursor's square, so that typing would start there. */
  aimed = false;
  /** The result of the last action, for a screen reader. */
  spoken = '';

  constructor(board: SceneIndex, paths: readonly Path[], listener: Listener, cursor?: Position) {
    const { scene } = board;
    this.board = board;
    this.picker = new PathPicker(board, paths);
    this.draft = scene.rack && new TileDraft(board);
    this.#listener = listener;
    const home = paths[0]?.[0] ?? at(scene.rows >> 1, scene.cols >> 1);
    this.cursor = cursor && isInside(scene, cursor) ? cursor : home;
  }

  pieceAt(source: Source): ScenePiece | undefined {
    if (typeof source === 'number') return this.draft?.pieceOf(source);
    return (this.draft ?? this.picker).pieceAt(source);
  }

  canLift(source: Source): boolean {
    if (this.draft) return this.#slotOf(source) !== undefined;
    return typeof source !== 'number' && this.picker.canLift(source);
  }

  lift(source: Source): void {
    if (!this.draft && typeof source !== 'number') this.picker.lift(source);
  }

  /** Ends a drag on a square, or off the board. */
  drop(source: Source, square: Position | undefined): void {
    const slot = this.#slotOf(source);
    if (slot === undefined) {
      if (square) this.#report(this.picker.drop(square), Infinity);
      else this.cancel();
    } else if (square) this.draft?.lay(slot, square);
    else this.draft?.takeBack(slot);
  }

  touch(square: Position): void {
    const { draft, picker } = this;
    const again = this.aimed && samePosition(square, this.cursor);
    this.cursor = square;
    if (!draft) {
      const shown = Math.max(picker.picked.length - 1, 0);
      this.#report(picker.touch(square), shown);
    } else if (draft.held === undefined && draft.slotAt(square) === undefined) {
      if (again) draft.turn();
      this.aimed = true;
      this.spoken = `Typing ${draft.direction}.`;
    } else draft.touch(square);
  }

  /** Moves the cursor by one step, or with `far` to the edge. */
  moveCursor(direction: Position, far: boolean): void {
    const { rows, cols } = this.board.scene;
    const { row, col } = step(this.cursor, direction, far ? Math.max(rows, cols) : 1);
    const within = (value: number, length: number) => Math.min(Math.max(value, 0), length - 1);
    this.cursor = at(within(row, rows), within(col, cols));
    this.aimed = true;
  }

  /** Whether `press` has a use for a key. */
  knows(key: string): boolean {
    if (['Enter', ' ', 'Escape'].includes(key)) return true;
    const { draft } = this;
    return !!draft && (key === 'Backspace' || draft.alphabet.includes(key.toUpperCase()));
  }

  press(key: string): void {
    const { draft } = this;
    if (key === 'Enter' && draft?.tiles.length && draft.held === undefined) this.playTiles();
    else if (key === 'Enter' || key === ' ') this.touch(this.cursor);
    else if (key === 'Escape') this.cancel();
    else if (key === 'Backspace') this.cursor = draft?.takeBackLast() ?? this.cursor;
    else if (draft) this.#type(draft, key.toUpperCase());
  }

  playTiles(): void {
    if (this.draft) this.#listener.tiles(this.draft.tiles);
  }

  cancel(): void {
    this.picker.cancel();
    this.draft?.recall();
    this.spoken = 'Put back.';
  }

  #type(draft: TileDraft, letter: string): void {
    const next = draft.type(letter, this.cursor);
    const piece = this.pieceAt(this.cursor);
    this.spoken = next && piece ? `${spokenPiece(piece)}.` : `Cannot lay ${letter}.`;
    this.cursor = next ?? this.cursor;
    this.aimed = true;
  }

  #slotOf(source: Source): number | undefined {
    return typeof source === 'number' ? source : this.draft?.slotAt(source);
  }

  #report(path: Path | undefined, shown: number): void {
    this.spoken = this.picker.spoken;
    if (path) this.#listener.path(path, shown);
  }
}
