import { badArgument, requireText } from '../../core/arguments.js';
import { Emitter } from '../../core/emitter.js';
import { GridwrightError } from '../../core/error.js';
import { isRecord } from '../../core/json.js';
import { refuse, type Refusal } from '../../core/game/refusal.js';
import type { Player, Transfer } from '../../core/game/rules.js';
import { clocksAfter } from '../../session/clocks.js';
import { withSeats } from '../../session/seen.js';
import type { SeatView, SeenMove } from '../../session/types.js';
import { granted, type Connection } from './connection.js';
import { formatLink, freshToken, rematchLink, type TableLink } from './links.js';
import { patched } from './patch.js';
import {
  parseUpdate,
  type Replies,
  type Requests,
  type Revision,
  type Snapshot,
  type Update,
  type UpdateText,
} from './protocol.js';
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
  #pending: readonly TableAction[] = [];
  #snapshot: Snapshot;
  #revision: Revision = [0, 0];
  #updatedAt = 0;
  #rollbacks = 0;
  #wantsBoard: boolean;
  #isAway: boolean;

  /** @internal */
  constructor(
    connection: Connection,
    link: TableLink,
    { setup, update: text }: Replies['join'],
    isAway = false,
  ) {
    const update = text === undefined ? undefined : parseUpdate(text);
    if (!update?.snapshot) throw new GridwrightError('bad-message', 'The host sent no table.');
    const { snapshot } = update;
    this.setup = setup;
    this.seat = snapshot.seat;
    this.#link = this.seat === undefined ? { ...link, secret: undefined } : link;
    this.invitation = formatLink({ ...link, secret: undefined });
    this.ticket = formatLink(this.#link);
    this.#connection = connection;
    this.#wantsBoard = snapshot.scene !== undefined;
    this.#isAway = isAway;
    this.#snapshot = snapshot;
    this.#follow(update);
    connection.listener = {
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
    const { status } = this.#snapshot;
    const { clocks, claim } = status;
    if (!claim && !clocks?.ticking.length) return status;
    const elapsedMs = Math.round(performance.now() - this.#updatedAt);
    const now = { ...status };
    if (clocks) now.clocks = clocksAfter(clocks, elapsedMs);
    if (claim) now.claim = { ...claim, remainingMs: Math.max(0, claim.remainingMs - elapsedMs) };
    return now;
  }

  /** All that a board needs. It is there after `board: true` or `requestBoard`. */
  get view(): SeatView | undefined {
    const [{ scene, lastPrompt, isPrompted }, status] = [this.#snapshot, this.status];
    return (
      scene && {
        ...status,
        viewer: this.seat,
        scene: withSeats(scene, status),
        prompt: isPrompted ? lastPrompt : undefined,
        lastMove: this.#history.at(-1),
      }
    );
  }

  /** The actions that the host has yet to answer, oldest first. */
  get pending(): readonly TableAction[] {
    return this.#pending;
  }

  /** How often the host's store has lost moves that were shown here. The table follows the store. */
  get rollbacks(): number {
    return this.#rollbacks;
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
    return rematchLink(this.#link, this.#snapshot);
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

  /**
   * Moves, resigns, makes an offer or answers one. However often it has to be sent, it is done once,
   * and it is refused as `stale-action` if the game has moved on by the time that it arrives.
   */
  act(action: TableAction): Promise<{ readonly ok: true } | Refusal> {
    if (!isRecord(action))
      throw badArgument('An action is an object', action, "table.act({ type: 'resign' })");
    const request = {
      action,
      seen: this.#revision,
      sender: this.#sender,
      count: ++this.#actionsSent,
    };
    // One at a time, so that the host needs only the last count to know a repeat.
    const send = async () => {
      let isAnswered = false;
      const answer = (update?: UpdateText) => {
        if (!isAnswered) this.#pending = this.#pending.slice(1);
        isAnswered = true;
        if (update) this.#hear(update);
        else this.#changes.emit();
      };
      try {
        const reply = await this.#connection.ask('act', request, ({ update }) => answer(update));
        return reply.ok ? ({ ok: true } as const) : reply;
      } finally {
        if (!isAnswered) answer();
      }
    };
    this.#pending = [...this.#pending, action];
    const reply = this.#pending.length === 1 ? send() : this.#lastAction.then(send, send);
    this.#lastAction = reply;
    this.#changes.emit();
    return reply;
  }

  /** Says that the player is not looking. A clock that has yet to start then waits for their return. */
  setAway(isAway: boolean): void {
    if (isAway === this.#isAway) return;
    this.#isAway = isAway;
    void this.#connection.ask('presence', { away: isAway });
  }

  /** Has the host send the board too from now on, and resolves to the `view`. */
  async requestBoard(): Promise<SeatView> {
    this.#wantsBoard = true;
    if (!this.#snapshot.scene)
      granted(
        await this.#connection.ask('join', this.#joinRequest, ({ update }) => this.#hear(update)),
      );
    const { view } = this;
    if (view) return view;
    throw new GridwrightError('broken-game', 'The game of this table cannot draw its board.');
  }

  /** What these transfers would do, such as the score of some tiles, if they make a legal move. */
  async preview(transfers: readonly Transfer[]): Promise<string | undefined> {
    const gesture = { type: 'transfers', transfers } as const;
    const reply = await this.#connection.ask('preview', { gesture });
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

  get #joinRequest(): Requests['join'] {
    const { table, secret } = this.#link;
    return { table, secret, board: this.#wantsBoard, away: this.#isAway, seen: this.#revision };
  }

  #rejoin(): Promise<boolean> {
    return new Promise((resolve) =>
      this.#connection.askOnce('join', this.#joinRequest, (reply) => {
        resolve(reply.ok);
        if (reply.ok) this.#hear(reply.update);
        else if (FINAL.has(reply.code)) this.#connection.close(reply);
      }),
    );
  }

  #hear(text: UpdateText | undefined): void {
    if (text !== undefined) this.#follow(parseUpdate(text));
  }

  #follow(update: Update): void {
    if (update.from < this.#history.length) this.#history.length = update.from;
    for (const move of update.moves) this.#history.push(move);
    this.#snapshot = update.snapshot ?? patched(this.#snapshot, update.patch);
    [this.#revision, this.#updatedAt] = [update.revision, performance.now()];
    if (update.isRolledBack) this.#rollbacks++;
    if (this.#snapshot.seat === this.seat) this.#changes.emit();
    else this.#connection.close(refuse('wrong-ticket', 'You no longer have a seat at this table.'));
  }
}
