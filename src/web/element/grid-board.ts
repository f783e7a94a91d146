import { html, LitElement, nothing, type CSSResultGroup, type PropertyValues } from 'lit';
import { at, isInside, type Position } from '../../board/position.js';
import type { Scene } from '../../board/scene.js';
import type { Refusal } from '../../game/refusal.js';
import type { LaidTile } from '../../game/rules.js';
import { Drag, type Point } from './drag.js';
import { renderGrid } from './grid-view.js';
import { Interaction, type Listener, type Source } from './interaction.js';
import type { BoardMark } from './marks.js';
import { animateChanges, changesBetween, NO_CHANGES } from './motion.js';
import { renderPiece } from './pieces.js';
import { renderConcealedRack, renderRack } from './rack-view.js';
import { SceneIndex } from './scene-index.js';
import { boardStyles } from './styles/board.js';
import { pieceStyles } from './styles/pieces.js';
import { rackStyles } from './styles/rack.js';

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

/**
 * `<grid-board>` draws a scene and reports what a player does on it. It knows no rules, and never
 * moves a piece itself: `playOn` answers its events with the next scene or a refusal.
 */
export class GridBoard extends LitElement {
  static override styles: CSSResultGroup = [boardStyles, pieceStyles, rackStyles];
  static override properties = {
    scene: { attribute: false },
    paths: { attribute: false },
    lastMove: { attribute: false },
    marks: { attribute: false },
    refusal: { attribute: false },
    message: {},
    label: {},
    flipped: { type: Boolean },
    readonly: { type: Boolean },
    concealed: { type: Boolean },
  };

  /** What to draw. A new scene drops a half-made move, so set it only when it changes. */
  declare scene: Scene | undefined;
  /** The legal moves, each as the squares that a player touches. One square is a drop. */
  declare paths: readonly (readonly Position[])[];
  /** The squares of the move that led to this scene, in order. */
  declare lastMove: readonly Position[];
  /** Arrows and outlines to draw over the board. */
  declare marks: readonly BoardMark[];
  /** Lights the squares at fault, and shows the sentence in place of `message`. */
  declare refusal: Pick<Refusal, 'message' | 'squares'> | undefined;
  /** A sentence under the board. Screen readers speak it when it changes. */
  declare message: string;
  /** The name of the board for screen readers. */
  declare label: string;
  /** Turns the board half a circle. */
  declare flipped: boolean;
  /** Takes no moves. The keyboard can still explore the squares. */
  declare readonly: boolean;
  /** Hides each new scene's rack until it is asked for, for players who share a screen. */
  declare concealed: boolean;

  #interaction: Interaction | undefined;
  #changes = NO_CHANGES;
  #stepsShown = 0;
  #isRevealed = false;

