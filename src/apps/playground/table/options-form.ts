/** The fields that set up a game: which one, its options and its clock. */
import { html, noChange, nothing, type TemplateResult } from 'lit';
import { live } from 'lit/directives/live.js';
import type { Json, JsonObject } from '../../../core/json.js';
import type { GameDefinition } from '../../../core/game/definition.js';
import type { GameOption } from '../../../core/game/options.js';
import type { TimeControl } from '../../../session/types.js';
import { capitalise } from '../../../core/text/wording.js';
import { selectField, type Option } from '../widgets/fields.js';
import { fileOptionField } from '../widgets/file-option.js';

const LONGEST_LIST = 20;
const MINUTE_MS = 60_000;
const CLOCKS = (
  [
    [1, 0],
    [3, 2],
    [5, 3],
    [10, 5],
    [25, 0],
    [30, 20],
  ] as const
).map(([minutes, seconds]) => ({ initialMs: minutes * MINUTE_MS, incrementMs: seconds * 1000 }));

type Listed = Pick<GameDefinition, 'name' | 'title' | 'summary'>;

export function gameField(
  games: readonly Listed[],
  chosen: string,
  onChange: (name: string) => void,
) {
  const renderGame = ({ name, title }: Listed) =>
    html`<label>
      <input
        type="radio"
        name="game"
        .checked=${live(name === chosen)}
        @change=${() => onChange(name)}
      />
      ${title}
    </label>`;
  return html`<fieldset class="games">
      <legend class="unseen">Game</legend>
      ${games.toSorted((first, second) => first.title.localeCompare(second.title)).map(renderGame)}
    </fieldset>
    <p class="aside">${games.find(({ name }) => name === chosen)?.summary}</p>`;
}

/** What a game said of one of its options when it was made. */
export interface Remark {
  readonly option: string | undefined;
  readonly message: string;
  readonly isWarning: boolean;
}

/** A field for each option. `values` holds only what was chosen, and so does what `onChange` gets. */
export function renderOptions(
  { options = {} }: Pick<GameDefinition, 'options'>,
  values: JsonObject,
  onChange: (values: JsonObject) => void,
  remarks: readonly Remark[] = [],
): TemplateResult {
  const ofTypes = (...types: readonly GameOption['type'][]) =>
    Object.entries(options).filter(([, { type }]) => types.includes(type));
  const remarksOn = (name: string | undefined) => remarks.filter(({ option }) => option === name);
  const renderField = ([name, option]: readonly [string, GameOption]) => {
    const preferred = typeof option.preferred === 'function' ? undefined : option.preferred;
    const value = values[name] ?? preferred ?? option.default;
    return html`<div class="option">
      ${optionField(wordsOf(name), option, value, (next) => onChange({ ...values, [name]: next }))}
      <small>${capitalise(option.help ?? '')}</small>
      ${remarksOn(name).map(renderRemark)}
    </div>`;
  };
  const usual = ofTypes('choice', 'integer', 'number', 'boolean');
  const rare = ofTypes('text', 'file');
  // Nothing that changes the game may stand unseen. It is never closed for the person, though.
  const mustShow = rare.some(
    ([name, option]) =>
      (values[name] !== undefined && values[name] !== option.default) ||
      remarksOn(name).some(({ isWarning }) => isWarning),
  );
  const more = html`<details class="more" .open=${mustShow || noChange}>
    <summary>More options</summary>
    ${rare.map(renderField)}
  </details>`;
  return html`${usual.length > 0 ? html`<div class="options">${usual.map(renderField)}</div>` : nothing}
  ${rare.length > 0 ? more : nothing} ${remarksOn(undefined).map(renderRemark)}`;
}

function renderRemark({ message, isWarning }: Remark): TemplateResult {
  return html`<p class=${isWarning ? 'remark' : 'aside'} aria-live="polite">${message}</p>`;
}

export function clockField(
  clock: TimeControl | undefined,
  onChange: (clock: TimeControl | undefined) => void,
) {
  const options = [undefined, ...CLOCKS].map((value) => ({ value, title: clockTitle(value) }));
  const value = options.find(({ title }) => title === clockTitle(clock))?.value;
  return selectField<TimeControl | undefined>({ label: 'Clock', options, value, onChange });
}

export function clockTitle(clock: TimeControl | undefined): string {
  if (!clock) return 'No clock';
  const increment = clock.incrementMs ? ` + ${clock.incrementMs / 1000} s a move` : '';
  return `${Number((clock.initialMs / MINUTE_MS).toFixed(2))} min${increment}`;
}

/** `board-size` and `boardSize` become `Board size`. */
export function wordsOf(name: string): string {
  return capitalise(name.replaceAll(/[-_]|(?<=[a-z])(?=[A-Z])/g, ' ').toLowerCase());
}

function optionField(
  label: string,
  option: GameOption,
  value: Json | undefined,
  onChange: (value: Json | undefined) => void,
): TemplateResult {
  if (option.type === 'file') {
    const name = typeof value === 'string' ? value : undefined;
    return fileOptionField({
      label,
      none: 'Built in',
      choices: option.choices,
      value: name,
      onChange,
    });
  }
  const listed = listedValues(option);
  if (listed) {
    const unset = option.default === undefined ? [{ value: undefined, title: 'Usual' }] : [];
    return selectField<Json | undefined>({
      label,
      options: [...unset, ...listed],
      value,
      onChange,
    });
  }
  // The game's definition reads and checks what is typed, as it does on the command line.
  const change = ({ target }: Event) =>
    target instanceof HTMLInputElement && onChange(target.value.trim() || undefined);
  const text = typeof value === 'object' ? '' : String(value ?? '');
  return html`<label class="field">
    <span>${label}</span>
    <input
      type="text"
      inputmode=${option.type === 'text' ? 'text' : 'decimal'}
      .value=${text}
      @change=${change}
    />
  </label>`;
}

function listedValues(option: GameOption): readonly Option<Json>[] | undefined {
  if (option.type === 'choice')
    return option.choices.map((value) => ({ value, title: capitalise(value) }));
  if (option.type === 'boolean')
    return [true, false].map((value) => ({ value, title: value ? 'Yes' : 'No' }));
  if (option.type !== 'integer') return undefined;
  const { min = -Infinity, max = Infinity } = option;
  if (max - min >= LONGEST_LIST) return undefined;
  return Array.from({ length: max - min + 1 }, (_, index) => ({
    value: min + index,
    title: String(min + index),
  }));
}
