/**
 * `npm run test:kills [KILLS] [sqlite|redis]` kills servers with SIGKILL at random moments under play,
 * and then checks that the store holds each acknowledged move, once and in order.
 */
import assert from 'node:assert/strict';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { joinTable, openTable, type OnlineTable } from 'gridwright/online';
import { scratchFolder } from '../../bench/command.js';
import { startRedis, startServer, through, type Running } from './processes.js';

const GAMES = [
  'tally',
  'tally',
  'tally',
  'connect-four',
  'chutes-and-ladders',
  'chutes-and-ladders',
];
const LONGEST_WAIT_MS = 60;
const STALL_MS = 120_000;
const HOST = join(import.meta.dirname, 'small-host.js');

/** A table, and its moves as the player who made each was told that it was stored. */
interface Played {
  readonly invitation: string;
  readonly acknowledged: string[];
}

class Trial {
  readonly played: Played[] = [];
  /** Moves sent to each host that have yet to be answered, and those that have been. */
  readonly unanswered = [0, 0];
  readonly answered = [0, 0];
  isOver = false;

  /** Plays one game after another, with each player at another host if there are two. */
  async keepPlaying(game: string, hosts: readonly Running[]): Promise<void> {
    const [first, second = first] = hosts;
    assert.ok(first && second);
    const options = { board: game === 'connect-four', patienceMs: STALL_MS };
    while (!this.isOver) {
      const mine = await onceReachable(() => openTable(first.url, { game, ...options }));
      const theirs = await onceReachable(() =>
        joinTable(through(second, mine.invitation), options),
      );
      const acknowledged: string[] = [];
      this.played.push({ invitation: mine.invitation, acknowledged });
      await Promise.all([
        this.#play(mine, acknowledged, 0),
        this.#play(theirs, acknowledged, hosts.length - 1),
      ]);
    }
  }

  async #play(table: OnlineTable, acknowledged: string[], host: number): Promise<void> {
    for (;;) {
      await table.until(() => table.status.outcome ?? table.status.turn === table.seat);
      if (table.status.outcome) break;
      if (this.isOver) {
        assert.deepEqual(await table.act({ type: 'resign' }), { ok: true });
        break;
      }
      const ply = table.status.plies;
      this.unanswered[host] = (this.unanswered[host] ?? 0) + 1;
      assert.deepEqual(await table.act(nextMove(table)), { ok: true });
      this.unanswered[host] = (this.unanswered[host] ?? 0) - 1;
      this.answered[host] = (this.answered[host] ?? 0) + 1;
      assert.equal(
        acknowledged[ply],
        undefined,
        'An acknowledged move was lost, and its turn came again.',
      );
      acknowledged[ply] = movesOf(table)[ply] ?? 'missing';
    }
    table.close();
  }
}

function nextMove({ setup, view, status }: OnlineTable) {
  const paths = view?.prompt?.paths ?? [];
  const path = paths[Math.floor(Math.random() * paths.length)];
  if (path) return { type: 'path', path } as const;
  return { type: 'text', text: setup.game === 'tally' ? `move${status.plies}` : 'roll' } as const;
}

function movesOf(table: OnlineTable): string[] {
  return table.history.map(({ text, rolls = [] }) => [text, ...rolls].join(' '));
}

/** A client gives up at once on a host that it has never reached. */
async function onceReachable<Result>(connect: () => Promise<Result>): Promise<Result> {
  for (;;) {
    try {
      return await connect();
    } catch (error) {
      if (!String(error).includes('No host answers')) throw error;
      await sleep(100);
    }
  }
}

async function runTrial(store: string, kills: number): Promise<void> {
  const folder = scratchFolder();
  const redis = store === 'redis' ? await startRedis(folder) : undefined;
  const place = redis?.url ?? join(folder, 'tables.db');
  const startHost = (port = 0) =>
    startServer(process.execPath, [HOST, String(port), place], (url) => url);
  const hosts = await Promise.all((redis ? [0, 1] : [0]).map(() => startHost()));
  const trial = new Trial();
  const playing = Promise.all(GAMES.map((game) => trial.keepPlaying(game, hosts)));
  const watchdog = setTimeout(() => assert.fail('Play has stalled.'), STALL_MS);
  let interrupted = 0;
  for (let kill = 0; kill < kills; kill++) {
    const index = Math.floor(Math.random() * hosts.length);
    const [victim, before = 0] = [hosts[index], trial.answered[index]];
    assert.ok(victim);
    while ((trial.answered[index] ?? 0) < before + GAMES.length) await sleep(5);
    await sleep(Math.random() * LONGEST_WAIT_MS);
    interrupted += trial.unanswered[index] ?? 0;
    await victim.kill();
    assert.equal(victim.complaints(), '');
    hosts[index] = await startHost(victim.port);
    watchdog.refresh();
  }
  trial.isOver = true;
  await playing;

  // A process that has played no part reads it all from the store.
  await Promise.all(hosts.map((host) => host.kill()));
  const witness = await startHost();
  for (const { invitation, acknowledged } of trial.played) {
    const table = await joinTable(through(witness, invitation), { watch: true });
    assert.deepEqual(movesOf(table), acknowledged);
    table.close();
    watchdog.refresh();
  }
  clearTimeout(watchdog);
  await Promise.all([witness.kill(), redis?.kill()]);
  const moves = trial.played.flatMap(({ acknowledged }) => acknowledged).length;
  console.log(
    `${store}: ${kills} kills with ${interrupted} moves unanswered. ${moves} moves acknowledged in ${trial.played.length} games, none lost or doubled.`,
  );
}

const [kills = '200', only] = process.argv.slice(2);
for (const store of only ? [only] : ['sqlite', 'redis']) await runTrial(store, Number(kills));
