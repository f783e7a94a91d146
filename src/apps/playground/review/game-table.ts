import { html, LitElement, nothing, type PropertyValues, type TemplateResult } from 'lit';
import { live } from 'lit/directives/live.js';
import { count } from '../../../core/text/wording.js';
import type { ListedGame } from './game-list.js';

const PAGE = 100;
const COLLATOR = new Intl.Collator(undefined, { numeric: true, sensitivity: 'base' });
const TITLES = ['No.', 'Players', 'Event', 'Date', 'Result', 'Verdict'];

/** What the list starts out with. */
export interface Listing {
  readonly query: string;
  /** The only games to list, by index, each with the steps that lead to a position. */
  readonly hits?: ReadonlyMap<number, number>;
}

interface Row {
  readonly index: number;
  readonly game: ListedGame;
}

/** The games of a file, to search, to sort and to pick from. Only the first rows are drawn. */
export class GameTable extends LitElement {
  static override properties = {
    games: { attribute: false },
    current: { attribute: false },
    listing: { attribute: false },
    query: { attribute: false },
  };
  declare games: readonly ListedGame[];
  declare listing: Listing;
  declare current: number;
  declare query: string;
  declare onPick: (index: number) => void;

  #rows: readonly Row[] = [];
  #order = { column: 0, isReversed: false };
  #shown = PAGE;

  protected override createRenderRoot(): HTMLElement {
    return this;
  }

  protected override willUpdate(changed: PropertyValues<this>): void {
    if (changed.has('games'))
      this.#rows = this.#sorted(this.games.map((game, index) => ({ game, index })));
    if (changed.has('listing')) this.query = this.listing.query;
    if (changed.has('query') || changed.has('listing')) this.#shown = PAGE;
  }

  protected override render(): unknown {
    const words = plain(this.query).match(/\S+/g) ?? [];
    const found = this.#rows.filter(
      ({ index, game }) =>
        (this.listing.hits?.has(index) ?? true) &&
        words.every((word) => searchTextOf(game).includes(word)),
    );
    const search = ({ target }: Event) => {
      if (target instanceof HTMLInputElement) this.query = target.value;
    };
    const showMore = () => {
      this.#shown += PAGE;
      this.requestUpdate();
    };
    return html`<label class="field">
        <span>Search by player, event, date, result or verdict</span>
        <input type="search" .value=${live(this.query)} @input=${search} />
      </label>
      <p class="aside" aria-live="polite">${count(found.length, 'game')} found.</p>
      <table aria-label="Games">
        <thead>
          <tr>
            ${TITLES.map((title, column) => this.#renderHeading(title, column))}
          </tr>
        </thead>
        <tbody>
          ${found.slice(0, this.#shown).map((row) => this.#renderRow(row))}
        </tbody>
      </table>
      ${found.length > this.#shown ? html`<button @click=${showMore}>Show more</button>` : nothing}`;
  }

  #renderHeading(title: string, column: number): TemplateResult {
    const isSorted = this.#order.column === column;
    const direction = this.#order.isReversed ? 'descending' : 'ascending';
    const sort = () => {
      this.#order = { column, isReversed: isSorted && !this.#order.isReversed };
      this.#rows = this.#sorted(this.#rows);
      this.requestUpdate();
    };
    return html`<th aria-sort=${isSorted ? direction : nothing}>
      <button class="quiet" @click=${sort}>${title}</button>
    </th>`;
  }

  #renderRow({ index, game }: Row): TemplateResult {
    const [players, ...rest] = cellsOf(game);
    // The button is for the keyboard, and its click reaches the row.
    return html`<tr
      class=${game.check?.fault ? 'refused' : ''}
      aria-current=${index === this.current}
      @click=${() => this.onPick(index)}
    >
      <td>${index + 1}</td>
      <td><button class="quiet">${players}</button></td>
      ${rest.map((text) => html`<td>${text}</td>`)}
    </tr>`;
  }

  /** Empty cells go last, whichever way the others run. */
  #sorted(rows: readonly Row[]): Row[] {
    const { column, isReversed } = this.#order;
    const sign = isReversed ? -1 : 1;
    if (column === 0) return rows.toSorted((one, other) => sign * (one.index - other.index));
    return rows
      .map(({ index, game }) => ({ index, game, text: cellsOf(game)[column - 1] ?? '' }))
      .toSorted(
        (one, other) =>
          Number(!one.text) - Number(!other.text) ||
          sign * COLLATOR.compare(one.text, other.text) ||
          one.index - other.index,
      );
  }
}

/** One for each of `TITLES` after the number. */
function cellsOf(game: ListedGame): string[] {
  const { event = '', date = '', result = '', players, check } = game;
  const { fault, warnings = [] } = check ?? {};
  const accepted = warnings.length > 0 ? `ok, ${count(warnings.length, 'warning')}` : 'ok';
  const verdict = fault ? 'refused' : check ? accepted : 'checking…';
  return [players.join(' – ') || 'Untitled game', event, date, result, verdict];
}

/** Made at the first search, and kept, since the list comes again and again while it is checked. */
const searchTexts = new WeakMap<ListedGame, string>();

function searchTextOf(game: ListedGame): string {
  const text = searchTexts.get(game) ?? plain(cellsOf(game).join(' '));
  searchTexts.set(game, text);
  return text;
}

/** Without case or accents, and with one kind of dash. */
function plain(text: string): string {
  return text
    .normalize('NFD')
    .replace(/\p{M}/gu, '')
    .replace(/\p{Pd}/gu, '-')
    .toLowerCase();
}

customElements.define('game-table', GameTable);

declare global {
  interface HTMLElementTagNameMap {
    'game-table': GameTable;
  }
}
