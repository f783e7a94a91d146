import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { commandPath, folderWith, gridwright, root } from '../support/cli.js';

const GAME = ['hex', '--set', 'size=4'];
const gamesIn = (file) => JSON.parse(readFileSync(file, 'utf8')).games;

test('it trains on two threads, and the file is a bot under the same options only', () => {
  const cwd = folderWith();
  const { status, stdout } = gridwright(['train', ...GAME, '--minutes', '0.01', '--jobs', '2'], {
    cwd,
  });
  expect([status, stdout]).toEqual([
    0,
    expect.stringMatching(/better than mcts: .*\nSaved in hex\.bot\./),
  ]);
  const best = ['best', '--bot', 'hex.bot', '--iterations', '50', '--json'];
  expect(gridwright([...best, ...GAME], { cwd }).json()).toMatchObject([
    { move: expect.stringMatching(/^[a-d][1-4]$/) },
  ]);
  expect(gridwright([...best, 'hex'], { cwd }).json()).toMatchObject([
    {
      code: 'other-options',
      file: 'hex.bot',
      message: expect.stringContaining('"size" 4, but here it is 11'),
    },
  ]);
});

test('Ctrl-C keeps what it has learned', async () => {
  const out = join(folderWith(), 'kept');
  const child = spawn(process.execPath, [
    commandPath,
    'train',
    ...GAME,
    '--minutes',
    '0.3',
    '--jobs',
    '1',
    '--out',
    out,
    '--json',
  ]);
  const [line] = await once(child.stdout, 'data');
  child.kill('SIGINT');
  expect(await once(child, 'close')).toEqual([130, null]);
  expect(gamesIn(out)).toBeGreaterThanOrEqual(JSON.parse(String(line).split('\n')[0]).games);
});

test('it never writes over a file that is no trained bot', () => {
  const out = join(folderWith({ 'notes.txt': 'mine' }), 'notes.txt');
  const { status, stderr } = gridwright(['train', ...GAME, '--out', out]);
  expect([status, readFileSync(out, 'utf8')]).toEqual([2, 'mine']);
  expect(stderr).toContain('notes.txt');
});

test.each([
  ['build', '--out', 'site'],
  ['host', '--port', '0', '--data', 'tables.db'],
])('%s refuses a definition whose trained bot cannot play', (command, ...flags) => {
  const cwd = folderWith({
    'game.js': `import hex from '${join(root, 'dist/games/hex/index.js')}';
      export default { ...hex, name: 'mine', trained: new URL('./mine.bot', import.meta.url),
        create: (options) => ({ ...hex.create(options), name: 'mine' }) };`,
    'mine.bot': 'Not a bot.',
  });
  expect(gridwright([command, 'game.js', ...flags], { cwd, timeout: 60_000 })).toMatchObject({
    status: 2,
    stderr: expect.stringMatching(/mine\.bot.*not-a-bot/),
  });
});
