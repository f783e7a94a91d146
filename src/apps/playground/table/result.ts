import { html, nothing, type TemplateResult } from 'lit';
import type { Outcome, Player, TallyRow } from '../../../core/game/rules.js';
import type { SessionStatus } from '../../../session/types.js';

/** How the game ended and how the scores came about. `me` is the one player who reads it, if any. */
export function renderResult({ outcome, seats }: SessionStatus, me: Player | undefined): unknown {
  if (!outcome) return nothing;
  const names = seats.map(({ name }) => name);
  const [mood, heading] = verdictOn(outcome, names, me);
  return html`<section class="ending ${mood}" aria-label="Result">
    <h3>${heading}</h3>
    <p>${outcome.message}</p>
    ${outcome.tally ? renderTally(outcome.tally, outcome.scores, names) : nothing}
  </section>`;
}

function verdictOn(
  { winner, loser, reason }: Outcome,
  names: readonly string[],
  me: Player | undefined,
) {
  if (reason === 'broken-game') return ['level', 'Game over'];
  if (winner === undefined && loser === undefined && names.length > 1) return ['level', 'Draw'];
  if (me !== undefined && winner === me) return ['won', 'You won'];
  if (me !== undefined && (winner !== undefined || (loser ?? me) === me))
    return ['lost', 'You lost'];
  return ['level', winner === undefined ? 'Game over' : `${names[winner]} won`];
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
