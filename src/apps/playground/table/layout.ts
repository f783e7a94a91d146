import { html, nothing } from 'lit';
import type { Scene } from '../../../core/board/scene.js';
import { boardsOf, draftingHand, handsOf } from '../../../core/board/scene-parts.js';
import type { GameDefinition } from '../../../core/game/definition.js';
import type { Player } from '../../../core/game/rules.js';
import { Geometry } from '../../../view/art/geometry.js';
import { rowsOf } from '../../../view/element/view/hands.js';

/** A board that is wider than this beside its height needs the room of the first column. */
const WIDE_ASPECT = 1.4;

/** A view's columns, which size the board of `scene` by the window's height. */
export function renderColumns(
  layout: 'at-table' | 'studying',
  scene: Scene | undefined,
  content: unknown,
): unknown {
  const aspect = scene ? aspectOf(scene) : 1;
  const wide = aspect > WIDE_ASPECT ? 'wide' : '';
  return html`<div class="columns ${layout} ${wide}" style="--aspect:${aspect}">${content}</div>`;
}

/** Whether the board must be turned for `me` to sit at the bottom. */
export function facesAway({ bottom }: Scene, me: Player | undefined): boolean {
  return bottom !== undefined && me !== undefined && me !== bottom;
}

/** The game's rules in a few lines, and how to make a move where that is not plain. */
export function renderHowToPlay(
  { howToPlay = [] }: Pick<GameDefinition, 'howToPlay'>,
  scene: Scene,
  isOpen: boolean,
): unknown {
  const typing = 'Drag tiles to the board, or pick a square and type. Enter plays the word.';
  return html`${draftingHand(scene) ? html`<p class="aside">${typing}</p>` : nothing}
  ${
    howToPlay.length > 0
      ? html`<details class="rules" ?open=${isOpen}>
          <summary>How to play</summary>
          <ul>
            ${howToPlay.map((line) => html`<li>${line}</li>`)}
          </ul>
        </details>`
      : nothing
  }`;
}

/** About how many times as wide as it is high the element's part `board` is, in a wide window. */
function aspectOf(scene: Scene): number {
  const boxes = boardsOf(scene).map((board) => new Geometry(board).box);
  const boards = boxes.reduce((sum, { width, height }) => sum + width / height, 0);
  const rows = rowsOf(handsOf(scene).filter(({ drafts }) => !drafts));
  const hands = rows.reduce((sum, { isLarge }) => sum + (isLarge ? 0.31 : 0.16), 0);
  return Math.min(1 / ((boards && 1 / boards) + hands), 3);
}
