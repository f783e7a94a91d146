import { html, nothing, type TemplateResult } from 'lit';
import type { JsonObject } from '../../../core/json.js';
import {
  hostedGames,
  peekAtTable,
  type OpenTableOptions,
  type TableSummary,
} from '../../../online/client/join.js';
import type { HostedGame } from '../../../online/client/types.js';
import type { TimeControl } from '../../../session/types.js';
import { listOf } from '../../../core/text/wording.js';
import { codeOf } from '../shell/problem.js';
import type { View } from '../shell/view.js';
import { clockField, gameField, renderOptions } from '../table/options-form.js';
import { selectField } from '../widgets/fields.js';
import { nameField, playerName } from './parts.js';
import { heldTickets, hostUrl } from './tickets.js';

/** How many tickets are looked up at a time. */
const PAGE = 20;

/** The form for a new table, and the tables that this browser has seats at. */
export class Lobby {
  readonly #view: View;
  #games: readonly HostedGame[] = [];
  #name = '';
  #values: JsonObject = {};
  #clock: TimeControl | undefined;
  #seat = 0;
  readonly #summaries = new Map<string, TableSummary>();
  #listed = PAGE;

  constructor(view: View) {
    this.#view = view;
  }

  async listGames(): Promise<void> {
    this.#games = (await hostedGames(hostUrl())).filter(
      ({ sides, options }) => sides.length > 1 || options.players,
    );
    this.#name ||= this.#games[0]?.name ?? '';
  }

  /** A ticket to a table that is gone is not listed, but is kept: the host may be on other data for now. */
  async lookUpTables(): Promise<void> {
    for (const ticket of heldTickets().slice(0, this.#listed)) {
      if (this.#summaries.get(ticket)?.status.outcome) continue;
      try {
        this.note(ticket, await peekAtTable(ticket));
      } catch (error) {
        if (codeOf(error) === 'unreachable') return;
        if (codeOf(error) === 'no-such-table') this.#summaries.delete(ticket);
      }
    }
  }

  note(ticket: string, { setup, seat, status }: TableSummary): void {
    this.#summaries.set(ticket, { setup, seat, status });
    this.#view.requestUpdate();
  }

  renderForm(onOpen: (choices: OpenTableOptions) => void): TemplateResult {
    const game = this.#games.find(({ name }) => name === this.#name);
    const edit = (change: () => unknown) => {
      change();
      this.#view.requestUpdate();
    };
    const submit = (event: Event) => {
      event.preventDefault();
      onOpen({
        game: this.#name,
        name: playerName(),
        options: this.#values,
        clock: this.#clock,
        seat: this.#seat,
      });
    };
    const sides = game?.sides.map((title, value) => ({ value, title })) ?? [];
    return html`<form @submit=${submit}>
      <h2>New table</h2>
      ${gameField(this.#games, this.#name, (name) => edit(() => ([this.#name, this.#values, this.#seat] = [name, {}, 0])))}
      ${game ? renderOptions(game, this.#values, (values) => edit(() => (this.#values = values))) : nothing}
      ${selectField({ label: 'You play', options: sides, value: this.#seat, onChange: (seat) => edit(() => (this.#seat = seat)) })}
      ${clockField(this.#clock, (clock) => edit(() => (this.#clock = clock)))} ${nameField()}
      <button class="primary" ?disabled=${!game}>Open a table</button>
    </form>`;
  }

  /** Those that wait for this player come first, and the finished ones last. */
  renderTables(current: string | undefined, onPick: (ticket: string) => void): unknown {
    const tickets = heldTickets();
    const known = tickets.flatMap((ticket) => {
      const summary = this.#summaries.get(ticket);
      return summary ? [{ ticket, summary }] : [];
    });
    if (known.length === 0) return nothing;
    const rank = ({ summary: { status, seat } }: (typeof known)[number]) =>
      status.outcome ? 2 : status.turn === seat ? 0 : 1;
    const renderItem = ({ ticket, summary }: (typeof known)[number]) => {
      const { setup, seat, status } = summary;
      const others = status.seats.filter(
        (_, player) => player !== seat && !status.free.includes(player),
      );
      return html`<li>
        <button aria-current=${ticket === current} @click=${() => onPick(ticket)}>
          ${setup.title}${others.length > 0 ? ` with ${listOf(others.map(({ name }) => name))}` : ''}
          <small class=${status.turn === seat ? 'due' : ''}>${standingOf(summary)}</small>
        </button>
      </li>`;
    };
    const more = () => {
      this.#listed += PAGE;
      void this.lookUpTables();
    };
    return html`<section class="recent" aria-label="Your tables">
      <h2>Your tables</h2>
      <ol>
        ${known.toSorted((first, second) => rank(first) - rank(second)).map(renderItem)}
      </ol>
      ${tickets.length > this.#listed ? html`<button @click=${more}>Show older tables</button>` : nothing}
    </section>`;
  }
}

function standingOf({ seat, status: { outcome, free, turn, seats } }: TableSummary): string {
  if (outcome?.winner !== undefined) return outcome.winner === seat ? 'You won' : 'You lost';
  if (outcome) return outcome.message;
  if (free.length > 0) return 'Waiting for players';
  return turn === seat ? 'Your turn' : `${seats[turn ?? -1]?.name} to move`;
}
