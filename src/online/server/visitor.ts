import type { Socket } from 'socket.io';
import { messageOf } from '../../core/error.js';
import { refuse, type Refusal } from '../../core/game/refusal.js';
import { freshToken } from '../client/links.js';
import { refuseIfLong, type Reply, type Requests } from '../client/protocol.js';
import { ClientError } from './errors.js';
import { TokenBucket } from './limits.js';
import { hashOfTicket, tableOpenedBy } from './referee/entries.js';
import type { TablePlan } from './referee/messages.js';
import { isRequestType, parseRequest } from './requests.js';
import type { Room, Watcher } from './room.js';
import type { Rooms } from './rooms.js';

const MESSAGE_PERIOD_MS = 10_000;

type Handlers = {
  readonly [Type in keyof Requests]: (
    visitor: Visitor,
    request: Requests[Type],
  ) => Promise<Reply<Type>>;
};

interface Place {
  readonly room: Room;
  readonly watcher: Watcher;
  /** The length of the log when this connection joined. */
  readonly joinedAt: number;
}

/** One connection, and the answers to its requests. */
export class Visitor {
  static readonly #handlers: Handlers = {
    games: async (visitor) => {
      const { games, hasList } = visitor.#rooms.services;
      return { ok: true, games: games.offers, hasList };
    },
    list: async (visitor) => ({ ok: true, tables: await visitor.#rooms.list() }),
    sides: async (visitor, { game, options = {} }) => ({
      ok: true,
      sides: await visitor.#rooms.services.games.setUp(game, (referee, source) =>
        referee.call('sides', source, options),
      ),
    }),
    open: (visitor, request) => visitor.#open(request),
    join: (visitor, request) => visitor.#join(request),
    peek: async (visitor, { table, secret }) => {
      const ticket = secret && hashOfTicket(secret);
      return (await visitor.#rooms.room(table).run<'peek'>({ type: 'peek', ticket })).result.answer;
    },
    act: (visitor, request) => visitor.#act(request),
    preview: async (visitor, { gesture }) => {
      const { room, watcher } = visitor.#requirePlace();
      const { ticket } = watcher.viewer;
      return (await room.run<'preview'>({ type: 'preview', ticket, gesture })).result.answer;
    },
    presence: async (visitor, { away }) => {
      const { room, watcher } = visitor.#requirePlace();
      watcher.viewer.isAway = away;
      await room.refresh();
      return { ok: true };
    },
    record: async (visitor) =>
      (await visitor.#requirePlace().room.run<'record'>({ type: 'record' })).result.answer,
  };

  readonly #socket: Socket;
  readonly #rooms: Rooms;
  readonly #messages: TokenBucket;
  /** Shared by all connections from one address. */
  readonly #newTables: TokenBucket;
  #place: Place | undefined;

  constructor(socket: Socket, rooms: Rooms, newTables: TokenBucket) {
    [this.#socket, this.#rooms, this.#newTables] = [socket, rooms, newTables];
    this.#messages = new TokenBucket(rooms.services.limits.messages, MESSAGE_PERIOD_MS);
  }

  listen(): void {
    this.#socket.onAny((event: unknown, ...parts: unknown[]) => {
      const [type, fields] = event === 'request' ? parts : [];
      const acknowledge = parts.at(-1);
      // No client of ours sends a message that cannot be answered.
      if (typeof acknowledge === 'function') void this.#answer(type, fields, acknowledge);
      else this.#socket.conn.close();
    });
    this.#socket.on('disconnect', () => this.#leave());
  }

  async #answer(type: unknown, fields: unknown, acknowledge: Function): Promise<void> {
    const send = (reply: Reply<keyof Requests>) =>
      void Reflect.apply(acknowledge, undefined, [reply]);
    try {
      send(await this.#reply(type, fields));
    } catch (error) {
      if (error instanceof ClientError) send(refuse(error.code, error.message));
      else {
        this.#rooms.services.warn({ code: 'unexpected-error', message: messageOf(error) });
        send(refuse('bad-message', 'The host could not handle that message.'));
      }
    }
  }

  #reply(type: unknown, fields: unknown): Refusal | Promise<Reply<keyof Requests>> {
    if (!this.#messages.take()) {
      const { messages } = this.#rooms.services.limits;
      return refuse('too-fast', `Slow down: the limit is ${messages} messages in ten seconds.`);
    }
    if (!isRequestType(type) || typeof fields !== 'object')
      return refuse('bad-message', 'A request is a known type and an object.');
    return refuseIfLong(fields) ?? this.#handle(type, fields);
  }

  #handle<Type extends keyof Requests>(type: Type, fields: unknown): Promise<Reply<Type>> {
    return Visitor.#handlers[type](this, parseRequest(type, fields));
  }

  async #open(request: Requests['open']): Promise<Reply<'open'>> {
    const { secret, game, name, options: chosen = {}, clock, seat, bots = {}, listed } = request;
    if (listed && !this.#rooms.services.hasList)
      return refuse('no-list', 'This host keeps no list of open tables. Send the link instead.');
    const sitters = Object.fromEntries(Object.entries(bots).map(([at, bot]) => [at, { bot }]));
    const [table, owner] = [tableOpenedBy(secret), { name, ticket: hashOfTicket(secret), seat }];
    const isSeated = await this.#create(table, { game, chosen, clock, listed, sitters, owner });
    return { ok: true, table, isSeated };
  }

  async #join(request: Requests['join']): Promise<Reply<'join'>> {
    const { table, secret, sit, name, board = false, away = false, seen } = request;
    const [room, ticket] = [this.#rooms.room(table), secret && hashOfTicket(secret)];
    const watcher: Watcher = {
      viewer: { ticket, wantsBoard: board, isAway: away, newcomer: { seen } },
      seen,
      send: (update) => this.#socket.emit('update', update),
      drop: () => this.#socket.conn.close(),
    };
    const earlier = this.#place;
    // Joining the same table again, to be sent its board, is not leaving it.
    if (earlier?.room === room) room.watchers.delete(earlier.watcher);
    const { result, update } = await room.run<'join'>({ type: 'join', sit, name }, watcher);
    const { answer, revision } = result;
    if (!answer.ok) return answer;
    this.#leave();
    const joinedAt = earlier?.room === room ? earlier.joinedAt : revision[0];
    this.#place = { room, watcher, joinedAt };
    if (!this.#socket.connected) this.#leave();
    return { ...answer, update };
  }

  async #act(request: Requests['act'], next?: string): Promise<Reply<'act'>> {
    const { room, watcher, joinedAt } = this.#requirePlace();
    const { ticket } = watcher.viewer;
    const { action, seen, sender, count } = request;
    const command = { type: 'act', action, seen, sender, count, ticket, joinedAt, next } as const;
    const { result, update } = await room.run<'act'>(command, watcher);
    const { answer } = result;
    if (!answer.ok) return answer;
    if (!answer.rematch) return { ok: true, update };
    if (update) watcher.send(update);
    // The new table is stored first, so that the old one never points at nothing.
    const table = freshToken();
    await this.#create(table, answer.rematch);
    return this.#act(request, table);
  }

  #create(table: string, plan: TablePlan): Promise<boolean> {
    if (this.#newTables.take()) return this.#rooms.create(table, plan);
    const message = `One address may open ${this.#rooms.services.limits.newTables} tables in an hour.`;
    throw new ClientError('too-many-tables', message);
  }

  #requirePlace(): Place {
    if (this.#place) return this.#place;
    throw new ClientError('not-seated', 'Join a table first.');
  }

  #leave(): void {
    this.#place?.room.leave(this.#place.watcher);
    this.#place = undefined;
  }
}
