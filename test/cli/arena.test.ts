import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import connectFour from '../../examples/connect-four.js';
import { Match } from '../../src/index.js';
import { commandPath, folderWith, gridwright, jsonLines } from '../support/cli.js';

const ARENA = ['arena', 'examples/connect-four.js'];
const MATCH = [...ARENA, 'mcts', 'alphabeta', '--iterations', '60', '--seed', '9', '--json'];

test('the seed fixes the match, whatever the jobs and however it is split', () => {
  const whole = gridwright([...MATCH, '--games', '6', '--jobs', '1']).json();
  expect(gridwright([...MATCH, '--games', '6', '--jobs', '3']).json()).toEqual(whole);
  const part = gridwright([...MATCH, '--games', '3', '--first-game', '4']).json();
  expect(part.slice(0, -1)).toEqual(whole.slice(3, 6));

  const tally = (result) => whole.filter((game) => game.result === result).length;
  expect(whole.at(-1)).toEqual({
    games: 6,
    wins: tally('win'),
    draws: tally('draw'),
    losses: tally('loss'),
    elo: Array(3).fill(expect.any(Number)),
  });
});

test('--out is added to, with pairs that share an opening and swap sides, and each game replays', () => {
  const out = join(folderWith(), 'match.jsonl');
  for (const first of ['1', '2'])
    gridwright([...MATCH, '--games', '1', '--first-game', first, '--out', out]);
  const [first, second] = jsonLines(readFileSync(out, 'utf8'));
  expect([first, second]).toMatchObject([
    { format: 'gridwright-arena', version: 1, bots: ['mcts', 'alphabeta'] },
    { bots: ['alphabeta', 'mcts'] },
  ]);
  expect(second.match.moves.slice(0, 4)).toEqual(first.match.moves.slice(0, 4));
  for (const { match, bots, result } of [first, second]) {
    const { winner } = connectFour.outcome(Match.load(connectFour, match).state)!;
    expect(result).toBe(bots[winner!] === 'mcts' ? 'win' : 'loss');
  }
});

test.each([
  ['throws', 'throw new Error("boom")', 'bot-error'],
  ['plays an illegal move', 'return { move: 99 }', 'illegal-move'],
  ['never answers', 'for (;;);', 'out-of-time'],
  ['ends its thread', 'process.exit(1)', 'bot-error'],
])('a bot that %s forfeits, and the match goes on', (_name, body, reason) => {
  const bot = join(
    folderWith({ 'bot.mjs': `export default () => ({ choose() { ${body} } })` }),
    'bot.mjs',
  );
  const { status, json } = gridwright([
    ...ARENA,
    bot,
    'random',
    '--games',
    '2',
    '--jobs',
    '1',
    '--time',
    '1',
    '--json',
  ]);
  const forfeit = { result: 'loss', forfeit: true, reason };
  expect([status, json()]).toMatchObject([
    0,
    [{ ...forfeit, plies: 4 }, { ...forfeit, plies: 5 }, { losses: 2 }],
  ]);
});

test('Ctrl-C keeps every finished game, and sums them up', async () => {
  const out = join(folderWith(), 'match.jsonl');
  const child = spawn(process.execPath, [
    commandPath,
    ...MATCH,
    '--games',
    '1000000',
    '--out',
    out,
  ]);
  let stdout = '';
  child.stdout.on('data', (data) => (stdout += data));
  child.stdout.once('data', () => child.kill('SIGINT'));
  expect(await once(child, 'close')).toEqual([130, null]);
  expect(jsonLines(readFileSync(out, 'utf8'))).toHaveLength(jsonLines(stdout).at(-1).games);
});

test('--sprt stops at its verdict, on a whole pair and at the same game for any jobs', () => {
  const match = ['arena', 'draughts', 'alphabeta', 'random', '--depth', '1', '--sprt', '0,100'];
  const lines = gridwright([...match, '--json', '--jobs', '1']).json();
  expect(lines.at(-1)).toMatchObject({ games: lines.length - 1, sprt: { verdict: 'passed' } });
  expect(lines.at(-1).games % 2).toBe(0);
  expect(gridwright([...match, '--json', '--jobs', '3']).json()).toEqual(lines);
  expect(gridwright([...match, '--games', '2']).stdout).toContain('SPRT  undecided');
  expect(gridwright([...match.slice(0, -1), '20,0']).stderr).toContain('such as 0,20');
});
