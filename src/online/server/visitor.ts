import type { Socket } from 'socket.io';
import { GridwrightError, messageOf } from '../../core/error.js';
import { isRecord } from '../../core/json.js';
import { refuse, type Refusal } from '../../core/game/refusal.js';
import type { Player } from '../../core/game/rules.js';
import { freshToken } from '../client/links.js';
import { refuseIfLong, type Reply, type Requests } from '../client/protocol.js';
import { hashOfTicket, tableOpenedBy } from './entries.js';
import type { Hall } from './hall.js';
import { Allowance } from './limits.js';
import { isRequestType, malformed, requestReaders } from './requests.js';
import { Denial, type Room } from './room.js';
import type { Table } from './table.js';
import { previewOf, recordOf, setupOf, type Watcher } from './telling.js';

const MESSAGE_PERIOD_MS = 10_000;

type Handlers = {
  readonly [Type in keyof Requests]: (
    visitor: Visitor,
    request: Requests[Type],
  ) => Promise<Reply<Type>>;
};

/** One connection, and the answers to its requests. */
export class Visitor {
  static readonly #handlers: Handlers = {
    games: async (visitor) => ({ ok: true, games: visitor.#hall.services.catalogue.games }),
    open: (visitor, request) => visitor.#open(request),
    join: (visitor, request) => visitor.#join(request),
    peek: (visitor, request) => visitor.#peek(request),
    act: (visitor, request) => visitor.#act(request),
    preview: (visitor, request) => visitor.#preview(request),
    record: (visitor) => visitor.#record(),
  };

  readonly #socket: Socket;
  readonly #hall: Hall;
  readonly #messages: Allowance;
  /** Shared by all connections from one address. */
  readonly #newTables: Allowance;
  #place: { readonly room: Room; readonly watcher: Watcher } | undefined;

  constructor(socket: Socket, hall: Hall, newTables: Allowance) {
    [this.#socket, this.#hall, this.#newTables] = [socket, hall, newTables];
    this.#messages = new Allowance(hall.services.limits.messages, MESSAGE_PERIOD_MS);
  }

  listen(): void {
    this.#socket.onAny((event: unknown, ...parts: unknown[]) => {
      const [type, fields] = event === 'request' ? parts : [];
      const acknowledge = parts.at(-1);
      if (typeof acknowledge === 'function') {
        void this.#reply(type, fields).then(
          (reply) => void Reflect.apply(acknowledge, undefined, [reply]),
        );
      } else {
        // No client of ours sends a message that cannot be answered.
        this.#socket.conn.close();
      }
    });
    this.#socket.on('disconnect', () => this.#leave());
  }

  async #reply(type: unknown, fields: unknown): Promise<Reply<keyof Requests>> {
    if (!this.#messages.spend()) {
      return refuse(
        'too-fast',
        `Slow down: the limit is ${this.#hall.services.limits.messages} messages in ten seconds.`,
      );
    }
    try {
      if (!isRequestType(type) || !isRecord(fields))
        throw malformed('request', 'a known type and an object');
      return refuseIfLong(fields) ?? (await this.#handle(type, fields));
    } catch (error) {
      if (error instanceof GridwrightError) return refuse(String(error.code), error.message);
      this.#hall.services.warn({ code: 'unexpected-error', message: messageOf(error) });
      return refuse('bad-message', 'The host could not handle that message.');
    }
  }

  #handle<Type extends keyof Requests>(
    type: Type,
    fields: Readonly<Record<string, unknown>>,
  ): Promise<Reply<Type>> {
    return Visitor.#handlers[type](this, requestReaders[type](fields));
  }

  async #open({
    secret,
    game,
    name,
    options = {},
    clock,
    seat = 0,
  }: Requests['open']): Promise<Reply<'open'>> {
    const hall = this.#hall;
    this.#spendTable();
    const chosen = await hall.blamingGame(() => hall.services.catalogue.check(game, options));
    const [table, sitter] = [tableOpenedBy(secret), { name, ticket: hashOfTicket(secret) }];
    await hall.create(table, { game, chosen, clock }, (players) => {
      if (seat >= players)
        throw new Denial('bad-option', `The seat should be from 0 to ${players - 1}.`);
      return Array.from({ length: players }, (_, player) => (player === seat ? sitter : null));
    });
    return { ok: true, table };
  }

  #join({ table: id, secret, sit, name, board = false }: Requests['join']): Promise<Reply<'join'>> {
    const [room, ticket] = [this.#hall.room(id), secret && hashOfTicket(secret)];
    const { spectators } = this.#hall.services.limits;
    return room.change(
      (table) =>
        sit && ticket && table.seatOf(ticket) === undefined
          ? table.seat({ name, ticket })
          : undefined,
      (table): Reply<'join'> => {
        const seat = ticket ? table.seatOf(ticket) : undefined;
        if (ticket && !sit && seat === undefined) return wrongTicket();
        const isNewSpectator = seat === undefined && this.#place?.room !== room;
        if (isNewSpectator && room.attendance.spectators >= spectators) {
          return refuse('table-full', `This table has its limit of ${spectators} spectators.`);
        }
        const setup = setupOf(table);
        return {
          ok: true,
          setup,
          seat,
          update: room.updateFor(table, this.#enter(room, seat, board)),
        };
      },
    );
  }

  #peek({ table: id, secret }: Requests['peek']): Promise<Reply<'peek'>> {
    const room = this.#hall.room(id);
    return room.visit((table): Reply<'peek'> => {
      const seat = secret === undefined ? secret : table.seatOf(hashOfTicket(secret));
      if (secret && seat === undefined) return wrongTicket();
      return { ok: true, setup: setupOf(table), seat, status: room.statusOf(table) };
    });
  }

  async #act({ action, ...stamp }: Requests['act']): Promise<Reply<'act'>> {
    const { room, watcher } = this.#requirePlace();
    const { seat } = watcher;
    if (seat === undefined)
      return refuse('not-seated', 'You are watching this game, and have no seat in it.');
    return room.change(
      async (table) => {
        if (table.hasDone(seat, stamp)) return undefined;
        const next =
          action.type === 'rematch' ? await this.#prepareRematch(table, seat) : undefined;
        return table.act(seat, action, stamp, next);
      },
      (table, refusal) => refusal ?? { ok: true, update: room.updateFor(table, watcher) },
    );
  }

  async #preview({ tiles }: Requests['preview']): Promise<Reply<'preview'>> {
    const { room, watcher } = this.#requirePlace();
    return { ok: true, effect: await room.visit((table) => previewOf(table, watcher.seat, tiles)) };
  }

  async #record(): Promise<Reply<'record'>> {
    const { room } = this.#requirePlace();
    const record = await room.visit((table) => this.#hall.blamingGame(async () => recordOf(table)));
    return record
      ? { ok: true, ...record }
      : refuse('not-over', 'The record of this game is given out when it is over.');
  }

  /** The new table is stored first, so that the old one never points at nothing. */
  async #prepareRematch(table: Table, seat: Player): Promise<string | undefined> {
    if (!table.completesRematch(seat)) return undefined;
    this.#spendTable();
    const [next, { opening, sitters }] = [freshToken(), table];
    await this.#hall.create(next, opening, () => [...sitters.slice(1), ...sitters.slice(0, 1)]);
    return next;
  }

  #spendTable(): void {
    if (this.#newTables.spend()) return;
    throw new Denial(
      'too-many-tables',
      `One address may open ${this.#hall.services.limits.newTables} tables in an hour.`,
    );
  }

  #requirePlace() {
    if (this.#place) return this.#place;
    throw new Denial('not-seated', 'Join a table first.');
  }

  #enter(room: Room, seat: Player | undefined, wantsBoard: boolean): Watcher {
    const watcher: Watcher = {
      seat,
      wantsBoard,
      told: { length: 0, plies: 0 },
      send: (update) => this.#socket.emit('update', update),
      drop: () => this.#socket.conn.close(),
    };
    this.#leave();
    if (this.#socket.connected) room.watchers.add(watcher);
    this.#place = { room, watcher };
    this.#hall.services.peers?.announceAttendance([[room.id, room.attendanceHere]]);
    return watcher;
  }

  #leave(): void {
    if (!this.#place) return;
    const { room, watcher } = this.#place;
    this.#place = undefined;
    room.watchers.delete(watcher);
    this.#hall.services.peers?.announceAttendance([[room.id, room.attendanceHere]]);
    if (room.watchers.size > 0) void room.refresh();
  }
}

function wrongTicket(): Refusal {
  return refuse('wrong-ticket', 'That ticket is for no seat at this table.');
}
