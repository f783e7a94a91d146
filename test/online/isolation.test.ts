import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { describe, expect, test } from 'vitest';
import { hostedGames, peekAtTable } from '../../src/online/client/index.js';
import { folderWith, root } from '../support/cli.js';
import { allSee, enter, hosting, open, pairAt, playAll, tally } from './support.js';

const UNRULY = join(root, 'scripts/online/unruly.js');
const limits = { gameSeconds: 1.5 };

describe.each([
  ['a module', async () => UNRULY],
  ['an object', async () => (await import(UNRULY)).default],
])('a game that is given as %s', (_how, load) => {
  test.each(['loop', 'loop-in-scene'])('and meets "%s" loses only that table', async (move) => {
    const host = await hosting({ games: [await load()], limits });
    const others = await pairAt(host.url, { game: 'unruly' }, { board: true });
    const [mine, theirs] = await pairAt(host.url, { game: 'unruly' }, { board: true });
    await mine.playText('one');
    const reply = theirs.playText(move);
    await playAll(others, 'a', 'b');
    expect(await reply).toMatchObject({ code: 'broken-game' });
    await allSee([mine, theirs], ({ status }) => status.outcome);
    expect([theirs.status.outcome?.reason, theirs.moves]).toEqual(['broken-game', ['one']]);
    expect(host.warnings[0]?.message).toContain('has not answered');
    await playAll(others, 'c');
    expect(others[1].view?.scene.caption).toBe('a b c');
  });

  test('and loops over what a player typed refuses it, so that is no way out of a lost game', async () => {
    const [mine] = await pairAt((await hosting({ games: [await load()], limits })).url, {
      game: 'unruly',
    });
    expect(await mine.playText('loop-in-check')).toMatchObject({ code: 'broken-game' });
    expect(await mine.playText('one')).toEqual({ ok: true });
  });
});

describe('a module', () => {
  test('that loops holds up neither its other tables nor the end of the host', async () => {
    const host = await hosting({ games: [UNRULY], limits: { gameSeconds: 3600 } });
    const others = await pairAt(host.url, { game: 'unruly' });
    const [mine] = await pairAt(host.url, { game: 'unruly' });
    void mine.playText('loop');
    await playAll(others, 'a', 'b', 'c', 'd');
    expect(mine.pending).toEqual([{ type: 'text', text: 'loop' }]);
    await host.stop();
    expect(host.warnings).toEqual([]);
  });

  test('that is slow is waited for, and one that ends its thread loses only that table', async () => {
    const { url } = await hosting({ games: [UNRULY], limits: { gameSeconds: 60 } });
    const [slow, leaving] = [
      await pairAt(url, { game: 'unruly' }),
      await pairAt(url, { game: 'unruly' }),
    ];
    expect(await slow[0].playText('slow')).toEqual({ ok: true });
    expect(await leaving[0].playText('exit')).toMatchObject({ code: 'broken-game' });
    await playAll(slow, 'one');
    expect([slow[1].moves, leaving[0].status.outcome?.reason]).toEqual([
      ['slow', 'one'],
      'broken-game',
    ]);
  });

  test('that cannot draw a stored position still tells its players that it is stopped', async () => {
    const { url } = await hosting({ games: [UNRULY], limits });
    const [mine] = await pairAt(url, { game: 'unruly' });
    await mine.playText('loop-in-scene');
    const late = await enter(mine.ticket, { board: true });
    expect([late.status.outcome?.reason, late.view]).toEqual(['broken-game', undefined]);
  });

  test('may have functions in its options and in its outcome', async () => {
    const source = `import game from '${pathToFileURL(UNRULY).href}';
      export default {
        name: 'unruly',
        title: 'Unruly',
        options: { first: { type: 'text', default: 'A', read: (text) => text.toUpperCase() } },
        create: ({ first }) => ({
          ...game,
          players: [first, 'Second'],
          outcome: (moves) => moves[0] && { reason: 'moved', message: 'Over.', explain() {} },
        }),
      };`;
    const { url } = await hosting({
      games: [join(folderWith({ 'game.mjs': source }), 'game.mjs')],
    });
    expect((await hostedGames(url))[0]?.options).toEqual({ first: { type: 'text', default: 'A' } });
    const pair = await pairAt(url, { game: 'unruly', options: { first: 'b' } });
    expect(pair[0].setup.sides).toEqual(['B', 'Second']);
    await playAll(pair, 'one');
    expect((await peekAtTable(pair[0].ticket)).status.outcome?.reason).toBe('moved');
  });

  test('that is missing or is no game is named in the error', async () => {
    await expect(hosting({ games: ['missing.js'] })).rejects.toMatchObject({
      code: 'unreadable-file',
      file: 'missing.js',
    });
    await expect(hosting({ games: [join(root, 'vitest.config.ts')] })).rejects.toMatchObject({
      code: 'not-a-game',
    });
  });
});

test('other tables are answered while a long game is reopened', async () => {
  let applied = 0;
  let isSlow = false;
  const apply = (plies) => {
    applied++;
    if (isSlow) for (const end = performance.now() + 5; performance.now() < end;);
    return plies + 1;
  };
  const host = await hosting({
    games: [
      { ...tally, apply },
      { ...tally, name: 'quick' },
    ],
    limits: { messages: 1e6 },
  });
  const long = await pairAt(host.url, { game: 'tally' });
  await playAll(long, ...Array<string>(200).fill('one'));
  for (const table of long) table.close();
  await host.restart();
  const mine = await open(host.url, { game: 'quick' });
  await enter(mine.invitation);
  [applied, isSlow] = [0, true];
  const reopening = enter(long[0].ticket);
  await expect.poll(() => applied, { interval: 1, timeout: 60_000 }).toBeGreaterThan(0);
  await mine.playText('one');
  expect(applied).toBeLessThan(200);
  expect((await reopening).moves).toHaveLength(200);
});
