/** The server of `gridwright host`, to mount on an HTTP server of one's own. It runs in Node. */
import type { Server as HttpServer } from 'node:http';
import { Server as NetServer } from 'node:net';
import { badArgument, requireOptions } from '../../core/arguments.js';
import { messageOf, type Warning } from '../../core/error.js';
import type { JsonObject } from '../../core/json.js';
import { printable } from '../../core/text/wording.js';
import { LONGEST_REQUEST, SOCKET_PATH } from '../client/protocol.js';
import { BotPool } from './bot-pool.js';
import { acceptConnections, attach } from './connections.js';
import { ClientError } from './errors.js';
import { HostedGames, type GameToHost } from './games.js';
import { limitsWith, type HostLimits } from './limits.js';
import { Rooms } from './rooms.js';
import { openStore, requirePackages } from './stores/open.js';
import { Uptime } from './uptime.js';

export type { GameToHost } from './games.js';
export type { HostLimits } from './limits.js';

const EXAMPLE = "hostTables(createServer(app), { data: 'tables.db' })";
/** For this long, the same warning is not given again, and a store that failed counts as unwell. */
const QUIET_MS = 10_000;

/** Options for `hostTables`. */
export interface HostOptions {
  /**
   * Paths or URLs of modules, which run on threads of their own. A game or a definition that is given
   * as an object cannot, so if it loops the whole process waits for a second. The default is every
   * built-in game that has turns.
   */
  readonly games?: readonly GameToHost[];
  /** Options that hold for every table of a game: `{ crossword: { lexicon: 'words.txt' } }`. */
  readonly options?: Readonly<Record<string, JsonObject>>;
  /** The SQLite file. The default is `gridwright-tables.db`. */
  readonly data?: string;
  /** A `redis://` address, in place of the file. Any number of processes may share it. */
  readonly redis?: string;
  /** The folder of the address that clients use, such as `/games/`. The default is `/`. */
  readonly base?: string;
  /** Whether a proxy stands in front, whose `X-Forwarded-For` tells one client from another. */
  readonly trustProxy?: boolean;
  /** Whether tables may be listed for anyone to join. The default is true. */
  readonly list?: boolean;
  readonly limits?: Partial<HostLimits>;
  /** Hears of broken games and of a store that fails. The default writes to standard error. */
  readonly onWarning?: (warning: Warning) => void;
}

/** Tables that are being served. */
export interface TableHost {
  /** Whether the store takes writes, and has not lately refused one. It is for a health route. */
  isHealthy(): Promise<boolean>;
  /** Drops the connections and closes the store. The HTTP server is left running. */
  close(): Promise<void>;
}

/**
 * Serves tables under `online/` on a server from `node:http` or `node:https`, and leaves its other
 * requests alone. Give the server its request listener first.
 */
export async function hostTables(
  server: { listeners(event: 'request'): unknown[] },
  options: HostOptions = {},
): Promise<TableHost> {
  if (!isHttpServer(server))
    throw badArgument('The first argument is an HTTP server', server, EXAMPLE);
  requireOptions(options, EXAMPLE);
  const { base = '/', trustProxy = false, list: hasList = true } = options;
  const [limits, warn] = [limitsWith(options.limits), withoutRepeats(options.onWarning)];
  requirePackages(options.redis !== undefined);
  const path = `/${base}/${SOCKET_PATH}`.replaceAll(/\/+/g, '/');
  let isClosed = false;
  const io = new (await import('socket.io')).Server({
    path,
    transports: ['websocket'],
    serveClient: false,
    // Well above the longest request, so that a long one gets a refusal and not just a closed socket.
    maxHttpBufferSize: 8 * LONGEST_REQUEST,
    pingInterval: 15_000,
    allowRequest: (_request, answer) => answer(undefined, !isClosed),
  });
  const games = new HostedGames(limits, warn);
  const { store, peers } = await games
    .add(options.games, options.options ?? {})
    .then(() => openStore(options, io, warn))
    .catch((error: unknown) => {
      games.close();
      throw error;
    });

  let failedAt = -Infinity;
  const onStoreFailure = (error: unknown) => {
    failedAt = performance.now();
    if (isClosed) return;
    warn({ code: 'store-unavailable', message: `The store failed: ${messageOf(error)}` });
  };
  const uptime = new Uptime(store, onStoreFailure);
  const stored = <Result>(work: Promise<Result>) =>
    work.catch((error: unknown) => {
      uptime.interrupt();
      onStoreFailure(error);
      const message = 'The host cannot store games at the moment. Try again soon.';
      throw new ClientError('store-unavailable', message);
    });
  await uptime.beat();
  const [bots, localBots] = [BotPool.onThreads(limits, warn), BotPool.onThisThread(games.local)];
  const rooms = new Rooms({
    store,
    stored,
    games,
    limits,
    uptime,
    peers,
    hasList,
    warn,
    botsFor: (source) => (games.isObject(source) ? localBots : bots),
  });
  acceptConnections(io, rooms, trustProxy);
  attach(io, server, path);
  return {
    async isHealthy() {
      if (!isClosed) await uptime.beat();
      return !isClosed && performance.now() - failedAt > QUIET_MS;
    },
    async close() {
      if (isClosed) return;
      isClosed = true;
      // Not `io.close()`, which would close the HTTP server too.
      io.engine.close();
      for (const threads of [bots, localBots, games]) threads.close();
      await Promise.all([rooms.close(), uptime.close()]);
      await io.sockets.adapter.close();
      await store.close();
    },
  };
}

function isHttpServer(server: unknown): server is HttpServer {
  return server instanceof NetServer;
}

/** A client can make a game throw again and again, and a store that is down fails every sweep. */
function withoutRepeats(
  warn = ({ message }: Warning) => console.error(`gridwright: ${printable(message)}`),
) {
  const recent = new Set<string>();
  return (warning: Warning) => {
    const gist = warning.message.slice(0, 40);
    if (recent.has(gist)) return;
    recent.add(gist);
    setTimeout(() => recent.delete(gist), QUIET_MS).unref();
    warn(warning);
  };
}
