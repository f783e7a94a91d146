import { html } from 'lit';
import { loadPart } from '../shell/problem.js';
import type { Route } from '../shell/routes.js';
import { View } from '../shell/view.js';
import { loadSite } from '../site.js';
import type { OnlinePage } from './online-page.js';

/** The tables of `gridwright host`. All of it is loaded only when it is shown. */
export class OnlineView extends View {
  #page: OnlinePage | undefined;
  #hasTables = true;

  override async openRoute(route: Route): Promise<void> {
    await this.#page?.follow(route);
  }

  protected override async start(): Promise<void> {
    this.#hasTables = (await loadSite()).hasTables;
    if (!this.#hasTables) return;
    const { OnlinePage } = await loadPart('Online play', () => import('./online-page.js'));
    this.#page ??= new OnlinePage(this, (file) => this.handTo('review', file));
    await this.#page.open();
  }

  protected override sightChanged(): void {
    this.#page?.sightChanged();
  }

  protected renderView(): unknown {
    if (this.#hasTables) return this.#page?.render();
    return html`<div class="lobby">
      <p class="card">
        <span
          >This playground has no tables. To play online, run <code>gridwright host</code>.</span
        >
      </p>
    </div>`;
  }
}
