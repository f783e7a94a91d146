import { html, nothing } from 'lit';
import { draftingHand } from '../../../core/board/scene-parts.js';
import type { Scene } from '../../../core/board/scene.js';
import type { GameDefinition } from '../../../core/game/definition.js';
import type { Player } from '../../../core/game/rules.js';
import { aspectOf } from '../shell/board-fit.js';

/** The style of a `.columns.at-table`, which sizes its board by the window's height. */
export function tableStyle(scene: Scene | undefined): string {
  return `--aspect:${scene ? aspectOf(scene) : 1}`;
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
