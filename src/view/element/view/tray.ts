/** What stands under the board: the dice, the rack, and the buttons with their dialogs. */
import { html, nothing, type TemplateResult } from 'lit';
import type { SceneDie } from '../../../core/board/scene.js';
import { emit, type BoardButton } from '../events.js';
import type { TileDraft } from '../input/tile-draft.js';
import { spokenPiece } from '../scene-index.js';
import type { BoardView } from './grid.js';
import { paintOf, renderPiece } from './pieces.js';

/** For this long after a tap the buttons rest, so that a double tap is not the next player's. */
const DOUBLE_TAP_MS = 500;
/** The pips of each face, as places in a grid of three by three. */
const PIPS = ['4', '26', '246', '0268', '02468', '023568'];

export class Tray {
  #isResting = false;
  /** The slots chosen in the exchange dialog, while it is open. */
  #exchanged: Set<number> | undefined;
  isRevealed = false;

  /** Forgets what belonged to the last position. */
  reset(): void {
    this.isRevealed = false;
    this.#exchanged = undefined;
  }

  render(view: BoardView): TemplateResult {
    const { board, gestures, move } = view;
    const { dice = [], panels } = move.board.scene;
    const draft = move.tiles?.draft;
    const button = (label: string, action: () => unknown, classes = '', isOff = false) =>
      html`<button
        class=${classes}
        ?disabled=${isOff || this.#isResting}
        @click=${(event: MouseEvent) => this.#press(view, event, action)}
      >
        ${label}
      </button>`;
    const isOff = !gestures.takesMoves;
    const kind = draft || board.paths.length > 0 ? '' : 'primary';
    const buttons = board.buttons.map((each) =>
      button(each.label, () => emit(board, 'grid-button', each), kind, isOff),
    );
    const reveal = () => {
      this.isRevealed = true;
      emit(board, 'grid-reveal', null);
    };

    let content: unknown = buttons;
    if (board.hidesRack) {
      const holder = panels?.find(({ active }) => active)?.name;
      content = html`<div class="rack">${holder} ${button('Show my tiles', reveal)}</div>`;
    } else if (draft) {
      const { tiles } = draft;
      const isEmpty = tiles.length === 0;
      const tidy = () => gestures.act(() => (isEmpty ? draft.shuffle() : draft.recall()));
      content = html`<div class="rack" role="group" aria-label="Rack">
          ${draft.order.map((slot) => renderSlot(view, draft, slot))}
        </div>
        <div class="actions">
          <button @click=${tidy}>${isEmpty ? 'Shuffle' : 'Recall'}</button>
          ${board.canExchange ? button('Exchange…', () => (this.#exchanged = new Set()), '', isOff) : nothing}
          ${buttons}
          ${button('Play', () => emit(board, 'grid-tiles', { tiles }), 'primary', isOff || isEmpty)}
        </div>`;
    }
    const isEmpty = !draft && dice.length + buttons.length === 0;
    return html`<div part="tray" ?hidden=${isEmpty}>${dice.map(renderDie)}${content}</div>
      ${this.#renderDialog(view)}`;
  }

  #press({ board, gestures }: BoardView, { detail: clicks }: MouseEvent, action: () => unknown) {
    gestures.act(action);
    if (clicks === 0) return;
    this.#isResting = true;
    setTimeout(() => {
      this.#isResting = false;
      board.requestUpdate();
    }, DOUBLE_TAP_MS);
  }

  #renderDialog(view: BoardView): unknown {
    const draft = view.move.tiles?.draft;
    if (draft?.needsLetter) return renderLetterChoice(view, draft);
    if (draft && this.#exchanged) return this.#renderExchange(view, draft, this.#exchanged);
    return view.board.choices.length > 0 ? renderChooser(view) : nothing;
  }

  #renderExchange(view: BoardView, draft: TileDraft, chosen: Set<number>): TemplateResult {
    const { board, gestures, move } = view;
    const close = () => (this.#exchanged = undefined);
    const toggle = (slot: number) => {
      if (!chosen.delete(slot)) chosen.add(slot);
      board.requestUpdate();
    };
    const exchange = (event: MouseEvent) =>
      this.#press(view, event, () => {
        close();
        emit(board, 'grid-exchange', {
          letters: [...chosen].map((slot) => draft.pieceOf(slot).type),
        });
      });
    draft.recall();
    const tiles = draft.order.map((slot) => {
      const piece = draft.pieceOf(slot);
      return html`<button
        class="slot"
        aria-label=${spokenPiece(piece)}
        aria-pressed=${chosen.has(slot)}
        @click=${() => toggle(slot)}
      >
        ${renderPiece(piece, move.board.scene)}
      </button>`;
    });
    return renderDialog(
      'Which tiles go back in the bag?',
      html`<div class="rack">${tiles}</div>
        <button class="primary" ?disabled=${chosen.size === 0} @click=${exchange}>
          Exchange these
        </button>`,
      () => gestures.act(close),
    );
  }
}

