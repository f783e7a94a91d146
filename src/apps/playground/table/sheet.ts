import { html, nothing, type TemplateResult } from 'lit';
import type { SeenMove, SessionStatus } from '../../../session/types.js';
import { reword } from '../../../core/text/reword.js';

/** The moves so far, in a column for each player. Each opens to say what it did. */
export function renderSheet(
  moves: readonly SeenMove[],
  status: Pick<SessionStatus, 'seats' | 'turn'>,
  sides: readonly string[],
): TemplateResult {
  const rounds: SeenMove[][] = [];
  for (const move of moves) {
    const round = rounds.at(-1);
    if (round && round.length <= move.player) round[move.player] = move;
    else rounds.push(Object.assign([], { [move.player]: move }));
  }

  const renderPlayer = ({ name }: { name: string }, player: number) =>
    html`<th scope="col" class=${player === status.turn ? 'to-move' : ''}>${name}</th>`;
  const renderMove = (move: SeenMove | undefined) => {
    if (!move) return nothing;
    const { text, rolls = [], details, squares, player } = move;
    const message = reword(move.message, sides, status);
    // The notation of a pass or an exchange, such as "-", says little. Nor does that of a move
    // with a result of its own, such as a challenge.
    const hasResult = details !== undefined && rolls.length === 0;
    const isSign = squares.length === 0 && (hasResult || !/^\p{L}/u.test(text));
    if (isSign)
      return html`<small
        >${reword(move.message.replace(`${sides[player]}: `, ''), sides, status)}</small
      >`;
    const score = details?.score;
    return html`<details>
      <summary>
        ${[text, ...rolls].join(' ')}
        ${typeof score === 'number' ? html`<small>+${score}</small>` : nothing}
      </summary>
      <small>${message}</small>
    </details>`;
  };
  const renderRound = (round: readonly SeenMove[], index: number) =>
    html`<tr aria-current=${index === rounds.length - 1}>
      <th scope="row" class="number">${index + 1}</th>
      ${status.seats.map((_, player) => html`<td>${renderMove(round[player])}</td>`)}
    </tr>`;

  return html`<div class="sheet" role="region" aria-label="Moves" tabindex="0">
    <table style="--seats:${status.seats.length}">
      <thead>
        <tr>
          <th scope="col"><span class="unseen">Move</span></th>
          ${status.seats.map(renderPlayer)}
        </tr>
      </thead>
      <tbody>
        ${rounds.map(renderRound)}
      </tbody>
    </table>
    ${rounds.length === 0 ? html`<p class="aside">No moves yet.</p>` : nothing}
  </div>`;
}
