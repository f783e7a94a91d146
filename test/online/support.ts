import { once } from 'node:events';
import { createServer } from 'node:http';
import { connect, createServer as createTcpServer, type Socket } from 'node:net';
import { join } from 'node:path';
import { io } from 'socket.io-client';
import { onTestFinished, vi } from 'vitest';
import { tally as makeTally } from '../../scripts/online/tally.js';
import { Random } from '../../src/index.js';
import { hostTables, type HostOptions, type TableHost } from '../../src/online/server/index.js';
import { joinTable, openTable, type OnlineTable } from '../../src/online/client/index.js';
import { PROTOCOL_VERSION } from '../../src/online/client/protocol.js';
import { folderWith } from '../support/cli.js';

export const tally = makeTally();
const running = new Set<TableHost>();
const realNow = Date.now;
let skippedMs = 0;

/** Moves the wall clock on at a stroke, which a running host takes for a stall. */
export function skipAhead(ms: number) {
  if (!vi.isMockFunction(Date.now)) {
    const mock = vi.spyOn(Date, 'now').mockImplementation(() => realNow() + skippedMs);
    onTestFinished(() => (mock.mockRestore(), void (skippedMs = 0)));
  }
  skippedMs += ms;
}

/** Moves it on in steps that are small enough for the hosts to count as up throughout. */
export async function letTimePass(ms: number) {
  for (let left = ms; left > 0; left -= 500) {
    skipAhead(500);
    for (const host of running) await host.isHealthy();
  }
}

/** A host in this process, on a server that answers "mine" to any other request. */
export async function hosting(options: HostOptions = {}, port = 0) {
  const server = createServer((_request, response) => response.end('mine'));
  const data = options.redis ? undefined : (options.data ?? join(folderWith(), 'tables.db'));
  const warnings: { code: string; message: string }[] = [];
  const tables = await hostTables(server, {
    ...options,
    data,
    onWarning: (warning) => warnings.push(warning),
  });
  await once(server.listen(port, '127.0.0.1'), 'listening');
  const { port: chosen } = server.address() as { port: number };
  running.add(tables);
  const stop = async () => {
    running.delete(tables);
    await tables.close();
    server.close().closeAllConnections();
  };
  onTestFinished(stop);
  let successor: { stop(): Promise<void> } | undefined;
  const restart = async (changes: HostOptions = {}) => {
    await Promise.all([stop(), successor?.stop()]);
    const next = await hosting({ ...options, data, ...changes }, chosen);
    successor = next;
    return next;
  };
  return {
    url: `http://127.0.0.1:${chosen}${options.base ?? '/'}`,
    data: data!,
    port: chosen,
    server,
    tables,
    warnings,
    stop,
    restart,
  };
}

export async function closedAfterTest(joining: Promise<OnlineTable>) {
  const table = await joining;
  onTestFinished(() => table.close());
  return table;
}

export const open = (url: string, options) => closedAfterTest(openTable(url, options));
export const enter = (link: string, options = {}) => closedAfterTest(joinTable(link, options));

/** Player A and Player B at a new table. */
export async function pairAt(url: string, options = {}, { board = false } = {}) {
  const first = await open(url, { game: 'draughts', name: 'Player A', board, ...options });
  const second = await enter(first.invitation, { name: 'Player B', board });
  await allSee([first, second], ({ status }) => status.free.length + status.awaited.length === 0);
  return [first, second] as const;
}

/** A client in each seat that has no bot, in the order of the seats. */
export async function fullTable(url: string, options, { board = false } = {}) {
  const tables = [await open(url, { name: 'Player A', board, ...options })];
  while (tables.at(-1)!.status.free.length > 0)
    tables.push(
      await enter(tables[0]!.invitation, { name: `Player ${'ABCD'[tables.length]}`, board }),
    );
  await allSee(tables, ({ status }) => status.free.length === 0);
  return tables;
}

export async function allSee(
  tables: readonly OnlineTable[],
  isSo: (table: OnlineTable) => unknown,
) {
  await Promise.all(tables.map((table) => table.until(() => isSo(table))));
}

/** Plays the moves in turn, and returns once everyone has heard of them. */
export async function playAll(tables: readonly OnlineTable[], ...moves: string[]) {
  for (const move of moves) {
    const mover = tables.find((table) => table.seat === table.status.turn)!;
    const result = await mover.playText(move);
    if (!result.ok) throw new Error(`${move}: ${result.message}`);
    await Promise.all(
      tables.map((table) => table.until(() => table.status.plies === mover.status.plies)),
    );
  }
}

/** Each seat touches whatever its board offers, by a fixed seed, until the game is over. */
export async function playToEnd(tables: readonly OnlineTable[]) {
  const play = async (table: OnlineTable) => {
    const random = new Random(table.seat ?? 0);
    for (;;) {
      const { status } = table;
      const hasLeft = status.leavers?.includes(table.seat!);
      await table.until(() => table.status.outcome ?? (!hasLeft && table.view?.prompt));
      if (table.status.outcome) return;
      const { paths, buttons, turnActions } = table.view!.prompt!;
      const actions = [
        ...paths.map((path) => ({ type: 'path', path }) as const),
        ...buttons.map(({ text }) => ({ type: 'text', text }) as const),
      ];
      const action = turnActions?.includes('confirm')
        ? ({ type: 'confirm' } as const)
        : random.pick(actions);
      const result = await table.act(action);
      const [choice] = (!result.ok && result.choices) || [];
      const final = choice ? await table.playText(choice.text) : result;
      if (!final.ok && !table.status.leavers?.includes(table.seat!))
        throw new Error(`${JSON.stringify(action)}: ${final.message}`);
    }
  };
  await Promise.all(tables.map(play));
}

/** A port that leads to another, and whose connections can be cut, as a phone's are. */
export async function relayTo(port: number) {
  const relay = {
    port: 0,
    target: port as number | undefined,
    cut: () => sockets.forEach((socket) => socket.destroy()),
  };
  const sockets = new Set<Socket>();
  const server = createTcpServer((near) => {
    if (relay.target === undefined) {
      near.destroy();
      return;
    }
    const far = connect(relay.target, '127.0.0.1');
    for (const [one, other] of [
      [near, far],
      [far, near],
    ] as const) {
      sockets.add(one.on('error', () => {}).on('close', () => other.destroy()));
      one.pipe(other);
    }
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(() => (server.close(), relay.cut()));
  return Object.assign(relay, { port: (server.address() as { port: number }).port });
}

/** A bare socket, for sending what our client never would. */
export function rawSocket(url: string, options = {}) {
  const socket = io(url, {
    path: '/online/',
    transports: ['websocket'],
    auth: { protocol: PROTOCOL_VERSION },
    forceNew: true,
    reconnection: false,
    ...options,
  });
  onTestFinished(() => void socket.disconnect());
  return Object.assign(socket, { ask: (...parts) => socket.emitWithAck('request', ...parts) });
}

export function partsOf(link: string) {
  const [, table, secret] = new URL(link).hash.split('/');
  return { table: table!, secret };
}
