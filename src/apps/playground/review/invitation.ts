import { html, type TemplateResult } from 'lit';
import { fileButton } from '../widgets/fields.js';
import { sampleRecords } from './samples.js';

export function renderInvitation(
  open: (files: readonly File[]) => void,
  setUp: () => void,
): TemplateResult {
  const renderSample = ({ title, file, text }: (typeof sampleRecords)[number]) =>
    html`<button @click=${() => open([new File([text], file)])}>${title}</button>`;
  return html`<section class="invitation">
    <h2>Drop a game record here</h2>
    <p>
      One game or thousands, or a saved match. Every move is checked and set beside the best ones,
      and you can try your own. The file stays on this computer.
    </p>
    <div class="row">
      ${fileButton('Open a record', open)}
      <button @click=${setUp}>Paste or set up</button>
    </div>
    <p class="aside">Or try one of ours:</p>
    <div class="row">${sampleRecords.map(renderSample)}</div>
  </section>`;
}
