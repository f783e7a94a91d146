import { html, LitElement, nothing, type TemplateResult } from 'lit';
import { icon } from '../widgets/icons.js';
import { download } from './files.js';
import { describeError } from './problem.js';
import { Shelf, type ShelfNotice } from './shelf.js';

/** One tab of the playground. It has its own notices, and the page's styles reach into it. */
export abstract class View extends LitElement {
  #notices: readonly ShelfNotice[] = [];
  #problem: ShelfNotice | undefined;

  /** Takes the files that were chosen, or dropped on the page. */
  openFiles?(files: readonly File[]): Promise<void>;

  /** Brings back what was stored, or starts afresh. */
  protected start?(): Promise<void>;
  protected abstract renderView(): unknown;

  /** Runs what the person asked for. If it fails they are told why, and the view stays as it was. */
  async attempt(action: () => unknown): Promise<void> {
    this.#dismiss(this.#problem);
    try {
      await action();
    } catch (error) {
      this.#dismiss(this.#problem);
      this.#problem = { message: describeError(error) };
      this.notify(this.#problem);
    }
    this.requestUpdate();
  }

  protected notify(notice: ShelfNotice): void {
    this.#notices = [...this.#notices, notice];
    this.requestUpdate();
  }

  protected shelf(name: string): Shelf {
    return new Shelf(name, (notice) => this.notify(notice));
  }

  protected override createRenderRoot(): HTMLElement {
    return this;
  }

  protected override firstUpdated(): void {
    void this.updateComplete.then(() => this.attempt(() => this.start?.()));
  }

  protected override render(): unknown {
    return html`<div class="notices" role="alert">
        ${this.#notices.map((notice) => this.#renderNotice(notice))}
      </div>
      ${this.renderView()}`;
  }

  #renderNotice(notice: ShelfNotice): TemplateResult {
    const { message, unreadable } = notice;
    const save = (text: string) =>
      html`<button @click=${() => download('set-aside.json', text)}>Download it</button>`;
    return html`<div class="notice">
      <p>${message}</p>
      ${unreadable === undefined ? nothing : save(unreadable)}
      <button class="quiet" aria-label="Dismiss" @click=${() => this.#dismiss(notice)}>
        ${icon('close')}
      </button>
    </div>`;
  }

  #dismiss(notice: ShelfNotice | undefined): void {
    this.#notices = this.#notices.filter((other) => other !== notice);
    this.requestUpdate();
  }
}
