import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { describe, expect, test } from 'vitest';
import { folderWith, gridwright, jsonLines, root } from '../support/cli.js';

const RACE = 'examples/dice-race.ts';
const CONNECT_FOUR = 'examples/connect-four.js';
const fileWith = (name, source) => join(folderWith({ [name]: source }), name);
const botWith = (source) => fileWith('bot.mjs', source);
/** Connect Four, but for what `apply` does once a few discs are down. */
const gameThat = (body) =>
  fileWith(
    'game.mjs',
    `import game from '${pathToFileURL(join(root, CONNECT_FOUR)).href}';
    export default { ...game, apply(state, col) {
      if (state.cells.filter((cell) => cell >= 0).length === 6) { ${body} }
      return game.apply(state, col);
    } };`,
  );

describe('a definition in TypeScript', () => {
  test('is listed with its options, in `games` and in help', () => {
    expect(gridwright(['games', RACE, '--json']).json()).toMatchObject([
      {
        name: 'dice-race',
        options: [{ name: 'length', default: 12 }],
        bots: ['random', 'alphabeta', 'mcts'],
      },
    ]);
    expect(gridwright(['play', RACE, '--help']).stdout).toContain(
      'a whole number from 4 to 20 (default: 12)',
    );
    expect(gridwright(['moves', RACE, '--set', 'length=99'])).toMatchObject({
      status: 2,
      stderr: expect.stringContaining('from 4 to 20, not "99"'),
    });
  });

  test('plays in the arena with a bot for each seat, and its saves show the options and the dice', () => {
    const out = join(folderWith(), 'match.jsonl');
    const args = [
      'arena',
      RACE,
      'mcts',
      'random',
      'alphabeta',
      '--iterations',
      '20',
      '--jobs',
      '1',
    ];
    gridwright([...args, '--games', '3', '--set', 'length=6', '--out', out]);
    const games = jsonLines(readFileSync(out, 'utf8'));
    expect(games.map(({ bots }) => bots.indexOf('mcts'))).toEqual([0, 1, 2]);
    expect(new Set(games.map(({ seed }) => seed)).size).toBe(1);
    expect(games[0].match).toMatchObject({
      settings: { length: 6 },
      rolls: { 1: [expect.stringMatching(/^[1-6]$/)] },
    });
    expect(gridwright(args.toSpliced(2, 1)).stderr).toContain('has 3 players');
  });

  test('offers a chooser in the terminal, and resumes with its options', () => {
    const saved = {
      format: 'gridwright-match',
      version: 1,
      game: 'dice-race',
      settings: { length: 6 },
      moves: ['roll', 'run', 'roll'],
      rolls: { 1: ['2'], 3: ['2'] },
    };
    const file = fileWith('match.json', JSON.stringify(saved));
    const { stdout } = gridwright(['play', RACE, '--resume', file, '--against', 'person'], {
      input: '0,0-0,2\n2\nRoll\n',
    });
    expect(stdout).toContain('  1. Share the square\n  2. Shove them back\n');
    expect(JSON.parse(readFileSync(file, 'utf8'))).toMatchObject({
      settings: { length: 6 },
      moves: ['roll', 'run', 'roll', 'shove', 'roll'],
    });
  });

  test('loads outside an ES package, as a bot does', () => {
    const bot = fileWith(
      'bot.ts',
      'const move: number = 4; export default { choose: () => ({ move }) };',
    );
    expect(gridwright(['best', CONNECT_FOUR, '--bot', bot]).stdout).toMatch(/^4\n/);
  });
});

test('every built-in game is listed', () => {
  expect(gridwright(['games', '--json']).json()).toContainEqual(
    expect.objectContaining({
      name: 'crossword',
      records: 'gcg',
      bots: expect.arrayContaining(['equity']),
    }),
  );
});

