import { join } from 'node:path';
import { expect, test } from 'vitest';
import { at, defineGame } from '../../src/index.js';
import battleshipDefinition from '../../src/games/battleship/index.js';
import { freshToken } from '../../src/online/client/links.js';
import { folderWith } from '../support/cli.js';
import { crosswordGame, expectNoSecrets, mirrorOf, rackIn, snapshotsIn } from './mirror.js';
import { enter, hosting, open, pairAt, rawSocket, tally } from './support.js';

function exchangeOf(tiles: number) {
  const transfer = (_, slot) => ({ from: at(0, slot, 'rack'), to: at(0, 0, 'bag') });
  return { type: 'transfers', transfers: Array.from({ length: tiles }, transfer) } as const;
}

/** Two players and a spectator at a crossword table, with every frame that each is sent. */
async function recordedTable(url: string) {
  const clients = [0, 1, 2].map(() => {
    const socket = rawSocket(url);
    const client = { socket, frames: [] as string[], secret: freshToken(), count: 0 };
    socket.io.engine.on('data', (frame) => client.frames.push(String(frame)));
    return client;
  });
  const { table } = await clients[0]!.socket.ask('open', {
    game: 'crossword',
    secret: clients[0]!.secret,
  });
  for (const { socket, secret } of clients)
    await socket.ask('join', { table, secret, sit: true, board: true });
  const act = (seat: number, action) =>
    clients[seat]!.socket.ask('act', {
      sender: table,
      count: ++clients[seat]!.count,
      seen: snapshotsIn(clients[seat]!.frames).findLast(({ update }) => update)!.update.revision,
      action,
    });
  return { clients, table, act };
}

/** They only exchange tiles and pass, so nothing of the deal comes to the board. */
async function framesOfAQuietGame(url: string) {
  const { clients, table, act } = await recordedTable(url);
  for (const seat of [0, 1]) {
    expect(await act(seat, exchangeOf(3))).toMatchObject({ ok: true });
  }
  expect(await act(0, { type: 'text', text: '-' })).toMatchObject({ ok: true });
  for (const { socket } of clients) {
    expect(await socket.ask('record', {})).toMatchObject({ code: 'not-over' });
    await socket.ask('peek', { table });
  }
  return clients.map(({ frames }) =>
    snapshotsIn(frames.slice(1)).map(({ frame, update, snapshot }) =>
      update ? { moves: update.moves, snapshot } : frame.replaceAll(table, ''),
    ),
  );
}

test("two different deals look the same to everyone, but for one's own tiles", async () => {
  const { url } = await hosting();
  const [one, other] = [await framesOfAQuietGame(url), await framesOfAQuietGame(url)];
  const withoutOwn = (frames: unknown, seat: number) =>
    JSON.parse(JSON.stringify(frames), (_key, value) =>
      value?.name === 'rack' || (value?.player === seat && value.text) ? 'own' : value,
    );
  expect(JSON.stringify(one[2])).toContain('3 tiles');
  expect(one[2]).toEqual(other[2]);
  for (const seat of [0, 1]) {
    expect(one[seat]).not.toEqual(other[seat]);
    expect(withoutOwn(one[seat], seat)).toEqual(withoutOwn(other[seat], seat));
  }
});

test('no frame of a whole game holds a secret', async () => {
  const { url, data } = await hosting();
  const { clients, table, act } = await recordedTable(url);
  await clients[0]!.socket.ask('games', {});
  const mirror = mirrorOf(data, `${url}#table/${table}`);
  const { match } = mirror;
  while (!crosswordGame.outcome(match.state)) {
    const [{ turn }, [play]] = [match.state, crosswordGame.plays(match.state, 1)];
    const text = play ? crosswordGame.formatMove(match.state, play) : '-';
    expect(await act(turn, { type: 'text', text })).toMatchObject({ ok: true });
    match.playText(text);
  }
  // The one who came too late for a seat is sent the board whole only once, like the others.
  expect(snapshotsIn(clients[2]!.frames).filter(({ update }) => update?.snapshot)).toHaveLength(1);
  for (const [index, { frames }] of clients.entries()) {
    expect(expectNoSecrets(frames, [0, 1][index], mirror)).toBeGreaterThan(match.history.length);
  }
  // The check can fail: one player's frames are full of secrets from the other.
  expect(() => expectNoSecrets(clients[0]!.frames, 1, mirror)).toThrow('expected');
});

