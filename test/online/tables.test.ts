import { once } from 'node:events';
import { setTimeout as sleep } from 'node:timers/promises';
import { describe, expect, onTestFinished, test } from 'vitest';
import { WebSocket, WebSocketServer } from 'ws';
import { createGame, Match } from '../../src/index.js';
import ticTacToeDefinition from '../../src/games/tic-tac-toe/index.js';
import {
  hostedGames,
  joinTable,
  listTables,
  openTable,
  peekAtTable,
} from '../../src/online/client/index.js';
import { allSee, enter, hosting, letTimePass, open, pairAt, playAll, relayTo } from './support.js';

describe('seats', () => {
  test('friends take the free seats, and the rest watch', async () => {
    const { url } = await hosting();
    const mine = await open(url, { game: 'draughts', name: 'Player A' });
    expect(await mine.playText('11-15')).toMatchObject({ code: 'not-started' });
    const early = await enter(mine.invitation, { watch: true });
    const theirs = await enter(mine.invitation, { name: ' Player\nB ' });
    const late = await enter(mine.invitation, { name: 'Player C' });
    expect([mine.seat, early.seat, theirs.seat, late.seat]).toEqual([0, undefined, 1, undefined]);
    expect(late.status).toMatchObject({
      seats: [{ name: 'Player A' }, { name: 'Player B' }],
      connected: [0, 1],
      spectators: 2,
      turn: 0,
    });
    expect(late.ticket).toBe(mine.invitation);

    expect(await theirs.playText('23-19')).toMatchObject({ ok: false, code: 'not-your-turn' });
    expect(await late.playText('11-15')).toMatchObject({ code: 'not-seated' });
    expect(await mine.playText('11-18')).toMatchObject({ ok: false, squares: expect.any(Array) });
    expect(await mine.playText('11-15')).toEqual({ ok: true });
    expect(mine.moves).toEqual(['11-15']);
    await late.until(() => late.moves.length === 1);
  });

  test('a ticket resumes its seat, on any number of devices', async () => {
    const [mine, theirs] = await pairAt((await hosting()).url);
    await playAll([mine, theirs], '11-15', '23-19');
    mine.close();
    await theirs.until(() => theirs.status.connected.join() === '1');
    expect(await mine.playText('8-11')).toMatchObject({ code: 'closed' });
    expect(await peekAtTable(mine.ticket)).toMatchObject({
      seat: 0,
      status: { turn: 0, connected: [1] },
    });

    const [phone, desk] = [await enter(mine.ticket), await enter(mine.ticket)];
    expect(phone.moves).toEqual(['11-15', '23-19']);
    const results = await Promise.all([phone.playText('8-11'), desk.playText('9-13')]);
    expect(results.filter(({ ok }) => ok)).toHaveLength(1);
  });

  test('a second device is sent the clocks as they stand, not as they were at the last move', async () => {
    const [mine] = await pairAt((await hosting()).url, { clock: { initialMs: 60_000 } });
    await letTimePass(5000);
    const { status } = await enter(mine.ticket);
    expect(status.clocks?.remainingMs[0]).toBeLessThanOrEqual(55_000);
  });

  test('of many who join at once, one gets the seat', async () => {
    const mine = await open((await hosting()).url, { game: 'draughts', seat: 1 });
    const all = await Promise.all(Array.from({ length: 6 }, () => enter(mine.invitation)));
    expect(all.flatMap(({ seat }) => seat ?? [])).toEqual([0]);
  });

  test('the board is sent only to those who ask for it', async () => {
    const [mine, theirs] = await pairAt((await hosting()).url);
    expect(mine.view).toBeUndefined();
    const { prompt } = await mine.requestBoard();
    expect(prompt?.paths).toHaveLength(7);
    expect(await mine.act({ type: 'path', path: prompt!.paths[0]! })).toEqual({ ok: true });
    expect(mine.view).toMatchObject({ plies: 1, prompt: undefined, lastMove: { player: 0 } });
    expect(theirs.view).toBeUndefined();
    expect(mine.view?.scene).toEqual((await enter(mine.ticket, { board: true })).view?.scene);
  });
});

