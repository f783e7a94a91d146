import { html, nothing, type TemplateResult } from 'lit';
import type { Player, TallyRow } from '../../../core/game/rules.js';
import type { Standing } from '../../../core/game/standings.js';
import { listOf } from '../../../core/text/wording.js';
import type { SessionStatus } from '../../../session/types.js';

/** How the game ended and how the scores came about. `me` is the one player who reads it, if any. */
export function renderResult(status: SessionStatus, me: Player | undefined): unknown {
  const { outcome, seats, standings = [] } = status;
  if (!outcome) return nothing;
  const names = seats.map(({ name }) => name);
  const [mood, heading] = verdictOn(standings, names, me);
  const isRanked = new Set(standings.map(({ rank }) => rank)).size > 2;
  return html`<section class="ending ${mood}" aria-label="Result">
    <h3>${heading}</h3>
    <p>${outcome.message}</p>
    ${isRanked ? renderRanks(standings, names) : nothing}
    ${outcome.tally ? renderTally(outcome.tally, outcome.scores, names) : nothing}
  </section>`;
}

function verdictOn(standings: readonly Standing[], names: readonly string[], me: Player = -1) {
  const mine = standings[me]?.result;
  if (mine === 'win') return ['won', 'You won'];
  if (mine === 'loss') return ['lost', 'You lost'];
  const winners = names.filter((_, player) => standings[player]?.result === 'win');
  if (winners.length > 0) return ['level', `${listOf(winners)} won`];
  return ['level', standings.some(({ result }) => result === 'draw') ? 'Draw' : 'Game over'];
}

function renderRanks(standings: readonly Standing[], names: readonly string[]): TemplateResult {
  const places = standings.map(({ rank }, player) => ({ rank, name: names[player] }));
  return html`<ol class="ranks" aria-label="Standings">
    ${places
      .toSorted((first, second) => first.rank - second.rank)
      .map(({ rank, name }) => html`<li value=${rank}>${name}</li>`)}
  </ol>`;
}

function renderTally(
  rows: readonly TallyRow[],
  scores: readonly number[] | undefined,
  names: readonly string[],
): TemplateResult {
  const renderRow = ({ label, points, notes }: TallyRow) =>
    html`<tr>
      <th scope="row">${label}</th>
      ${points.map(
        (figure, player) =>
          html`<td>${String(figure).replace('-', '−')} <small>${notes?.[player]}</small></td>`,
      )}
    </tr>`;
  return html`<table>
    <thead>
      <tr>
        <td></td>
        ${names.map((name) => html`<th scope="col">${name}</th>`)}
      </tr>
    </thead>
    <tbody>
      ${rows.map(renderRow)}
    </tbody>
    <tfoot>
      ${scores ? renderRow({ label: 'Total', points: scores }) : nothing}
    </tfoot>
  </table>`;
}