  readonly #listener: Listener = {
    path: (path, shown) => {
      this.#stepsShown = shown;
      this.#emit('grid-move', { path });
    },
    tiles: (tiles) => this.#emit('grid-tiles', { tiles }),
  };

  readonly #drag = new Drag({
    lift: (source) => this.#act((interaction) => interaction.lift(source)),
    move: (point) => this.#carryTo(point),
    drop: (source, point) =>
      this.#act((interaction) => interaction.drop(source, point && this.#squareAt(point))),
  });

  constructor() {
    super();
    this.paths = [];
    this.lastMove = [];
    this.marks = [];
    this.message = '';
    this.label = 'Board';
    this.flipped = false;
    this.readonly = false;
    this.concealed = false;
  }

  protected override willUpdate(changed: PropertyValues<this>): void {
    if (!changed.has('scene') && !changed.has('paths')) return;
    const previous = this.#interaction;
    const board = this.scene && new SceneIndex(this.scene);
    this.#interaction =
      board && new Interaction(board, this.paths, this.#listener, previous?.cursor);
    this.#changes =
      previous && board
        ? changesBetween(previous.board, board, this.lastMove, this.#stepsShown)
        : NO_CHANGES;
    this.#isRevealed = false;
    this.#drag.cancel();
  }

  protected override render(): unknown {
    const interaction = this.#interaction;
    if (!interaction) return nothing;
    const { rows, cols, caption } = interaction.board.scene;
    const dragged = this.#drag.source;
    const carried = dragged === undefined ? undefined : interaction.pieceAt(dragged);
    return html`<div class="surface" style="--rows:${rows};--cols:${cols}">
      ${renderGrid({
        interaction,
        dragged,
        label: this.label,
        flipped: this.flipped,
        readonly: !this.#takesMoves,
        lastMove: this.lastMove,
        faults: this.refusal?.squares ?? [],
        marks: this.marks,
        taken: this.#changes.taken,
        onTouch: (square) => this.#touch(square),
        onPointerDown: (event, square) => this.#pointerDown(event, square),
        onKey: (event) => this.#keyDown(event),
      })}
      ${this.#renderRack(interaction)}
      <div class="carried">${carried ? renderPiece(carried) : nothing}</div>
      ${caption ? html`<p part="caption">${caption}</p>` : nothing}
      <p part="message" role="status" class=${this.refusal ? 'refused' : ''}>
        ${this.refusal?.message ?? this.message}
      </p>
      <p class="spoken" aria-live="polite">${interaction.spoken}</p>
    </div>`;
  }

  protected override updated(changed: PropertyValues<this>): void {
    this.#stepsShown = 0;
    this.renderRoot.querySelector<HTMLDialogElement>('dialog:not([open])')?.showModal();
    if (changed.has('scene')) {
      animateChanges(this.#changes, (square) => this.#cellAt(square), this.flipped);
    }
  }

  get #takesMoves(): boolean {
    return !this.readonly && !this.#hidesRack;
  }

  get #hidesRack(): boolean {
    return this.concealed && !this.#isRevealed && this.scene?.rack !== undefined;
  }

  #renderRack(interaction: Interaction): unknown {
    const { draft } = interaction;
    if (!draft) return nothing;
    if (this.#hidesRack)
      return renderConcealedRack(() => this.#act(() => (this.#isRevealed = true)));
    return renderRack({
      draft,
      readonly: this.readonly,
      dragged: this.#drag.source,
      act: (change) => this.#act(change),
      onPlay: () => this.#act(() => interaction.playTiles()),
      onPointerDown: (event, slot) => this.#pointerDown(event, slot),
    });
  }

  /** Applies a player's action, draws the result, and leaves the focus where the next one starts. */
  #act(change: (interaction: Interaction) => void, { preventScroll = true } = {}): void {
    const interaction = this.#interaction;
    if (!interaction) return;
    const tilesBefore = JSON.stringify(interaction.draft?.tiles);
    change(interaction);
    const tiles = interaction.draft?.tiles;
    if (tiles && JSON.stringify(tiles) !== tilesBefore) this.#emit('grid-draft', { tiles });
    this.requestUpdate();
    void this.updateComplete.then(() =>
      this.#cellAt(this.#interaction?.cursor)?.focus({ preventScroll }),
    );
  }

  #touch(square: Position): void {
    if (this.#takesMoves) this.#act((interaction) => interaction.touch(square));
  }

  #pointerDown(event: PointerEvent, source: Source): void {
    const surface = this.#find('.surface');
    // A board that is only shown must not take the focus, and the page's arrow keys with it.
    if (!this.#takesMoves) event.preventDefault();
    else if (surface && this.#interaction?.canLift(source)) {
      this.#drag.watch(event, source, surface);
    }
  }

  #keyDown(event: KeyboardEvent): void {
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    const direction = KEY_DIRECTIONS.get(event.key);
    if (direction) {
      const onBoard = this.flipped ? at(-direction.row, -direction.col) : direction;
      const far = !event.key.startsWith('Arrow');
      this.#act((interaction) => interaction.moveCursor(onBoard, far), { preventScroll: false });
      event.preventDefault();
    } else if (this.#takesMoves && this.#interaction?.knows(event.key)) {
      this.#act((interaction) => interaction.press(event.key));
      event.preventDefault();
    }
  }

  /** Set directly, because drawing the whole board for each movement would lag on a large one. */
  #carryTo({ x, y }: Point): void {
    const { left, top } = this.getBoundingClientRect();
    this.#find('.carried')?.style.setProperty('translate', `${x - left}px ${y - top}px`);
  }

  /** Measured on each use, so that scrolling and resizing cannot leave it stale. */
  #squareAt({ x, y }: Point): Position | undefined {
    const bounds = this.#find('[role=grid]')?.getBoundingClientRect();
    if (!bounds || !this.scene) return undefined;
    const along = (fraction: number, length: number) =>
      Math.floor((this.flipped ? 1 - fraction : fraction) * length);
    const square = at(
      along((y - bounds.top) / bounds.height, this.scene.rows),
      along((x - bounds.left) / bounds.width, this.scene.cols),
    );
    return isInside(this.scene, square) ? square : undefined;
  }

  #cellAt(square: Position | undefined): HTMLElement | null {
    return square ? this.#find(`[data-square="${square.row},${square.col}"]`) : null;
  }

  #find(selector: string): HTMLElement | null {
    return this.renderRoot.querySelector<HTMLElement>(selector);
  }

  #emit<Type extends `grid-${'move' | 'tiles' | 'draft'}`>(
    type: Type,
    detail: HTMLElementEventMap[Type]['detail'],
  ): void {
    this.dispatchEvent(new CustomEvent(type, { detail, bubbles: true }));
  }
}

// Two copies of the package may meet on one page.
if (!customElements.get('grid-board')) customElements.define('grid-board', GridBoard);

declare global {
  interface HTMLElementTagNameMap {
    'grid-board': GridBoard;
  }
  interface HTMLElementEventMap {
    /** A player touched the squares of a move, which need not be legal. */
    'grid-move': CustomEvent<{ readonly path: readonly Position[] }>;
    /** A player asked to play the tiles that they laid. */
    'grid-tiles': CustomEvent<{ readonly tiles: readonly LaidTile[] }>;
    /** A player laid a tile or took one back. */
    'grid-draft': CustomEvent<{ readonly tiles: readonly LaidTile[] }>;
  }
}
