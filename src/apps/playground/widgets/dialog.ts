import { html, type TemplateResult } from 'lit';

export interface Question {
  /** On the button that asks it. */
  readonly label: string;
  readonly title: string;
  readonly detail?: string;
  /** The answer that does nothing. It has the focus. */
  readonly cancel: string;
  readonly answers: readonly { readonly label: string; readonly run: () => unknown }[];
  readonly isDisabled?: boolean;
  readonly onClose?: () => void;
}

/** A button for something that cannot be taken back, which asks first. */
export function askingButton(question: Question): TemplateResult {
  const { label, title, detail, cancel, answers, isDisabled = false, onClose } = question;
  const ask = ({ target }: Event) => {
    const dialog = target instanceof Element && target.nextElementSibling;
    if (dialog instanceof HTMLDialogElement) dialog.showModal();
  };
  return html`<button ?disabled=${isDisabled} @click=${ask}>${label}</button>
    <dialog aria-label=${title} @close=${onClose}>
      <form method="dialog" class="card">
        <h2>${title}</h2>
        ${detail && html`<p>${detail}</p>`}
        <div class="row">
          <button>${cancel}</button>
          ${answers.map(({ label: text, run }) => html`<button class="primary" @click=${run}>${text}</button>`)}
        </div>
      </form>
    </dialog>`;
}
