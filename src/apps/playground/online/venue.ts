import { html, nothing } from 'lit';
import { GridwrightError } from '../../../core/error.js';
import { isRecord } from '../../../core/json.js';
import {
  joinTable,
  openTable,
  playOnline,
  type OnlineTable,
  type TableStatus,
} from '../../../online/client/index.js';
import { formatLink } from '../../../online/client/links.js';
import { GridBoard } from '../../../view/element/index.js';
import { download } from '../shell/files.js';
import { currentRoute, type Route } from '../shell/routes.js';
import type { View } from '../shell/view.js';
import { preference } from '../storage/preferences.js';
import { tableStyle } from '../table/layout.js';
import { revealCurrent } from '../widgets/scroll.js';
import { Lobby } from './lobby.js';
import { playerName } from './parts.js';
import { renderDetails, renderWaiting, type Controls } from './table-cards.js';
import { hostUrl, keepTicket, ticketsTo } from './tickets.js';

const LOOK_UP_EVERY_MS = 30_000;

/** The lobby, and the one table that this tab is at. */
export class Venue {
  readonly #view: View;
  readonly #review: (file: File) => void;
  readonly #lobby: Lobby;
  readonly #board = new GridBoard();
  #table: OnlineTable | undefined;
  #leave: (() => void) | undefined;
  /** The ticket of another tab, with which this one answered an invitation. */
  #borrowed: string | undefined;
  /** Set while a table is being joined, so that a second click does not take a second seat. */
  #joining: Promise<void> | undefined;

