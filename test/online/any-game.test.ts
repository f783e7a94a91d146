import { expect, test } from 'vitest';
import { allSee, enter, fullTable, hosting, pairAt, playAll, playToEnd } from './support.js';

const limits = { messages: 1e6 };

test.each([
  ['reversi', {}],
  ['hex', { size: 5 }],
  ['morris', {}],
  ['backgammon', {}],
  ['battleship', {}],
  ['whist', {}],
])(
  '%s is played to its end by touch, and the patches add up to the whole board',
  async (game, options) => {
    const host = await hosting({ limits });
    const seats = await fullTable(host.url, { game, options }, { board: true });
    seats.push(await enter(seats[0]!.invitation, { board: true }));
    await playToEnd(seats);
    await host.restart();
    for (const table of seats) {
      const fresh = await enter(table.ticket, { board: true });
      expect([table.view?.scene, table.history]).toEqual([fresh.view?.scene, fresh.history]);
    }
    const results = seats[0]!.status.standings!.map(({ result }) => result);
    expect(results.slice(2)).toEqual(game === 'whist' ? results.slice(0, 2) : []);
    expect(host.warnings).toEqual([]);
  },
);

test('players who move at once each have a clock, and learn nothing of the other fleet', async () => {
  const { url } = await hosting();
  const seenAfter = async (ships: string[]) => {
    const [mine, theirs] = await pairAt(url, { game: 'battleship' }, { board: true });
    const spectator = await enter(mine.invitation, { board: true });
    for (const ship of ships) expect(await theirs.playText(ship)).toEqual({ ok: true });
    await allSee(
      [mine, spectator],
      ({ moves, status }) => moves.length === ships.length && status.spectators,
    );
    expect([theirs.moves, mine.status.due]).toEqual([ships, [0, 1]]);
    await expect(spectator.record()).rejects.toMatchObject({ code: 'not-over' });
    return [mine, spectator].map(({ view, history }) => ({ view, history }));
  };
  expect(await seenAfter(['A1-A5', 'C1-C4'])).toEqual(await seenAfter(['J2-J6', 'B9-E9']));

  const pair = await pairAt(url, { game: 'battleship', clock: { initialMs: 600_000 } });
  expect(pair[0].status.clocks?.ticking).toEqual([0, 1]);
  expect(await Promise.all(pair.map((table) => table.playText('A1-A5')))).toEqual([
    { ok: true },
    { ok: true },
  ]);
});

test('the steps of a turn can be changed until it is confirmed, even across a restart', async () => {
  const host = await hosting();
  const pair = await pairAt(host.url, { game: 'backgammon' }, { board: true });
  const [mover, other] = pair[0].status.turn === 0 ? pair : ([pair[1], pair[0]] as const);
  const prompt = () => mover.view!.prompt!;
  const first = mover.view!.scene.pieces;
  while (!prompt().turnActions?.includes('confirm'))
    expect(await mover.act({ type: 'path', path: prompt().paths[0]! })).toEqual({ ok: true });
  await host.restart();
  expect(await mover.act({ type: 'undo-step' })).toEqual({ ok: true });
  while (prompt().turnActions?.includes('undo-step')) await mover.act({ type: 'undo-step' });
  expect([mover.view!.scene.pieces, mover.moves]).toEqual([first, []]);
  while (!prompt().turnActions?.includes('confirm'))
    await mover.act({ type: 'path', path: prompt().paths.at(-1)! });
  expect(await mover.act({ type: 'confirm' })).toEqual({ ok: true });
  await other.until(() => other.view?.prompt);
  expect(other.history).toEqual(mover.history);
});

test('a take-back names its moves, and the tiles that were drawn are not drawn again', async () => {
  const host = await hosting();
  const position = `${'15/'.repeat(14)}15 AEINRST/AEINRST 0/0 0`;
  const pair = await pairAt(
    host.url,
    { game: 'crossword', options: { position } },
    { board: true },
  );
  const racks = new Set();
  for (let attempt = 0; attempt < 4; attempt++) {
    await playAll(pair, '8H RETAINS');
    racks.add(JSON.stringify(pair[0].view?.scene.areas));
    if (attempt === 3) break;
    await pair[0].act({ type: 'take-back' });
    expect(pair[0].status.proposal?.from).toBe(0);
    await pair[1].act({ type: 'take-back' });
    await allSee(pair, ({ moves }) => moves.length === 0);
  }
  expect(racks.size).toBeGreaterThan(2);
  await host.restart();
  expect((await enter(pair[0].ticket, { board: true })).view?.scene).toEqual(pair[0].view?.scene);
});
