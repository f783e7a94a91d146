import type { Path } from '../../../core/board/path.js';
import { at, samePosition, step, type Position } from '../../../core/board/position.js';
import type { Scene } from '../../../core/board/scene.js';
import { SceneIndex } from '../scene-index.js';
import type { BoardInput } from './board-input.js';
import { PathPicker, type PathListener } from './path-picker.js';
import { TileDraft } from './tile-draft.js';
import { TileInput } from './tile-input.js';

/** How far a player has got with a move. It outlives a redraw of the same position. */
export class HalfMove {
  readonly board: SceneIndex;
  readonly picker: PathPicker;
  /** There in a scene with a rack, where a move is made by laying tiles. */
  readonly tiles: TileInput | undefined;
  /** Whether the position is the one that was shown before. */
  readonly isRedraw: boolean;
  readonly #position: string;
  /** The last draft of each player, so that a rack keeps its order from turn to turn. */
  readonly #drafts: Map<number, TileDraft>;
  #touched: Position | undefined;
  /** The square that has the keyboard's focus. */
  cursor: Position;

  /** `holder` tells the racks of people who share a screen apart. It is -1 if unknown. */
  constructor(
    scene: Scene,
    paths: readonly Path[],
    report: PathListener,
    holder: number,
    previous?: HalfMove,
  ) {
    const { rows, cols, pieces, rack } = scene;
    const before = previous?.board.scene;
    const kept = before?.rows === rows && before.cols === cols ? previous : undefined;
    this.board = new SceneIndex(scene);
    this.picker = new PathPicker(this.board, paths, report);
    this.cursor = kept?.cursor ?? (paths[0]?.[1] && paths[0][0]) ?? at(rows >> 1, cols >> 1);
    this.#position = JSON.stringify([pieces, rack, holder]);
    this.#drafts = kept ? kept.#drafts : new Map<number, TileDraft>();
    this.isRedraw = !!kept && kept.#position === this.#position;

    if (kept && this.isRedraw) {
      this.tiles = kept.tiles;
      this.#touched = kept.#touched;
      if (paths.length > 0) this.picker.picked = kept.picker.picked;
    } else if (rack) {
      this.tiles = new TileInput(new TileDraft(this.board, this.#drafts.get(holder)?.arranged));
      if (holder >= 0) this.#drafts.set(holder, this.tiles.draft);
    }
  }

  get input(): BoardInput {
    return this.tiles ?? this.picker;
  }

  touch(square: Position): void {
    const again = !!this.#touched && samePosition(square, this.#touched);
    this.cursor = this.#touched = square;
    this.input.touch(square, again);
  }

  /** Moves the cursor by one step, or with `far` to the edge. */
  moveCursor(direction: Position, far: boolean): void {
    const { rows, cols } = this.board.scene;
    const { row, col } = step(this.cursor, direction, far ? rows + cols : 1);
    const within = (value: number, length: number) => Math.min(Math.max(value, 0), length - 1);
    this.cursor = this.#touched = at(within(row, rows), within(col, cols));
  }

  /** Types a letter or Backspace. Returns why it could not, if it could not. */
  type(key: string): string | undefined {
    const { tiles, cursor } = this;
    const next = key === 'Backspace' ? tiles?.draft.takeBackLast() : tiles?.type(key, cursor);
    if (typeof next === 'string') return next;
    this.cursor = this.#touched = next ?? cursor;
    return undefined;
  }
}
