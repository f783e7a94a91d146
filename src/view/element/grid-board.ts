import { html, nothing, type CSSResultGroup, type PropertyValues } from 'lit';
import { artStyles } from '../art/styles.js';
import { emit } from './events.js';
import { Gestures } from './input/gestures.js';
import { HalfMove } from './input/half-move.js';
import type { PathListener } from './input/path-picker.js';
import { BoardProperties } from './properties.js';
import { boardStyles } from './styles/board.js';
import { handStyles } from './styles/hands.js';
import { moveStyles } from './styles/move.js';
import { surroundStyles } from './styles/surround.js';
import { animateChanges, changesBetween, NO_CHANGES } from './view/motion.js';
import { renderPanels, showClocks } from './view/panels.js';
import { renderTable } from './view/table.js';
import { Tray } from './view/tray.js';

const TICK_MS = 200;

/**
 * `<grid-board>` draws a scene and reports what a player does on it. It knows no rules, and never
 * moves a piece itself: `playOn` answers its events with the next scene or a refusal.
 */
export class GridBoard extends BoardProperties {
  static override styles: CSSResultGroup = [
    artStyles,
    boardStyles,
    moveStyles,
    handStyles,
    surroundStyles,
  ];
  readonly #gestures = new Gestures(this);
  readonly #tray = new Tray();
  #changes = NO_CHANGES;
  #stepsShown = 0;
  #sceneTime = 0;
  #nextTick: ReturnType<typeof setTimeout> | undefined;

  readonly #reportPath: PathListener = (path, shown) => {
    this.#stepsShown = shown;
    this.#gestures.moved();
    emit(this, 'grid-move', { path });
  };

  /** Gives the keyboard to the board's current square, once that is drawn. */
  override focus(options?: FocusOptions): void {
    const gestures = this.#gestures;
    void this.updateComplete.then(() => gestures.cellAt(gestures.move?.cursor)?.focus(options));
  }

  override connectedCallback(): void {
    super.connectedCallback();
    this.#tick();
  }

  protected override willUpdate(changed: PropertyValues<this>): void {
    if (changed.has('scene')) this.#sceneTime = performance.now();
    else if (!changed.has('paths')) return;
    const { scene } = this;
    const previous = this.#gestures.move;
    const move = scene && new HalfMove(scene, this.paths, this.#reportPath, previous);
    this.#gestures.move = move;
    if (move?.isRedraw) return;
    this.#changes =
      previous && scene
        ? changesBetween(previous.index.scene, scene, this.lastMove, this.#stepsShown)
        : NO_CHANGES;
    this.#tray.reset();
    this.#gestures.drag.cancel();
  }

  protected override render(): unknown {
    const { move } = this.#gestures;
    if (!move) return nothing;
    const { scene } = move.index;
    const view = { board: this, gestures: this.#gestures, move };
    const [far, near] = renderPanels(scene, this.flipped);
    const message = move.picker.mustGoOn
      ? 'The move is not over: this piece must go on.'
      : this.message;
    return html`<div
      part="surface"
      class="themed"
      @pointerdown=${this.#gestures.notePointer}
      @keydown=${this.#gestures.notePointer}
    >
      ${far} ${renderTable(view, this.#changes.taken)} ${near} ${this.#tray.render(view)}
      ${scene.caption ? html`<p part="caption">${scene.caption}</p>` : nothing}
      <p part="message" role="status" class=${this.refusal ? 'refused' : ''}>
        ${this.refusal?.message ?? message}
      </p>
      <p class="spoken" aria-live="polite">
        ${move.typing?.spoken ?? move.picker.speak(!this.hideHints)}
      </p>
    </div>`;
  }

  protected override updated(changed: PropertyValues<this>): void {
    const gestures = this.#gestures;
    this.renderRoot.querySelector<HTMLDialogElement>('dialog:not([open])')?.showModal();
    this.#tick();
    if (changed.has('scene') && !gestures.move?.isRedraw) {
      animateChanges(this.#changes, (square) => gestures.cellAt(square));
      this.#stepsShown = 0;
    } else if (changed.has('refusal') && this.refusal) this.#stepsShown = 0;
  }

  #tick(): void {
    clearTimeout(this.#nextTick);
    showClocks(this.renderRoot, performance.now() - this.#sceneTime);
    if (this.isConnected && this.scene?.panels?.some(({ clock }) => clock?.running)) {
      this.#nextTick = setTimeout(() => this.#tick(), TICK_MS);
    }
  }
}

// Two copies of the package may meet on one page.
if (!customElements.get('grid-board')) customElements.define('grid-board', GridBoard);

declare global {
  interface HTMLElementTagNameMap {
    'grid-board': GridBoard;
  }
}