test('a rack is dealt only once the table is full, and exchanges are laid open at the end', async () => {
  const mine = await open((await hosting()).url, { game: 'crossword', board: true });
  expect(rackIn(mine.view?.scene)).toBeUndefined();
  const theirs = await enter(mine.invitation, { name: 'Player B' });
  await mine.until(() => rackIn(mine.view?.scene));
  await mine.act(exchangeOf(1));
  await theirs.until(() => theirs.moves.length === 1);
  expect(theirs.moves).not.toEqual(mine.moves);
  await theirs.act({ type: 'resign' });
  expect(theirs.moves).toEqual(mine.moves);
  const { name, text } = await theirs.record();
  expect(name).toMatch(/\.gcg$/);
  expect(text).toContain('#note Player B resigns. Player 1 wins.');
});

test('a roll is not fixed before it is made, so a take-back rolls afresh', async () => {
  const [mine, theirs] = await pairAt((await hosting()).url, { game: 'chutes-and-ladders' });
  const rolls = new Set();
  for (let attempt = 0; attempt < 20; attempt++) {
    await mine.playText('roll');
    rolls.add(mine.history[0]?.rolls?.join());
    await mine.act({ type: 'take-back' });
    await theirs.act({ type: 'take-back' });
  }
  expect(rolls.size).toBeGreaterThan(1);
});

test('a game that deals from its seed alone gets a fresh one, and only then is its host warned', async () => {
  const seeds = new Set();
  const seeded = {
    ...tally,
    view: (plies) => plies,
    resample: (plies) => plies,
    start: (seed) => (seeds.add(seed), seed % 97),
  };
  const fair = { ...seeded, name: 'fair', start: (_seed, random) => random.below(2) };
  const { url, warnings } = await hosting({
    games: [seeded, fair, { ...seeded, name: 'no-chance', start: () => 0 }, battleshipDefinition],
  });
  expect(warnings).toMatchObject([
    { code: 'guessable-deal', message: expect.stringContaining('tally') },
  ]);
  seeds.clear();
  const tables = [await open(url, { game: 'tally' }), await open(url, { game: 'tally' })];
  expect(seeds.size).toBe(tables.length);
});

test("a record names the host's file without its folder", async () => {
  const words = join(folderWith({ 'words.txt': 'at\n' }), 'words.txt');
  const game = defineGame({
    name: 'tally',
    title: 'Tally',
    options: { words: { type: 'file' } },
    create: async (values, host) => (await host.read(values.words!), tally),
  });
  const host = await hosting({ games: [game], options: { tally: { words } } });
  const [mine] = await pairAt(host.url, { game: 'tally' });
  await mine.act({ type: 'resign' });
  await host.restart();
  expect(JSON.parse((await mine.record()).text).settings).toEqual({ words: 'words.txt' });
});

test('a board is drawn once for all who share a view, and never for another seat', async () => {
  const viewers: unknown[] = [];
  const scene = (_state, viewer) => {
    viewers.push(viewer);
    return { rows: 1, cols: 1, pieces: [], caption: `for ${viewer}` };
  };
  const { url } = await hosting({ games: [{ ...tally, scene }] });
  const [mine, theirs] = await pairAt(url, { game: 'tally' }, { board: true });
  const tables = [mine, theirs];
  for (const link of [theirs.ticket, mine.invitation, mine.invitation])
    tables.push(await enter(link, { board: true }));
  viewers.length = 0;
  await mine.playText(tally.formatMove(0, tally.legalMoves(0)[0]!));
  for (const table of tables) await table.until(() => table.moves.length === 1);
  expect(viewers).toHaveLength(3);
  for (const table of tables) expect(table.view?.scene.caption).toBe(`for ${table.seat}`);
});

test("players hear a game's warning about their options, and the host one about its file", async () => {
  const french = await open((await hosting()).url, {
    game: 'crossword',
    options: { tiles: 'french' },
  });
  expect(french.setup.notices).toEqual([expect.stringContaining('tiles are French')]);

  const lexicon = join(folderWith({ 'words.txt': 'at\nit\nb2b\n' }), 'words.txt');
  const { url, warnings } = await hosting({ options: { crossword: { lexicon } } });
  expect(warnings).toMatchObject([{ code: 'skipped-lines' }]);
  expect((await open(url, { game: 'crossword' })).setup).not.toHaveProperty('notices');
});
