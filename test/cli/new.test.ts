import { spawnSync } from 'node:child_process';
import { mkdirSync, readdirSync, readFileSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { folderWith, gridwright, root } from '../support/cli.js';

function withLibrary() {
  const cwd = folderWith();
  mkdirSync(join(cwd, 'node_modules'));
  symlinkSync(root, join(cwd, 'node_modules/gridwright'));
  return cwd;
}

const OTHERS = [
  'hex',
  'morris',
  'backgammon',
  'battleship',
  'whist',
  'tic-tac-toe',
  'chutes-and-ladders',
];

test.each(process.env.GRIDWRIGHT_DEEP ? OTHERS : ['hex'])(
  'a copy of %s plays as it does, under its own name',
  (game) => {
    const cwd = withLibrary();
    const [made] = gridwright(['new', 'Émile’s Game', '--from', game, '--json'], { cwd }).json();
    expect(made.name).toBe('emile-s-game');
    const count = (name) => gridwright(['perft', name, '2', '--seed', '1'], { cwd }).stdout;
    expect(count('Émile’s Game/game.ts')).toBe(count(game));
    const source = readFileSync(join(cwd, made.folder, 'game.ts'), 'utf8');
    // A ship is still a battleship, and a triple win a backgammon.
    expect(source).not.toMatch(new RegExp(`(name: |\\()'${game}'|trained|\\.\\./`));
  },
);

test("a new project's own test passes", () => {
  const cwd = withLibrary();
  expect(gridwright(['new', 'hex'], { cwd }).stdout).toContain('Wrote my-hex, a copy of reversi');
  const tsx = join(root, 'node_modules/.bin/tsx');
  const { status, stdout } = spawnSync(tsx, ['--test', 'hex/game.test.ts'], {
    cwd,
    encoding: 'utf8',
  });
  expect([status, /pass 1/.test(stdout)]).toEqual([0, true]);
});

test('nothing is written where one of the files is already there', () => {
  const cwd = folderWith({ 'game.ts': 'mine' });
  expect(gridwright(['new', '.'], { cwd })).toMatchObject({
    status: 2,
    stderr: expect.stringContaining('already there'),
  });
  expect([readdirSync(cwd), readFileSync(join(cwd, 'game.ts'), 'utf8')]).toEqual([
    ['game.ts'],
    'mine',
  ]);
});

test('a game that cannot be copied is refused, with those that can', () => {
  const { status, stderr } = gridwright(['new', 'mine', '--from', 'chess'], { cwd: folderWith() });
  expect([status, stderr]).toEqual([
    2,
    expect.stringMatching(/too large to copy. Start from reversi/),
  ]);
});
