import { html, nothing } from 'lit';
import type { View } from '../shell/view.js';
import type { RecentItem, SavedWork } from '../storage/saved-work.js';

const TIME = new Intl.DateTimeFormat(undefined, { dateStyle: 'medium', timeStyle: 'short' });

/** The work that other work took the place of. Picking an item swaps it with what is on show. */
export function renderRecent<Work>(view: View, work: SavedWork<Work>, label: string): unknown {
  const { recent } = work;
  if (recent.length === 0) return nothing;
  const renderItem = (item: RecentItem) =>
    html`<li>
      <button @click=${() => view.attempt(() => work.reopen(item))}>
        ${item.title} <small>${TIME.format(item.time)}</small>
      </button>
    </li>`;
  return html`<details class="recent">
    <summary>${label} <small>${recent.length}</small></summary>
    <ol>
      ${recent.map(renderItem)}
    </ol>
  </details>`;
}
