import { html, LitElement, nothing, type TemplateResult } from 'lit';
import { bytesOf } from '../shell/files.js';
import { describeError } from '../shell/problem.js';
import { optionFiles } from '../storage/file-store.js';
import { askingButton, fileButton, selectField } from './fields.js';

export interface FileOption {
  readonly label: string;
  /** What to call having no file: "Built in". */
  readonly none: string;
  /** Names that the game knows without a file. */
  readonly choices?: readonly string[];
  /** The name that the browser's `Host` reads the file by. */
  readonly value: string | undefined;
  readonly onChange: (name: string | undefined) => void;
}

/** A choice among the files that this browser keeps for options, with a button to add one. */
export function fileOptionField(option: FileOption): TemplateResult {
  return html`<file-option .option=${option}></file-option>`;
}

class FileOptionElement extends LitElement {
  static override properties = { option: { attribute: false } };
  declare option: FileOption;
  #names: readonly string[] = [];
  #problem = '';

  protected override createRenderRoot(): HTMLElement {
    return this;
  }

  protected override firstUpdated(): void {
    void this.#change(() => Promise.resolve());
  }

  protected override render(): unknown {
    const { label, none, choices = [], value, onChange } = this.option;
    const files = [...choices, ...this.#names].map((name) => ({ value: name, title: name }));
    const options =
      choices.length > 0 && value ? files : [{ value: undefined, title: none }, ...files];
    const add = async ([file]: readonly File[]) => {
      if (!file) return;
      onChange(await optionFiles.add(file.name, await bytesOf(file)));
    };
    const forget = async () => {
      if (value !== undefined) await optionFiles.remove(value);
      onChange(undefined);
    };
    const forgetButton = () =>
      askingButton({
        label: 'Forget',
        title: `Forget ${value}?`,
        detail: 'A game that uses it cannot go on until you add the same file again.',
        cancel: 'Keep it',
        answers: [{ label: 'Yes, forget it', run: () => this.#change(forget) }],
      });
    return html`<div class="row" role="group" aria-label=${label}>
        ${selectField<string | undefined>({ label, options, value, onChange })}
        ${fileButton('Add', (chosen) => void this.#change(() => add(chosen)))}
        ${value && !choices.includes(value) ? forgetButton() : nothing}
      </div>
      ${this.#problem ? html`<p class="fault" role="alert">${this.#problem}</p>` : nothing}`;
  }

  async #change(action: () => Promise<void>): Promise<void> {
    this.#problem = await action().then(() => '', describeError);
    this.#names = await optionFiles.names();
    this.requestUpdate();
  }
}

customElements.define('file-option', FileOptionElement);
