import type { Path } from '../../../core/board/path.js';
import { at, samePosition, type Position } from '../../../core/board/position.js';
import { cellsOf, draftingHand, piecesOf, slotsOf } from '../../../core/board/scene-parts.js';
import type { Scene } from '../../../core/board/scene.js';
import { SceneIndex } from '../scene-index.js';
import { Draft } from './draft.js';
import { PathPicker, type PathListener } from './path-picker.js';
import { Typing } from './typing.js';

/** How far a player has got with a move. It outlives a redraw of the same position. */
export class HalfMove {
  readonly index: SceneIndex;
  readonly picker: PathPicker;
  /** These two are there where a move is made by laying out pieces from a hand. */
  readonly draft: Draft | undefined;
  readonly typing: Typing | undefined;
  /** Whether the position is the one that was shown before. */
  readonly isRedraw: boolean;
  /** The area that the player last had moves in. */
  readonly activeArea: string | undefined;
  readonly #position: string;
  /** The last draft of each player, so that a hand keeps its order from turn to turn. */
  readonly #drafts: Map<number | undefined, Draft>;
  #touched: Position | undefined;
  /** The square, or the place in a hand, that has the keyboard's focus. */
  cursor: Position;

  constructor(scene: Scene, paths: readonly Path[], report: PathListener, previous?: HalfMove) {
    const before = previous?.index.scene;
    const kept = before?.rows === scene.rows && before.cols === scene.cols ? previous : undefined;
    const hand = draftingHand(scene);
    const first = paths[0]?.[0];
    this.index = new SceneIndex(scene);
    this.picker = new PathPicker(this.index, paths, report);
    this.#position = JSON.stringify([piecesOf(scene), hand?.player]);
    this.#drafts = kept ? kept.#drafts : new Map<number, Draft>();
    this.isRedraw = !!kept && kept.#position === this.#position;
    this.activeArea = first ? first.area : kept?.activeArea;

    const staysIn =
      !first || paths.some((path) => path.some(({ area }) => area === kept?.cursor.area));
    const start = first && (first.area !== undefined || paths[0]?.[1]) ? first : undefined;
    const cursor = (staysIn ? kept?.cursor : undefined) ?? start;
    this.cursor = this.nearest(cursor ?? at(scene.rows >> 1, scene.cols >> 1));

    if (kept && this.isRedraw) {
      [this.draft, this.typing, this.#touched] = [kept.draft, kept.typing, kept.#touched];
      if (paths.length > 0) this.picker.resume(kept.picker);
    } else if (hand) {
      this.draft = new Draft(this.index, hand, this.#drafts.get(hand.player));
      this.typing = new Typing(this.index, this.draft);
      if (!hand.pieces.some(({ faceDown }) => faceDown)) this.#drafts.set(hand.player, this.draft);
    }
  }

  get input(): Draft | PathPicker {
    return this.draft ?? this.picker;
  }

  touch(place: Position): void {
    const { draft } = this;
    const again = !!this.#touched && samePosition(place, this.#touched);
    // Typing goes on from the board, whatever is done in the hand.
    if (!draft || this.index.boardAt(place)) this.cursor = this.#touched = place;
    if (draft && draft.held === undefined && !draft.canLift(place)) this.typing?.start(again);
    else this.input.touch(place);
  }

  /** The place of the same area that is closest to `place`. */
  nearest(place: Position): Position {
    const away = ({ row, col }: Position) => Math.hypot(row - place.row, col - place.col);
    return this.#placesBeside(place).toSorted((one, other) => away(one) - away(other))[0] ?? place;
  }

  /**
   * Moves the cursor to the next place in a direction, or with `far` to the last. It leaves its row
   * or column only for a place that it could not reach otherwise, as on a board with holes.
   */
  moveCursor(way: Position, far = false): void {
    const { cursor } = this;
    const measure = ({ row, col }: Position, down: number, across: number) =>
      (row - cursor.row) * down + (col - cursor.col) * across;
    const ahead = (place: Position) => measure(place, way.row, way.col);
    const aside = (place: Position) => Math.abs(measure(place, way.col, way.row));
    const [next = cursor] = this.#placesBeside(cursor)
      .filter((place) => ahead(place) > 0)
      .toSorted((a, b) => aside(a) - aside(b) || (ahead(a) - ahead(b)) * (far ? -1 : 1));
    this.cursor = this.#touched = next;
  }

  /** Types a letter or Backspace. Returns why it could not, if it could not. */
  type(key: string): string | undefined {
    const { typing, cursor } = this;
    const next = key === 'Backspace' ? typing?.erase() : typing?.type(key, cursor);
    if (typeof next === 'string') return next;
    this.cursor = this.#touched = next ?? cursor;
    return undefined;
  }

  #placesBeside(place: Position): Position[] {
    const [board, hand] = [this.index.boardAt(place), this.index.handAt(place)];
    const slots = hand ? slotsOf(hand, !this.picker.uses(hand.name)) : [];
    return board ? cellsOf(board) : slots.map(({ row, col, area }) => at(row, col, area));
  }
}
