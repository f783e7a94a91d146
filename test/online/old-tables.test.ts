import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import Database from 'libsql';
import { expect, test } from 'vitest';
import { folderWith } from '../support/cli.js';
import { rackIn } from './mirror.js';
import { allSee, enter, hosting, playAll, skipAhead } from './support.js';

/** Logs that release 0.2 stored, each with what its players were shown. */
const stored = JSON.parse(readFileSync('test/fixtures/tables/release-0.2.json', 'utf8'));

/** A host that starts, a day later, on a file as that release left it. */
async function upgradedHost() {
  const data = join(folderWith(), 'tables.db');
  const file = new Database(data);
  file.exec(`
    CREATE TABLE entries (
      table_id TEXT NOT NULL, position INTEGER NOT NULL, entry TEXT NOT NULL, UNIQUE (table_id, position));
    CREATE TABLE unfinished (table_id TEXT PRIMARY KEY, due_at INTEGER NOT NULL) WITHOUT ROWID;
    CREATE INDEX by_due_at ON unfinished (due_at);
    PRAGMA application_id = 1735551332; PRAGMA user_version = 1; BEGIN`);
  for (const { table, log, status } of stored) {
    for (const [position, entry] of log.entries())
      file.prepare('INSERT INTO entries VALUES (?, ?, ?)').run(table, position, entry);
    if (!status.outcome) file.prepare('INSERT INTO unfinished VALUES (?, 0)').run(table);
  }
  file.exec('COMMIT');
  skipAhead(JSON.parse(stored[0].log[0]).at + 86_400_000 - Date.now());
  const host = await hosting({ data });
  const seatsAt = (what: string) => {
    const { table, secrets } = stored.find((each) => each.what === what);
    const links: string[] = secrets.map((secret) => `${host.url}#table/${table}/${secret}`);
    return Promise.all(links.map((link) => enter(link, { board: true })));
  };
  return { ...host, seatsAt };
}

test('each opens as its players last saw it', async () => {
  const { seatsAt, warnings } = await upgradedHost();
  for (const { what, moves, racks, status } of stored) {
    const seats = await seatsAt(what);
    const { outcome, turn, proposal } = seats[0]!.status;
    const { winner, loser, reason, scores } = status.outcome ?? {};
    expect([what, seats[0]!.moves, turn, proposal]).toEqual([
      what,
      moves,
      status.turn,
      status.proposal,
    ]);
    expect([what, outcome?.winner, outcome?.loser, outcome?.reason, outcome?.scores]).toEqual([
      what,
      winner,
      loser,
      reason,
      scores,
    ]);
    const held = seats.flatMap(({ view }) => rackIn(view?.scene)?.toSorted().join('') ?? []);
    expect(held).toEqual(racks ?? []);
  }
  expect(warnings).toEqual([]);
});

test("one that was in play goes on under today's rules, and opens again", async () => {
  const host = await upgradedHost();
  const pair = await host.seatsAt('a challenged PAWN and a take-back');
  expect(pair[0]!.history[1]?.message).toContain('takes the play back');
  await pair[1]!.act({ type: 'draw' });
  expect(await pair[1]!.act({ type: 'decline' })).toMatchObject({ code: 'offer-stands' });
  await playAll(pair, '-');
  await host.restart();
  const again = await enter(pair[0]!.ticket, { board: true });
  await allSee(pair, ({ isConnected }) => isConnected);
  expect([again.history, again.view?.scene.pieces]).toEqual([
    pair[0]!.history,
    pair[0]!.view?.scene.pieces,
  ]);
  expect(again.status.proposal).toMatchObject({ type: 'draw', by: 1 });
});

test('the time that the upgrade took is charged to nobody', async () => {
  const pair = await (await upgradedHost()).seatsAt('a clock that was running');
  expect(pair[1]!.status.clocks?.remainingMs[1]).toBeGreaterThan(500_000);
  expect(await pair[1]!.playText('23-19')).toEqual({ ok: true });
});
