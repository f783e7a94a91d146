import { join } from 'node:path';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { defineGame } from '../../src/index.js';
import { hostedGames, joinTable, openTable } from '../../src/online/client/index.js';
import { freshToken } from '../../src/online/client/links.js';
import { folderWith } from '../support/cli.js';
import {
  enter,
  fullTable,
  hosting,
  open,
  pairAt,
  partsOf,
  playAll,
  rawSocket,
  tally,
} from './support.js';

const stamp = () => ({ sender: freshToken(), count: 1, seen: [1, 0] });

describe('bad messages', () => {
  test('each gets its code, and the table plays on', async () => {
    const { url, warnings } = await hosting();
    const [mine, theirs] = await pairAt(url);
    const socket = rawSocket(url);
    const { table, secret } = partsOf(mine.ticket);
    const act = (action) => socket.ask('act', { ...stamp(), action });
    const codeOf = async (reply) => (await reply).code;

    expect(await codeOf(act({ type: 'resign' }))).toBe('not-seated');
    expect(await codeOf(socket.ask('join', { table, secret: freshToken() }))).toBe('wrong-ticket');
    expect(await codeOf(socket.ask('join', { table: freshToken() }))).toBe('no-such-table');
    expect(await codeOf(socket.ask('join', { table, secret }))).toBeUndefined();
    for (const reply of [
      socket.ask(),
      socket.ask('constructor', {}),
      socket.ask('act', null),
      socket.emitWithAck('other', 'act', {}),
      socket.ask('join', { table: '../tables' }),
      act('11-15'),
      act({ type: 'text', text: 11 }),
      act({ type: 'path', path: [{ row: 0.5, col: 0 }] }),
      act({ type: 'transfers', transfers: [null] }),
      act({ type: 'move', text: '11-15' }),
    ]) {
      expect(await codeOf(reply)).toBe('bad-message');
    }
    expect(await codeOf(act({ type: 'text', text: 'x'.repeat(9000) }))).toBe('too-large');
    expect(await mine.playText('x'.repeat(1e6))).toMatchObject({ code: 'too-large' });
    await expect(act({ type: 'text', text: 'x'.repeat(1e5) })).rejects.toThrow('disconnected');

    await playAll([mine, theirs], '11-15');
    expect(warnings).toEqual([]);
  });

  test('no gesture makes a built-in game throw', async () => {
    const { url, warnings } = await hosting({ limits: { messages: 1e6 } });
    const square = fc.record({
      row: fc.oneof(fc.nat(1), fc.nat(20), fc.maxSafeNat()),
      col: fc.nat(20),
      area: fc.constantFrom(undefined, undefined, 'rack', 'bag', 'hand-1', 'board-2', '__proto__'),
    });
    const letter = fc.oneof(
      fc.constantFrom('A', 'E', '?', ''),
      fc.string({ unit: 'binary', maxLength: 3 }),
    );
    const gesture = fc.oneof(
      fc.record({ type: fc.constant('text'), text: fc.string({ unit: 'binary' }) }),
      fc.record({ type: fc.constant('path'), path: fc.array(square, { maxLength: 3 }) }),
      fc.record({
        type: fc.constant('transfers'),
        transfers: fc.array(fc.record({ from: square, to: square, as: letter }), { maxLength: 4 }),
      }),
    );
    for (const { name } of await hostedGames(url)) {
      const seats = await fullTable(url, { game: name }, { board: true });
      for (const action of fc.sample(gesture, 40))
        await seats[seats[0].status.turn ?? 0]!.act(action);
    }
    expect(warnings).toEqual([]);
  });

  test('an action that is sent again is done once, even by a host that has restarted', async () => {
    const host = await hosting({ games: [tally] });
    const [mine] = await pairAt(host.url, { game: 'tally' });
    const { update } = await rawSocket(host.url).ask('join', partsOf(mine.ticket));
    const request = {
      ...stamp(),
      seen: JSON.parse(update).revision,
      action: { type: 'text', text: 'one' },
    };
    const sendTwice = async () => {
      const socket = rawSocket(host.url);
      await socket.ask('join', partsOf(mine.ticket));
      return Promise.all([socket.ask('act', request), socket.ask('act', request)]);
    };
    expect(await sendTwice()).toMatchObject([{ ok: true }, { ok: true }]);
    await host.restart();
    expect(await sendTwice()).toMatchObject([{ ok: true }, { ok: true }]);
    expect((await enter(mine.ticket)).moves).toEqual(['one']);
  });

  test('a name stays text, and cannot steer a terminal', async () => {
    const { url } = await hosting();
    const mine = await open(url, {
      game: 'draughts',
      name: "<b>'); DROP TABLE entries;--\u001b[2J",
    });
    expect(mine.status.seats[0]?.name).toBe("<b>'); DROP TABLE entries;--\\u001b[2J");
    await expect(joinTable(mine.invitation, { name: 'x'.repeat(61) })).rejects.toMatchObject({
      code: 'bad-name',
    });
  });
});

