/** Tables under load, on our host or on boardgame.io's, and what that costs the server. */
import assert from 'node:assert/strict';
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { joinTable, openTable, type OpenTableOptions } from 'gridwright/online';
import { io } from 'socket.io-client';
import { startHost, startServer, type Running } from '../../scripts/online/processes.js';
import { scratchFolder } from '../command.js';

const PATIENCE_MS = 120_000;
const OPENED_AT_ONCE = 50;

/** Two players, each on a connection of their own. */
export interface Pair {
  /** Plays the next move, and resolves once both have heard of it. */
  move(): Promise<unknown>;
  close(): void;
}

export async function startOurs(
  ...modules: string[]
): Promise<Running & { readonly data: string }> {
  const data = join(scratchFolder(), 'tables.db');
  const limits = ['messages', 'newTables', 'connections'].flatMap((name) => [
    '--limit',
    `${name}=1e6`,
  ]);
  return { ...(await startHost([...modules, '--data', data, ...limits])), data };
}

export function startPeer(): Promise<Running> {
  const args = ['--import', 'tsx', join(import.meta.dirname, 'peer-server.ts')];
  return startServer(process.execPath, args, (line) => /^http.*/.exec(line)?.[0]);
}

/** `movesAt` gives the moves to play at the table of an invitation. */
export async function ourPair(
  url: string,
  choices: OpenTableOptions,
  movesAt: (invitation: string) => readonly string[],
): Promise<Pair> {
  const options = { ...choices, patienceMs: PATIENCE_MS };
  const first = await openTable(url, options);
  const tables = [first, await joinTable(first.invitation, options)];
  const moves = movesAt(first.invitation);
  for (const table of tables) {
    table.subscribe(() => table.isConnected || table.ending || warnOfDrop());
  }
  let played = 0;
  return {
    async move() {
      const [mover, other] = played % 2 === 0 ? tables : tables.toReversed();
      const text = moves[played++];
      assert.ok(mover && other && text !== undefined);
      const result = await mover.playText(text);
      if (!result.ok) throw new Error(`${choices.game}, ${text}: ${result.message}`);
      await other.until(() => other.status.plies === played);
    },
    close: () => tables.forEach((table) => table.close()),
  };
}

let hasWarned = false;

function warnOfDrop(): void {
  if (!hasWarned)
    console.log('  A connection timed out, so this machine is too busy to measure on.');
  hasWarned = true;
}

/** It speaks boardgame.io's protocol directly, so that the work of its client is not counted. */
export async function peerPair(
  url: string,
  match: string,
  columns: readonly number[],
): Promise<Pair> {
  const sockets = [0, 1].map(() =>
    io(`${url}connect-four`, { transports: ['websocket'], forceNew: true }),
  );
  const next = (event: string, player: number) =>
    new Promise((resolve) =>
      sockets[player]?.once(event, (_match: string, state: unknown) => resolve(state)),
    );
  for (const [player, socket] of sockets.entries()) {
    socket.emit('sync', match, String(player), undefined, 2);
    await next('sync', player);
  }
  let played = 0;
  return {
    move() {
      const playerID = String(played % 2);
      const action = {
        type: 'MAKE_MOVE',
        payload: { type: 'drop', args: [columns[played]], playerID },
      };
      sockets[played % 2]?.emit('update', action, played++, match, playerID);
      return Promise.all([next('update', 0), next('update', 1)]);
    },
    close: () => sockets.forEach((socket) => socket.disconnect()),
  };
}

export async function seatPairs(
  count: number,
  seat: (index: number) => Promise<Pair>,
): Promise<Pair[]> {
  const pairs: Pair[] = [];
  while (pairs.length < count) {
    const length = Math.min(OPENED_AT_ONCE, count - pairs.length);
    pairs.push(
      ...(await Promise.all(Array.from({ length }, (_, index) => seat(pairs.length + index)))),
    );
  }
  return pairs;
}

/** Every table plays `plies` moves as fast as it can. Gives the milliseconds of each move. */
export async function playFlatOut(pairs: readonly Pair[], plies: number): Promise<number[]> {
  const times: number[] = [];
  const play = async (pair: Pair) => {
    for (let ply = 0; ply < plies; ply++) times.push(await timeMove(pair));
  };
  await Promise.all(pairs.map(play));
  return times;
}

/** Every table plays one move, at a steady rate that does not wait for the answers. */
export function playSteadily(pairs: readonly Pair[], movesASecond: number): Promise<number[]> {
  return Promise.all(
    pairs.map((pair, index) => sleep((1000 * index) / movesASecond).then(() => timeMove(pair))),
  );
}

export async function timeMove(pair: Pair): Promise<number> {
  const start = performance.now();
  await pair.move();
  return performance.now() - start;
}

export function quantile(values: readonly number[], share: number): number {
  return (
    values.toSorted((first, second) => first - second)[Math.floor(share * values.length)] ?? NaN
  );
}

/** The processor time of all a server's threads so far. This and `peakMegabytes` need Linux. */
export function cpuMs({ child }: Running): number {
  const tasks = `/proc/${child.pid}/task`;
  const times = readdirSync(tasks).map((task) =>
    readFileSync(`${tasks}/${task}/schedstat`, 'utf8'),
  );
  return times.reduce((sum, text) => sum + Number.parseInt(text) / 1e6, 0);
}

export function peakMegabytes({ child }: Running): number {
  return (
    Number(/VmHWM:\s*(\d+)/.exec(readFileSync(`/proc/${child.pid}/status`, 'utf8'))?.[1]) / 1024
  );
}
