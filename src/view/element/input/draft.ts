import { at, samePosition, type Position } from '../../../core/board/position.js';
import { kindOf } from '../../../core/board/scene-parts.js';
import type { SceneHand, ScenePiece } from '../../../core/board/scene.js';
import type { Transfer } from '../../../core/game/rules.js';
import type { SceneIndex } from '../scene-index.js';

/**
 * The pieces that a player has laid out from a hand and not yet played. A piece is known by its
 * slot, which is its index in the hand.
 */
export class Draft {
  readonly hand: SceneHand;
  readonly #index: SceneIndex;
  #laid: readonly Transfer[] = [];
  #isArranged: boolean;
  /** The slots, in the order that they are shown. */
  order: readonly number[];
  /** The slot of the piece that is picked up. */
  held: number | undefined;

  /** The pieces that the player kept from their `last` draft stay in the order that they gave them. */
  constructor(index: SceneIndex, hand: SceneHand, last?: Draft) {
    this.#index = index;
    this.hand = hand;
    const unplaced = [...hand.pieces.keys()];
    const kinds = hand.pieces.map(kindOf);
    const arranged = last && last.#isArranged ? last.order : [];
    const kept = arranged.flatMap((old) => {
      const kind = last?.hand.pieces.map(kindOf)[old];
      const found = unplaced.findIndex((slot) => kinds[slot] === kind);
      return found < 0 ? [] : unplaced.splice(found, 1);
    });
    this.order = [...kept, ...unplaced];
    this.#isArranged = kept.length > 0;
  }

  get transfers(): Transfer[] {
    return this.#laid.filter((transfer) => transfer !== this.unnamed);
  }

  /** A blank that is on the board, and waits to be told what it stands for. */
  get unnamed(): Transfer | undefined {
    return this.#laid.find(({ from, as }) => this.hand.pieces[from.col]?.blank && !as);
  }

  /** The slots that are not laid. */
  get free(): number[] {
    return this.order.filter((slot) => !this.#laid.some(({ from }) => from.col === slot));
  }

  positionOf(slot: number): Position {
    return at(0, slot, this.hand.name);
  }

  /** The slot of the piece that is at a position, in the hand or laid on a board. */
  slotAt(place: Position): number | undefined {
    if (place.area === this.hand.name) return this.free.find((slot) => slot === place.col);
    return this.#laid.find(({ to }) => samePosition(to, place))?.from.col;
  }

  piecesAt(place: Position): readonly ScenePiece[] {
    const there = this.#index.pieces.all(place);
    if (place.area === this.hand.name) return this.canLift(place) ? there : [];
    const { from, as } = this.#laid.find(({ to }) => samePosition(to, place)) ?? {};
    const piece = from && this.hand.pieces[from.col];
    return piece ? [{ ...piece, ...place, type: as ?? piece.type }] : there;
  }

  canLift(place: Position): boolean {
    return this.slotAt(place) !== undefined;
  }

  /** Ends a drag. There is no `target` off the board. */
  drop(source: Position, target: Position | undefined): void {
    const slot = this.slotAt(source);
    if (slot === undefined) return;
    if (target?.area === this.hand.name) this.arrange(slot, target.col);
    else if (target && this.#index.boardAt(target)) this.lay(slot, target);
    else this.takeBack(slot);
  }

  /** Picks a piece of the hand up or puts it down, lays it, or takes back one that was laid. */
  touch(place: Position): void {
    const slot = this.slotAt(place);
    if (place.area === this.hand.name) this.held = this.held === slot ? undefined : slot;
    else if (this.#index.boardAt(place)) {
      if (slot !== undefined) this.takeBack(slot);
      if (this.held !== undefined) this.lay(this.held, place);
    }
  }

  /** Moves a piece from the hand, or from where it was laid, to a square if that is free. */
  lay(slot: number, to: Position, as = this.#laid.find(({ from }) => from.col === slot)?.as): void {
    if (this.piecesAt(to).length > 0) return;
    this.takeBack(slot);
    this.#laid = [...this.#laid, { from: this.positionOf(slot), to, ...(as && { as }) }];
    this.held = undefined;
  }

  /** Tells the waiting blank what it stands for. With nothing, it goes back to the hand. */
  nameBlank(as?: string): void {
    const { unnamed } = this;
    if (!unnamed) return;
    this.takeBack(unnamed.from.col);
    if (as) this.lay(unnamed.from.col, unnamed.to, as);
  }

  /** Another order often shows a word. It is no part of the game, so it needs no seed. */
  shuffle(): void {
    this.#isArranged = true;
    const keyed = this.order.map((slot) => ({ slot, key: Math.random() }));
    this.order = keyed.toSorted((first, second) => first.key - second.key).map(({ slot }) => slot);
  }

  /** Puts a piece in the hand in the place of another, which moves up. */
  arrange(slot: number, other: number): void {
    const others = this.order.filter((each) => each !== slot);
    this.order = others.toSpliced(this.order.indexOf(other), 0, slot);
    this.#isArranged = true;
    this.takeBack(slot);
  }

  takeBack(slot: number): void {
    this.#laid = this.#laid.filter(({ from }) => from.col !== slot);
  }

  /** Takes back the piece laid last, and returns the square that it leaves. */
  takeBackLast(): Position | undefined {
    const last = this.#laid.at(-1);
    this.#laid = this.#laid.slice(0, -1);
    return last?.to;
  }

  cancel(): void {
    this.#laid = [];
    this.held = undefined;
  }
}