describe('the arena blames whoever is at fault', () => {
  const arena = (game, first, second, ...flags) =>
    gridwright(['arena', game, first, second, '--games', '4', '--jobs', '1', '--json', ...flags]);

  test.each([
    ['throws', 'throw new Error("boom")', 'mcts', /^apply\(\{"cells".*, \d\) threw: boom/],
    ['throws', 'throw new Error("boom")', 'random', /^apply\(/],
    ['hangs', 'for (;;);', 'mcts', /hangs/],
    ['hangs', 'for (;;);', 'random', /hangs/],
  ])('a game that %s (%s) under %s', (_name, body, bot, message) => {
    const file = gameThat(body);
    const { status, json } = arena(file, bot, bot, '--time', '100');
    expect([status, json()]).toMatchObject([
      2,
      [{ code: 'broken-game', file, message: expect.stringMatching(message) }],
    ]);
  });

  test.each([
    'Promise.reject(new Error("stray"))',
    'setImmediate(() => { throw new Error("stray") })',
  ])('a bot that leaves %s behind', (stray) => {
    const bot = botWith(
      `export default (game) => ({ choose(state) { ${stray}; return { move: game.legalMoves(state)[0] } } })`,
    );
    expect(arena(CONNECT_FOUR, 'mcts', bot, '--iterations', '20').json().at(-1)).toMatchObject({
      wins: 4,
    });
  });

  test('a game that throws at what a bot gave it, naming both', () => {
    const file = botWith('export default (game) => ({ choose: () => game.legalMoves() })');
    const { status, json } = arena(CONNECT_FOUR, 'random', file);
    const message = expect.stringContaining(`called by ${file}`);
    expect([status, json()]).toMatchObject([2, [{ file: CONNECT_FOUR, message }]]);
  });

  test('a module that throws as it makes its bot', () => {
    const file = botWith('export default () => { throw new Error("boom") }');
    const { status, json } = arena('checkers', 'random', file);
    expect([status, json()]).toMatchObject([2, [{ file }]]);
  });

  test.each(['for (;;);', 'await new Promise(() => setInterval(() => {}, 99));'])(
    'a bot that never loads: %s',
    (body) => {
      const file = botWith(`${body} export default {};`);
      const { status, json } = arena('checkers', 'random', file, '--patience', '500');
      expect([status, json()]).toMatchObject([2, [{ code: 'bad-module', file }]]);
    },
  );
});

test('a level that thinks for longer than --time is not late', () => {
  const file = fileWith(
    'game.mjs',
    `import game from '${pathToFileURL(join(root, CONNECT_FOUR)).href}';
    let pauseMs = 1900;
    const patient = () => ({ async choose(state) {
      await new Promise((resolve) => setTimeout(resolve, pauseMs));
      pauseMs = 0;
      return { move: game.legalMoves(state)[0] };
    } });
    export default { name: game.name, title: 'Slow', create: () => game, bots: { patient },
      levels: { slow: { bot: 'patient', budget: { timeMs: 60_000 } } } };`,
  );
  const flags = ['--time', '1', '--json'];
  const [played] = gridwright(['arena', file, 'slow', 'slow', '--games', '1', ...flags]).json();
  expect(played).toMatchObject({ forfeit: false });
  expect(gridwright(['best', file, '--bot', 'slow', ...flags]).json()).toMatchObject([
    { move: '0' },
  ]);
});

test('best calls time on a bot that spins', () => {
  const file = botWith('export default { choose() { for (;;); } }');
  const { status, json } = gridwright(['best', 'checkers', '--bot', file, '--time', '1', '--json']);
  expect([status, json()]).toMatchObject([2, [{ code: 'out-of-time', file }]]);
});

test.each(['throw new Error("boom")', 'Promise.reject(new Error("boom"))'])(
  'play outlives a bot that does: %s',
  (body) => {
    const bot = botWith(
      `let calls = 0; export default { choose() { if (calls++ === 0) { ${body} } return { move: 0 } } }`,
    );
    const save = join(folderWith(), 'match.json');
    const { status, stderr } = gridwright(['play', CONNECT_FOUR, '--against', bot], {
      input: `3\nretry\n3\nsave ${save}\n`,
    });
    expect([status, stderr]).toEqual([0, expect.stringContaining('boom')]);
    expect(JSON.parse(readFileSync(save, 'utf8')).moves).toEqual(['3', '0', '3', '0']);
  },
);
