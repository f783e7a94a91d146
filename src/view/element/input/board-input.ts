import type { Position } from '../../../core/board/position.js';
import type { ScenePiece } from '../../../core/board/scene.js';

/** A place that a piece is dragged from or to: a square, or a slot of the rack. */
export type Source = Position | number;

/** One way of making a move, apart from the DOM: picking a path, or laying tiles. */
export interface BoardInput {
  /** What to draw in a place, given the half-made move. */
  piecesAt(source: Source): readonly ScenePiece[];
  canLift(source: Source): boolean;
  lift?(source: Source): void;
  /** Ends a drag. There is no `target` off the board. */
  drop(source: Source, target: Source | undefined): void;
  /** Takes a click, or its key. `again` is whether the last one was on the same square. */
  touch(square: Position, again: boolean): void;
  cancel(): void;
  /** The result of the last action, for a screen reader. */
  speak(withHints: boolean): string;
}
