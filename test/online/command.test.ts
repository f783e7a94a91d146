import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, onTestFinished, test, vi } from 'vitest';
import {
  hasRedis,
  startHost,
  startRedis,
  startServer,
  urlInJson,
} from '../../scripts/online/processes.js';
import { hostedGames } from '../../src/online/client/index.js';
import { commandPath, folderWith, gridwright, root } from '../support/cli.js';
import { freshToken } from '../../src/online/client/links.js';
import { hosting, open, rawSocket } from './support.js';

test('host serves the playground, a health route and tables for a module, and stops cleanly', async () => {
  const data = join(folderWith(), 'tables.db');
  const host = await startHost([
    join(root, 'examples/connect-four.js'),
    '--data',
    data,
    '--set',
    'go.size=9',
  ]);
  onTestFinished(() => host.kill());
  expect(host.url).toMatch(/^http:\/\/127\.0\.0\.1:\d+\/$/);
  expect(await (await fetch(host.url)).text()).toContain('<playground-app>');
  expect(await (await fetch(`${host.url}health`)).json()).toEqual({ ok: true });
  const games = await hostedGames(host.url);
  expect(games[0]).toMatchObject({ name: 'connect-four' });
  expect(games.find(({ name }) => name === 'go')?.options).not.toHaveProperty('size');

  const taken = gridwright(['host', '--port', String(host.port), '--data', ':memory:', '--json']);
  expect([taken.status, taken.json()]).toMatchObject([2, [{ code: 'port-taken' }]]);
  await open(host.url, { game: 'connect-four' });
  expect([await host.kill('SIGTERM'), host.complaints()]).toEqual([0, '']);
});

test('host stops on SIGTERM when its disk is full', async () => {
  const data = join(folderWith(), 'tables.db');
  // No file may grow past 200 kB. Node ignores the signal for that, so writes fail as on a full disk.
  const args = ['-c', 'ulimit -f 400; exec "$@"', 'sh', process.execPath, commandPath, 'host'];
  const host = await startServer(
    'sh',
    [...args, '--json', '--port', '0', '--data', data],
    urlInJson,
  );
  onTestFinished(() => host.kill());
  const socket = rawSocket(host.url);
  const openOne = () => socket.ask('open', { game: 'crossword', secret: freshToken() });
  let reply = await openOne();
  while (reply.ok) reply = await openOne();
  expect([reply.code, (await fetch(`${host.url}health`)).status]).toEqual([
    'store-unavailable',
    503,
  ]);
  expect(await host.kill('SIGTERM')).toBe(0);
});

test.skipIf(!hasRedis)(
  'host stops even while its Redis is down, and says so on its health route',
  async () => {
    const redis = await startRedis(folderWith());
    onTestFinished(() => redis.kill());
    const host = await startHost(['--redis', redis.url]);
    onTestFinished(() => host.kill());
    await open(host.url, { game: 'draughts' });
    await redis.kill();
    expect((await fetch(`${host.url}health`)).status).toBe(503);
    expect(await host.kill('SIGTERM')).toBe(0);
  },
);

test.each([
  ['host --data tables.db --redis redis://127.0.0.1', 'bad-usage'],
  ['host --redis localhost', 'bad-option'],
  ['host --data missing/tables.db', 'bad-store'],
  ['host --set colour=red', 'bad-option'],
  ['host --lexicon missing.txt', 'unreadable-file'],
  ['host --limit messages=0', 'bad-usage'],
  ['play', 'bad-usage'],
  ['play chess --join http://127.0.0.1/', 'bad-usage'],
  ['play --join nowhere', 'bad-link'],
])('%s ends with %s', (line, code) => {
  const { status, stderr } = gridwright(line.split(' '), { cwd: folderWith(), timeout: 60_000 });
  expect([status, stderr]).toEqual([2, expect.stringContaining(`[${code}]`)]);
});

test('play --join takes a seat, plays, answers offers, saves the record and follows a rematch', async () => {
  const mine = await open((await hosting()).url, { game: 'draughts', name: 'Player A' });
  const cwd = folderWith();
  const child = spawn(
    process.execPath,
    [commandPath, 'play', '--join', mine.invitation, '--name', 'Player B'],
    { cwd },
  );
  onTestFinished(() => void child.kill());
  let screen = '';
  for (const stream of [child.stdout, child.stderr])
    stream.on('data', (chunk) => (screen += chunk));
  const shows = (text: string) =>
    vi.waitFor(() => expect(screen).toContain(text), { timeout: 60_000 });
  const type = (line: string) => child.stdin.write(`${line}\n`);

  await shows('Black: Player A. White: Player B (you).');
  type('23-19');
  await shows("It is Player A's turn. [not-your-turn]");
  await mine.playText('11-15');
  await shows('Player A moves from 11 to 15.');
  type('23-19');
  await mine.until(() => mine.moves.length === 2);
  await mine.act({ type: 'draw' });
  await shows('Player A offers a draw.');
  type('draw');
  type('save game.pdn');
  await shows('Saved as game.pdn.');
  expect(screen).toContain('Drawn by agreement.');
  expect(readFileSync(join(cwd, 'game.pdn'), 'utf8')).toContain('11-15 23-19');
  await mine.act({ type: 'rematch' });
  type('rematch');
  await shows('Black: Player B (you).');
  type('quit');
  expect(await once(child, 'close')).toEqual([0, null]);
});
