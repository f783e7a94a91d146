import { html, type TemplateResult } from 'lit';
import { guard } from 'lit/directives/guard.js';
import { live } from 'lit/directives/live.js';
import { GridwrightError } from '../../../core/error.js';
import { formatPosition, type Position } from '../../../core/board/position.js';
import { readCells } from '../files.js';
import { count } from '../../../core/text/wording.js';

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
