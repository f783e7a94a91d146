import { html, nothing, type TemplateResult } from 'lit';
import { listOf } from '../../../core/text/wording.js';
import { describeProblem } from '../../../apps/playground/shell/problem.js';
import type { Draft } from './draft.js';
import type { FileTray } from './file-tray.js';

export function renderWarnings({ warnings = [] }: Draft): unknown {
  return warnings.map(
    (warning) => html`<p class="remark" role="note">${describeProblem(warning)}</p>`,
  );
}

/** Says which files have come, while some are missing or at fault. */
export function renderTray(
  { held, missing }: FileTray,
  fillIn: () => void,
  forget: () => void,
): TemplateResult | typeof nothing {
  if (held.length === 0) return nothing;
  const isShort = missing.length > 0;
  return html`<div class="remark" role="note">
    <p>
      ${isShort ? `Opened ${listOf(held)}. Still to come: ${listOf(missing)}.` : 'Mend the file at fault and open it again. The other five are kept.'}
    </p>
    <div class="row">
      ${isShort ? html`<button @click=${fillIn}>Keep the rest as shown</button>` : nothing}
      <button @click=${forget}>Cancel</button>
    </div>
  </div>`;
}
