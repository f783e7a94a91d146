/** Small parts that the lobby and the table share. */
import { html, type TemplateResult } from 'lit';
import type { HostedGame, TableSetup } from '../../../online/client/types.js';
import { capitalise } from '../../../core/text/wording.js';
import { preference, setPreference } from '../storage/stored-item.js';
import { clockTitle, wordsOf } from '../table/options-form.js';
import { selectField } from '../widgets/fields.js';

/** The name that this browser's player last gave. */
export function playerName(): string | undefined {
  const name = preference('name');
  return typeof name === 'string' && name.trim() !== '' ? name : undefined;
}

export function nameField(): TemplateResult {
  const keep = ({ target }: Event) =>
    target instanceof HTMLInputElement && setPreference('name', target.value);
  return html`<label class="field">
    <span>Your name</span>
    <input
      type="text"
      maxlength="60"
      autocomplete="nickname"
      .defaultValue=${playerName() ?? ''}
      @input=${keep}
    />
  </label>`;
}

/** Who is to have a seat: a person who comes by the link, or one of the host's levels. */
export function seatField(
  label: string,
  game: HostedGame | undefined,
  bot: string | undefined,
  onChange: (bot: string | undefined) => void,
): TemplateResult {
  const names = new Set([...(game?.levels ?? []), ...(bot === undefined ? [] : [bot])]);
  const bots = Array.from(names, (value) => ({ value, title: `${capitalise(value)} bot` }));
  const options = [{ value: undefined, title: 'A person' }, ...bots];
  return selectField<string | undefined>({ label, options, value: bot, onChange });
}

/** The terms of a game: `Variant: Russian · 5 min + 3 s a move`. */
export function termsOf({
  options,
  clock,
  notices = [],
}: Pick<TableSetup, 'options' | 'clock' | 'notices'>): string {
  const chosen = Object.entries(options).map(
    ([name, value]) =>
      `${wordsOf(name)}: ${typeof value === 'string' ? capitalise(value) : JSON.stringify(value)}`,
  );
  return [...chosen, clockTitle(clock), ...notices].join(' · ');
}

/** A link to pass on. `say` tells the person what became of it. */
export function linkField(
  label: string,
  link: string,
  say: (message: string) => void,
): TemplateResult {
  const select = ({ target }: Event) => target instanceof HTMLInputElement && target.select();
  const copy = async ({ currentTarget }: Event) => {
    const input =
      currentTarget instanceof Element
        ? currentTarget.parentElement?.querySelector('input')
        : undefined;
    input?.select();
    try {
      await navigator.clipboard.writeText(link);
      say('The link is copied.');
    } catch {
      // A page that came by plain HTTP has no clipboard.
      say(
        document.execCommand('copy')
          ? 'The link is copied.'
          : 'The link is selected, for you to copy.',
      );
    }
  };
  return html`<div class="link">
    <label class="field">
      <span>${label}</span>
      <input type="text" readonly .value=${link} @focus=${select} />
    </label>
    <button @click=${copy}>Copy</button>
  </div>`;
}