describe('offers', () => {
  test('a take-back and a draw need the other player', async () => {
    const host = await hosting();
    const [mine, theirs] = await pairAt(host.url);
    await playAll([mine, theirs], '11-15', '23-19');
    await mine.act({ type: 'take-back' });
    await theirs.act({ type: 'decline' });
    expect(theirs.status.proposal).toBeUndefined();
    await mine.act({ type: 'take-back' });
    await theirs.act({ type: 'take-back' });
    expect(theirs.moves).toEqual([]);
    await mine.playText('9-13');
    expect(mine.moves).toEqual(['9-13']);

    await mine.act({ type: 'draw' });
    await host.restart();
    await theirs.act({ type: 'draw' });
    expect(theirs.status.outcome?.reason).toBe('agreed-draw');
    expect(theirs.moves).toEqual(['9-13']);
  });

  test('a rematch swaps the seats and keeps the options', async () => {
    const clock = { initialMs: 600_000, incrementMs: 0 };
    const [mine, theirs] = await pairAt((await hosting()).url, {
      options: { variant: 'Russian' },
      clock,
    });
    expect(await mine.act({ type: 'rematch' })).toMatchObject({ code: 'not-over' });
    await mine.act({ type: 'resign' });
    await mine.act({ type: 'rematch' });
    await theirs.act({ type: 'decline' });
    await theirs.act({ type: 'rematch' });
    expect([theirs.status.rematch, theirs.rematchTicket]).toEqual([[1], undefined]);
    await mine.act({ type: 'rematch' });
    const again = await enter(mine.rematchTicket!);
    expect(again.seat).toBe(1);
    expect(again.setup).toMatchObject({ options: { variant: 'russian' }, clock });
    expect(again.status).toMatchObject({
      seats: [{ name: 'Player B' }, { name: 'Player A' }],
      turn: 0,
    });
  });

  test('a table can be called off before it fills', async () => {
    const mine = await open((await hosting()).url, { game: 'draughts' });
    await mine.act({ type: 'resign' });
    const late = await enter(mine.invitation);
    expect([late.seat, late.status.outcome?.reason]).toEqual([undefined, 'called-off']);
    expect((await mine.record()).text).toMatch(/^\*$/m);
  });

  test('no clock of a rematch runs before its player is there and looking', async () => {
    const pair = await pairAt((await hosting()).url, { clock: { initialMs: 20_000 } });
    await pair[1].act({ type: 'resign' });
    await pair[1].act({ type: 'rematch' });
    pair[1].close();
    await pair[0].act({ type: 'rematch' });
    const waiting = await enter(pair[0].rematchTicket!);
    waiting.setAway(true);
    await letTimePass(25_000);
    const { rematchTicket } = await peekAtTable(pair[1].ticket);
    expect(await peekAtTable(rematchTicket!)).toMatchObject({
      seat: 0,
      status: { awaited: [0], clocks: { remainingMs: [20_000, 20_000], ticking: [] } },
    });
    expect((await enter(rematchTicket!)).status).toMatchObject({
      awaited: [],
      clocks: { ticking: [0] },
    });
  });

  test('nor does that of a player who opened a table and looked away', async () => {
    const mine = await open((await hosting()).url, {
      game: 'draughts',
      clock: { initialMs: 60_000 },
    });
    mine.setAway(true);
    await mine.record();
    const theirs = await enter(mine.invitation);
    expect(theirs.status).toMatchObject({
      awaited: [0],
      connected: [0, 1],
      clocks: { ticking: [] },
    });
    mine.setAway(false);
    await theirs.until(() => theirs.status.clocks?.ticking.length === 1);
  });
});

describe('an action that was made offline', () => {
  async function withPhone() {
    const host = await hosting();
    const pair = await pairAt(host.url, { game: 'chess' });
    await playAll(pair, 'e4', 'e5');
    const relay = await relayTo(host.port);
    const phone = await enter(pair[0].ticket.replace(String(host.port), String(relay.port)));
    relay.target = undefined;
    relay.cut();
    await phone.until(() => !phone.isConnected);
    return { pair, phone, reconnect: () => (relay.target = host.port) };
  }

  test('is done if the position is the same', async () => {
    const { pair, phone, reconnect } = await withPhone();
    const reply = phone.playText('Qh5');
    await pair[1].act({ type: 'draw' });
    expect(phone.pending).toEqual([{ type: 'text', text: 'Qh5' }]);
    reconnect();
    expect([await reply, phone.pending, phone.moves.at(-1)]).toEqual([{ ok: true }, [], 'Qh5']);
  });

  test.each([{ type: 'text', text: 'Qh5' }, { type: 'resign' }] as const)(
    '%j is refused if the seat has played on',
    async (action) => {
      const { pair, phone, reconnect } = await withPhone();
      const reply = phone.act(action);
      await playAll(pair, 'Bc4', 'Nf6');
      reconnect();
      expect([await reply, phone.moves]).toMatchObject([
        { code: 'stale-action' },
        ['e4', 'e5', 'Bc4', 'Nf6'],
      ]);
    },
  );

  test('is refused after a take-back, even at the same ply', async () => {
    const { pair, phone, reconnect } = await withPhone();
    const reply = phone.playText('Qh5');
    await pair[1].act({ type: 'take-back' });
    await pair[0].act({ type: 'take-back' });
    await allSee(pair, ({ moves }) => moves.length === 1);
    await playAll(pair, 'Nf6');
    reconnect();
    expect(await reply).toMatchObject({ code: 'stale-action' });
  });
});

