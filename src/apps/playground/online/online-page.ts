import { html, nothing } from 'lit';
import { GridwrightError } from '../../../core/error.js';
import { isRecord } from '../../../core/json.js';
import { count, listOf } from '../../../core/text/wording.js';
import {
  joinTable,
  openTable,
  playOnline,
  type OnlineTable,
  type TableStatus,
} from '../../../online/client/index.js';
import { withShortNames } from '../../../online/client/board.js';
import { formatLink } from '../../../online/client/links.js';
import { GridBoard } from '../../../view/element/index.js';
import { download } from '../shell/files.js';
import { currentRoute, type Route } from '../shell/routes.js';
import { revealCurrent, type View } from '../shell/view.js';
import { preference } from '../storage/stored-item.js';
import { renderColumns } from '../table/layout.js';
import { showAlerts } from './alerts.js';
import { Lobby } from './lobby.js';
import { NewTableForm } from './new-table.js';
import { playerName } from './parts.js';
import { renderDetails, renderWaiting, type Controls } from './table-cards.js';
import { forgetTicket, heldTickets, hostUrl, isTicketTo, keepTicket } from './tickets.js';

const OWN_TABLES_EVERY_MS = 30_000;
const OPEN_TABLES_EVERY_MS = 5000;
/** For this long after a change, the board may still be finding its height. */
const SETTLING_MS = 1000;
const ROLLED_BACK =
  'The host has lost the last moves of this game. The board shows what it kept, and play goes on from there.';

/** The lobby, and the one table that this tab is at. */
export class OnlinePage {
  readonly #view: View;
  readonly #review: (file: File) => void;
  readonly #lobby: Lobby;
  readonly #form: NewTableForm;
  readonly #board = new GridBoard();
  #table: OnlineTable | undefined;
  #leave: (() => void) | undefined;
  /** The ticket of another tab, with which this one answered an invitation. */
  #borrowed: string | undefined;
  #firstLookUp: Promise<void> | undefined;
  /** Set while a table is being joined, so that a second click does not take a second seat. */
  #joining: Promise<void> | undefined;

