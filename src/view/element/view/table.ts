/** The part `board`: every board of the scene, with the hands on each side. */
import { html, nothing, type TemplateResult } from 'lit';
import { at } from '../../../core/board/position.js';
import { unstacked } from '../../../core/board/scene-parts.js';
import type { ScenePiece } from '../../../core/board/scene.js';
import { spokenPiece } from '../scene-index.js';
import { renderGrid } from './grid.js';
import { liesNear, renderHands } from './hands.js';
import { renderPiece, type BoardView } from './parts.js';

const NUDGES = [
  ['Left', '←', at(0, -1)],
  ['Up', '↑', at(-1, 0)],
  ['Down', '↓', at(1, 0)],
  ['Right', '→', at(0, 1)],
] as const;

export function renderTable(view: BoardView, taken: readonly ScenePiece[]): TemplateResult {
  const { board, gestures, move } = view;
  const { scene, boards, hands } = move.index;
  const side = (isNear: boolean) =>
    hands.filter((hand) => !hand.drafts && liesNear(scene, hand, board.flipped) === isNear);
  const { source } = gestures.drag;
  const carried = source && unstacked(move.input.piecesAt(source)).at(-1);
  const across = boards.reduce((sum, { cols }) => sum + cols, 0);
  return html`<div part="board" style="--across:${Math.max(across, 5)}">
    ${renderHands(view, side(false))}
    <div class="areas ${boards.length > 1 ? 'several' : ''}">
      ${boards.map((each) => renderGrid(view, each, taken))}
    </div>
    ${renderHands(view, side(true))} ${renderAim(view)}
    <div class="carried">${carried && renderPiece(carried, scene)}</div>
  </div>`;
}

/** Lets a move that a finger has shown be adjusted, and then made. */
function renderAim({ gestures, move }: BoardView): unknown {
  const { index, picker } = move;
  const end = picker.aimed?.at(-1);
  if (!end) return nothing;
  const card = index.handAt(end) && index.pieces.get(end);
  const nudges = NUDGES.map(
    ([label, arrow, way]) =>
      html`<button aria-label=${label} @click=${() => gestures.nudge(way)}>${arrow}</button>`,
  );
  return html`<div class="aim" role="group" aria-label="The move on show">
    <button aria-label="Cancel" @click=${() => gestures.act(() => picker.cancel())}>✕</button>
    ${index.boardAt(end) && nudges}
    <button
      class="primary"
      @click=${(event: MouseEvent) => gestures.press(event, () => picker.confirm())}
    >
      Play ${card ? spokenPiece(card) : index.nameOf(end)}
    </button>
  </div>`;
}
