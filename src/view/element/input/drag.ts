import type { Position } from '../../../core/board/position.js';
import type { Point } from '../../art/geometry.js';

/** Less movement than this is a click with an unsteady hand. A finger drifts further. */
const MOUSE_DRIFT_PX = 6;
const TOUCH_DRIFT_PX = 15;

/** Points are in the viewport. */
export interface DragListener {
  lift(source: Position): void;
  move(point: Point): void;
  /** `point` is left out when the browser took the pointer away. */
  drop(source: Position, point?: Point): void;
}

/** Tells drags from clicks, for a mouse, a pen or a finger. */
export class Drag {
  readonly #listener: DragListener;
  #listening: AbortController | undefined;
  /** What is being dragged. */
  source: Position | undefined;

  constructor(listener: DragListener) {
    this.#listener = listener;
  }

  /** Follows a pointer that went down on `source`, inside `surface`, until it comes up. */
  watch(down: PointerEvent, source: Position, surface: Element): void {
    if (!down.isPrimary || down.button !== 0) return;
    this.cancel();
    this.#listening = new AbortController();
    const { signal } = this.#listening;
    const drift = down.pointerType === 'mouse' ? MOUSE_DRIFT_PX : TOUCH_DRIFT_PX;
    const on = (type: `pointer${'move' | 'up' | 'cancel'}`, act: (point: Point) => void) => {
      const listener = ({ pointerId, x, y }: PointerEvent) => {
        if (pointerId === down.pointerId) act({ x, y });
      };
      window.addEventListener(type, listener, { signal });
    };

    on('pointermove', (point) => {
      if (this.source === undefined) {
        if (Math.hypot(point.x - down.x, point.y - down.y) < drift) return;
        // The click that ends a drag then goes to the surface, and touches no square.
        surface.setPointerCapture(down.pointerId);
        this.source = source;
        this.#listener.lift(source);
      }
      this.#listener.move(point);
    });
    on('pointerup', (point) => this.#end(point));
    on('pointercancel', () => this.#end());
  }

  cancel(): void {
    this.#listening?.abort();
    this.source = undefined;
  }

  #end(point?: Point): void {
    const { source } = this;
    this.cancel();
    if (source !== undefined) this.#listener.drop(source, point);
  }
}
