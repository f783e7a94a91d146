import type { Position } from '../../../core/board/position.js';
import type { ScenePiece } from '../../../core/board/scene.js';
import { spokenPiece } from '../scene-index.js';
import type { BoardInput, Source } from './board-input.js';
import type { TileDraft } from './tile-draft.js';

/** Lays the tiles of a draft by drag, by click and by typing. */
export class TileInput implements BoardInput {
  readonly draft: TileDraft;
  #spoken = '';

  constructor(draft: TileDraft) {
    this.draft = draft;
  }

  piecesAt(source: Source): readonly ScenePiece[] {
    const { draft } = this;
    const piece = typeof source === 'number' ? draft.pieceOf(source) : draft.pieceAt(source);
    return piece ? [piece] : [];
  }

  canLift(source: Source): boolean {
    return this.#slotOf(source) !== undefined;
  }

  drop(source: Source, target: Source | undefined): void {
    const slot = this.#slotOf(source);
    if (slot === undefined) return;
    if (typeof target === 'number') this.draft.arrange(slot, target);
    else if (target) this.draft.lay(slot, target);
    else this.draft.takeBack(slot);
  }

  touch(square: Position, again: boolean): void {
    const { draft } = this;
    if (draft.held === undefined && draft.slotAt(square) === undefined) {
      if (again) draft.turn();
      this.#spoken = `Typing ${draft.direction}.`;
    } else draft.touch(square);
  }

  /** Returns where typing goes on, or why the letter cannot be laid. */
  type(letter: string, cursor: Position): Position | string {
    const { draft } = this;
    const next = draft.type(letter, cursor);
    this.#spoken = next ? `${this.piecesAt(cursor).map(spokenPiece).join()}.` : '';
    const isHeld = draft.slotFor(letter) !== undefined;
    return next ?? (isHeld ? `There is no room for ${letter}.` : `Your rack has no ${letter}.`);
  }

  cancel(): void {
    this.draft.recall();
    this.#spoken = 'Put back.';
  }

  speak(): string {
    return this.#spoken;
  }

  #slotOf(source: Source): number | undefined {
    return typeof source === 'number' ? source : this.draft.slotAt(source);
  }
}
