import { chmodSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { folderWith, gridwright, root } from '../support/cli.js';

const BLUNDER = `[Event "Club night"]
[Date "2026.03.31"]
[GameType "21"]
[Black "<script>alert(1)</script>"]
[White "Player B"]
[Result "0-1"]
1. 11-15 24-20 2. 15-19 23x16 3. 12x19 27-23 4. 9-13 {</i><img src=x>} (4. 8-12 23x16) 23x16 0-1
`;
const GCG =
  '#player1 North North\n#player2 South South\n>North: AEJKORT 8E JOKER +32 32\n>North: AEJKORT -- -32 0\n';
const MODULE = join(root, 'examples/connect-four.js');
const SAVED = JSON.stringify({
  format: 'gridwright-match',
  version: 1,
  game: 'connect-four',
  moves: ['0', '6', '0', '6', '0', '5', '0'],
});

test('the move that gave a man away is the turning point, with the same verdicts each time', () => {
  const run = () => gridwright(['analyze', '-', '--json'], { input: BLUNDER }).json();
  const lines = run();
  expect(lines.filter((line) => line.turningPoint)).toMatchObject([
    { ply: 7, number: 4, move: '9-13', mistake: true },
  ]);
  expect(lines[6].candidates.length).toBeGreaterThan(1);
  expect(lines[6].depth).toBeGreaterThan(3);
  expect(lines[3]).toMatchObject({ move: '23x16', best: null, loss: 0 });
  expect(run()).toEqual(lines);
});

test('the table advises only the moves that were checked', () => {
  const run = (...flags) =>
    gridwright(['analyze', '-', '--depth', '6', ...flags], { input: BLUNDER });
  const rows = run().stdout.split('\n');
  const differing = run('--json')
    .json()
    .filter(({ loss }) => loss > 0);
  const isAdvised = ({ move, best }) => rows.some((row) => row.match(`${move} +${best} `));
  expect(differing.filter(isAdvised)).toEqual(
    differing.filter((line) => line.chancesLost >= 0.075),
  );
  expect(new Set(differing.map(isAdvised))).toEqual(new Set([true, false]));
});

test('the page has the facts, comments and variations, and on it names stay text', () => {
  const cwd = folderWith({ 'games.pdn': `[GameType "21"]\n1. 11-15 *\n\n${BLUNDER}` });
  const { stdout } = gridwright(
    ['analyze', 'games.pdn', '--game', '2', '--depth', '6', '--html', 'page.html'],
    { cwd },
  );
  const page = readFileSync(join(cwd, 'page.html'), 'utf8');
  for (const fact of [
    'Club night · 2026.03.31 · 0-1, Player B won',
    'The turning point was 4. 9-13',
    'plies ahead',
  ]) {
    expect(stdout).toContain(fact);
    expect(page).toContain(fact);
  }
  expect(page).toContain('(4. 8-12 23x16)');
  expect(page).toContain('Before 4. 9-13');
  expect(page).toContain('&#60;script&#62;');
  expect(page).not.toMatch(/<script|<img|https?:/);
});

test('a crossword row has the rack, the score and the total, and an event is in words', () => {
  const [play] = gridwright(['analyze', '-', '--iterations', '20', '--json'], {
    input: GCG,
  }).json();
  expect(play).toMatchObject({
    ply: 1,
    player: 'North',
    move: '8E JOKER',
    rack: 'AEJKORT',
    score: 32,
    total: 32,
  });
  expect(play.candidates[0]).toMatchObject({
    score: expect.any(Number),
    leave: expect.any(String),
  });
  expect(play.loss).toBeGreaterThanOrEqual(16);
  expect(play.best).not.toBe(play.move);
  const { stdout } = gridwright(['analyze', '-', '--iterations', '20'], { input: GCG });
  expect(stdout).toMatch(/JOKER withdrawn +−32 +0/);
});

test("a saved match of a user's game needs its module to be named", () => {
  const cwd = folderWith({ 'game.json': SAVED });
  const unnamed = gridwright(['check', 'game.json'], { cwd });
  expect([unnamed.status, unnamed.stderr]).toEqual([2, expect.stringContaining('--module')]);
  expect(
    gridwright(['check', 'game.json', '--module', MODULE, '--json'], { cwd }).json(),
  ).toMatchObject([{ ok: true, plies: 7 }]);
  for (const bot of ['alphabeta', 'mcts']) {
    const lines = gridwright(['analyze', 'game.json', '--module', MODULE, '--bot', bot, '--json'], {
      cwd,
    }).json();
    expect(lines.filter((line) => line.turningPoint)).toMatchObject([
      { ply: 6, player: 'Yellow', best: '0' },
    ]);
  }
});

test('it says how many games there are, and writes over nothing but an earlier report', () => {
  const cwd = folderWith({
    'one.pdn': '[GameType "21"]\n1. 11-15 *\n',
    'mine.html': '<p>Mine</p>',
  });
  const report = (file: string) =>
    gridwright(['analyze', 'one.pdn', '--depth', '2', '--html', file], { cwd });
  expect(gridwright(['analyze', 'one.pdn', '--game', '2'], { cwd }).stderr).toContain(
    'holds 1 game',
  );
  expect(report('./one.pdn').status).toBe(2);
  expect(report('mine.html')).toMatchObject({ status: 2, stdout: '' });
  expect(readFileSync(join(cwd, 'mine.html'), 'utf8')).toBe('<p>Mine</p>');
  expect([report('new.html').status, report('new.html').status]).toEqual([0, 0]);
});

test('a judge that cannot tell gives no verdict, in the table, the JSON or the page', () => {
  const cwd = folderWith({ 'large.sgf': '(;GM[1]SZ[19]RE[W+R];B[aa];W[dd];B[as];W[pp])' });
  const run = (...flags: string[]) => gridwright(['analyze', 'large.sgf', ...flags], { cwd });
  const { stdout } = run('--html', 'page.html');
  for (const text of [stdout, readFileSync(join(cwd, 'page.html'), 'utf8')]) {
    expect(text).toMatch(/cannot judge .* --bot gtp:COMMAND/);
    expect(text).not.toMatch(/turning point|mistake|<svg|Advantage/i);
  }
  const verdicts = run('--json')
    .json()
    .map((line) => [line.best, line.mistake, line.turningPoint]);
  expect(verdicts).toEqual(Array.from({ length: 4 }, () => [null, false, undefined]));
});

test('an installed engine judges unasked, and if it fails our own does', () => {
  const judgeWith = (manner: string) => {
    const engine = `"${process.execPath}" "${join(root, 'test/support/fake-engine.js')}"`;
    const cwd = folderWith({ stockfish: `#!/bin/sh\nexec ${engine} ${manner}\n` });
    chmodSync(join(cwd, 'stockfish'), 0o755);
    const env = { ...process.env, PATH: cwd };
    return gridwright(['analyze', '-', '--depth', '2'], { input: '[Event "?"]\n1. e4 *', env });
  };
  expect(judgeWith('plays').stdout).toContain('Judged by Fake 1');
  expect(judgeWith('dies')).toMatchObject({
    status: 0,
    stdout: expect.stringContaining('Judged by the built-in chess engine'),
    stderr: expect.stringContaining('exit code 3'),
  });
});
