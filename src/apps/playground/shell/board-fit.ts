import type { ReactiveController } from 'lit';

/** In pixels. Below this, squares are too small for a finger, and scrolling is the lesser evil. */
const NARROWEST = 260;
const WIDEST = 1000;
const ROOM_BELOW = 6;
const PRECISION = 4;

/**
 * Gives a view's `.stage` the greatest width at which all of it is in sight. CSS cannot do this,
 * since the height follows from the game: its rows, its rack, its panels.
 */
export class BoardFit implements ReactiveController {
  readonly #view: HTMLElement;
  // A size may not change while it is being observed.
  readonly #observer = new ResizeObserver(() => requestAnimationFrame(this.#fit));
  #stage: HTMLElement | null = null;
  #fitted = '';

  constructor(view: HTMLElement) {
    this.#view = view;
  }

  hostConnected(): void {
    window.addEventListener('resize', this.#fit);
  }

  hostDisconnected(): void {
    window.removeEventListener('resize', this.#fit);
  }

  hostUpdated(): void {
    const stage = this.#view.querySelector<HTMLElement>('.stage');
    if (stage === this.#stage) return;
    this.#stage = stage;
    this.#observer.disconnect();
    if (stage) this.#observer.observe(stage);
  }

  readonly #fit = (): void => {
    const stage = this.#stage;
    if (!stage?.offsetWidth || this.#fitted === sizesOf(stage)) return;
    const setWidth = (width: number) => this.#view.style.setProperty('--board', `${width}px`);
    setWidth(WIDEST);
    let [fits, tooWide] = [NARROWEST, stage.offsetWidth];
    if (excessOf(stage) > 0) {
      while (tooWide - fits > PRECISION) {
        const width = Math.round((fits + tooWide) / 2);
        setWidth(width);
        if (excessOf(stage) > 0) tooWide = width;
        else fits = width;
      }
      setWidth(fits);
    }
    this.#fitted = sizesOf(stage);
  };
}

function sizesOf(stage: HTMLElement): string {
  return [document.documentElement.clientWidth, stage.offsetWidth, excessOf(stage)].join();
}

/** How far the stage hangs below the window. A long message may, or the board would jump. */
function excessOf(stage: HTMLElement): number {
  const message = stage.querySelector('grid-board')?.shadowRoot?.querySelector('[part=message]');
  const { position, height, minHeight } = getComputedStyle(message ?? stage);
  const isUnderBoard = message && position !== 'absolute';
  const overhang = isUnderBoard ? parseFloat(height) - parseFloat(minHeight) : 0;
  const bottom = stage.getBoundingClientRect().bottom + scrollY - overhang;
  return Math.round(bottom + ROOM_BELOW - document.documentElement.clientHeight);
}