test('a host may turn the list of open tables off', async () => {
  const host = await hosting();
  await open(host.url, { game: 'go', listed: true });
  await host.restart({ list: false });
  expect(await listTables(host.url)).toEqual([]);
  await expect(openTable(host.url, { game: 'go', listed: true })).rejects.toMatchObject({
    code: 'no-list',
  });
});

describe('records', () => {
  test('a game with a format is given in it, with the names and the result', async () => {
    const [mine, theirs] = await pairAt((await hosting()).url);
    await playAll([mine, theirs], '11-15');
    await theirs.act({ type: 'resign' });
    const { name, text } = await mine.record();
    expect(name).toMatch(/^draughts-\d{4}-\d\d-\d\d\.pdn$/);
    expect(text).toMatch(/\[Black "Player A"][^]*1\. 11-15/);
  });

  test('any other is a saved match, which waits for the end because it has the seed', async () => {
    const [mine, theirs] = await pairAt(
      (await hosting()).url,
      { game: 'tic-tac-toe' },
      { board: true },
    );
    await mine.act({ type: 'path', path: mine.view!.prompt!.paths[0]! });
    await expect(mine.record()).rejects.toMatchObject({ code: 'not-over' });
    await theirs.act({ type: 'resign' });
    expect(
      Match.load(await createGame(ticTacToeDefinition), (await mine.record()).text).history,
    ).toHaveLength(1);
  });
});

describe('mounting', () => {
  test('it shares a server, under any folder, and leaves it running', async () => {
    const host = await hosting({ base: '/games/', games: [ticTacToeDefinition] });
    expect(await hostedGames(host.url)).toMatchObject([
      { name: 'tic-tac-toe', options: { rows: { default: 3 } } },
    ]);
    const mine = await open(`${host.url}page.html?x=1`, { game: 'tic-tac-toe' });
    expect((await enter(mine.invitation)).seat).toBe(1);
    expect(await host.tables.isHealthy()).toBe(true);
    await host.tables.close();
    expect(await host.tables.isHealthy()).toBe(false);
    expect(await (await fetch(host.url)).text()).toBe('mine');
    await expect(hostedGames(host.url)).rejects.toMatchObject({ code: 'unreachable' });
  });

  test("it leaves the app's own WebSockets open, and they do not close its", async () => {
    const host = await hosting({ games: [ticTacToeDefinition] });
    const chat = new WebSocketServer({ server: host.server, path: '/chat' });
    // An app that first checks who is calling answers late.
    chat.options.verifyClient = (_info, accept) => void sleep(1200).then(() => accept(true));
    chat.on('connection', (socket) => socket.on('message', (data) => socket.send(data)));
    const socket = new WebSocket(`ws://127.0.0.1:${host.port}/chat`);
    onTestFinished(() => socket.terminate());
    const [mine] = await pairAt(host.url, { game: 'tic-tac-toe' });
    await once(socket, 'open');
    socket.send('hello');
    expect([String((await once(socket, 'message'))[0]), mine.isConnected]).toEqual(['hello', true]);
  });

  test('a move that is made while the host is away gives up in the end', async () => {
    const host = await hosting();
    const [mine] = await pairAt(host.url, { patienceMs: 2000 });
    await host.stop();
    expect(await mine.playText('11-15')).toMatchObject({ code: 'no-answer' });
    await host.restart();
    await mine.until(() => mine.isConnected);
    expect(mine.moves).toEqual([]);
  });

  test.each([
    ['a link with no table', () => joinTable('http://127.0.0.1/#play'), 'bad-link'],
    ['a link that was cut short', () => joinTable('http://127.0.0.1/#table/abc'), 'bad-link'],
    ['no link', () => joinTable(undefined as never), 'bad-link'],
    ['an address that is none', () => openTable('localhost:4747', { game: 'go' }), 'bad-link'],
    ['no game', () => openTable('http://127.0.0.1/', undefined as never), 'bad-option'],
    ['a limit that is none', () => hosting({ limits: { moves: 1 } as never }), 'bad-option'],
    ['options for no game', () => hosting({ options: { poker: {} } }), 'unknown-game'],
  ])('%s is an error with a code', async (_what, call, code) => {
    await expect(call()).rejects.toMatchObject({ code });
  });
});