function renderDie({ value, color = 'white' }: SceneDie): TemplateResult {
  const pips = Array.from(PIPS[value - 1] ?? '', Number);
  const dots = pips.map((place) => `M${(place % 3) + 1} ${Math.floor(place / 3) + 1}h0`);
  return html`<span part="die" role="img" aria-label="Rolled ${value}" style=${paintOf(color)}>
    ${pips.length > 0 ? html`<svg viewBox="0 0 4 4"><path d=${dots.join('')} /></svg>` : value}
  </span>`;
}

function renderSlot({ board, gestures, move }: BoardView, draft: TileDraft, slot: number) {
  if (draft.isLaid(slot)) return html`<span class="slot" data-slot=${slot}></span>`;
  const piece = draft.pieceOf(slot);
  const shift = async ({ key }: KeyboardEvent) => {
    const way = { ArrowLeft: -1, ArrowRight: 1 }[key];
    const other = way && draft.order[draft.order.indexOf(slot) + way];
    if (other === undefined) return;
    draft.arrange(slot, other);
    board.requestUpdate();
    await board.updateComplete;
    board.renderRoot.querySelector<HTMLElement>(`[data-slot="${slot}"]`)?.focus();
  };
  return html`<button
    class="slot ${gestures.drag.source === slot ? 'lifted' : ''}"
    data-slot=${slot}
    aria-label=${spokenPiece(piece)}
    aria-pressed=${draft.held === slot}
    @click=${() => gestures.takesMoves && gestures.act(() => draft.hold(slot))}
    @keydown=${shift}
    @pointerdown=${(event: PointerEvent) => gestures.pointerDown(event, slot)}
  >
    ${renderPiece(piece, move.board.scene)}
  </button>`;
}

function renderLetterChoice({ gestures }: BoardView, draft: TileDraft): TemplateResult {
  const choose = (letter?: string) => gestures.act(() => draft.nameBlank(letter));
  const onKey = (event: KeyboardEvent) => {
    const letter = event.key.toUpperCase();
    if (draft.alphabet.includes(letter) && !event.ctrlKey && !event.metaKey) choose(letter);
  };
  const letters = draft.alphabet.map(
    (letter) => html`<button @click=${() => choose(letter)}>${letter}</button>`,
  );
  return renderDialog(
    'Which letter is the blank?',
    html`<div class="letters" @keydown=${onKey}>${letters}</div>`,
    () => choose(),
  );
}

/** A choice that is named after a type of piece shows its picture, in the mover's colour. */
function renderChooser({ board, gestures, move }: BoardView): TemplateResult {
  const { scene } = move.board;
  const color = scene.panels?.find(({ active }) => active)?.color ?? 'white';
  const choose = (choice?: BoardButton) =>
    gestures.act(() => {
      board.choices = [];
      if (choice) emit(board, 'grid-button', choice);
    });
  const buttons = board.choices.map((choice) => {
    const type = choice.label.toLowerCase();
    const picture = scene.pictures?.[type] && renderPiece({ type, color }, scene);
    return html`<button @click=${() => choose(choice)}>${picture}${choice.label}</button>`;
  });
  return renderDialog('Which move?', html`<div class="choices">${buttons}</div>`, () => choose());
}

function renderDialog(question: string, content: unknown, onCancel: () => void): TemplateResult {
  return html`<dialog aria-label=${question} @cancel=${onCancel}>
    <p>${question}</p>
    ${content} <button @click=${onCancel}>Cancel</button>
  </dialog>`;
}
