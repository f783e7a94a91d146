/** Hands, piles and reserves. */
import { html, nothing, type TemplateResult } from 'lit';
import { at, samePosition, type Position } from '../../../core/board/position.js';
import { slotsOf } from '../../../core/board/scene-parts.js';
import { handTitle } from '../../../core/board/scene-words.js';
import type { Scene, SceneHand, ScenePiece } from '../../../core/board/scene.js';
import type { Draft } from '../input/draft.js';
import { squareKey } from '../input/gestures.js';
import { spokenPiece } from '../scene-index.js';
import { renderPiece, statesIn, type BoardView } from './parts.js';

/** A longer run of pieces alike is drawn this long. Its number says the rest. */
const LONGEST_RUN = 7;

/** A hand with every piece in sight, which is the viewer's. */
function isOpen({ kind, pieces }: SceneHand): boolean {
  return kind === 'hand' && pieces.length > 0 && !pieces.some(({ faceDown }) => faceDown);
}

/** Whether a hand lies on the viewer's side of the board. */
export function liesNear({ bottom }: Scene, hand: SceneHand, flipped: boolean): boolean {
  const isOwned = hand.player !== undefined && bottom !== undefined;
  return isOwned ? (hand.player === bottom) !== flipped : isOpen(hand);
}

/** Hands that stand side by side. Piles and open hands are drawn large. */
export function rowsOf(hands: readonly SceneHand[]): { hands: SceneHand[]; isLarge: boolean }[] {
  return [
    { hands: hands.filter((hand) => hand.kind !== 'pile' && !isOpen(hand)), isLarge: false },
    { hands: hands.filter(({ kind }) => kind === 'pile'), isLarge: true },
    ...hands.filter(isOpen).map((hand) => ({ hands: [hand], isLarge: true })),
  ].filter((row) => row.hands.length > 0);
}

export function renderHands(view: BoardView, hands: readonly SceneHand[]): TemplateResult[] {
  return rowsOf(hands).map(
    (row) => html`<div class="hands">${row.hands.map((hand) => renderHand(view, hand))}</div>`,
  );
}

function renderHand(view: BoardView, hand: SceneHand): TemplateResult {
  const { board, gestures, move } = view;
  const { scene } = move.index;
  const statesOf = statesIn(view);
  const title = handTitle(scene, hand);
  const isUsed = move.picker.uses(hand.name);
  const slots = slotsOf(hand, !isUsed);
  const start = at(0, 0, hand.name);
  const tabStop = move.cursor.area === hand.name ? move.cursor : move.nearest(start);
  // With no legal moves to go by, every touch is reported.
  const takesTouches = isUsed || isOpen(hand) || (board.paths.length === 0 && !board.readonly);

  const renderSlot = (slot?: ScenePiece) => {
    const place = at(0, slot?.col ?? 0, hand.name);
    const states = statesOf(place);
    const marks = board.marks.filter(({ squares }) =>
      squares.some((on) => samePosition(on, place)),
    );
    const words = [
      slot ? spokenPiece(slot) : 'empty',
      slot?.description,
      ...marks.map(({ label }) => label ?? 'suggested'),
      ...states.words.map((word) =>
        word === 'legal destination' && move.picker.picked.length === 0 ? 'can be played' : word,
      ),
    ];
    const length = hand.kind === 'pile' ? 1 : Math.min(slot?.count ?? 1, LONGEST_RUN);
    const copies = Array.from({ length }, (_, index) => {
      const count = index === length - 1 ? slot?.count : 1;
      return html`<span>${slot && renderPiece({ ...slot, count }, scene, 'standing')}</span>`;
    });
    return html`<div
      role=${takesTouches ? 'button' : 'img'}
      class="slot ${states.classes} ${marks[0] ? 'marked' : ''} ${slot?.shape === 'card' ? 'narrow' : ''}"
      style="--copies:${length}"
      data-square=${squareKey(place)}
      tabindex=${takesTouches ? (samePosition(place, tabStop) ? 0 : -1) : nothing}
      aria-label=${words.filter(Boolean).join(', ')}
      @click=${(event: MouseEvent) => takesTouches && gestures.click(event, place)}
      @pointerdown=${(event: PointerEvent) => gestures.pointerDown(event, place)}
      @keydown=${(event: KeyboardEvent) => gestures.keyDown(event, place)}
    >
      ${copies}
    </div>`;
  };
  const showsHints = isUsed && !board.readonly && !board.hideHints;
  return html`<div
    part="hand"
    class="${hand.kind} ${isOpen(hand) ? 'spread' : ''} ${showsHints ? 'hinted' : ''}"
    role="group"
    aria-label=${title}
    data-drop=${squareKey(start)}
  >
    <div class="slots">${slots.length > 0 ? slots.map(renderSlot) : renderSlot()}</div>
    <small aria-hidden="true">${title}</small>
  </div>`;
}

/** The hand that a move is laid out from. The arrow keys put its pieces in order. */
export function renderDraft({ board, gestures, move }: BoardView, draft: Draft): TemplateResult {
  const { scene } = move.index;
  const shift = async (place: Position, { key }: KeyboardEvent) => {
    const way = { ArrowLeft: -1, ArrowRight: 1 }[key];
    const other = way && draft.order[draft.order.indexOf(place.col) + way];
    if (other === undefined) return;
    draft.arrange(place.col, other);
    board.requestUpdate();
    await board.updateComplete;
    gestures.cellAt(place)?.focus();
  };
  const slots = draft.order.map((slot) => {
    const place = draft.positionOf(slot);
    const [piece] = draft.piecesAt(place);
    if (!piece || piece.faceDown) {
      return html`<span class="place" data-square=${squareKey(place)}
        >${piece && renderPiece(piece, scene)}</span
      >`;
    }
    const isLifted = !!gestures.drag.source && samePosition(gestures.drag.source, place);
    return html`<button
      class="place grips ${isLifted ? 'lifted' : ''}"
      data-square=${squareKey(place)}
      aria-label=${spokenPiece(piece)}
      aria-pressed=${draft.held === slot}
      @click=${(event: MouseEvent) => gestures.click(event, place)}
      @keydown=${(event: KeyboardEvent) => shift(place, event)}
      @pointerdown=${(event: PointerEvent) => gestures.pointerDown(event, place)}
    >
      ${renderPiece(piece, scene)}
    </button>`;
  });
  return html`<div class="rack" role="group" aria-label=${handTitle(scene, draft.hand)}>
    ${slots}
  </div>`;
}
