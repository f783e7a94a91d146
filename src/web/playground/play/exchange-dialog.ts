import { html, type TemplateResult } from 'lit';
import type { SceneTile } from '../../../board/scene.js';

/** Asks which tiles go back in the bag. `onClose` gets their letters, or `''` for none. */
export function renderExchangeDialog(
  rack: readonly SceneTile[],
  onClose: (letters: string) => void,
): TemplateResult {
  const submit = (event: SubmitEvent) => {
    event.preventDefault();
    const form = event.target instanceof HTMLFormElement ? event.target : undefined;
    const letters = new FormData(form).getAll('tile').filter((tile) => typeof tile === 'string');
    onClose(letters.join(''));
  };
  const renderTile = ({ letter }: SceneTile) =>
    html`<label><input type="checkbox" name="tile" value=${letter} />${letter}</label>`;
  return html`<dialog aria-labelledby="exchange" @cancel=${() => onClose('')}>
    <form class="card" @submit=${submit}>
      <h2 id="exchange">Which tiles go back in the bag?</h2>
      <div class="tiles">${rack.map(renderTile)}</div>
      <div class="row">
        <button type="button" @click=${() => onClose('')}>Keep them all</button>
        <button class="primary">Exchange these</button>
      </div>
    </form>
  </dialog>`;
}
