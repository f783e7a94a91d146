import { html, nothing, type TemplateResult } from 'lit';
import { icon } from '../widgets/icons.js';
import { download } from './files.js';
import { codeOf, describeError } from './problem.js';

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
export function noticeOf(error: unknown, retry: () => unknown): Notice {
  const message = describeError(error);
  const code = codeOf(error);
  if (code === 'not-loaded') return { message, action: { label: 'Try again', run: retry } };
  if (code !== 'module-not-loaded') return { message };
  // A browser remembers that a module failed for as long as the page lasts.
  return { message, action: { label: 'Try again', run: () => location.reload() } };
}

export function renderNotice(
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
