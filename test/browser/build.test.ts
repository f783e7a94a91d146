import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, onTestFinished } from 'vitest';
import { fileHandler, serveLocally } from '../../src/apps/cli/site/static-server.js';
import { gridwright } from '../support/cli.js';
import { button, expectText } from './support/board.js';
import { folderWith } from './support/command.js';
import { test } from './support/fixtures.js';
import { sheet } from './support/play.js';

const GAME = `import { defineGame, makeGame } from 'gridwright';
export default defineGame({
  name: 'count-down',
  title: 'Count Down',
  async create(_options, host) {
    const caption = new TextDecoder().decode(await host.read(new URL('./a motto.txt', import.meta.url)));
    return makeGame({
      name: 'count-down',
      players: ['North', 'South'],
      start: () => ({ left: 9, turn: 0 }),
      legalMoves: ({ left }) => [1, 2].filter((taken) => taken <= left),
      labelOf: (_state, taken) => 'Take ' + taken,
      apply: ({ left, turn }, taken) => ({ left: left - taken, turn: 1 - turn }),
      outcome: ({ left, turn }) => (left === 0 ? { winner: 1 - turn } : undefined),
      scene: () => ({ rows: 1, cols: 1, pieces: [], caption }),
    });
  },
});`;

test('a built site plays its one game against a bot, under any path', async ({ newPage }) => {
  const cwd = folderWith({ 'game.js': GAME, 'a motto.txt': 'The last one wins' });
  const build = () => gridwright(['build', './game.js', '--out', 'www/my/game'], { cwd });
  expect([build().status, build().status]).toEqual([0, 0]);
  const server = await serveLocally(fileHandler(join(cwd, 'www')), 0);
  onTestFinished(() => server.close());

  const page = await newPage({ baseURL: `${server.url}my/game/` });
  await page.goto('.');
  await page.getByText('The last one wins').waitFor();
  expect(await page.getByRole('link').allInnerTexts()).toEqual(['Play', 'Review']);
  expect(await page.title()).toBe('Play · Count Down');
  await button(page, 'Take 2').click();
  await expectText(sheet(page).getByRole('row').nth(1).getByRole('cell').last(), /[12]/);
});

test('build writes over nothing but an earlier site', () => {
  const cwd = folderWith({ 'index.html': 'mine' });
  expect(gridwright(['build', '--out', '.'], { cwd })).toMatchObject({ status: 2 });
  expect(readFileSync(join(cwd, 'index.html'), 'utf8')).toBe('mine');
  expect(existsSync(join(cwd, 'site.json'))).toBe(false);
});
