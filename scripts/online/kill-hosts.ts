/**
 * `npm run test:kills [KILLS] [sqlite|redis]` kills servers with SIGKILL at random moments under play,
 * with bots and leavers at the tables. It then checks that the store holds each move that was
 * acknowledged or shown, once and in order.
 */
import assert from 'node:assert/strict';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { joinTable, openTable, type OnlineTable, type OpenTableOptions } from 'gridwright/online';
import { scratchFolder } from '../../bench/command.js';
import { startRedis, startServer, through, type Running } from './processes.js';

/** With `leavesAt`, the second person resigns at that ply or soon after, and the others play on. */
type Plan = OpenTableOptions & { readonly leavesAt?: number };

const clock = { initialMs: 3_600_000 };
const GAMES: readonly Plan[] = [
  { game: 'tally', clock },
  { game: 'tally', bots: { 1: 'random' }, options: { length: 60 }, clock },
  { game: 'tally', options: { players: 3, length: 45 }, bots: { 2: 'random' }, leavesAt: 10 },
  { game: 'connect-four', board: true },
  { game: 'connect-four', board: true, bots: { 1: 'random' } },
  { game: 'chutes-and-ladders' },
  {
    game: 'chutes-and-ladders',
    options: { players: 3 },
    bots: { 2: 'random' },
    leavesAt: 4,
    clock,
  },
];
/** Long enough for a thread of bots to start, and for one process to take over another's bot. */
const LONGEST_WAIT_MS = 4000;
const STALL_MS = 120_000;
const HOST = join(import.meta.dirname, 'small-host.js');

/** A table, with each move as anyone was first told of it, and the leavers that were acknowledged. */
interface Played {
  readonly invitation: string;
  readonly told: string[];
  readonly leavers: number[];
}

class Trial {
  readonly played: Played[] = [];
  /** Moves sent to each host that have yet to be answered, and those that have been. */
  readonly unanswered = [0, 0];
  readonly answered = [0, 0];
  isOver = false;

  /** Plays one game after another, with each person at another host if there are two. */
  async keepPlaying(plan: Plan, hosts: readonly Running[]): Promise<void> {
    const [first, second = first] = hosts;
    assert.ok(first && second);
    const options = { ...plan, patienceMs: STALL_MS };
    while (!this.isOver) {
      const mine = await onceReachable(() => openTable(first.url, options));
      // Where bots have the other seats this one watches, so the other process has the table too.
      const theirs = await onceReachable(() =>
        joinTable(through(second, mine.invitation), options),
      );
      const played = { invitation: mine.invitation, told: [], leavers: [] };
      this.played.push(played);
      await Promise.all([
        this.#play(mine, played, 0),
        this.#play(theirs, played, hosts.length - 1, plan.leavesAt),
      ]);
    }
  }

  async #play(
    table: OnlineTable,
    played: Played,
    host: number,
    leavesAt = Infinity,
  ): Promise<void> {
    const { seat = -1 } = table;
    table.subscribe(() => {
      assert.equal(table.rollbacks, 0, 'The store lost a move that had been shown.');
      for (const [ply, move] of movesOf(table).entries())
        assert.equal(
          (played.told[ply] ??= move),
          move,
          'A move was shown, and then another in its place.',
        );
    });
    const isDue = () => table.status.due.includes(seat) && !played.leavers.includes(seat);
    for (;;) {
      await table.until(() => table.status.outcome ?? isDue());
      const { outcome, plies } = table.status;
      if (outcome) break;
      const resigns = this.isOver || plies >= leavesAt;
      this.unanswered[host] = (this.unanswered[host] ?? 0) + 1;
      assert.deepEqual(await table.act(resigns ? { type: 'resign' } : nextMove(table)), {
        ok: true,
      });
      this.unanswered[host] = (this.unanswered[host] ?? 0) - 1;
      this.answered[host] = (this.answered[host] ?? 0) + 1;
      if (!resigns)
        assert.equal(table.history[plies]?.player, seat, 'An acknowledged move is missing.');
      else if (!table.status.outcome || table.status.leavers?.includes(seat))
        played.leavers.push(seat);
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
  const playing = Promise.all(GAMES.map((plan) => trial.keepPlaying(plan, hosts)));
  const watchdog = setTimeout(() => assert.fail('Play has stalled.'), STALL_MS);
  let interrupted = 0;
  for (let kill = 0; kill < kills; kill++) {
    const index = Math.floor(Math.random() * hosts.length);
    const [victim, before = 0] = [hosts[index], trial.answered[index]];
    assert.ok(victim);
    while ((trial.answered[index] ?? 0) < before + GAMES.length) await sleep(5);
    await sleep(Math.random() ** 4 * LONGEST_WAIT_MS);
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
  let botMoves = 0;
  for (const { invitation, told, leavers } of trial.played) {
    const table = await joinTable(through(witness, invitation), { watch: true });
    const { seats, leavers: stored = [] } = table.status;
    assert.deepEqual([movesOf(table), stored], [told, leavers]);
    if (table.setup.game === 'tally')
      assert.deepEqual(
        told,
        told.map((_, ply) => `move${ply}`),
        'A move was played twice, or late.',
      );
    botMoves += table.history.filter(
      ({ player }) => seats[player]?.kind === 'bot' && !stored.includes(player),
    ).length;
    table.close();
    watchdog.refresh();
  }
  clearTimeout(watchdog);
  await Promise.all([witness.kill(), redis?.kill()]);
  const moves = trial.played.flatMap(({ told }) => told).length;
  const leavers = trial.played.flatMap((played) => played.leavers).length;
  console.log(
    `${store}: ${kills} kills with ${interrupted} moves unanswered.`,
    `${moves} moves in ${trial.played.length} games, ${botMoves} of them by bots, and ${leavers} leavers.`,
    'None was lost or doubled.',
  );
}

const [kills = '200', only] = process.argv.slice(2);
for (const store of only ? [only] : ['sqlite', 'redis']) await runTrial(store, Number(kills));
