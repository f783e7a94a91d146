import { copyFileSync, readFileSync, statSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { Redis } from 'ioredis';
import Database from 'libsql';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { hasRedis, startRedis, through } from '../../scripts/online/processes.js';
import { RedisStore } from '../../src/online/server/stores/redis.js';
import { SqliteStore } from '../../src/online/server/stores/sqlite.js';
import { joinTable, listTables, peekAtTable } from '../../src/online/client/index.js';
import { folderWith } from '../support/cli.js';
import {
  enter,
  hosting,
  letTimePass,
  skipAhead,
  open,
  pairAt,
  partsOf,
  playAll,
  relayTo,
  allSee,
  tally,
} from './support.js';

const PATIENCE = { timeout: 60_000 };
const HOUR_MS = 3_600_000;
const SECOND_IN_DAYS = 1 / 86_400;

async function redisServer(folder = folderWith(), port?: number) {
  const server = await startRedis(folder, port);
  onTestFinished(() => server.kill());
  return server;
}

function redisClient(url: string) {
  const client = new Redis(url);
  onTestFinished(() => client.disconnect());
  return client;
}

describe.each(hasRedis ? ['SQLite', 'Redis'] : ['SQLite'])('%s', (kind) => {
  const placeToKeep = async () =>
    kind === 'Redis'
      ? { redis: (await redisServer()).url }
      : { data: join(folderWith(), 'tables.db') };
  const storeAt = async ({ redis, data }: { redis?: string; data?: string }) => {
    const store = redis ? await RedisStore.connect(redis, () => {}) : new SqliteStore(data!);
    onTestFinished(() => store.close());
    return store;
  };

  test('an entry is added only at the length that was expected', async () => {
    const store = await storeAt(await placeToKeep());
    const tries = [
      store.append('a', 0, ['first'], { dueAt: 50 }),
      store.append('a', 0, ['rival'], { dueAt: 5 }),
      store.append('a', 2, ['gap'], { dueAt: 5 }),
      store.append('a', 1, ['second'], { dueAt: 20 }),
    ];
    expect(await Promise.all(tries)).toEqual([true, false, false, true]);
    expect([await store.read('a', 0), await store.read('a', 1), await store.read('b', 0)]).toEqual([
      ['first', 'second'],
      ['second'],
      [],
    ]);
    await store.postpone('a', 99, 1);
    expect([await store.due(19, 9), await store.due(20, 9)]).toEqual([[], ['a']]);
    expect([await store.remove('a', 1), await store.append('a', 2, ['last'], {})]).toEqual([
      false,
      true,
    ]);
    expect([
      await store.countUnfinished(),
      await store.remove('a', 3),
      await store.read('a', 0),
    ]).toEqual([0, true, []]);
  });

  test('a table that was postponed comes due again by the time of its next entry', async () => {
    const store = await storeAt(await placeToKeep());
    await store.append('a', 0, ['first'], { dueAt: 20 });
    await store.postpone('a', 99, 1);
    expect(await store.due(50, 9)).toEqual([]);
    await store.append('a', 1, ['second'], { dueAt: 50 });
    expect(await store.due(50, 9)).toEqual(['a']);
  });

  test('nobody is charged for the time that the host is down, and then the flag falls unseen', async () => {
    const host = await hosting(await placeToKeep());
    const pair = await pairAt(host.url, { clock: { initialMs: 60_000 } });
    await playAll(pair, '11-15');
    for (const table of pair) table.close();
    await host.stop();
    skipAhead(HOUR_MS);
    await host.restart({ limits: { openTables: 1 } });
    const { status } = await peekAtTable(pair[1].ticket);
    expect([status.outcome, status.clocks?.ticking]).toEqual([undefined, [1]]);
    expect(status.clocks?.remainingMs[1]).toBeGreaterThan(30_000);

    await letTimePass(70_000);
    // A visit would itself see the flag, so room for another table is the sign that the host has.
    await vi.waitFor(() => open(host.url, { game: 'draughts' }), PATIENCE);
    await host.restart();
    expect((await enter(pair[0].ticket)).status).toMatchObject({
      outcome: { reason: 'out-of-time', winner: 0 },
    });
  });

  test('a listed table is in the list while it has a free seat, and no other ever is', async () => {
    const host = await hosting(await placeToKeep());
    await open(host.url, { game: 'chess' });
    const calledOff = await open(host.url, { game: 'go', listed: true });
    const choices = { game: 'crossword', options: { players: 3 }, name: 'Player A', listed: true };
    const mine = await open(host.url, choices);
    await calledOff.act({ type: 'leave' });
    const [waiting, ...rest] = await listTables(host.url);
    expect([waiting, rest]).toMatchObject([
      {
        game: 'crossword',
        invitation: mine.invitation,
        players: ['Player A'],
        freeSeats: 2,
        isAttended: true,
      },
      [],
    ]);
    await enter(waiting!.invitation, { name: 'Player B' });
    await host.restart();
    expect(await listTables(host.url)).toMatchObject([
      { players: ['Player A', 'Player B'], freeSeats: 1 },
    ]);
    await enter(waiting!.invitation);
    expect(await listTables(host.url)).toEqual([]);
  });

  test('clocks and dice come back from the store as they were', async () => {
    const host = await hosting(await placeToKeep());
    const pair = await pairAt(
      host.url,
      { game: 'chutes-and-ladders', clock: { initialMs: 600_000, incrementMs: 60_000 } },
      { board: true },
    );
    await playAll(pair, 'roll', 'roll', 'roll');
    await pair[0].act({ type: 'resign' });
    const { history, status, view } = pair[0];
    expect(status.clocks?.remainingMs[0]).toBeGreaterThan(660_000);
    await host.restart();
    const again = await enter(pair[0].ticket, { board: true });
    expect([again.history, again.status.clocks, again.view?.scene]).toEqual([
      history,
      status.clocks,
      view?.scene,
    ]);
  });

  test('abandoned tables expire, and finished games are kept', async () => {
    const host = await hosting({
      ...(await placeToKeep()),
      limits: { waitingDays: SECOND_IN_DAYS, idleDays: SECOND_IN_DAYS },
    });
    const [finished] = await pairAt(host.url);
    await finished.act({ type: 'resign' });
    const [waiting, [idle]] = [await open(host.url, { game: 'draughts' }), await pairAt(host.url)];
    for (const table of [waiting, idle]) {
      await vi.waitFor(() => expect(table.ending?.code).toBe('no-such-table'), PATIENCE);
      await expect(joinTable(table.ticket)).rejects.toMatchObject({ code: 'no-such-table' });
    }
    expect((await peekAtTable(finished.ticket)).status.outcome?.reason).toBe('resigned');
  });

  // This spells out format version 1, which must always open.
  test('a table of version 1 opens', async () => {
    const place = await placeToKeep();
    const [table, secret] = ['t'.repeat(22), 's'.repeat(22)];
    const log = readFileSync('test/fixtures/tables/version-1.jsonl', 'utf8').trim().split('\n');
    const store = await storeAt(place);
    await store.append(table, 0, log, {});
    await store.close();
    const mine = await enter(`${(await hosting(place)).url}#table/${table}/${secret}`);
    expect([mine.seat, mine.history.map(({ rolls }) => rolls)]).toEqual([0, [['4'], ['2']]]);
    expect(mine.status).toMatchObject({
      seats: [{ name: 'Player A' }, { name: 'Player B' }],
      clocks: { remainingMs: [57_000, 57_000] },
      outcome: { reason: 'resigned', winner: 0 },
      rematch: [0],
    });
  });

  test('a table whose game is no longer hosted is kept until it is again', async () => {
    const host = await hosting({ ...(await placeToKeep()), games: [tally] });
    const [mine] = await pairAt(host.url, { game: 'tally' });
    await mine.playText('one');
    const without = await host.restart({ games: [] });
    await expect(joinTable(mine.ticket)).rejects.toMatchObject({ code: 'unreadable-table' });
    await without.restart({ games: [tally] });
    await mine.playText('two');
    expect(mine.moves).toEqual(['one', 'two']);
  });
});

describe('the SQLite file', () => {
  test("is its owner's alone, and holds no ticket", async () => {
    const host = await hosting();
    const [mine] = await pairAt(host.url);
    await host.stop();
    const { table, secret } = partsOf(mine.ticket);
    expect([table, secret!].map((part) => readFileSync(host.data).includes(part))).toEqual([
      true,
      false,
    ]);
    expect(statSync(host.data).mode & 0o077).toBe(0);
  });

  test('is refused to a second host, under any name, until the first has stopped', async () => {
    const host = await hosting();
    const link = join(folderWith(), 'link.db');
    symlinkSync(host.data, link);
    for (const data of [host.data, link])
      await expect(hosting({ data })).rejects.toMatchObject({ code: 'store-in-use', file: data });
    await playAll(await pairAt(host.url), '11-15');
    await host.stop();
    await hosting({ data: link });
  });

  test('of an idle host holds the games, for a plain copy', async () => {
    const host = await hosting();
    const pair = await pairAt(host.url);
    await playAll(pair, '11-15');
    await sleep(200);
    const data = join(folderWith(), 'copy.db');
    copyFileSync(host.data, data);
    expect((await enter(through(await hosting({ data }), pair[0].ticket))).moves).toEqual([
      '11-15',
    ]);
  });

  test('that is something else is refused and left alone', async () => {
    const folder = folderWith({ 'notes.txt': 'Some notes that are no database. '.repeat(10) });
    new Database(join(folder, 'other.db')).exec('CREATE TABLE recipes (name)');
    new Database(join(folder, 'later.db')).exec(
      'CREATE TABLE t (c); PRAGMA application_id = 1735551332; PRAGMA user_version = 3',
    );
    for (const [name, code] of [
      ['notes.txt', 'bad-store'],
      ['other.db', 'bad-store'],
      ['later.db', 'unsupported-version'],
    ]) {
      const data = join(folder, name!);
      const before = readFileSync(data);
      await expect(hosting({ data })).rejects.toMatchObject({ code, file: data });
      expect(readFileSync(data)).toEqual(before);
    }
  });

  test('that cannot be written refuses the move, and nobody hears of it or pays for the time', async () => {
    const host = await hosting();
    const [mine, theirs] = await pairAt(host.url, { clock: { initialMs: 30_000 } });
    const other = new Database(host.data, { timeout: 5000 });
    other.exec(
      "CREATE TRIGGER full BEFORE INSERT ON entries BEGIN SELECT RAISE(ABORT, 'disk is full'); END",
    );
    expect(await mine.playText('11-15')).toMatchObject({ code: 'store-unavailable' });
    expect(await host.tables.isHealthy()).toBe(false);
    await letTimePass(40_000);
    other.exec('DROP TRIGGER full');
    await playAll([mine, theirs], '9-13');
    expect(theirs.moves).toEqual(['9-13']);
  });
});

describe.skipIf(!hasRedis)('two hosts with one Redis', () => {
  async function acrossTwo(redis: string) {
    const [one, two] = [await hosting({ redis }), await hosting({ redis })];
    const mine = await open(one.url, { game: 'draughts' });
    const theirs = await enter(through(two, mine.invitation));
    await mine.until(() => mine.status.connected.length === 2);
    return { one, two, mine, theirs };
  }

  test('share the moves and who is connected, and play only one of two rival moves', async () => {
    const { two, mine, theirs } = await acrossTwo((await redisServer()).url);
    const phone = await enter(through(two, mine.ticket));
    const results = await Promise.all([mine.playText('11-15'), phone.playText('9-13')]);
    expect(results.filter(({ ok }) => ok)).toHaveLength(1);
    await theirs.until(() => theirs.moves.length === 1);
    theirs.close();
    await mine.until(() => mine.status.connected.length === 1);
    expect(mine.moves).toEqual(theirs.moves);
  });

  test('refuse moves while it is down or full, and go on when it is back', async () => {
    const folder = folderWith();
    const redis = await redisServer(folder);
    const { one, mine, theirs } = await acrossTwo(redis.url);
    await playAll([mine, theirs], '11-15');
    await redis.kill();
    expect(await theirs.playText('23-19')).toMatchObject({ code: 'store-unavailable' });
    expect(await one.tables.isHealthy()).toBe(false);
    await sleep(300);
    await redisServer(folder, redis.port);
    await vi.waitFor(() => playAll([mine, theirs], '22-17'), PATIENCE);

    const admin = redisClient(redis.url);
    await admin.config('SET', 'maxmemory', 1);
    await vi.waitFor(() => peekAtTable(mine.ticket), PATIENCE);
    expect(await mine.playText('8-11')).toMatchObject({ code: 'store-unavailable' });
    await admin.config('SET', 'maxmemory', 0);
    await playAll([mine, theirs], '9-13');
    expect(theirs.moves).toEqual(['11-15', '22-17', '9-13']);
  });

  test('follow a store that comes back with a shorter log, and tell the players', async () => {
    const { url } = await redisServer();
    const { two, mine, theirs } = await acrossTwo(url);
    await playAll([mine, theirs], '11-15', '23-19', '8-11');
    const relay = await relayTo(two.port);
    const phone = await enter(theirs.ticket.replace(String(two.port), String(relay.port)));
    relay.target = undefined;
    relay.cut();
    await redisClient(url).ltrim(`gridwright:table:${partsOf(mine.ticket).table}`, 0, -3);
    // It was made in a position that is gone.
    expect(await theirs.playText('22-17')).toMatchObject({ code: 'stale-action' });
    await allSee([mine, theirs], ({ moves }) => moves.length === 1);
    await playAll([mine, theirs], '24-20', '9-13', '22-17');
    relay.target = two.port;
    await phone.until(() => phone.moves.length === 4);
    for (const { moves, rollbacks } of [mine, theirs, phone])
      expect([moves, rollbacks]).toEqual([['11-15', '24-20', '9-13', '22-17'], 1]);
  });

  test('say that they are unwell on a replica, and find the new primary after a failover', async () => {
    const [old, next] = [await redisServer(), await redisServer()];
    const [oldAdmin, nextAdmin] = [redisClient(old.url), redisClient(next.url)];
    await oldAdmin.config('SET', 'repl-diskless-sync-delay', 0);
    await nextAdmin.replicaof('127.0.0.1', old.port);
    const address = await relayTo(old.port);
    const { one, mine, theirs } = await acrossTwo(`redis://127.0.0.1:${address.port}`);
    await playAll([mine, theirs], '11-15');
    const key = `gridwright:table:${partsOf(mine.ticket).table}`;
    await vi.waitFor(
      async () => expect(await nextAdmin.lindex(key, -1)).toContain('11-15'),
      PATIENCE,
    );
    await nextAdmin.replicaof('NO', 'ONE');
    await oldAdmin.replicaof('127.0.0.1', next.port);
    expect(await one.tables.isHealthy()).toBe(false);
    address.target = next.port;
    await vi.waitFor(() => playAll([mine, theirs], '23-19'), PATIENCE);
    expect(await nextAdmin.lindex(key, -1)).toContain('23-19');
  });

  test('are warned of a Redis that could forget', async () => {
    const { url } = await redisServer();
    const warningsOf = async () => (await hosting({ redis: url, games: [] })).warnings;
    expect(await warningsOf()).toEqual([]);
    await redisClient(url).config('SET', 'appendfsync', 'everysec');
    expect(await warningsOf()).toEqual([
      {
        code: 'forgetful-store',
        message: 'This Redis can lose moves. Give it "appendfsync always".',
      },
    ]);
    await redisClient(url).config('SET', 'appendonly', 'no');
    expect((await warningsOf())[0]?.message).toContain('"appendonly yes"');
  });
});
