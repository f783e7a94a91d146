import { html } from 'lit';
import { loadPart } from '../shell/problem.js';
import type { Route } from '../shell/routes.js';
import { View } from '../shell/view.js';
import { loadSite } from '../site.js';
import type { Venue } from './venue.js';

/** The tables of `gridwright host`. All of it is loaded only when it is shown. */
export class OnlineView extends View {
  #venue: Venue | undefined;
  #hasTables = true;

  override async openRoute(route: Route): Promise<void> {
    await this.#venue?.follow(route);
  }

  protected override async start(): Promise<void> {
    this.#hasTables = (await loadSite()).hasTables;
    if (!this.#hasTables) return;
    const { Venue } = await loadPart('Online play', () => import('./venue.js'));
    this.#venue ??= new Venue(this, (file) => this.handTo('review', file));
    await this.#venue.open();
  }

  protected renderView(): unknown {
    if (this.#hasTables) return this.#venue?.render();
    return html`<div class="lobby">
      <p class="card">
        <span
          >This playground has no tables. To play online, run <code>gridwright host</code>.</span
        >
      </p>
    </div>`;
  }
}
