import { badArgument, requireText } from '../../core/arguments.js';
import { Emitter } from '../../core/emitter.js';
import { GridwrightError } from '../../core/error.js';
import { isRecord } from '../../core/json.js';
import type { Refusal } from '../../core/game/refusal.js';
import type { LaidTile, Player } from '../../core/game/rules.js';
import { withSeats } from '../../session/seen.js';
import type { SeatView, SeenMove } from '../../session/types.js';
import { granted, type Connection } from './connection.js';
import { formatLink, freshToken, type TableLink } from './links.js';
import type { Replies, Requests, Update } from './protocol.js';
import type { TableAction, TableRecord, TableSetup, TableStatus } from './types.js';

/** Refusals of a return to the table that waiting will not cure. */
const FINAL = new Set(['no-such-table', 'wrong-ticket']);

/** One place at a table on a host: a seat, or a spectator's. It reconnects by itself until closed. */
export class OnlineTable {
  readonly setup: TableSetup;
  /** Left out for a spectator. */
  readonly seat: Player | undefined;
  /** The link for friends. It takes a free seat, or else watches. */
  readonly invitation: string;
  /** The private link that resumes this seat. A spectator's is the invitation. */
  readonly ticket: string;
  readonly #link: TableLink;
  readonly #connection: Connection;
  readonly #changes = new Emitter<void>();
  readonly #history: SeenMove[] = [];
  readonly #sender = freshToken();
  #actionsSent = 0;
  #lastAction: Promise<unknown> = Promise.resolve();
  #update: Update;
  #updatedAt = 0;
  #board: Update['board'];
  #wantsBoard: boolean;

  /** @internal */
  constructor(
    connection: Connection,
    link: TableLink,
    { setup, seat, update }: Replies['join'],
    wantsBoard: boolean,
  ) {
    this.setup = setup;
    this.seat = seat;
    this.#link = seat === undefined ? { ...link, secret: undefined } : link;
    this.invitation = formatLink({ ...link, secret: undefined });
    this.ticket = formatLink(this.#link);
    this.#connection = connection;
    this.#wantsBoard = wantsBoard;
    this.#update = update;
    this.#hear(update);
    connection.resident = {
      rejoin: () => this.#rejoin(),
      hear: (news) => this.#hear(news),
      linkChanged: () => this.#changes.emit(),
    };
  }

  /** The notation of the moves so far, as this seat may see them. */
  get moves(): string[] {
    return this.#history.map(({ text }) => text);
  }

  /** The same moves, each with its player, its sentence and its squares. */
  get history(): readonly SeenMove[] {
    return [...this.#history];
  }

  /** The seats, the turn, the outcome, any offer, and the clocks as they stand now. */
  get status(): TableStatus {
    const { status } = this.#update;
    if (status.clocks?.running === undefined) return status;
    const { running, remainingMs } = status.clocks;
    const left = (remainingMs[running] ?? 0) - Math.round(performance.now() - this.#updatedAt);
    return {
      ...status,
      clocks: { running, remainingMs: remainingMs.with(running, Math.max(0, left)) },
    };
  }

  /** All that a board needs. It is there after `board: true` or `requestBoard`. */
  get view(): SeatView | undefined {
    if (!this.#board) return undefined;
    const [{ scene, prompt }, status] = [this.#board, this.status];
    return {
      ...status,
      viewer: this.seat,
      scene: withSeats(scene, status),
      prompt,
      lastMove: this.#history.at(-1),
    };
  }

  /** While this is false, actions wait for the connection to come back. */
  get isConnected(): boolean {
    return this.#connection.isReady;
  }

  /** Why the connection is closed for good, if it is. */
  get ending(): Refusal | undefined {
    return this.#connection.ending;
  }

  /** Once everyone has agreed to a rematch, the link to join it by. Each player moves up a seat. */
  get rematchTicket(): string | undefined {
    const { next } = this.#update;
    return next && formatLink({ ...this.#link, table: next });
  }

  /** Calls `listener` after each change. Returns the function that unsubscribes. */
  subscribe(listener: () => void): () => void {
    if (typeof listener !== 'function')
      throw badArgument(
        'A listener is a function',
        listener,
        'table.subscribe(() => show(table.status))',
      );
    return this.#changes.subscribe(listener);
  }

  /** Resolves as soon as `isSo()` holds. It rejects if the connection is closed first. */
  until(isSo: () => unknown): Promise<void> {
    return new Promise((resolve, reject) => {
      const check = () => {
        try {
          if (isSo()) resolve();
          else if (this.ending) granted(this.ending);
          else return;
        } catch (error) {
          reject(error);
        }
        unsubscribe();
      };
      const unsubscribe = this.subscribe(check);
      check();
    });
  }

  /** Plays a move from its notation. It is `ok` once the move is stored. */
  playText(text: string): Promise<{ readonly ok: true } | Refusal> {
    requireText(text, 'The notation of a move', "table.playText('11-15')");
    return this.act({ type: 'text', text });
  }

  /** Moves, resigns, makes an offer or answers one. However often it has to be sent, it is done once. */
  act(action: TableAction): Promise<{ readonly ok: true } | Refusal> {
    if (!isRecord(action))
      throw badArgument('An action is an object', action, "table.act({ type: 'resign' })");
    const request = { action, sender: this.#sender, count: ++this.#actionsSent };
    // One at a time, so that the host needs only the last count to know a repeat.
    const send = () =>
      this.#connection.ask('act', request, ({ update }) => update && this.#hear(update));
    const reply = this.#lastAction.then(send, send);
    this.#lastAction = reply;
    return reply.then((verdict) => (verdict.ok ? { ok: true } : verdict));
  }

  /** Has the host send the board too from now on, and resolves to the `view`. */
  async requestBoard(): Promise<SeatView> {
    this.#wantsBoard = true;
    if (!this.#board)
      granted(await this.#connection.ask('join', this.#return, ({ update }) => this.#hear(update)));
    const { view } = this;
    if (view) return view;
    throw new GridwrightError('broken-game', 'The game of this table cannot draw its board.');
  }

  /** What laying these tiles would do, if they make a legal move. */
  async preview(tiles: readonly LaidTile[]): Promise<string | undefined> {
    const reply = await this.#connection.ask('preview', { tiles });
    return reply.ok ? reply.effect : undefined;
  }

  /** The game as a file. One that would tell a secret is refused until the end. */
  async record(): Promise<TableRecord> {
    const { name, text } = granted(await this.#connection.ask('record', {}));
    return { name, text };
  }

  /** Lets go of the connection. The seat is kept for its ticket. */
  close(): void {
    this.#connection.close();
  }

  get #return(): Requests['join'] {
    return { table: this.#link.table, secret: this.#link.secret, board: this.#wantsBoard };
  }

  async #rejoin(): Promise<boolean> {
    const reply = await this.#connection.askOnce('join', this.#return, ({ update }) =>
      this.#hear(update),
    );
    if (reply && !reply.ok && FINAL.has(reply.code)) this.#connection.close(reply);
    return reply?.ok ?? false;
  }

  #hear(update: Update): void {
    this.#history.length = update.from;
    for (const move of update.moves) this.#history.push(move);
    [this.#update, this.#updatedAt] = [update, performance.now()];
    const { board } = update;
    const { squares, pictures, links } = this.#board?.scene ?? {};
    if (board?.keepsScenery)
      this.#board = { ...board, scene: { ...board.scene, squares, pictures, links } };
    else this.#board = board ?? this.#board;
    this.#changes.emit();
  }
}
