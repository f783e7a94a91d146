import { html, type TemplateResult } from 'lit';
import { live } from 'lit/directives/live.js';
import { formatPosition, samePosition, type Position } from '../../../core/board/position.js';
import type { Scenario } from '../scenario.js';
import { numberField } from '../../../apps/playground/widgets/fields.js';
import { icon } from '../../../apps/playground/widgets/icons.js';

export interface CellActions {
  /** Takes the members that a change replaces. */
  readonly edit: (change: Partial<Scenario>) => void;
  readonly toggle: () => void;
  readonly close: () => void;
}

/** The form for one cell. */
export function renderCellEditor(
  { board, moves, route }: Scenario,
  cell: Position,
  { edit, toggle, close }: CellActions,
): TemplateResult {
  const values = board[cell.row] ?? [];
  const place = moves.findIndex((listed) => samePosition(listed, cell)) + 1;
  const setWorth = (worth: number) =>
    edit({ board: board.with(cell.row, values.with(cell.col, worth)) });

  return html`<div class="cell-editor" role="group" aria-labelledby="cell">
    <h2 id="cell">Cell ${formatPosition(cell)}</h2>
    <button class="quiet" aria-label="Close the cell" @click=${close}>${icon('close')}</button>
    <div class="row">
      ${numberField('Worth at the start', values[cell.col] ?? 0, setWorth)}
      <label class="check">
        <input type="checkbox" .checked=${live(place > 0)} @change=${toggle} />
        On her list${place > 0 ? `, no. ${place}` : ''}
      </label>
    </div>
    <div class="row">
      <button @click=${() => edit({ robot: cell })}>Robot here</button>
      <button @click=${() => edit({ stalker: cell })}>Stalker here</button>
      <button @click=${() => edit({ route: [...route, cell] })}>Add to route</button>
    </div>
  </div>`;
}
