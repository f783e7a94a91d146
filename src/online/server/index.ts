/** The server of `gridwright host`, to mount on an HTTP server of one's own. It runs in Node. */
import type { Server as HttpServer } from 'node:http';
import { Server as NetServer } from 'node:net';
import type { Server } from 'socket.io';
import { badArgument, requireOptions } from '../../core/arguments.js';
import { GridwrightError, messageOf, type Warning } from '../../core/error.js';
import type { JsonObject } from '../../core/json.js';
import { definitionOf, type AnyGame, type GameDefinition } from '../../core/game/definition.js';
import { builtInDefinitions } from '../../games/built-in.js';
import { LONGEST_REQUEST, SOCKET_PATH } from '../client/protocol.js';
import { printable, quote } from '../../core/text/wording.js';
import { Catalogue } from './catalogue.js';
import { admitVisitors } from './door.js';
import { Hall } from './hall.js';
import { limitsWith, type HostLimits } from './limits.js';
import { requirePackages } from './packages.js';
import { Peers } from './peers.js';
import { Denial } from './room.js';
import { DEFAULT_DATA_FILE, type Store } from './stores/store.js';

export type { HostLimits } from './limits.js';

const EXAMPLE = "hostTables(createServer(app), { data: 'tables.db' })";
/** For this long, the same warning is not given again, and a store that failed counts as unwell. */
const QUIET_MS = 10_000;

/** Options for `hostTables`. */
export interface HostOptions {
  /** Games or their definitions. The default is every built-in game that has turns. */
  readonly games?: readonly (GameDefinition | AnyGame)[];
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
  readonly limits?: Partial<HostLimits>;
  /** Hears of broken games and of a store that fails. The default writes to standard error. */
  readonly onWarning?: (warning: Warning) => void;
}

/** Tables that are being served. */
export interface TableHost {
  /** Whether the store answers, and has not lately refused a write. It is for a health route. */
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
  const { base = '/', trustProxy = false } = options;
  const [limits, warn] = [limitsWith(options.limits), withoutRepeats(options.onWarning)];
  requirePackages(options.redis !== undefined);
  const catalogue = await catalogueOf(options, warn);
  let isClosed = false;
  const io = new (await import('socket.io')).Server({
    path: `/${base}/${SOCKET_PATH}`.replaceAll(/\/+/g, '/'),
    transports: ['websocket'],
    serveClient: false,
    // Well above the longest request, so that a long one gets a refusal and not just a closed socket.
    maxHttpBufferSize: 8 * LONGEST_REQUEST,
    pingInterval: 15_000,
    allowRequest: (_request, answer) => answer(undefined, !isClosed),
  });
  const { store, peers } = await openStore(options, io, warn);

  let failedAt = -Infinity;
  const stored = <Result>(work: Promise<Result>) =>
    work.catch((error: unknown) => {
      failedAt = performance.now();
      warn({ code: 'store-unavailable', message: `The store failed: ${messageOf(error)}` });
      throw new Denial(
        'store-unavailable',
        'The host cannot store games at the moment. Try again soon.',
      );
    });
  const hall = new Hall({ store, stored, catalogue, limits, peers, warn });
  admitVisitors(io, hall, trustProxy);
  io.attach(server);
  return {
    isHealthy: () =>
      store.due(0, 1).then(
        () => !isClosed && performance.now() - failedAt > QUIET_MS,
        () => false,
      ),
    async close() {
      if (isClosed) return;
      isClosed = true;
      // Not `io.close()`, which would close the HTTP server too.
      io.engine.close();
      await hall.close();
      await io.sockets.adapter.close();
      await store.close();
    },
  };
}

async function catalogueOf(
  { games, options = {} }: HostOptions,
  warn: (warning: Warning) => void,
): Promise<Catalogue> {
  if (games !== undefined && !Array.isArray(games))
    throw badArgument('"games" is a list', games, 'games: [myGame]');
  const definitions =
    games?.map(definitionOf) ?? (await builtInDefinitions()).filter((game) => 'create' in game);
  const stranger = Object.keys(options).find(
    (game) => !definitions.some(({ name }) => name === game),
  );
  if (stranger !== undefined)
    throw new GridwrightError(
      'unknown-game',
      `There are options for ${quote(stranger)}, which is not hosted.`,
    );
  const catalogue = new Catalogue(warn);
  for (const definition of definitions)
    await catalogue.add(definition, options[definition.name] ?? {});
  return catalogue;
}

async function openStore(
  { data, redis }: HostOptions,
  io: Server,
  warn: (warning: Warning) => void,
): Promise<{ store: Store; peers?: Peers }> {
  if (redis === undefined) {
    const { SqliteStore } = await import('./stores/sqlite.js');
    return { store: new SqliteStore(data ?? DEFAULT_DATA_FILE) };
  }
  if (data !== undefined)
    throw new GridwrightError('bad-option', 'Tables are kept in a file or in Redis, not in both.');
  const store = await (await import('./stores/redis.js')).RedisStore.connect(redis, warn);
  io.adapter(store.adapter());
  return { store, peers: new Peers(io, () => store.canPublish) };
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
