import { html, nothing, type TemplateResult } from 'lit';
import type { Ply } from '../../../game/match.js';
import type { Game } from '../../../game/rules.js';
import { namesOf, type Sitting } from './sitting.js';

/** The moves so far, in a column for each player. */
export function renderScoreSheet(sitting: Sitting): TemplateResult {
  const { game } = sitting.kit;
  const { history, state } = sitting.match;
  const toMove = game.outcome(state) ? undefined : game.turn(state);
  const rounds: Ply<unknown, unknown>[][] = [];
  for (const ply of history) {
    const player = game.turn(ply.before);
    if (rounds.length === 0 || player === 0) rounds.push([]);
    const round = rounds.at(-1) ?? [];
    round[player] = ply;
  }

  const renderPlayer = (name: string, player: number) =>
    html`<th scope="col" class=${player === toMove ? 'to-move' : ''}>
      ${name} ${sitting.level ? html`<small>${game.players[player]}</small>` : nothing}
    </th>`;
  const renderRound = (round: readonly Ply<unknown, unknown>[], index: number) =>
    html`<tr aria-current=${index === rounds.length - 1}>
      <th scope="row" class="number">${index + 1}</th>
      ${game.players.map((_, player) => html`<td>${renderPly(game, round[player])}</td>`)}
    </tr>`;

  return html`<div class="sheet" role="region" aria-label="Moves" tabindex="0">
    <table>
      <thead>
        <tr>
          <th scope="col"><span class="unseen">Move</span></th>
          ${namesOf(sitting).map(renderPlayer)}
        </tr>
      </thead>
      <tbody>
        ${rounds.map(renderRound)}
      </tbody>
    </table>
    ${rounds.length === 0 ? html`<p class="aside">No moves yet.</p>` : nothing}
  </div>`;
}

function renderPly(game: Game<unknown, unknown>, ply: Ply<unknown, unknown> | undefined): unknown {
  if (!ply) return nothing;
  const { message, details } = game.describeMove?.(ply.before, ply.move) ?? {};
  // The notation of an exchange names tiles that the other player may not know.
  if (game.pathOf?.(ply.before, ply.move).length === 0) return html`<small>${message}</small>`;
  const score = details?.score;
  return html`${ply.text} ${typeof score === 'number' ? html`<small>+${score}</small>` : nothing}`;
}