describe('options', () => {
  test.each([
    [{ game: './examples/connect-four.js' }, 'unknown-game'],
    [{ game: 'scrabble' }, 'unknown-game'],
    [{ game: 'crossword', options: { lexicon: 'package.json' } }, 'bad-option'],
    [{ game: 'crossword', options: { tiles: 'package.json' } }, 'bad-option'],
    [{ game: 'eenvg', options: { scenario: 'examples/eenvg' } }, 'bad-option'],
    [{ game: 'go', options: { size: 1e6 } }, 'bad-option'],
    [{ game: 'go', options: { size: [9] } }, 'bad-message'],
    [{ game: 'go', seat: 2 }, 'bad-option'],
    [{ game: 'go', clock: '5+3' }, 'bad-option'],
    [{ game: 'draughts', options: { position: 'nonsense' } }, 'bad-position'],
  ])('%j is refused', async (choices, code) => {
    await expect(openTable((await hosting()).url, choices as never)).rejects.toMatchObject({
      code,
    });
  });

  test('only tiles that the host has words for are offered, and the seats follow the options', async () => {
    const { url } = await hosting();
    const { tiles } = (await hostedGames(url)).find(({ name }) => name === 'crossword')!.options;
    const choices = tiles?.type === 'choice' ? tiles.choices : [];
    expect([choices.includes('english'), choices.includes('polish')]).toEqual([true, false]);
    for (const choice of choices)
      await open(url, { game: 'crossword', options: { tiles: choice } });
    const request = { game: 'crossword', options: { players: 3 } };
    expect((await rawSocket(url).ask('sides', request)).sides).toHaveLength(3);
  });

  test("a game cannot be made to read a file that a client's text names", async () => {
    const folder = folderWith({ 'note.txt': 'private' });
    const reader = defineGame({
      name: 'tally',
      title: 'Tally',
      options: { note: { type: 'text' } },
      create: async ({ note }, host) => (note && (await host.read(note)), tally),
    });
    const { url } = await hosting({ games: [reader] });
    await expect(
      openTable(url, { game: 'tally', options: { note: join(folder, 'note.txt') } }),
    ).rejects.toMatchObject({ code: 'broken-game' });
  });

  test("the host's own options hold for every table, and stay its own", async () => {
    const lexicon = join(folderWith({ 'words.txt': 'ZZ\nQQ\n' }), 'words.txt');
    const { url } = await hosting({ options: { crossword: { lexicon }, go: { size: '9' } } });
    const go = await open(url, { game: 'go', board: true });
    expect(go.view?.scene.rows).toBe(9);
    await expect(openTable(url, { game: 'go', options: { size: 19 } })).rejects.toThrow(
      'for the host to set',
    );
    const words = await open(url, { game: 'crossword' });
    expect(JSON.stringify([words.setup, await hostedGames(url)])).not.toContain('words.txt');
  });
});

