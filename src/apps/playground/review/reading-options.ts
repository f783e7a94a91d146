import { html, nothing, type TemplateResult } from 'lit';
import type { JsonObject } from '../../../core/json.js';
import { wordsOf } from '../table/options-form.js';
import { selectField } from '../widgets/fields.js';
import { fileOptionField } from '../widgets/file-option.js';
import type { RecordFile } from './record-file.js';

const ENCODINGS = ['utf-8', 'latin1', 'cp1250', 'cp1251', 'cp866', 'shift_jis', 'gbk', 'euc-kr'];
const UNSET = 'As the file says';

/** What a file may leave unsaid: its encoding, and such options of its game as a word list. */
export function renderReadingOptions(
  { source: { settings }, definition }: RecordFile,
  reread: (settings: JsonObject) => void,
): TemplateResult {
  const fieldFor = (name: string) => ({
    label: wordsOf(name),
    value: typeof settings[name] === 'string' ? settings[name] : undefined,
    onChange: (value: string | undefined) => reread({ ...settings, [name]: value }),
  });
  const choice = (name: string, choices: readonly string[]) => {
    const options = [
      { value: undefined, title: UNSET },
      ...choices.map((value) => ({ value, title: value })),
    ];
    return selectField<string | undefined>({ ...fieldFor(name), options });
  };
  const fields = Object.entries(definition.options ?? {}).map(([name, option]) => {
    if (option.type === 'choice') return choice(name, option.choices);
    return option.type === 'file'
      ? fileOptionField({ ...fieldFor(name), none: UNSET, choices: option.choices })
      : nothing;
  });
  return html`<details class="reading">
    <summary>Read the file with…</summary>
    ${fields} ${choice('encoding', ENCODINGS)}
  </details>`;
}
