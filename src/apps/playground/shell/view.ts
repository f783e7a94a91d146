import { html, LitElement, nothing, type TemplateResult } from 'lit';
import { icon } from '../widgets/icons.js';
import { BoardFit } from './board-fit.js';
import { download } from './files.js';
import { codeOf, describeError } from './problem.js';
import type { Route } from './routes.js';

const CALM_NOTICE_MS = 10_000;
const LONGEST_PRESS_MS = 1000;

declare global {
  interface HTMLElementEventMap {
    'hand-over': CustomEvent<{ readonly to: string; readonly files: readonly File[] }>;
  }
}

/** One tab of the playground. It has its own notices, and the page's styles reach into it. */
export abstract class View extends LitElement {
  #notices: readonly Notice[] = [];
  #problem: Notice | undefined;
  #started: Promise<void> | undefined;
  #press: Promise<void> | undefined;

  constructor() {
    super();
    this.addController(new BoardFit(this));
    this.addEventListener('mousedown', (event) => this.#holdStillDuring(event));
    document.addEventListener('visibilitychange', () => this.sightChanged?.());
  }

  /** Whether this is the view on show, in a page that is not in the background. */
  get isInSight(): boolean {
    return !this.hidden && !document.hidden;
  }

  show(isShown: boolean): void {
    if (this.hidden !== isShown) return;
    this.hidden = !isShown;
    this.sightChanged?.();
  }

  /** Takes the files that were chosen, dropped on the page, or handed over by another view. */
  openFiles?(files: readonly File[]): Promise<void>;
  /** Follows a route that has arguments. */
  openRoute?(route: Route): Promise<void>;

  /** Brings back what was stored, or starts afresh. Files and routes wait for it. */
  protected start?(): Promise<void>;
  /** Called when `isInSight` may have changed. */
  protected sightChanged?(): void;
  protected abstract renderView(): unknown;

  /** Runs what the person asked for. If it fails they are told why, and the view stays as it was. */
  async attempt(action: () => unknown): Promise<void> {
    // An offer to try again stands until it is taken, since what failed is still missing.
    if (!this.#problem?.action) this.#dismiss(this.#problem);
    try {
      await action();
    } catch (error) {
      this.report(error, action);
    }
    this.requestUpdate();
  }

  /** As `attempt`, for what must come after `start`. */
  async attemptOnceStarted(action: () => unknown): Promise<void> {
    await this.#start();
    await this.attempt(action);
  }

  /** Tells the person of an error. If a part failed to load, they can have `retry` run. */
  report(error: unknown, retry: () => unknown): void {
    this.#dismiss(this.#problem);
    this.#problem = noticeOf(error, retry);
    this.notify(this.#problem);
  }

  notify(notice: Notice): void {
    const stays = ({ isCalm, message }: Notice) =>
      message !== notice.message && !(isCalm && notice.isCalm);
    this.#notices = [...this.#notices.filter(stays), notice];
    if (notice.isCalm) setTimeout(() => this.#dismiss(notice), CALM_NOTICE_MS);
    this.requestUpdate();
  }

  /** Goes to another view, which opens `files` as if they were dropped on it. */
  protected handTo(to: string, ...files: readonly File[]): void {
    this.dispatchEvent(new CustomEvent('hand-over', { bubbles: true, detail: { to, files } }));
  }

  protected override createRenderRoot(): HTMLElement {
    return this;
  }

  protected override scheduleUpdate(): void | Promise<unknown> {
    return this.#press ? this.#press.then(() => super.scheduleUpdate()) : super.scheduleUpdate();
  }

  protected override firstUpdated(): void {
    void this.#start();
  }

  protected override render(): unknown {
    const attempt = (action: () => unknown) => this.attempt(action);
    return html`<div class="notices" role="alert">
        ${this.#notices.map((notice) => renderNotice(notice, attempt, () => this.#dismiss(notice)))}
      </div>
      ${this.renderView()}`;
  }

  /** A press ends the typing in a field. If that moved the button, the click would miss it. */
  #holdStillDuring({ target, button }: MouseEvent): void {
    if (button !== 0 || !(target instanceof Element) || !target.closest('button')) return;
    this.#press = new Promise<void>((release) => {
      window.addEventListener('mouseup', () => setTimeout(release), { once: true });
      setTimeout(release, LONGEST_PRESS_MS);
    }).then(() => (this.#press = undefined));
  }

  #start(): Promise<void> {
    return (this.#started ??= this.updateComplete.then(() => this.attempt(() => this.start?.())));
  }

  #dismiss(notice: Notice | undefined): void {
    this.#notices = this.#notices.filter((other) => other !== notice);
    this.requestUpdate();
  }
}

/** Something that the person should know, shown over the page. */
export interface Notice {
  readonly message: string;
  /** Nothing is wrong. It takes the place of the last such notice, and soon goes by itself. */
  readonly isCalm?: boolean;
  readonly action?: { readonly label: string; readonly run: () => unknown };
  /** Offered as a download. */
  readonly file?: File;
}

/** Says what went wrong. If a part failed to load, it offers to run `retry`. */
function noticeOf(error: unknown, retry: () => unknown): Notice {
  const message = describeError(error);
  const code = codeOf(error);
  if (code === 'not-loaded') return { message, action: { label: 'Try again', run: retry } };
  if (code !== 'module-not-loaded') return { message };
  // A browser remembers that a module failed for as long as the page lasts.
  return { message, action: { label: 'Try again', run: () => location.reload() } };
}

function renderNotice(
  { message, isCalm, action, file }: Notice,
  attempt: (action: () => unknown) => unknown,
  dismiss: () => void,
): TemplateResult {
  const act = () => {
    dismiss();
    if (action) attempt(action.run);
  };
  return html`<div class="notice ${isCalm ? 'calm' : ''}">
    <p>${message}</p>
    ${action ? html`<button @click=${act}>${action.label}</button>` : nothing}
    ${file ? html`<button @click=${() => download(file.name, file)}>Download it</button>` : nothing}
    <button class="quiet" aria-label="Dismiss" @click=${dismiss}>${icon('close')}</button>
  </div>`;
}

/** Scrolls a list to its current item. `scrollIntoView` would move the whole page as well. */
export function revealCurrent(list: Element | null, margin = 0): void {
  const item = list?.querySelector('[aria-current=true]');
  if (!list || !item) return;
  const [outer, inner] = [list.getBoundingClientRect(), item.getBoundingClientRect()];
  const room = Math.min(margin, Math.max(0, (outer.height - inner.height) / 2));
  const [above, below] = [outer.top + room - inner.top, inner.bottom + room - outer.bottom];
  if (above > 0) list.scrollTop -= above;
  else if (below > 0) list.scrollTop += below;
}
