import { spawnSync } from 'node:child_process';
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { commandPath, folderWith, gridwright, root } from '../support/cli.js';

const play = (args, lines, cwd?) =>
  gridwright(['play', ...args, '--depth', '2', '--seed', '1'], {
    input: lines.join('\n'),
    ...(cwd && { cwd }),
  });
const savedIn = (cwd, name = 'match.json') => JSON.parse(readFileSync(join(cwd, name), 'utf8'));

test('a bot replies, a refusal says why, and undo takes back both moves', () => {
  const cwd = folderWith();
  const { status, stdout, stderr } = play(
    ['checkers'],
    ['0 0 1 1', 'hint', '2 2 3 3', 'undo', 'undo', 'save match.json'],
    cwd,
  );
  expect(status).toBe(0);
  expect(stderr).toContain('[occupied]');
  expect(stdout).toMatch(/Hint: \d,\d-\d,\d\nBlack steps.*\nRed steps[^]*Taken back: 2 moves/);
  expect(stderr).toContain('[nothing-to-undo]');
  expect(savedIn(cwd)).toMatchObject({ moves: [], undone: ['2,2-3,3', expect.any(String)] });
  expect(readdirSync(cwd)).toEqual(['match.json']);
});

test('a match resumes with its variant and its seats', () => {
  const cwd = folderWith();
  play(
    ['draughts', '--variant', 'russian', '--against', 'person', '--save', 'match.json'],
    ['c3-d4'],
    cwd,
  );
  play(['draughts', '--resume', 'match.json'], ['f6-e5'], cwd);
  expect(savedIn(cwd)).toMatchObject({
    settings: { variant: 'russian' },
    moves: ['c3-d4', 'f6-e5'],
  });
});

test('the bot opens when you take the second side', () => {
  const cwd = folderWith();
  play(['draughts', '--side', 'white', '--save', 'match.json'], [], cwd);
  expect(savedIn(cwd).moves).toHaveLength(1);
});

test('crossword shows your rack alone', () => {
  const position = `${Array(15).fill(15).join('/')} AEJKORT/QVVWWXZ 0/0 0`;
  const { stdout } = play(
    ['crossword', '--against', 'random', '--position', position],
    ['8D JOKER'],
  );
  expect(stdout).toContain('Rack: A E J K O R T');
  expect(stdout).toContain('Player 1: Scores 48');
  expect(stdout).not.toMatch(/Rack:.*V V/);
});

test('eenvg is played to its end, and its save needs no folder', () => {
  const cwd = folderWith();
  const scenario = join(root, 'test/fixtures/known-results/eenvg/stepping-stone');
  expect(
    play(['eenvg', '--scenario', scenario, '--save', 'match.json'], ['hint', '3 0'], cwd).stdout,
  ).toContain('Hint: 3,0');
  expect(play(['eenvg', '--resume', 'match.json'], ['3,2'], cwd).stdout).toContain(
    'reached her target',
  );
});

test('a module is played to its end by two people', () => {
  expect(
    play(['examples/connect-four.js', '--against', 'person'], '0101010'.split('')).stdout,
  ).toContain('Red wins.');
});

test('a save never replaces another file, and one that fails does not end the game', () => {
  const cwd = folderWith({ 'notes.txt': 'mine' });
  expect(play(['checkers', '--save', 'notes.txt'], [], cwd).status).toBe(2);
  const { stderr } = play(
    ['checkers'],
    ['save notes.txt', 'save no/folder.json', '2 2 3 3', 'save match.json'],
    cwd,
  );
  expect(stderr.match(/unwritable-file/g)).toHaveLength(2);
  expect(readFileSync(join(cwd, 'notes.txt'), 'utf8')).toBe('mine');
  expect(play(['checkers', '--save', 'match.json'], [], cwd).stderr).toContain('--resume');
  expect(savedIn(cwd).moves).toHaveLength(2);
});

test('a save cannot make the command load a module', () => {
  const saved = {
    format: 'gridwright-match',
    version: 2,
    game: 'checkers',
    moves: [],
    extra: { against: './bot.mjs' },
  };
  const cwd = folderWith({
    'match.json': JSON.stringify(saved),
    'bot.mjs': 'console.log("loaded")',
  });
  expect(play(['checkers', '--resume', 'match.json'], [], cwd)).toMatchObject({
    status: 2,
    stderr: expect.stringMatching(/^[^\n]*Name it with --against[^\n]*\n$/),
  });
});

test('a path that cannot hold a save is named, and one file may be spelled two ways', () => {
  const cwd = folderWith({ 'notes.txt': 'mine' });
  expect(play(['checkers', '--save', 'notes.txt/match.json'], [], cwd).stderr).toMatch(
    /^notes.txt\/match.json: .*\[unwritable-file\]/,
  );
  play(['checkers', '--save', 'match.json'], [], cwd);
  play(['checkers', '--resume', 'match.json', '--save', './match.json'], ['2 2 3 3'], cwd);
  expect(savedIn(cwd).moves).toHaveLength(2);
});

test('a list of moves says when it is cut short', () => {
  const position = `${Array(15).fill(15).join('/')} AEINRST/ 0/0 0`;
  expect(play(['crossword', '--position', position], ['moves']).stdout).toContain(
    'only the first 40',
  );
  expect(play(['checkers'], ['moves']).stdout).not.toContain('only the first');
});

test('people who share a terminal see their own secrets only when they ask', () => {
  const position = `${Array(15).fill(15).join('/')} AEJKORT/QVVWWXZ 0/0 0`;
  const args = ['crossword', '--against', 'person', '--position', position];
  const { stdout } = play(args, ['', '8D JOKER', 'draw', 'help']);
  expect(stdout).toMatch(/A E J K O R T[^]*Player 2: press Enter/);
  expect(stdout).not.toContain('V V');
  expect(play(args, ['8D JOKER', '', '']).stdout).toContain('Q V V W W X Z');
});

test('the others play on when one of three resigns, and are ranked', () => {
  const args = ['crossword', '--players', '3', '--against', 'person'];
  expect(play(args, ['resign', 'pass', 'resign']).stdout).toMatch(
    /Player 1 is out of the game[^]*1\. Player 2\n {2}2\. Player 3 \(left\)\n {2}3\. Player 1/,
  );
});

test('a shared terminal keeps nothing of a turn, and says after the wipe that a save failed', () => {
  const asTerminal = `data:text/javascript,import tty from 'node:tty';
    import { syncBuiltinESMExports } from 'node:module';
    process.stdout.isTTY = true; tty.isatty = (fd) => fd === 1; syncBuiltinESMExports();`;
  const ships = ['A1-A5', 'B1-B4', 'C1-C3', 'D1-D3', 'E1-E2'];
  const upArrow = '\u001B[A';
  const args = ['--import', asTerminal, commandPath, 'play', 'battleship', '--against', 'person'];
  const { stdout } = spawnSync(process.execPath, args, {
    input: ['save no/folder.json', ...ships, upArrow, ''].join('\r'),
    cwd: folderWith(),
    encoding: 'utf8',
  });
  const [, afterWipe] = stdout.split('\u001B[3J');
  expect(afterWipe).toMatch(/not saved after 5 moves[^]*Blue: press Enter/);
  expect(afterWipe).not.toMatch(/E1-E2|illegal/);
  expect(stdout.match(/E1-E2/g)).toHaveLength(1);
});