describe('limits', () => {
  test('on messages, for that connection alone', async () => {
    const { url } = await hosting({ limits: { messages: 10 } });
    const socket = rawSocket(url);
    const replies = await Promise.all(Array.from({ length: 50 }, () => socket.ask('games', {})));
    expect([replies[9].ok, replies[49].code]).toEqual([true, 'too-fast']);
    await playAll(await pairAt(url), '11-15');
  });

  test.each([
    [{ newTables: 2 }, 'too-many-tables'],
    [{ openTables: 2 }, 'host-full'],
    [{ connections: 2 }, 'too-many-connections'],
    [{ allConnections: 2 }, 'host-full'],
  ])('%j', async (limits, code) => {
    const { url } = await hosting({ limits });
    await open(url, { game: 'draughts' });
    await open(url, { game: 'draughts' });
    await expect(openTable(url, { game: 'draughts' })).rejects.toMatchObject({ code });
  });

  test('on answers that are never read', async () => {
    const { url } = await hosting({ limits: { messages: 1e6 } });
    const mine = await open(url, { game: 'go', options: { size: 19 } });
    const socket = rawSocket(url);
    const request = { table: partsOf(mine.invitation).table, board: true };
    await socket.ask('join', request);
    await mine.until(() => mine.status.spectators === 1);
    (socket.io.engine.transport as never as { ws: { pause(): void } }).ws.pause();
    for (let count = 0; count < 1200; count++) socket.emit('request', 'join', request, () => {});
    // Its silence alone would take half a minute to be noticed, so it goes on answering pings.
    const pongs = setInterval(() => socket.io.engine.transport.send([{ type: 'pong' }]), 500);
    await mine.until(() => mine.status.spectators === 0).finally(() => clearInterval(pongs));
    expect(mine.isConnected).toBe(true);
  });

  test('on spectators and on offers, which never bar a seat or a resignation', async () => {
    const [mine] = await pairAt((await hosting({ limits: { spectators: 1, offers: 1 } })).url);
    await enter(mine.invitation);
    await expect(joinTable(mine.invitation)).rejects.toMatchObject({ code: 'table-full' });
    await enter(mine.ticket);
    await mine.act({ type: 'draw' });
    expect(await mine.act({ type: 'draw' })).toMatchObject({ code: 'too-many-offers' });
    expect(await mine.act({ type: 'resign' })).toEqual({ ok: true });
  });

  test.each([
    [true, undefined],
    [false, 'too-many-tables'],
  ])('with trustProxy %s, the address is the last that a proxy names', async (trustProxy, code) => {
    const { url } = await hosting({ trustProxy, limits: { newTables: 1 } });
    const openFrom = async (addresses) => {
      const socket = rawSocket(url, { extraHeaders: { 'x-forwarded-for': addresses } });
      return (await socket.ask('open', { game: 'draughts', secret: freshToken() })).code;
    };
    expect([await openFrom('a, one'), await openFrom('b, one'), await openFrom('a, two')]).toEqual([
      undefined,
      'too-many-tables',
      code,
    ]);
  });
});

describe('a game that throws', () => {
  const failingAt = (member: string, ply: number) => ({
    ...tally,
    name: 'faulty',
    describeMove: () => ({ message: '' }),
    [member]: (plies, ...rest) => {
      if (plies === ply) throw new Error('the hidden card is an ace');
      return (
        tally[member]?.(plies, ...rest) ?? (member === 'describeMove' ? { message: '' } : undefined)
      );
    },
  });

  test.each([
    ['apply', 1],
    ['outcome', 2],
    ['turn', 2],
    ['scene', 2],
    ['describeMove', 1],
  ])('in %s stops its own table, and tells only the host why', async (member, ply) => {
    const host = await hosting({ games: [tally, failingAt(member, ply)] });
    const others = await pairAt(host.url, { game: 'tally' });
    const [mine, theirs] = await pairAt(host.url, { game: 'faulty' }, { board: true });
    await mine.playText('one');
    const reply = await mine.playText('two');
    await theirs.until(() => theirs.status.outcome);
    expect(theirs.status.outcome?.reason).toBe('broken-game');
    expect(JSON.stringify([reply, theirs.status])).not.toContain('hidden card');
    expect(host.warnings[0]?.message).toContain(`${member}(`);
    await playAll(others, 'one');
    await host.restart();
    expect((await enter(mine.ticket)).status.outcome?.reason).toBe('broken-game');
  });

  test('on what a player typed refuses it, so that is no way out of a lost game', async () => {
    const touchy = { ...tally, parseMove: (_plies, text) => text.match(/\w+/)[0] };
    const [mine] = await pairAt((await hosting({ games: [touchy] })).url, { game: 'tally' });
    expect(await mine.playText('?')).toMatchObject({ code: 'broken-game' });
    expect(await mine.playText('one')).toEqual({ ok: true });
  });
});
