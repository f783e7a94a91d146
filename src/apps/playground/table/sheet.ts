import { html, nothing, type TemplateResult } from 'lit';
import type { SeenMove, SessionStatus } from '../../../session/types.js';
import { withNames } from '../../../core/text/wording.js';

/** A numbered row with each player's turn, or a ply that is no move, such as marking a stone dead. */
type Row = { readonly number: number; readonly turns: SeenMove[][] } | { readonly aside: SeenMove };

const STEPS = new Map([
  ['ArrowUp', -1],
  ['ArrowLeft', -1],
  ['ArrowDown', 1],
  ['ArrowRight', 1],
]);

/** The moves so far, in a column for each player. Each opens to say what it did. */
export function renderSheet(
  moves: readonly SeenMove[],
  status: Pick<SessionStatus, 'seats' | 'due'>,
  sides: readonly string[],
): TemplateResult {
  const { seats, due } = status;
  const rows = rowsOf(moves, seats.length);
  const named = (text: string) => withNames(text, sides, seats);
  const renderPlayer = ({ name }: { name: string }, player: number) =>
    html`<th scope="col" class=${due.includes(player) ? 'to-move' : ''}>${name}</th>`;
  const renderTurn = (steps: readonly SeenMove[] = []): unknown =>
    steps.some(saysLittle)
      ? steps.map((step) => (saysLittle(step) ? renderSentence(step) : renderSteps([step])))
      : renderSteps(steps);
  const renderSentence = ({ message, player }: SeenMove) =>
    html`<small>${named(message.replace(`${sides[player]}: `, ''))} </small>`;
  const renderSteps = (steps: readonly SeenMove[]) => {
    const [first] = steps;
    if (!first) return nothing;
    const message = steps.map((step) => step.message).join(' ');
    const score = steps.at(-1)?.details?.score;
    // Where the dice fall before a move, those that fall after it are the next player's.
    const roll = first.details?.roll;
    const texts =
      typeof roll === 'string'
        ? [`${roll}:`, ...steps.map(({ text }) => text)]
        : steps.flatMap(({ text, rolls = [] }) => [text, ...rolls]);
    return html`<details>
      <summary tabindex="-1">
        ${texts.join(' ')} ${typeof score === 'number' ? html`<small>+${score}</small>` : nothing}
      </summary>
      <small>${named(message)}</small>
    </details>`;
  };
  const renderCells = (row: Row) =>
    'aside' in row
      ? html`<td></td>
          <td colspan=${seats.length}><small>${named(row.aside.message)}</small></td>`
      : html`<th scope="row" class="number">${row.number}</th>
          ${seats.map((_, player) => html`<td>${renderTurn(row.turns[player])}</td>`)}`;

  return html`<div class="sheet" role="region" aria-label="Moves" tabindex="0" @keydown=${walk}>
    <table style="--seats:${seats.length}">
      <thead>
        <tr>
          <th scope="col"><span class="unseen">Move</span></th>
          ${seats.map(renderPlayer)}
        </tr>
      </thead>
      <tbody>
        ${rows.map(
          (row) =>
            html`<tr aria-current=${row === rows.at(-1)}>
              ${renderCells(row)}
            </tr>`,
        )}
      </tbody>
    </table>
    ${rows.length === 0 ? html`<p class="aside">No moves yet.</p>` : nothing}
  </div>`;
}

function rowsOf(moves: readonly SeenMove[], players: number): Row[] {
  const rows: Row[] = [];
  let number = 0;
  for (const move of moves) {
    const { player } = move;
    const last = rows.at(-1);
    const turns = last && 'turns' in last ? last.turns : undefined;
    // Two players read left to right. Among more, a row is a round whoever leads it, as in a trick.
    const isFree = players > 2 ? !turns?.[player] : (turns?.length ?? 0) <= player;
    if (move.aside) rows.push({ aside: move });
    else if (move.continues && turns?.[player]) turns[player].push(move);
    else if (turns && isFree) turns[player] = [move];
    else {
      number = move.number ?? number + 1;
      rows.push({ number, turns: Object.assign([], { [player]: [move] }) });
    }
  }
  return rows;
}

/** The notation of a pass or an exchange, such as "-", says little. Nor does that of a challenge. */
function saysLittle({ text, rolls = [], details, squares }: SeenMove): boolean {
  const hasResult = details !== undefined && rolls.length === 0;
  return squares.length === 0 && (hasResult || !/^[\p{L}\p{N}]/u.test(text));
}

/** The sheet is one tab stop, and the arrow keys go from move to move. */
function walk(event: KeyboardEvent): void {
  const [step, sheet] = [STEPS.get(event.key), event.currentTarget];
  if (step === undefined || !(sheet instanceof Element)) return;
  const moves = [...sheet.querySelectorAll('summary')];
  const index = moves.findIndex((move) => move === event.target);
  const next = index < 0 ? moves.at(-1) : moves[index + step];
  if (!next) return;
  event.preventDefault();
  next.focus();
}
