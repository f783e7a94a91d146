import { html, nothing, type TemplateResult } from 'lit';
import { count } from '../../../core/text/wording.js';
import type { OpenGame } from './open-game.js';
import type { Hit } from './position-index.js';

/** The games of the file that reach the position on the board, by the move played from it. */
export function renderExplorer(
  game: OpenGame,
  list: (hits: readonly Hit[]) => void,
): TemplateResult {
  const { study, state, file } = game;
  const rules = study.rules.game;
  const mover = rules.turn(state);
  const hits = file.positions.find(study, state);
  const byMove = new Map<string, Hit[]>();
  for (const hit of hits) {
    if (hit.move === undefined) continue;
    const games = byMove.get(hit.move) ?? [];
    games.push(hit);
    byMove.set(hit.move, games);
  }

  const renderRow = ([move, games]: [string, Hit[]]) => {
    const decided = games.filter(({ winner }) => winner !== undefined);
    const won = decided.filter(({ winner }) => winner === mover).length;
    const drawn = decided.filter(({ winner }) => winner === 'draw').length;
    return html`<tr>
      <td><button class="link move" @click=${() => game.play(move)}>${move}</button></td>
      <td>
        <button
          class="link"
          aria-label="List ${count(games.length, 'game')} with ${move}"
          @click=${() => list(games)}
        >
          ${games.length}
        </button>
      </td>
      <td>${won}</td>
      <td>${drawn}</td>
      <td>${decided.length - won - drawn}</td>
      <td>
        ${decided.length > 0 ? `${Math.round((100 * (won + drawn / 2)) / decided.length)}%` : '–'}
      </td>
    </tr>`;
  };
  const rows = [...byMove].toSorted(([, one], [, other]) => other.length - one.length);
  const { size } = file.positions;
  return html`<p>
      <button class="link" aria-disabled=${hits.length === 0} @click=${() => list(hits)}>
        ${count(hits.length, 'game reaches', 'games reach')} this position
      </button>
      ${size < file.games.length ? html`<small>Searched ${size} of ${file.games.length}…</small>` : nothing}
    </p>
    ${
      rows.length === 0
        ? nothing
        : html`<table aria-label="Moves played from here">
            <caption>
              Results for ${rules.players[mover]}
            </caption>
            <thead>
              <tr>
                ${['Move', 'Games', 'Won', 'Drawn', 'Lost', 'Score'].map((title) => html`<th>${title}</th>`)}
              </tr>
            </thead>
            <tbody>
              ${rows.map(renderRow)}
            </tbody>
          </table>`
    }`;
}
