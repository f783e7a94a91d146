import { includes } from '../../../core/board/path.js';
import { at, type Position } from '../../../core/board/position.js';
import type { Point } from '../../art/geometry.js';
import { emit } from '../events.js';
import type { BoardProperties } from '../properties.js';
import { Drag } from './drag.js';
import type { HalfMove } from './half-move.js';
import { Sketch } from './sketch.js';
import { characterOf } from './typing.js';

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
/** A finger misses a narrower cell too often for its first tap to count. */
const FINGER_PX = 32;
/** A second tap this soon and this near is the rest of a double tap. */
const DOUBLE_TAP = { ms: 400, px: 36 };

/** What a cell or a place in a hand has as `data-square`. */
export function squareKey({ row, col, area }: Position): string {
  return area === undefined ? `${row},${col}` : `${row},${col},${area}`;
}

/** Turns the pointer and the keyboard into changes to a board's half-made move. */
export class Gestures {
  readonly #board: BoardProperties;
  move: HalfMove | undefined;
  #isFinger = false;
  #lastClick: MouseEvent | undefined;
  /** The last click that made a move, or showed one. */
  #lastMoving: MouseEvent | undefined;

  readonly sketch = new Sketch((squares) => emit(this.#board, 'grid-arrow', { squares }));
  readonly drag = new Drag({
    lift: (source) => this.act(({ draft, picker }) => draft ?? picker.lift(source)),
    move: (point) => this.#carryTo(point),
    drop: (source, point) =>
      this.act(({ input }) => {
        const target = point && this.#placeAt(point);
        // While a player waits, their hand may be put in order but not laid out.
        if (!this.#board.readonly || target?.area === source.area) input.drop(source, target);
      }),
  });

  constructor(board: BoardProperties) {
    this.#board = board;
  }

  /** Applies a player's action, draws the result, and leaves the focus where the next one starts. */
  act(change: (move: HalfMove) => unknown, preventScroll = true): void {
    const [board, { move }] = [this.#board, this];
    if (!move) return;
    const { draft, picker } = move;
    const [laid, { picked, aimed }] = [JSON.stringify(draft?.transfers), picker];
    change(move);
    const hasPicked = picker.picked !== picked && picker.picked.length > 0;
    if (hasPicked || (picker.aimed && picker.aimed !== aimed)) board.refusal = undefined;
    if (draft && JSON.stringify(draft.transfers) !== laid) {
      board.refusal = undefined;
      emit(board, 'grid-draft', { transfers: draft.transfers });
    }
    board.requestUpdate();
    board.focus({ preventScroll });
  }

  /** `act` for a click, unless it is the second half of a double tap that has made a move. */
  press(click: MouseEvent, change: (move: HalfMove) => unknown): void {
    const first = this.#lastMoving;
    const isDouble =
      first &&
      (this.#isFinger || click.detail > 1) &&
      click.timeStamp - first.timeStamp < DOUBLE_TAP.ms &&
      Math.hypot(click.x - first.x, click.y - first.y) < DOUBLE_TAP.px;
    if (isDouble) return;
    this.#lastClick = click;
    this.act(change);
    this.#lastClick = undefined;
  }

  /** Notes that the click in hand has made a move, or shown one. */
  moved(): void {
    this.#lastMoving = this.#lastClick;
  }

  /** Notes what points, since not every browser says so with the click. */
  readonly notePointer = (event: Event): void => {
    this.#isFinger = event instanceof PointerEvent && event.pointerType === 'touch';
  };

  click(event: MouseEvent, square: Position): void {
    if (this.#board.readonly || this.#board.drawing) return;
    this.press(event, (move) => {
      const { width = 0 } = this.cellAt(square)?.getBoundingClientRect() ?? {};
      const isPoint = move.index.boardAt(square)?.layout === 'points';
      if (this.#isFinger && width < FINGER_PX && !isPoint && !move.draft) {
        move.cursor = square;
        move.picker.aim(square);
        if (move.picker.aimed) this.moved();
      } else this.#touch(move, square);
    });
  }

  /** Moves the end of the move that is shown by one cell, as it is seen. */
  nudge(way: Position): void {
    this.act((move) => {
      move.moveCursor(this.#onBoard(way));
      move.picker.aim(move.cursor);
    });
  }

  pointerDown(event: PointerEvent, source: Position): void {
    const { drawing, drawable, readonly, renderRoot } = this.#board;
    const surface = renderRoot.querySelector('[part=board]');
    const isInDraft = source.area !== undefined && source.area === this.move?.draft?.hand.name;
    // A finger on a piece that cannot move is there to scroll the page.
    const scrolls = event.pointerType === 'touch' && !this.cellAt(source)?.matches('.grips');
    if (!isInDraft && (drawing || (drawable && event.button === RIGHT_BUTTON))) {
      this.#draw(event, source);
    } else if (readonly && !isInDraft) {
      // A board that is only shown must not take the focus, and the page's arrow keys with it.
      event.preventDefault();
    } else if (surface && !scrolls && this.move?.input.canLift(source)) {
      this.drag.watch(event, source, surface);
    }
  }

  /** Takes a key that was pressed on `place`. */
  keyDown(event: KeyboardEvent, place: Position): void {
    const { key, shiftKey } = event;
    const [{ drawing, drawable, readonly }, { move }] = [this.#board, this];
    if (!move) return;
    move.cursor = place;
    const character = readonly || key === ' ' ? undefined : characterOf(event);
    const letter = character && move.typing?.letterOf(character);
    const direction = KEY_DIRECTIONS.get(key);
    const isTouch = key === 'Enter' || key === ' ';

    if (letter) this.act(() => this.#refuse(move.type(letter)));
    else if (event.ctrlKey || event.metaKey || event.altKey) return;
    else if (direction) {
      this.act(() => move.moveCursor(this.#onBoard(direction), !key.startsWith('Arrow')), false);
    } else if (isTouch && (drawing || (drawable && shiftKey))) {
      this.act(() => this.sketch.touch(place));
    } else if (key === 'Escape' && (!readonly || this.sketch.squares.length > 0)) {
      this.sketch.squares = [];
      this.act(({ input }) => input.cancel());
    } else if (readonly) return;
    else if (isTouch) {
      // A key that is held down must not move for the next player too.
      if (!event.repeat) this.act(() => this.#enter(move, key));
    } else if (key === 'Backspace' && move.draft) this.act(() => move.type(key));
    else return;
    event.preventDefault();
  }

  cellAt(square: Position | undefined): HTMLElement | null {
    const key = square ? CSS.escape(squareKey(square)) : '';
    return this.#board.renderRoot.querySelector(`[data-square="${key}"]`);
  }

  #onBoard(way: Position): Position {
    const { move } = this;
    return this.#board.flipped && move?.index.boardAt(move.cursor) ? at(-way.row, -way.col) : way;
  }

  #enter(move: HalfMove, key: string): void {
    const { buttons, paths } = this.#board;
    const { draft } = move;
    const [button, another] = buttons.filter(({ secondary }) => !secondary);
    if (key === 'Enter' && draft?.transfers.length && draft.held === undefined) {
      emit(this.#board, 'grid-transfers', { transfers: draft.transfers });
    } else if (button && !another && !draft && paths.length === 0) {
      emit(this.#board, 'grid-button', button);
    } else this.#touch(move, move.cursor);
  }

  #touch(move: HalfMove, square: Position): void {
    const { fixed, description } = move.index.pieces.get(square) ?? {};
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
      if (place) sketch.aim(place);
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
  #placeAt({ x, y }: Point): Position | undefined {
    const under = this.#board.shadowRoot?.elementFromPoint(x, y);
    const away = (cell: Element) => {
      const { left, top, width } = cell.getBoundingClientRect();
      return Math.hypot(left + width / 2 - x, top + width / 2 - y) / width;
    };
    // Between the points of a graph, the nearest is meant.
    const near = [...(under?.matches('[role=grid]') ? under.querySelectorAll('.square') : [])]
      .filter((cell) => away(cell) < 1.1)
      .toSorted((one, other) => away(one) - away(other));
    const data = (near[0] ?? under)?.closest<HTMLElement>('[data-square],[data-drop]')?.dataset;
    const [, row, col, area] =
      /^(\d+),(\d+)(?:,(.*))?$/s.exec(data?.square ?? data?.drop ?? '') ?? [];
    return row === undefined ? undefined : at(Number(row), Number(col), area);
  }
}
