import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { chmodSync, readdirSync, readFileSync, renameSync, watch, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { checkers } from '../../src/games/checkers/index.js';
import { Match } from '../../src/index.js';
import { commandPath, folderWith, gridwright, root } from '../support/cli.js';

const SAVE = new Match(checkers(), { seed: 5 }).save();
const PLAY = ['play', 'checkers', '--against', 'person'];
const ARENA = ['arena', 'checkers', 'random', 'random', '--games', '1', '--out'];
const read = (cwd, name) => readFileSync(join(cwd, name), 'utf8');

test.each([
  ['save FILE', PLAY, 'save kept\n'],
  ['--save', [...PLAY, '--save', 'kept']],
  ['--out', [...ARENA, 'kept']],
  ['--html', ['analyze', join(root, 'examples/draughts.pdn'), '--depth', '1', '--html', 'kept']],
])('%s leaves a saved match and a record alone', (_name, args, input = '') => {
  for (const kept of [SAVE, '1. 11-15 *\n']) {
    const cwd = folderWith({ kept });
    expect(gridwright(args, { cwd, input })).toMatchObject({
      status: 2,
      stderr: expect.stringContaining('[unwritable-file]'),
    });
    expect(read(cwd, 'kept')).toBe(kept);
  }
});

test('a name that is refused leaves the match in the file that it had', () => {
  const cwd = folderWith({ kept: SAVE });
  const input = '2 2 3 3\nsave kept\n';
  const { status, stdout } = gridwright([...PLAY, '--save', 'mine'], { cwd, input });
  expect([status, stdout]).toEqual([0, expect.stringContaining('still kept in mine')]);
  expect([read(cwd, 'kept'), JSON.parse(read(cwd, 'mine')).moves]).toEqual([SAVE, ['2,2-3,3']]);
});

test('a read-only save is not replaced', () => {
  const cwd = folderWith({ kept: SAVE });
  chmodSync(join(cwd, 'kept'), 0o444);
  const { status, stderr } = gridwright([...PLAY, '--resume', 'kept'], { cwd, input: '2 2 3 3' });
  expect([status, stderr, read(cwd, 'kept')]).toEqual([
    2,
    expect.stringContaining('read-only'),
    SAVE,
  ]);
});

test('a game is not glued to half a line', () => {
  const half = '{"format":"gridwright-arena","version":1,"ga';
  const cwd = folderWith({ out: half });
  gridwright([...ARENA, 'out'], { cwd });
  const [first, second] = read(cwd, 'out').split('\n');
  expect([first, JSON.parse(second!).game]).toEqual([half, 1]);
});

test('of two terminals on one file, the second keeps its moves elsewhere', async () => {
  const cwd = folderWith({ shared: SAVE });
  const late = spawn(process.execPath, [commandPath, ...PLAY, '--resume', 'shared'], { cwd });
  await once(late.stdout, 'data');
  gridwright([...PLAY, '--resume', 'shared'], { cwd, input: '2 2 3 3' });
  late.stdin.end('2 0 3 1\nsave mine\n');
  await once(late, 'close');
  expect(['shared', 'mine'].map((name) => JSON.parse(read(cwd, name)).moves)).toEqual([
    ['2,2-3,3'],
    ['2,0-3,1'],
  ]);
});

test('Ctrl-C in the middle of a write leaves no draft', async () => {
  const interrupt = `import fs from 'node:fs'; import { syncBuiltinESMExports } from 'node:module';
    const { renameSync } = fs;
    fs.renameSync = (...args) => { process.kill(process.pid, 'SIGINT'); renameSync(...args); };
    syncBuiltinESMExports();`;
  const cwd = folderWith({ 'interrupt.mjs': interrupt });
  const child = spawn(
    process.execPath,
    ['--import', './interrupt.mjs', commandPath, ...PLAY, '--save', 'kept'],
    { cwd },
  );
  expect(await once(child, 'close')).toEqual([null, 'SIGINT']);
  expect(readdirSync(cwd)).toEqual(['interrupt.mjs', 'kept']);
});

test('Ctrl-C is heard among pasted moves, and leaves a whole save', async () => {
  const cwd = folderWith();
  const child = spawn(process.execPath, [commandPath, ...PLAY, '--save', 'kept'], { cwd });
  child.stdin.on('error', () => {}).end(`${'2 2 3 3\nundo\n'.repeat(2000)}resign\n`);
  child.stdout.on('data', (chunk) => String(chunk).includes('steps') && child.kill('SIGINT'));
  expect(await once(child, 'close')).toEqual([null, 'SIGINT']);
  expect(JSON.parse(read(cwd, 'kept')).session.ending).toBeUndefined();
  expect(readdirSync(cwd)).toEqual(['kept']);
});

test('a writer waits for one that is in mid-write, and then leaves its file alone', async () => {
  const cwd = folderWith({ shared: SAVE });
  const late = spawn(process.execPath, [commandPath, ...PLAY, '--resume', 'shared'], { cwd });
  await once(late.stdout, 'data');
  const draft = join(cwd, `shared.${process.pid}.tmp`);
  writeFileSync(draft, 'the first move');
  const watcher = watch(cwd);
  late.stdin.end('2 0 3 1\n');
  // Its own draft appears and goes when it finds ours.
  await once(watcher, 'change');
  watcher.close();
  renameSync(draft, join(cwd, 'shared'));
  expect(await once(late, 'close')).toEqual([2, null]);
  expect(read(cwd, 'shared')).toBe('the first move');
});

test('the draft of a killed writer is cleared away', () => {
  const { pid } = spawnSync('true');
  const cwd = folderWith({ kept: SAVE, [`kept.${pid}.tmp`]: '{"for', 'kept.old.tmp': 'mine' });
  gridwright([...PLAY, '--resume', 'kept'], { cwd, input: '' });
  expect(readdirSync(cwd)).toEqual(['kept', 'kept.old.tmp']);
});

test.each([
  ['check bad.pdn --json', 1],
  ['format bad.pdn', 1],
  ['check - --json < bad.pdn', 1],
  ['checkers bad.txt', 1],
  ['check good.pdn --json', 0],
])('%s keeps its verdict through a closed pipe', (line, code) => {
  const good = '[Event "a"]\n[GameType "21"]\n1. 11-15 *\n\n'.repeat(5000);
  const cwd = folderWith({
    'good.pdn': good,
    'bad.pdn': `${good}[GameType "21"]\n1. 11-19 *\n`,
    'bad.txt': `${'print\n'.repeat(1000)}jump`,
  });
  const script = `set -o pipefail; "${process.execPath}" "${commandPath}" ${line} | head -1`;
  expect(spawnSync('bash', ['-c', script], { cwd }).status).toBe(code);
});