  constructor(view: View, review: (file: File) => void) {
    [this.#view, this.#review, this.#lobby] = [view, review, new Lobby(view)];
    this.#board.hideHints = preference('hideHints') === true;
    window.addEventListener(
      'hashchange',
      () => currentRoute().name === 'online' && this.#showAddress(),
    );
    setInterval(
      () => document.hidden || view.hidden || void this.#lobby.lookUpTables(),
      LOOK_UP_EVERY_MS,
    );
  }

  async open(): Promise<void> {
    await this.#lobby.listGames();
    void this.#lobby.lookUpTables();
  }

  /** Goes to the table of a link, in this browser's seat if it has one there. */
  async follow({ args: [table = '', secret] }: Route): Promise<void> {
    const held = ticketsTo(table);
    const state: unknown = history.state;
    // Two tabs of one browser may have different seats, and each keeps its own through a reload.
    const ofThisTab = held.find((ticket) => isRecord(state) && state.ticket === ticket);
    const own = ofThisTab ?? held[0];
    this.#borrowed = secret === undefined && !ofThisTab ? own : undefined;
    const link = secret === undefined && own ? own : formatLink({ url: hostUrl(), table, secret });
    await this.#joining?.catch(() => {});
    if (link === this.#table?.ticket) this.#showAddress();
    else
      await this.#go(() => joinTable(link, { board: true, watch: secret === undefined && !own }));
  }

  render(): unknown {
    const table = this.#table;
    const attempt = (join: () => Promise<OnlineTable>) =>
      void this.#view.attempt(() => this.#go(join));
    const lobby = html`<section class="card source">
      ${this.#lobby.renderTables(table?.ticket, (ticket) => attempt(() => joinTable(ticket, { board: true })))}
      ${this.#lobby.renderForm((choices) => attempt(() => openTable(hostUrl(), { ...choices, board: true })))}
    </section>`;
    const view = table?.view;
    if (!table || !view || table.status.free.length > 0) {
      const isGuest = table && table.seat === undefined && !table.status.outcome;
      return html`<div class="lobby">
        ${table ? renderWaiting(table, this.#controls(table), table.ticket === this.#borrowed) : nothing}
        ${isGuest ? nothing : lobby}
      </div>`;
    }
    return html`<div class="columns at-table" style=${tableStyle(view.scene)}>
      <section class="stage" aria-label="Board">${this.#board}</section>
      ${renderDetails(table, view, this.#controls(table))} ${lobby}
    </div>`;
  }

  #controls(table: OnlineTable): Controls {
    const attempt = (action: () => unknown) => void this.#view.attempt(action);
    const record = async () => {
      const { name, text } = await table.record();
      return new File([text], name);
    };
    return {
      act: (action) =>
        attempt(async () => {
          const verdict = await table.act(action);
          if (!verdict.ok) throw new GridwrightError(verdict.code, verdict.message);
        }),
      sit: () => attempt(() => this.#sit(table)),
      flip: () => (this.#board.flipped = !this.#board.flipped),
      download: () => attempt(() => record().then((file) => download(file.name, file))),
      review: () => attempt(() => record().then(this.#review)),
      followRematch: () => attempt(() => this.#followRematch(table)),
      say: (message) => this.#say(message),
    };
  }

  async #sit({ invitation }: OnlineTable): Promise<void> {
    await this.#go(() => joinTable(invitation, { name: playerName(), board: true }));
    if (this.#table?.seat === undefined)
      this.#say('The last seat was just taken, so you are watching.');
  }

  async #followRematch({ rematchTicket, seat }: OnlineTable): Promise<void> {
    if (rematchTicket)
      await this.#go(() => joinTable(rematchTicket, { board: true, watch: seat === undefined }));
  }

  #go(join: () => Promise<OnlineTable>): Promise<void> {
    return (this.#joining ??= join()
      .then((table) => this.#show(table))
      .finally(() => (this.#joining = undefined)));
  }

  async #show(table: OnlineTable): Promise<void> {
    keepTicket(table.ticket);
    this.#leave?.();
    this.#table = table;
    this.#board.label = `${table.setup.title} board`;
    let [before, hadRematch] = [table.status, table.rematchTicket !== undefined];
    const unsubscribe = table.subscribe(() => {
      this.#notice(table, before);
      if (table.rematchTicket && !hadRematch)
        void this.#view.attempt(() => this.#followRematch(table));
      [before, hadRematch] = [table.status, table.rematchTicket !== undefined];
    });
    let unbind = () => {};
    this.#leave = () => {
      unsubscribe();
      unbind();
      table.close();
    };
    this.#showAddress();
    this.#notice(table, before);
    window.scrollTo({ top: 0 });
    unbind = await playOnline(this.#board, table);
    void this.#view.updateComplete.then(() => revealCurrent(this.#view.querySelector('.sheet')));
  }

  /** Shows a change, and says what would otherwise only vanish. */
  #notice(table: OnlineTable, before: TableStatus): void {
    const { status, seat, setup } = table;
    const isUnmoved = status.plies === before.plies && !status.outcome;
    if (status.plies < before.plies) this.#say('The move is taken back.');
    if (isUnmoved && before.proposal?.by === seat && before.proposal && !status.proposal)
      this.#say('Your offer is declined.');
    if (seat !== undefined && before.rematch.includes(seat) && status.rematch.length === 0)
      this.#say('The rematch is declined.');
    if (seat !== undefined) this.#lobby.note(table.ticket, table);
    if (!this.#view.hidden)
      document.title = `${seat !== undefined && status.turn === seat ? 'Your turn · ' : ''}${setup.title} · gridwright`;
    this.#view.requestUpdate();
    void this.#view.updateComplete.then(() => {
      if (status.plies !== before.plies) revealCurrent(this.#view.querySelector('.sheet'));
      // On a phone an offer stands below the board, out of sight.
      if (status.proposal && !before.proposal)
        this.#view.querySelector('.proposal')?.scrollIntoView({ block: 'nearest' });
    });
  }

  /** The address bar holds the invitation and never the ticket, since people pass it on. */
  #showAddress(): void {
    const table = this.#table;
    if (!table || !['online', 'table'].includes(currentRoute().name)) return;
    history.replaceState({ ticket: table.ticket }, '', new URL(table.invitation).hash);
  }

  #say(message: string): void {
    this.#view.notify({ message, isCalm: true });
  }
}
