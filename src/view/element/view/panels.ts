/** What is shown about each player: a name, a score, a clock and the pieces off the board. */
import { html, nothing, type TemplateResult } from 'lit';
import { formatClock } from '../../../core/board/scene-words.js';
import type { Scene, ScenePanel } from '../../../core/board/scene.js';
import { paintOf } from '../../art/pieces.js';
import { spokenPiece } from '../scene-index.js';
import { renderPiece } from './parts.js';

const SHORT_OF_TIME_MS = 20_000;

/** The panels that stand above the board, and the one of the player who sits below it. */
export function renderPanels(scene: Scene, flipped: boolean): TemplateResult[] {
  const { panels = [], bottom } = scene;
  const sitsNear = (player: number) =>
    bottom !== undefined && panels.length === 2 && (player === bottom) !== flipped;
  return ['far', 'near'].map((side) => {
    const shown = panels.filter((_, player) => sitsNear(player) === (side === 'near'));
    return html`<div part="panels ${side}" ?hidden=${shown.length === 0}>
      ${shown.map((panel) => renderPanel(panel, scene))}
    </div>`;
  });
}

function renderPanel(panel: ScenePanel, scene: Scene): TemplateResult {
  const { name, color, score, note, pieces = [], active = false, clock } = panel;
  return html`<div part="panel" role="group" aria-label=${name} aria-current=${active}>
    ${color && html`<i role="img" aria-label=${color} style=${paintOf(color)}></i>`}
    <span class="who"><b>${name}</b> ${note ? html`<small>${note}</small>` : nothing}</span>
    ${
      pieces.length > 0
        ? html`<span class="held" role="img" aria-label=${pieces.map(spokenPiece).join(', ')}>
            ${pieces.map((piece) => renderPiece(piece, scene))}
          </span>`
        : nothing
    }
    <span class="figures">
      <b class="score">${score}</b>
      ${clock && html`<b role="timer" data-ms=${clock.ms} ?data-running=${clock.running}></b>`}
    </span>
  </div>`;
}

/** Written straight into the page, because a tick is no reason to draw the board again. */
export function showClocks(root: ParentNode, elapsedMs: number): void {
  for (const timer of root.querySelectorAll<HTMLElement>('[role=timer]')) {
    const ms = Number(timer.dataset.ms) - ('running' in timer.dataset ? elapsedMs : 0);
    timer.textContent = formatClock(ms);
    timer.classList.toggle('short', ms < SHORT_OF_TIME_MS);
  }
}
