/** The player's tiles, and the choice of a letter for a blank. */
import { html, nothing, type TemplateResult } from 'lit';
import type { Source } from './interaction.js';
import { renderPiece } from './pieces.js';
import { spokenPiece } from './scene-index.js';
import type { TileDraft } from './tile-draft.js';

export interface RackView {
  readonly draft: TileDraft;
  readonly readonly: boolean;
  readonly dragged: Source | undefined;
  /** Makes a change to the draft, and draws the result. */
  readonly act: (change: () => void) => void;
  readonly onPlay: () => void;
  readonly onPointerDown: (event: PointerEvent, slot: number) => void;
}

export function renderRack(view: RackView): TemplateResult {
  const { draft, act } = view;
  const isEmpty = draft.tiles.length === 0;
  return html`<div class="tray">
      <div class="rack" role="group" aria-label="Rack">
        ${draft.order.map((slot) => renderSlot(view, slot))}
      </div>
      <div class="actions">
        <button @click=${() => act(() => (isEmpty ? draft.shuffle() : draft.recall()))}>
          ${isEmpty ? 'Shuffle' : 'Recall'}
        </button>
        <button class="primary" ?disabled=${isEmpty} @click=${view.onPlay}>Play</button>
      </div>
    </div>
    ${draft.needsLetter ? renderLetterChoice(view) : nothing}`;
}

export function renderConcealedRack(onReveal: () => void): TemplateResult {
  return html`<div class="tray">
    <div class="rack"><button class="reveal" @click=${onReveal}>Show my tiles</button></div>
  </div>`;
}

function renderSlot(view: RackView, slot: number): TemplateResult {
  const { draft, act } = view;
  if (draft.isLaid(slot)) return html`<span class="slot"></span>`;
  const piece = draft.pieceOf(slot);
  return html`<button
    class="slot ${view.dragged === slot ? 'lifted' : ''}"
    aria-label=${spokenPiece(piece)}
    aria-pressed=${draft.held === slot}
    ?disabled=${view.readonly}
    @click=${() => act(() => draft.hold(slot))}
    @pointerdown=${(event: PointerEvent) => view.onPointerDown(event, slot)}
  >
    ${renderPiece(piece)}
  </button>`;
}

function renderLetterChoice({ draft, act }: RackView): TemplateResult {
  const choose = (letter?: string) => act(() => draft.nameBlank(letter));
  const onKey = (event: KeyboardEvent) => {
    const letter = event.key.toUpperCase();
    if (draft.alphabet.includes(letter) && !event.ctrlKey && !event.metaKey) choose(letter);
  };
  return html`<dialog aria-labelledby="question" @cancel=${() => choose()} @keydown=${onKey}>
    <p id="question">Which letter is the blank?</p>
    <div class="letters">
      ${draft.alphabet.map(
        (letter) => html`<button @click=${() => choose(letter)}>${letter}</button>`,
      )}
    </div>
    <button @click=${() => choose()}>Put it back</button>
  </dialog>`;
}
