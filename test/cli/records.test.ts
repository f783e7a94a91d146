import { symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { folderWith, gridwright } from '../support/cli.js';

const GOOD = '[GameType "21"]\n[White "W"]\n1. 11-15 22-18 2. 15x22 25x18 *\n';
const BAD = '[GameType "21"]\n1. 11-15 22-18 2. 9-13 *\n';
const GCG = '#player1 north North\n#player2 south South\n>north: EJKORST 8E JOKER +32 32\n';

describe('check', () => {
  test('a broken link in a folder does not keep its records from being checked', () => {
    const cwd = folderWith({ 'good.pdn': GOOD });
    symlinkSync('loop.pdn', join(cwd, 'loop.pdn'));
    expect(gridwright(['check', '.', '--json'], { cwd }).json()).toMatchObject([
      { file: 'good.pdn', ok: true },
      { file: 'loop.pdn', code: 'unreadable-file' },
    ]);
  });

  test('tells formats apart by content, walks folders, and goes on after a bad game', () => {
    const cwd = folderWith({
      'in/a.PDN': `${BAD}\n${GOOD}`,
      'in/deep/b.pdn': GCG,
      'in/notes.txt': 'x',
    });
    const { status, json } = gridwright(['check', 'in', '--json'], { cwd });
    expect([status, json()]).toMatchObject([
      1,
      [
        {
          file: 'in/a.PDN',
          game: 1,
          ok: false,
          variant: 'english',
          code: 'must-capture',
          ply: 3,
          line: 2,
          column: 19,
        },
        { file: 'in/a.PDN', game: 2, ok: true, plies: 4, tags: { White: 'W' }, warnings: [] },
        { file: 'in/deep/b.pdn', game: 1, ok: true, totals: [32, 0] },
      ],
    ]);
  });

  test('shows the place, the reason, a diagram and a closing count', async () => {
    const { stdout, stderr } = gridwright(['check', '-'], { input: `${GOOD}\n${BAD}` });
    await expect(stderr + stdout).toMatchFileSnapshot('../golden/check.txt');
  });

  test('checks the other files when one cannot be read', () => {
    const cwd = folderWith({ 'prose.txt': 'Dear club,', 'empty.pdn': '', 'good.pdn': GOOD });
    const { status, json } = gridwright(
      ['check', 'gone.pdn', 'prose.txt', 'empty.pdn', 'good.pdn', '--json'],
      { cwd },
    );
    expect(status).toBe(2);
    expect(json().map(({ file, code }) => [file, code])).toEqual([
      ['good.pdn', undefined],
      ['gone.pdn', 'unreadable-file'],
      ['prose.txt', 'unknown-format'],
      ['empty.pdn', 'no-games'],
    ]);
  });
});

describe('format', () => {
  test('passes a bad game through with a warning, and changes nothing the second time', () => {
    const { status, stdout, stderr } = gridwright(['format', '-'], {
      input: `${GOOD}\n${BAD}\n${GOOD}`,
    });
    expect(status).toBe(1);
    expect(stdout).toContain(BAD);
    expect(stderr).toMatch(/warning: game 2.*copied as written/);
    expect(gridwright(['format', '-'], { input: stdout }).stdout).toBe(stdout);
  });

  test.each([`{\u001B[2J} ${GOOD}`, `${BAD}\u001B[2J`, `${GCG}#note \u001B[2J`])(
    'writes no escape code from %j',
    (input) => {
      const { stdout, stderr } = gridwright(['format', '-'], { input });
      expect(stdout).toContain('[2J');
      expect(stdout + stderr).not.toContain('\u001B');
    },
  );
});
