/** Labelled form controls. `live` puts a control back when its change was refused. */
import { html, type TemplateResult } from 'lit';
import { live } from 'lit/directives/live.js';
import { icon } from './icons.js';

export interface Option<Value> {
  readonly value: Value;
  readonly title: string;
  readonly note?: string;
}

export interface Choice<Value> {
  readonly label: string;
  readonly options: readonly Option<Value>[];
  readonly value: Value;
  readonly onChange: (value: Value) => void;
}

export function selectField<Value>({ label, options, value, onChange }: Choice<Value>) {
  const choose = ({ target }: Event) => {
    const option = target instanceof HTMLSelectElement && options[target.selectedIndex];
    if (option) onChange(option.value);
  };
  return html`<label class="field">
    <span>${label}</span>
    <select @change=${choose}>
      ${options.map(
        (option) =>
          html`<option .selected=${live(option.value === value)}>${option.title}</option>`,
      )}
    </select>
  </label>`;
}

/** A choice among a few options that are worth showing at once. */
export function cardsField<Value>({ label, options, value, onChange }: Choice<Value>) {
  const renderCard = (option: Option<Value>, index: number) =>
    html`<label class="option-${index}">
      <input
        type="radio"
        name=${label}
        .checked=${live(option.value === value)}
        @change=${() => onChange(option.value)}
      />
      <strong>${option.title}</strong>
      <small>${option.note}</small>
    </label>`;
  return html`<fieldset class="cards">
    <legend class="unseen">${label}</legend>
    ${options.map(renderCard)}
  </fieldset>`;
}

export function numberField(label: string, value: number, onChange: (value: number) => void) {
  const change = ({ target }: Event) => {
    if (!(target instanceof HTMLInputElement)) return;
    const typed = target.valueAsNumber;
    // Put back by hand, since `live` would also undo typing whenever the view is redrawn.
    target.value = String(value);
    if (!Number.isNaN(typed)) onChange(typed);
  };
  return html`<label class="field">
    <span>${label}</span>
    <input type="number" .value=${String(value)} @change=${change} />
  </label>`;
}

export function fileButton(
  label: string,
  onFiles: (files: readonly File[]) => void,
  { multiple = false } = {},
): TemplateResult {
  const change = ({ target }: Event) => {
    if (!(target instanceof HTMLInputElement) || !target.files?.length) return;
    onFiles(Array.from(target.files));
    // Or choosing the same file again, once it is mended, would not count as a change.
    target.value = '';
  };
  return html`<label class="button">
    ${icon('open')} ${label}
    <input class="unseen" type="file" ?multiple=${multiple} @change=${change} />
  </label>`;
}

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
