import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { closeSync, openSync, readFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { commandPath, folderWith, gridwright } from '../support/cli.js';

const KNOWN = 'test/fixtures/known-results';

test.each([
  ['checkers', ['checkers', 'examples/checkers.txt'], 0],
  ['checkers-mistakes', ['checkers', 'examples/checkers-mistakes.txt'], 1],
  ['scrabble', ['run', 'scrabble', 'examples/scrabble.txt'], 0],
  ['eenvg', ['eenvg', 'examples/eenvg'], 0],
  ['eenvg-optimal', ['eenvg', 'examples/eenvg', '--robot', 'optimal'], 0],
  ['eenvg-caught', ['eenvg', `${KNOWN}/eenvg/stalker-catches-robot`], 0],
])('the text of %s matches its golden file', async (name, args, exitCode) => {
  const { status, stdout, stderr } = gridwright(args);
  expect(status).toBe(exitCode);
  const errors = stderr && `--- standard error ---\n${stderr}`;
  await expect(stdout + errors).toMatchFileSnapshot(`../golden/${name}.txt`);
});

describe('command files', () => {
  test('--json gives a line for each command, read from standard input', () => {
    const input = '# start\nmove 2 2 3 3\nmove 1 3 3 5\nprint';
    const { status, stderr, json } = gridwright(['checkers', '-', '--json'], { input });
    const [moved, refused, printed] = json();
    expect([status, stderr]).toEqual([1, '']);
    expect(moved).toEqual({ line: 2, ok: true });
    expect(refused).toEqual({
      line: 3,
      ok: false,
      code: 'own-piece',
      message: expect.any(String),
      squares: [{ row: 2, col: 4 }],
    });
    expect(printed.pieces[0]).toEqual({ row: 0, col: 0, color: 'black', type: 'king' });
  });

  test('a tile has no colour', () => {
    const { json } = gridwright(['scrabble', '--json'], { input: 'put vertical 7 7 q\nprint' });
    expect(json()[1].pieces).toEqual([{ row: 7, col: 7, type: 'Q' }]);
  });

  test('a file cannot send escape codes to the terminal', () => {
    for (const flags of [[], ['--json']]) {
      const { stdout, stderr } = gridwright(['checkers', '-', ...flags], {
        input: '\u001B[2J\u009Bx',
      });
      expect(stdout + stderr).toContain('u009b');
      expect(stdout + stderr).not.toMatch(/[^\P{Cc}\n]/u);
    }
  });

  test('a result is written while the input is still open', async () => {
    const child = spawn(process.execPath, [commandPath, 'checkers', '-', '--json']);
    child.stdin.write('move 2 2 3 3\n');
    const [first] = await once(child.stdout, 'data');
    child.stdin.end();
    expect(String(first)).toBe('{"line":1,"ok":true}\n');
    expect(await once(child, 'close')).toEqual([0, null]);
  });

  test('a closed pipe ends the program quietly', async () => {
    const file = join(folderWith({ 'long.txt': 'print\n'.repeat(2000) }), 'long.txt');
    const child = spawn(process.execPath, [commandPath, 'checkers', file]);
    let stderr = '';
    child.stderr.on('data', (data) => (stderr += data));
    child.stdout.once('data', () => child.stdout.destroy());
    expect([await once(child, 'close'), stderr]).toEqual([[0, null], '']);
  });
});

describe('eenvg', () => {
  const files = {
    'Board.DAT': '0 5\n3 1',
    'moves.dat': '0 1 1 0',
    'smoves.dat': '',
    'robot.dat': '0 0',
    'stalker.dat': '1 1',
    'primary.input': '1',
    redirected: '2',
    empty: '',
  };
  const targetOf = (folder, flags, options) =>
    /Target: (\d+)/.exec(gridwright(['eenvg', ...flags], { cwd: folder, ...options }).stdout)?.[1];

  test('--json gives each round and then the result', () => {
    const { json } = gridwright(['eenvg', folderWith(files), '--json']);
    const [robot, stalker] = [
      { row: 0, col: 1 },
      { row: 1, col: 1 },
    ];
    expect(json()).toEqual([
      { round: 1, robot, stalker, score: 5 },
      {
        outcome: 'target-reached',
        score: 5,
        rounds: 1,
        path: [robot],
        robot,
        stalker,
        board: [
          [0, 9],
          [3, 8],
        ],
      },
    ]);
  });

  test('the optimal Robot is shown beside the greedy one', () => {
    const { json } = gridwright([
      'eenvg',
      `${KNOWN}/eenvg/stepping-stone`,
      '--json',
      '--quiet',
      '--robot',
      'optimal',
    ]);
    expect(json()).toMatchObject([
      { rounds: 2, solvable: true, proven: true, greedy: { outcome: 'no-positive-move' } },
    ]);
  });

  test('the target comes from the flag, a redirected file, primary.input, then a pipe', () => {
    const folder = folderWith(files);
    const redirecting = (name, flags = []) => {
      const descriptor = openSync(join(folder, name), 'r');
      try {
        return targetOf(folder, flags, { stdio: [descriptor] });
      } finally {
        closeSync(descriptor);
      }
    };
    expect(redirecting('redirected', ['--target', '4'])).toBe('4');
    expect(redirecting('redirected')).toBe('2');
    expect(redirecting('empty')).toBe('1');
    expect(targetOf(folder, [], { input: '3' })).toBe('1');
    rmSync(join(folder, 'primary.input'));
    expect(targetOf(folder, [], { input: '3' })).toBe('3');
    expect(gridwright(['eenvg', folder, '--json'], { stdio: ['ignore'] }).json()).toMatchObject([
      { code: 'bad-target' },
    ]);
  });

  test('a broken scenario is refused before play, with its file and line', () => {
    const cwd = folderWith({ ...files, 'moves.dat': '0 1\n2 0' });
    const { status, stderr, json } = gridwright(['eenvg', '--json'], { cwd });
    expect(status).toBe(2);
    expect(json()).toEqual([
      { ok: false, code: 'off-board', message: expect.any(String), file: 'moves.dat', line: 2 },
    ]);
    expect(stderr).toMatch(/^moves\.dat:2: \(2,0\) is off the board/);
  });
});

test.each([
  [['checkers', 'no-such-file'], 'unreadable-file'],
  [['checkers', 'examples'], 'unreadable-file'],
  [['checkers', 'dist/english.lexicon'], 'binary-file'],
  [['eenvg', 'no-such-folder'], 'unreadable-file'],
  [['eenvg', 'examples/eenvg', '--target', 'ten'], 'bad-target'],
  [['eenvg', 'examples/eenvg', '--robot', 'lazy'], 'bad-usage'],
  [['checkers', '-', '--variant', 'pool'], 'bad-usage'],
  [['checkers', '-', '--target', '3'], 'bad-usage'],
  [['run', 'shogi', '-'], 'unknown-game'],
  [['chekc', 'a', 'b', 'c'], 'bad-usage'],
  [['moves', 'scrabble'], 'bad-usage'],
  [['perft', 'checkers', 'deep'], 'bad-usage'],
  [['moves', 'draughts', '--position', 'W:W1,1:B2'], 'bad-position'],
  [['best', 'draughts', '--position', 'B:W5:B'], 'game-over'],
  [['arena', 'checkers', 'random', 'clever'], 'unknown-bot'],
  [['arena', 'eenvg', 'random', 'random'], 'bad-usage'],
])('%j exits with 2 and %s, and no stack trace', (args, code) => {
  const { status, stderr, json } = gridwright([...args, '--json']);
  expect([status, json().at(-1)]).toMatchObject([2, { ok: false, code }]);
  expect(stderr).toMatch(new RegExp(`^[^\\n]+\\[${code}\\]\\n$`));
});

test('--version and --help', () => {
  const { version } = JSON.parse(readFileSync('package.json', 'utf8'));
  expect(gridwright(['--version'])).toMatchObject({ status: 0, stdout: `${version}\n` });
  expect(gridwright(['run', '--help'])).toMatchObject({
    status: 0,
    stdout: expect.stringContaining('Examples:'),
  });
  expect(gridwright([])).toMatchObject({
    status: 2,
    stdout: '',
    stderr: expect.stringContaining('Usage:'),
  });
});