  constructor(view: View, review: (file: File) => void) {
    [this.#view, this.#review] = [view, review];
    this.#lobby = new Lobby(view, () => this.#alert());
    this.#form = new NewTableForm(view);
    this.#board.hideHints = preference('hideHints') === true;
    window.addEventListener(
      'hashchange',
      () => currentRoute().name === 'online' && this.#showAddress(),
    );
    setInterval(() => void this.#lobby.lookUpTables(this.#table?.ticket), OWN_TABLES_EVERY_MS);
    setInterval(() => this.#lookUpOpenTables(), OPEN_TABLES_EVERY_MS);
  }

  async open(): Promise<void> {
    await this.#form.load();
    this.#firstLookUp = this.#lobby.lookUpTables();
    this.#lookUpOpenTables();
  }

  /** No clock starts while the player is looking elsewhere. */
  sightChanged(): void {
    this.#table?.setAway(!this.#view.isInSight);
    this.#alert();
    this.#lookUpOpenTables();
  }

  /** Goes to the table of a link, in this browser's seat if it has one there. */
  async follow({ args: [table = '', secret] }: Route): Promise<void> {
    const state: unknown = history.state;
    // Two tabs of one browser may have different seats, and each keeps its own through a reload.
    const ofThisTab = isRecord(state) && isTicketTo(table, state.ticket) ? state.ticket : undefined;
    const held = () => ofThisTab ?? heldTickets().find((ticket) => isTicketTo(table, ticket));
    // It may be a rematch that was agreed after this player had gone.
    if (secret === undefined && !held())
      await this.#firstLookUp?.then(() => this.#lobby.lookUpTables(this.#table?.ticket));
    const own = held();
    this.#borrowed = secret === undefined && !ofThisTab ? own : undefined;
    const link = secret === undefined && own ? own : formatLink({ url: hostUrl(), table, secret });
    await this.#joining?.catch(() => {});
    if (link === this.#table?.ticket) this.#showAddress();
    else
      await this.#go(() =>
        joinTable(link, {
          board: true,
          watch: secret === undefined && !own,
          away: document.hidden,
        }),
      );
  }

  render(): unknown {
    const table = this.#table;
    const lobby = html`<section class="card source">
      ${this.#lobby.renderOwn(table?.ticket, (ticket) => this.#resume(ticket))}
      ${this.#isPlaying ? nothing : this.#lobby.renderOpen((invitation) => void this.#view.attempt(() => this.#sit(invitation)))}
      ${this.#form.render((choices) => void this.#view.attempt(() => this.#go(() => openTable(hostUrl(), { ...choices, board: true }))))}
    </section>`;
    const view = table?.view;
    if (!table || !view || table.status.free.length > 0) {
      const game = this.#form.games.find(({ name }) => name === table?.setup.game);
      const isGuest = table && table.seat === undefined && !table.status.outcome;
      return html`<div class="lobby">
        ${table ? renderWaiting(table, game, this.#controls(table), table.ticket === this.#borrowed) : nothing}
        ${isGuest ? nothing : lobby}
      </div>`;
    }
    return renderColumns(
      'at-table',
      view.scene,
      html`<section class="stage" aria-label="Board">${this.#board}</section>
        ${renderDetails(table, view, this.#controls(table))} ${lobby}`,
    );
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
          if (verdict.ok) return;
          // Only the host can tell whether a move has shown a secret, so asking was no fault.
          if (action.type === 'take-back') this.#say(verdict.message);
          else throw new GridwrightError(verdict.code, verdict.message);
        }),
      sit: () => attempt(() => this.#sit(table.invitation)),
      flip: () => (this.#board.flipped = !this.#board.flipped),
      download: () => attempt(() => record().then((file) => download(file.name, file))),
      review: () => attempt(() => record().then(this.#review)),
      followRematch: () => attempt(() => this.#followRematch(table)),
      say: (message) => this.#say(message),
      redraw: () => this.#view.requestUpdate(),
    };
  }

  get #isPlaying(): boolean {
    const status = this.#table?.status;
    return status !== undefined && !status.outcome && status.free.length === 0;
  }

  #lookUpOpenTables(): void {
    if (this.#form.hasList && this.#view.isInSight && !this.#isPlaying)
      void this.#lobby.lookUpOpenTables();
  }

  #alert(): void {
    const inSight = this.#view.isInSight ? this.#table?.ticket : undefined;
    showAlerts(this.#lobby.calls, inSight, (ticket) => {
      location.hash = 'online';
      this.#resume(ticket);
    });
    this.#view.requestUpdate();
  }

  #resume(ticket: string): void {
    if (ticket !== this.#table?.ticket)
      void this.#view.attempt(() => this.#go(() => joinTable(ticket, { board: true })));
  }

  async #sit(invitation: string): Promise<void> {
    await this.#go(() => joinTable(invitation, { name: playerName(), board: true }));
    if (this.#table?.seat === undefined)
      this.#say('The last seat was just taken, so you are watching.');
  }

  async #followRematch({ rematchTicket, seat }: OnlineTable): Promise<void> {
    const options = { board: true, watch: seat === undefined, away: !this.#view.isInSight };
    if (rematchTicket) await this.#go(() => joinTable(rematchTicket, options));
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
    table.setAway(!this.#view.isInSight);
    const read = () => ({ ...table.status, next: table.rematchTicket, rollbacks: table.rollbacks });
    let before = read();
    const unsubscribe = table.subscribe(() => {
      const earlier = before;
      before = read();
      if (table.ending?.code === 'wrong-ticket') {
        this.#giveUpSeat(table);
        return;
      }
      if (table.rollbacks > earlier.rollbacks) this.#view.notify({ message: ROLLED_BACK });
      else this.#announce(table, earlier);
      this.#redraw(table, earlier);
      if (table.rematchTicket && !earlier.next)
        void this.#view.attempt(() => this.#followRematch(table));
    });
    let unbind = () => {};
    this.#leave = () => {
      unsubscribe();
      unbind();
      table.close();
    };
    this.#showAddress();
    this.#redraw(table, before);
    if (this.#view.isInSight) window.scrollTo({ top: 0 });
    unbind = await playOnline(this.#board, table);
    void this.#view.updateComplete.then(() => revealCurrent(this.#view.querySelector('.sheet')));
  }

  #giveUpSeat({ ticket }: OnlineTable): void {
    const leave = this.#leave;
    [this.#table, this.#leave] = [undefined, undefined];
    leave?.();
    forgetTicket(ticket);
    this.#lobby.forget(ticket);
    if (currentRoute().name === 'table') history.replaceState(null, '', '#online');
    this.#say('You have left the table.');
  }

  /** Says what would otherwise only vanish. */
  #announce({ status, seat = -1, isConnected }: OnlineTable, before: TableStatus): void {
    const {
      seats,
      leavers = [],
      proposal,
      rematch,
      plies,
      outcome,
      clocks,
    } = withShortNames(status);
    const isUnmoved = plies === before.plies && !outcome && isConnected;
    const gone = leavers.filter((player) => player !== seat && !before.leavers?.includes(player));
    const wasAsked =
      before.proposal?.type === 'take-back' || seats.some(({ kind }) => kind === 'bot');
    const whyGone = (player: number) =>
      `${seats[player]?.name} ${clocks?.remainingMs[player] === 0 ? 'ran out of time' : 'left'}`;
    if (gone.length > 0 && !outcome) this.#say(`${listOf(gone.map(whyGone))}. The game goes on.`);
    else if (plies < before.plies && wasAsked)
      this.#say(`${count(before.plies - plies, 'move')} taken back.`);
    else if (
      isUnmoved &&
      before.proposal?.by === seat &&
      proposal?.type !== before.proposal.type &&
      proposal?.type !== 'take-back'
    )
      this.#say('Your offer is declined.');
    else if (before.rematch.includes(seat) && rematch.length === 0)
      this.#say('The rematch is off.');
  }

  #redraw(table: OnlineTable, before: TableStatus): void {
    const { status, seat } = table;
    if (seat === undefined) this.#alert();
    else this.#lobby.note(table.ticket, table);
    const offerOf = ({ proposal, rematch, claim }: TableStatus) =>
      [proposal?.type, rematch.length > 0, claim?.by].join();
    if (status.plies !== before.plies)
      requestAnimationFrame(() => revealCurrent(this.#view.querySelector('.sheet')));
    if (status.outcome && !before.outcome) this.#reveal('.rematch, .ending');
    else if (offerOf(status) !== offerOf(before)) this.#reveal('.proposal');
  }

  /** On a phone, news stands below the board. An observer is called once at first, and then as that grows. */
  #reveal(news: string): void {
    const observer = new ResizeObserver(() =>
      [...this.#view.querySelectorAll(news)].at(-1)?.scrollIntoView({ block: 'nearest' }),
    );
    observer.observe(this.#board);
    setTimeout(() => observer.disconnect(), SETTLING_MS);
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
