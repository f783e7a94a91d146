import { spawnSync } from 'node:child_process';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, expect, test } from 'vitest';

const folder = mkdtempSync(join(tmpdir(), 'gridwright-'));
afterAll(() => rmSync(folder, { recursive: true }));

const filler = `{${'a long remark '.repeat(200)}}`;
const GAMES = [
  `[Event "good"]\n\n1. e4 ${filler} e5 1-0`,
  '[Event "illegal"]\n\n1. e4 e5\n2. Ke3 *',
  'Final score 1-0',
  '[Event "quoting"]\n\n1. e4 {as in\n\n[Event "other"]\n} e5 (1... Ke7) *',
  '[Event "no moves"]',
  '[White "first"]\n\n[Event "second"]\n\n1. d4',
  '[Event "unclosed"]\n\n1. e4 { oh',
];

/** Standard input is always read on one thread. */
test.each([
  ['', 1],
  ['\n\n\u0000', 2],
])('a long file that ends with %j is reported as it is on one thread', (ending, status) => {
  const text =
    Array.from({ length: 5300 }, (_, at) => GAMES[at % GAMES.length]).join('\n\n') + ending;
  const file = join(folder, 'games.pgn');
  writeFileSync(file, text);
  const check = (path, input) => {
    const run = spawnSync(process.execPath, ['dist/apps/cli/main.js', 'check', path, '--json'], {
      input,
      encoding: 'utf8',
      maxBuffer: 1e8,
    });
    const lines = `${run.stdout}${run.stderr}`.replaceAll(file, '<stdin>').split('\n');
    return { status: run.status, lines };
  };
  const threaded = check(file);
  expect(text.length).toBeGreaterThan(2e6);
  expect([threaded.status, threaded.lines.length > 4000]).toEqual([status, true]);
  expect(threaded).toEqual(check('-', text));
});
