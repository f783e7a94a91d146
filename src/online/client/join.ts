/** The ways to a table. */
import { badArgument, requireOptions } from '../../core/arguments.js';
import type { JsonObject } from '../../core/json.js';
import type { Player } from '../../core/game/rules.js';
import type { TimeControl } from '../../session/types.js';
import { Connection, granted } from './connection.js';
import {
  formatLink,
  freshToken,
  hostAddress,
  parseLink,
  rematchLink,
  type TableLink,
} from './links.js';
import type { Replies, Requests } from './protocol.js';
import { OnlineTable } from './table.js';
import type { HostedGame, ListedTable, TableSetup, TableStatus } from './types.js';

interface PlaceOptions {
  /** The default is the game's name for the side. */
  readonly name?: string;
  /** Whether to be sent the board, for `table.view`. */
  readonly board?: boolean;
  /** How long a request waits for a host that has gone away. The default is 30 seconds. */
  readonly patienceMs?: number;
}

/** Options for `openTable`. */
export interface OpenTableOptions extends PlaceOptions {
  readonly game: string;
  /** The game's options, as far as the host lets clients choose them. */
  readonly options?: JsonObject;
  readonly clock?: TimeControl;
  /** The seat to take. The default is the first that has no bot. */
  readonly seat?: Player;
  /** By seat, a bot or a level that the host offers: `{ 1: 'casual' }`. */
  readonly bots?: Readonly<Record<Player, string>>;
  /** Puts it in the host's list, for anyone to join. The default is false. */
  readonly listed?: boolean;
}

/** Options for `joinTable`. */
export interface JoinTableOptions extends PlaceOptions {
  /** Watches, even if a seat is free. */
  readonly watch?: boolean;
  /** Joins as `setAway(true)` would leave it. */
  readonly away?: boolean;
}

/** A table as `peekAtTable` finds it. */
export interface TableSummary {
  readonly setup: TableSetup;
  /** The seat of the ticket, if the link was one. */
  readonly seat?: Player;
  readonly status: TableStatus;
  /** Once everyone has agreed to a rematch, the link to join it by. */
  readonly rematchTicket?: string;
}

/** Opens a table on the host at `url`, and takes a seat unless bots have them all. Throws if the host refuses. */
export async function openTable(
  url: string | URL,
  choices: OpenTableOptions,
): Promise<OnlineTable> {
  if (typeof choices?.game !== 'string') {
    throw badArgument(
      '"game" is the name of a game',
      choices?.game,
      "openTable(url, { game: 'chess', name: 'Player A' })",
    );
  }
  const { game, name, options, clock, seat, bots, listed, board } = choices;
  const [address, secret] = [hostAddress(url), freshToken()];
  return closingOnFailure(new Connection(address, choices.patienceMs), async (connection) => {
    const { table, isSeated } = granted(
      await connection.ask('open', { secret, game, name, options, clock, seat, bots, listed }),
    );
    const link = { url: address, table, secret: isSeated ? secret : undefined };
    return enter(connection, link, { board });
  });
}

/** Resumes the seat of a ticket. An invitation takes the next free seat, or else watches. */
export async function joinTable(
  link: string | URL,
  options: JoinTableOptions = {},
): Promise<OnlineTable> {
  requireOptions(options, "joinTable(link, { name: 'Player B' })");
  const { name, board, watch, away, patienceMs } = options;
  const { url, table, secret: ticket } = parseLink(link);
  const secret = watch ? undefined : (ticket ?? freshToken());
  const sit = !watch && ticket === undefined;
  return closingOnFailure(new Connection(url, patienceMs), (connection) =>
    enter(connection, { url, table, secret }, { sit, name, board, away }),
  );
}

/** How the table of a link stands, without joining it. */
export async function peekAtTable(link: string | URL): Promise<TableSummary> {
  const { url, table, secret } = parseLink(link);
  const reply = await askHost(url, 'peek', { table, secret });
  const { setup, seat, status } = reply;
  return { setup, seat, status, rematchTicket: rematchLink({ url, table, secret }, reply) };
}

/** The games that the host at `url` has tables for. */
export async function hostedGames(url: string | URL): Promise<readonly HostedGame[]> {
  return (await askHost(hostAddress(url), 'games', {})).games;
}

/** The listed tables that have a free seat: first those at which somebody is waiting now, then the newest. */
export async function listTables(url: string | URL): Promise<readonly ListedTable[]> {
  const address = hostAddress(url);
  return (await askHost(address, 'list', {})).tables.map(({ id, ...table }) => ({
    ...table,
    invitation: formatLink({ url: address, table: id }),
  }));
}

function enter(
  connection: Connection,
  link: TableLink,
  wishes: Pick<Requests['join'], 'sit' | 'name' | 'board' | 'away'>,
) {
  return new Promise<OnlineTable>((resolve, reject) => {
    // Made at once, so that it hears an update that comes hard on the heels of the reply.
    const take = ({ setup, update }: Replies['join']) =>
      resolve(new OnlineTable(connection, link, { setup, update }, wishes.away));
    connection
      .ask('join', { table: link.table, secret: link.secret, ...wishes }, take)
      .then(granted)
      .catch(reject);
  });
}

async function closingOnFailure<Result>(
  connection: Connection,
  use: (connection: Connection) => Promise<Result>,
) {
  try {
    return await use(connection);
  } catch (error) {
    connection.close();
    throw error;
  }
}

/** One request, on a connection of its own. */
export async function askHost<Type extends keyof Requests>(
  url: string,
  type: Type,
  request: Requests[Type],
): Promise<Replies[Type]> {
  const connection = new Connection(url);
  return granted(await connection.ask(type, request).finally(() => connection.close()));
}
