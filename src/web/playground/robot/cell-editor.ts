import { html, type TemplateResult } from 'lit';
import { live } from 'lit/directives/live.js';
import { formatPosition, samePosition, type Position } from '../../../board/position.js';
import type { Scenario } from '../../../games/eenvg/scenario.js';
import { numberField } from '../widgets/fields.js';

/** The form for one cell. Each change is handed over as the members that it replaces. */
export function renderCellEditor(
  { board, moves }: Scenario,
  cell: Position | undefined,
  onEdit: (change: Partial<Scenario>) => void,
): TemplateResult {
  const values = cell && board[cell.row];
  if (!cell || !values) {
    return html`<h3>Edit a cell</h3>
      <p class="aside">Pick a cell on the board to change its worth or to start a piece there.</p>`;
  }
  const others = moves.filter((listed) => !samePosition(listed, cell));
  const isListed = others.length < moves.length;
  const setWorth = (worth: number) =>
    onEdit({ board: board.with(cell.row, values.with(cell.col, worth)) });

  return html`<h3>Cell ${formatPosition(cell)}</h3>
    ${numberField('Worth at the start', values[cell.col] ?? 0, setWorth)}
    <label class="check">
      <input
        type="checkbox"
        .checked=${live(isListed)}
        @change=${() => onEdit({ moves: isListed ? others : [...moves, cell] })}
      />
      On the Robot's list
    </label>
    <div class="row">
      <button @click=${() => onEdit({ robot: cell })}>Robot here</button>
      <button @click=${() => onEdit({ stalker: cell })}>Stalker here</button>
    </div>`;
}
