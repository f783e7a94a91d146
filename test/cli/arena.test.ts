import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import connectFour from '../../examples/connect-four.js';
import { whist } from '../../src/games/whist/index.js';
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
    expect(result).toBe({ mcts: 'win', alphabeta: 'loss' }[bots[winner!]] ?? 'draw');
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

test.each([[['mcts', 'random']], [['mcts', 'random', 'mcts', 'random']]])(
  "partners stay together, and a result is the first bot's team's: %j",
  (bots) => {
    const out = join(folderWith(), 'match.jsonl');
    gridwright([
      'arena',
      'whist',
      ...bots,
      '--iterations',
      '3',
      '--games',
      '4',
      '--jobs',
      '1',
      '--out',
      out,
    ]);
    const games = jsonLines(readFileSync(out, 'utf8'));
    expect(games.map((game) => game.bots.indexOf('mcts'))).toEqual([0, 1, 0, 1]);
    for (const { match, bots: seats, result } of games) {
      const { winner } = whist().outcome(Match.load(whist(), match).state)!;
      expect([seats[0], seats[1]]).toEqual([seats[2], seats[3]]);
      expect(result).toBe(seats[winner!] === 'mcts' ? 'win' : 'loss');
    }
  },
);

test('three or more are ranked', () => {
  const bots = ['random', 'random', 'random'];
  const lines = gridwright([
    'arena',
    'chutes-and-ladders',
    ...bots,
    '--players',
    '3',
    '--games',
    '3',
    '--seed',
    '1',
    '--jobs',
    '1',
    '--json',
  ]).json();
  const ranks = lines.slice(0, -1).map(({ rank }) => rank);
  // One game, seen from each seat.
  expect(ranks.filter((rank) => rank === 1)).toHaveLength(1);
  expect(lines.at(-1).meanRank).toBeCloseTo((ranks[0] + ranks[1] + ranks[2]) / 3, 1);
});

test('with no seed, nobody can know the dice beforehand, and the match can still be repeated', () => {
  const match = ['arena', 'chutes-and-ladders', 'random', 'random', '--games', '1', '--json'];
  const [game, { seed }] = gridwright(match).json();
  expect(gridwright(match).json()[0].seed).not.toBe(game.seed);
  expect(gridwright([...match, '--seed', String(seed)]).json()[0]).toEqual(game);
});
