import { includes } from '../../../core/board/path.js';
import { at, type Position } from '../../../core/board/position.js';
import { emit } from '../events.js';
import type { GridBoard } from '../grid-board.js';
import type { Source } from './board-input.js';
import { Drag, type Point } from './drag.js';
import type { HalfMove } from './half-move.js';
import { Sketch } from './sketch.js';

const KEY_DIRECTIONS = new Map([
  ['ArrowUp', at(-1, 0)],
  ['ArrowDown', at(1, 0)],
  ['ArrowLeft', at(0, -1)],
  ['ArrowRight', at(0, 1)],
  ['PageUp', at(-1, 0)],
  ['PageDown', at(1, 0)],
  ['Home', at(0, -1)],
  ['End', at(0, 1)],
]);
const RIGHT_BUTTON = 2;

/** Turns the pointer and the keyboard into changes to a board's half-made move. */
export class Gestures {
  readonly #board: GridBoard;
  move: HalfMove | undefined;

  readonly sketch = new Sketch((squares) => emit(this.#board, 'grid-arrow', { squares }));
  readonly drag = new Drag({
    lift: (source) => this.act(({ input }) => input.lift?.(source)),
    move: (point) => this.#carryTo(point),
    drop: (source, point) =>
      this.act(({ input }) => {
        const target = point && this.#placeAt(point);
        // While a player waits, their tiles may be put in order but not laid.
        if (this.takesMoves || typeof target === 'number') input.drop(source, target);
      }),
  });

  constructor(board: GridBoard) {
    this.#board = board;
  }

  get takesMoves(): boolean {
    return !this.#board.readonly && !this.#board.hidesRack;
  }

  /** Applies a player's action, draws the result, and leaves the focus where the next one starts. */
  act(change: (move: HalfMove) => void, preventScroll = true): void {
    const [board, { move }] = [this.#board, this];
    if (!move) return;
    const [tilesBefore, pickedBefore] = [
      JSON.stringify(move.tiles?.draft.tiles),
      move.picker.picked,
    ];
    change(move);
    const [tiles, { picked }] = [move.tiles?.draft.tiles, move.picker];
    if (picked !== pickedBefore && picked.length > 0) board.refusal = undefined;
    if (tiles && JSON.stringify(tiles) !== tilesBefore) {
      board.refusal = undefined;
      emit(board, 'grid-draft', { tiles });
    }
    board.requestUpdate();
    board.focus({ preventScroll });
  }

  click(square: Position): void {
    if (this.takesMoves && !this.#board.drawing) this.act((move) => this.#touch(move, square));
  }

  pointerDown(event: PointerEvent, source: Source): void {
    const { drawing, drawable, renderRoot } = this.#board;
    const surface = renderRoot.querySelector('.frame');
    const isTile = typeof source === 'number';
    // A finger on a piece that cannot move is there to scroll the page.
    const scrolls =
      event.pointerType === 'touch' && !isTile && !this.cellAt(source)?.matches('.grips');
    if (!isTile && (drawing || (drawable && event.button === RIGHT_BUTTON))) {
      this.#draw(event, source);
    } else if (!this.takesMoves && !isTile) {
      // A board that is only shown must not take the focus, and the page's arrow keys with it.
      event.preventDefault();
    } else if (surface && !scrolls && this.move?.input.canLift(source)) {
      this.drag.watch(event, source, surface);
    }
  }

  keyDown(event: KeyboardEvent): void {
    const { key, shiftKey } = event;
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    const { flipped, drawing, drawable } = this.#board;
    const direction = KEY_DIRECTIONS.get(key);
    const isTouch = key === 'Enter' || key === ' ';
    const letter = key === 'Backspace' ? key : key.toUpperCase();
    const alphabet = this.move?.tiles?.draft.alphabet;

    if (direction) {
      const onBoard = flipped ? at(-direction.row, -direction.col) : direction;
      this.act((move) => move.moveCursor(onBoard, !key.startsWith('Arrow')), false);
    } else if (isTouch && (drawing || (drawable && shiftKey))) {
      this.act(({ cursor }) => this.sketch.touch(cursor));
    } else if (key === 'Escape' && (this.takesMoves || this.sketch.squares.length > 0)) {
      this.sketch.squares = [];
      this.act(({ input }) => input.cancel());
    } else if (!this.takesMoves) return;
    else if (isTouch) {
      // A key that is held down must not move for the next player too.
      if (!event.repeat) this.act((move) => this.#confirm(move, key));
    } else if (alphabet && (key === 'Backspace' || alphabet.some((tile) => tile[0] === letter))) {
      this.act((move) => this.#refuse(move.type(letter)));
    } else return;
    event.preventDefault();
  }

  cellAt(square: Position | undefined): HTMLElement | null {
    return this.#board.renderRoot.querySelector(`[data-square="${square?.row},${square?.col}"]`);
  }

  #confirm(move: HalfMove, key: string): void {
    const { buttons, paths } = this.#board;
    const draft = move.tiles?.draft;
    const [button, another] = buttons;
    if (key === 'Enter' && draft?.tiles.length && draft.held === undefined) {
      emit(this.#board, 'grid-tiles', { tiles: draft.tiles });
    } else if (button && !another && !draft && paths.length === 0) {
      emit(this.#board, 'grid-button', button);
    } else this.#touch(move, move.cursor);
  }

  #touch(move: HalfMove, square: Position): void {
    const { fixed, description } = move.board.pieces.get(square) ?? {};
    if (fixed && description && !includes(move.picker.targets, square)) this.#refuse(description);
    else move.touch(square);
  }

  #refuse(message: string | undefined): void {
    if (message) this.#board.refusal = { message, squares: [] };
  }

  #draw(down: PointerEvent, square: Position): void {
    const { sketch } = this;
    const awaitsHead = sketch.squares.length === 0 && down.button !== RIGHT_BUTTON;
    const listening = new AbortController();
    const follow = (event: PointerEvent) => {
      const place = this.#placeAt(event);
      if (typeof place === 'object') sketch.aim(place);
      if (event.type !== 'pointermove') {
        listening.abort();
        if (!awaitsHead || sketch.squares.length > 1) sketch.finish();
      }
      this.#board.requestUpdate();
    };
    sketch.aim(square);
    for (const type of ['pointermove', 'pointerup', 'pointercancel'] as const) {
      window.addEventListener(type, follow, { signal: listening.signal });
    }
  }

  /** Set directly, because drawing the whole board for each movement would lag on a large one. */
  #carryTo({ x, y }: Point): void {
    const carried = this.#board.renderRoot.querySelector<HTMLElement>('.carried');
    const { left = 0, top = 0 } = carried?.parentElement?.getBoundingClientRect() ?? {};
    carried?.style.setProperty('translate', `${x - left}px ${y - top}px`);
  }

  /** Asked of the page each time, so that scrolling and resizing cannot leave it stale. */
  #placeAt({ x, y }: Point): Source | undefined {
    const under = this.#board.shadowRoot?.elementFromPoint(x, y);
    const data = under?.closest<HTMLElement>('[data-square],[data-slot]')?.dataset;
    const [first, col] = (data?.square ?? data?.slot)?.split(',').map(Number) ?? [];
    return first === undefined || col === undefined ? first : at(first, col);
  }
}
