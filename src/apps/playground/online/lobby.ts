import { html, nothing } from 'lit';
import { count, listOf, withNames } from '../../../core/text/wording.js';
import { shortName, withShortNames } from '../../../online/client/board.js';
import { listTables, peekAtTable, type TableSummary } from '../../../online/client/join.js';
import type { ListedTable } from '../../../online/client/types.js';
import { codeOf } from '../shell/problem.js';
import type { View } from '../shell/view.js';
import { termsOf } from './parts.js';
import { heldTickets, hostUrl, isTicketTo, keepTicket } from './tickets.js';

/** How many tickets are looked up at a time. */
const PAGE = 20;
/** Of the finished tables, only the newest few are watched for an offer of a rematch. */
const WATCHED = 3;

/** The tables that this browser has seats at, and those that anyone may join. */
export class Lobby {
  readonly #view: View;
  readonly #onChange: () => void;
  readonly #summaries = new Map<string, TableSummary>();
  #open: readonly ListedTable[] = [];
  #shown = PAGE;

  constructor(view: View, onChange: () => void) {
    [this.#view, this.#onChange] = [view, onChange];
  }

  /** What each table wants of this player now, by ticket. */
  get calls(): Map<string, { readonly alert: string; readonly title: string }> {
    const calls = [...this.#summaries].flatMap(([ticket, summary]) => {
      const alert = alertOf(summary);
      return alert ? [[ticket, { alert, title: titleOf(summary) }] as const] : [];
    });
    return new Map(calls);
  }

  /** A ticket to a table that is gone is not listed, but is kept: the host may be on other data for now. */
  async lookUpTables(except?: string): Promise<void> {
    const lookUp = async (ticket: string, index: number) => {
      const known = this.#summaries.get(ticket);
      const isWatched = index < WATCHED || known?.status.rematch.includes(known.seat ?? -1);
      if (ticket === except || known?.rematchTicket || (known?.status.outcome && !isWatched))
        return;
      try {
        this.note(ticket, await peekAtTable(ticket));
      } catch (error) {
        if (['no-such-table', 'wrong-ticket'].includes(String(codeOf(error)))) this.forget(ticket);
      }
    };
    await Promise.all(heldTickets().slice(0, this.#shown).map(lookUp));
  }

  async lookUpOpenTables(): Promise<void> {
    this.#open = await listTables(hostUrl()).catch(() => this.#open);
    this.#view.requestUpdate();
  }

  /** A rematch that has been agreed is this player's table from now on, wherever they are looking. */
  note(ticket: string, { setup, seat, status, rematchTicket }: TableSummary): void {
    this.#summaries.set(ticket, { setup, seat, status, rematchTicket });
    if (
      rematchTicket &&
      status.rematch.includes(seat ?? -1) &&
      !heldTickets().includes(rematchTicket)
    ) {
      keepTicket(rematchTicket);
      peekAtTable(rematchTicket).then(
        (next) => this.note(rematchTicket, next),
        () => {},
      );
    }
    this.#onChange();
  }

  forget(ticket: string): void {
    this.#summaries.delete(ticket);
    this.#onChange();
  }

  /** Those that wait for this player come first, and the finished ones last. */
  renderOwn(current: string | undefined, onPick: (ticket: string) => void): unknown {
    const tickets = heldTickets();
    const known = tickets.flatMap((ticket) => {
      const summary = this.#summaries.get(ticket);
      return summary ? [{ ticket, summary }] : [];
    });
    if (known.length === 0) return nothing;
    const rank = ({ summary }: (typeof known)[number]) =>
      alertOf(summary) ? 0 : summary.status.outcome ? 2 : 1;
    const renderItem = ({ ticket, summary }: (typeof known)[number]) =>
      html`<li>
        <button aria-current=${ticket === current} @click=${() => onPick(ticket)}>
          ${titleOf(summary)}
          <small class=${alertOf(summary) ? 'due' : ''}
            >${alertOf(summary) ?? standingOf(summary)}</small
          >
        </button>
      </li>`;
    const more = () => {
      this.#shown += PAGE;
      void this.lookUpTables();
    };
    return html`<section class="recent" aria-label="Your tables">
      <h2>Your tables</h2>
      <ol>
        ${known.toSorted((first, second) => rank(first) - rank(second)).map(renderItem)}
      </ol>
      ${tickets.length > this.#shown ? html`<button @click=${more}>Show older tables</button>` : nothing}
    </section>`;
  }

  renderOpen(onJoin: (invitation: string) => void): unknown {
    const tickets = heldTickets();
    const others = this.#open.filter(({ invitation }) => {
      const table = invitation.slice(invitation.lastIndexOf('/') + 1);
      return !tickets.some((ticket) => isTicketTo(table, ticket));
    });
    if (others.length === 0) return nothing;
    const renderItem = (table: ListedTable) => {
      const { title, players, freeSeats, isAttended, invitation } = table;
      const facts = [
        count(freeSeats, 'free seat'),
        termsOf(table),
        !isAttended && 'Nobody is there now',
      ];
      return html`<li>
        <button @click=${() => onJoin(invitation)}>
          Join ${title} with ${listOf(players.map(shortName))}
          <small>${facts.filter(Boolean).join(' · ')}</small>
        </button>
      </li>`;
    };
    return html`<section class="recent listed" aria-label="Open tables">
      <h2>Open tables</h2>
      <ol>
        ${others.map(renderItem)}
      </ol>
    </section>`;
  }
}

function titleOf({ setup, seat, status }: TableSummary): string {
  const { seats, free } = withShortNames(status);
  const others = seats.filter((_, player) => player !== seat && !free.includes(player));
  if (others.length === 0) return setup.title;
  return `${setup.title} with ${listOf(others.map(({ name }) => name))}`;
}

/** What waits for this player at a table, if anything does. */
function alertOf({ seat = -1, status, rematchTicket }: TableSummary): string | undefined {
  const { due, awaited, proposal, rematch, leavers } = status;
  if (rematch.length > 0 && !rematch.includes(seat) && !rematchTicket) return 'Rematch offered';
  if (leavers?.includes(seat)) return undefined;
  if (due.includes(seat)) return 'Your turn';
  if (proposal && !proposal.agreed.includes(seat)) return 'An offer waits';
  return awaited.includes(seat) ? 'The game has begun' : undefined;
}

function standingOf({ setup, seat = -1, status }: TableSummary): string {
  const { outcome, standings, free, due, seats, leavers } = withShortNames(status);
  const result = standings?.[seat]?.result;
  if (result === 'win' || result === 'loss') return result === 'win' ? 'You won' : 'You lost';
  if (outcome) return withNames(outcome.message, setup.sides, seats);
  if (leavers?.includes(seat)) return 'You left, and the others play on';
  if (free.length > 0) return 'Waiting for players';
  return `${listOf(due.map((player) => seats[player]?.name ?? ''))} to move`;
}
