import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { folderWith, gridwright } from '../support/cli.js';

const CONNECT_FOUR = 'examples/connect-four.js';

test('moves gives draughts squares in the notation of the variant', () => {
  const { json } = gridwright(['moves', 'draughts', '--position', 'W:W11:B6,7', '--json']);
  expect(json()).toEqual([{ move: '11x2', from: '11', to: '2', captures: ['7'] }]);
});

test('moves lists crossword plays best first', () => {
  const position = `${Array(15).fill(15).join('/')} EJKOR/ 0/0 0`;
  const plays = gridwright([
    'moves',
    'crossword',
    '--position',
    position,
    '--top',
    '3',
    '--json',
  ]).json();
  expect(plays).toHaveLength(3);
  expect(plays[0]).toEqual({ move: '8D JOKER', score: 48 });
});

test('perft prints the count alone, and --divide adds up to it', () => {
  expect(gridwright(['perft', 'draughts', '5']).stdout).toBe('7361\n');
  const circle = ['perft', 'draughts', '1', '--position', 'W:WK22:B9,10,17,18', '--divide'];
  expect(gridwright(circle).stdout).toMatch(/ 1\n1\n$/);
  expect(gridwright([...circle, '--paths']).stdout).toMatch(/ 2\n2\n$/);
});

test('best gives a move, a value, a depth and a line', () => {
  const [best] = gridwright(['best', 'draughts', '--depth', '4', '--json']).json();
  expect(best).toMatchObject({ value: expect.any(Number), depth: 4 });
  expect(best.line[0]).toBe(best.move);
});

describe('a module as the game', () => {
  test('works in moves, perft, best and run', () => {
    expect(gridwright(['moves', CONNECT_FOUR, '--top', '2']).stdout).toBe('0\n1\n');
    expect(gridwright(['perft', CONNECT_FOUR, '3']).stdout).toBe('343\n');
    expect(gridwright(['best', CONNECT_FOUR, '--iterations', '20000']).stdout).toMatch(/^3\n/);
    expect(gridwright([CONNECT_FOUR, '-'], { input: 'move 0 3\nprint' }).stdout).toContain(
      '[red disc (5,3)]',
    );
  });

  test.each([
    [
      'export default { name: "x", players: ["A"], start() {} }',
      'not-a-game',
      /lacks parseMove\(\), .* and outcome\(\)/,
    ],
    ['export default 3', 'not-a-game', /not 3/],
    ['export const game = {}', 'bad-module', /no default export/],
    ['export default {', 'bad-module', /Cannot be loaded/],
  ])('%s is told what is wrong', (source, code, message) => {
    const file = join(folderWith({ 'game.mjs': source }), 'game.mjs');
    const { status, json } = gridwright(['moves', file, '--json']);
    expect([status, json()]).toMatchObject([
      2,
      [{ code, file, message: expect.stringMatching(message) }],
    ]);
  });
});

describe('a module as the bot', () => {
  const botThat = (body) =>
    join(folderWith({ 'bot.mjs': `export default { choose() { ${body} } }` }), 'bot.mjs');
  const best = (body) => gridwright(['best', CONNECT_FOUR, '--bot', botThat(body), '--json']);

  test('may answer with a move alone', () => {
    expect(best('return { move: 2 }').json()).toEqual([
      { move: '2', value: 0, depth: 0, line: ['2'] },
    ]);
  });

  test.each([
    ['return { move: 9 }', 'illegal-move', 'Columns are numbered'],
    ['return 3', 'illegal-move', 'no move'],
    ['return new Promise(() => {})', 'bad-module', 'never be settled'],
    [
      'return new Promise(() => setTimeout(() => { throw new Error("late") }))',
      'unexpected-error',
      'late',
    ],
  ])('%s fails in one line', (body, code, words) => {
    const { status, stderr, json } = best(body);
    expect([status, json()]).toMatchObject([
      2,
      [{ ok: false, code, message: expect.stringContaining(words) }],
    ]);
    expect(stderr.trimEnd().split('\n')).toHaveLength(1);
  });

  test('logs to standard error, in a worker too', () => {
    const body = 'console.log("thinking"); return { move: 0 }';
    expect(best(body)).toMatchObject({
      stderr: 'thinking\n',
      stdout: expect.stringMatching(/^\{.*\}\n$/),
    });
    const arena = ['arena', CONNECT_FOUR, botThat(body), 'random', '--games', '1', '--json'];
    expect(gridwright(arena).json()).toMatchObject([{ game: 1 }, { games: 1 }]);
  });
});

test('a flag before the command is told where it goes', () => {
  const { status, stderr } = gridwright(['--json', 'moves', 'checkers']);
  expect([status, stderr]).toEqual([2, expect.stringContaining('Put --json after the command')]);
});
