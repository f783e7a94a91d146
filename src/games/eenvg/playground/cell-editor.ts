import { html, type TemplateResult } from 'lit';
import { live } from 'lit/directives/live.js';
import { formatPosition, samePosition, type Position } from '../../../core/board/position.js';
import type { Scenario } from '../scenario.js';
import { numberField } from '../../../apps/playground/widgets/fields.js';
import { icon } from '../../../apps/playground/widgets/icons.js';
import { guard } from 'lit/directives/guard.js';
import { GridwrightError } from '../../../core/error.js';
import { readCells } from '../files.js';
import { count } from '../../../core/text/wording.js';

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

/** A list of cells as text to edit. Text that is refused stays, to be mended, until `cells` change. */
export function cellListField(
  label: string,
  cells: readonly Position[],
  onText: (text: string) => void,
): TemplateResult {
  const change = ({ target }: Event) => {
    if (target instanceof HTMLTextAreaElement) onText(target.value);
  };
  return html`<label class="field">
    <span>${label}: ${count(cells.length, 'cell')}</span>
    <textarea
      rows="3"
      spellcheck="false"
      .value=${guard([cells], () => live(cells.map(formatPosition).join(' ')))}
      @change=${change}
    ></textarea>
  </label>`;
}

/** Unlike a file, typed text has no old readings to keep, so what would be a warning refuses it. */
export function cellsIn(text: string, side: number, list: string): Position[] {
  try {
    const { cells, warning } = readCells(text, { rows: side, cols: side }, { labelled: true });
    if (warning) throw new GridwrightError('bad-coordinates', warning.message);
    return cells;
  } catch (error) {
    if (!(error instanceof GridwrightError)) throw error;
    throw new GridwrightError('bad-coordinates', `${list} was not changed. ${error.message}`);
  }
}
