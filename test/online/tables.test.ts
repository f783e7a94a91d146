import { describe, expect, test } from 'vitest';
import { createGame, Match } from '../../src/index.js';
import ticTacToe from '../../src/games/tic-tac-toe/definition.js';
import { hostedGames, joinTable, openTable, peekAtTable } from '../../src/online/client/index.js';
import { enter, hosting, open, pairAt, playAll } from './support.js';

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
      Match.load(await createGame(ticTacToe), (await mine.record()).text).history,
    ).toHaveLength(1);
  });
});

describe('mounting', () => {
  test('it shares a server, under any folder, and leaves it running', async () => {
    const host = await hosting({ base: '/games/', games: [ticTacToe] });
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

  test('a move that is made while the host is away gives up in the end', async () => {
    const host = await hosting();
    const [mine] = await pairAt(host.url, { patienceMs: 3000 });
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
