/** Review with an engine that `serve` lends. `KATAGO` is the command that starts KataGo's GTP. */
import { join } from 'node:path';
import type { Browser } from 'playwright-core';
import { expect, onTestFinished } from 'vitest';
import { findProgram } from '../../src/node/engine-process.js';
import { button, expectText } from './support/board.js';
import { folderWith, runIn, serveIn } from './support/command.js';
import { root, test } from './support/fixtures.js';
import { chooseFiles } from './support/playground.js';
import { moves, typeMove } from './support/review.js';

const { KATAGO, GRIDWRIGHT_DEEP } = process.env;
const MATED = { 'mated.pgn': '1. e4 e5 2. Bc4 Nc6 3. Qh5 Nf6 4. Qxf7# 1-0' };

async function review(browser: Browser, files: Record<string, string>, ...flags: string[]) {
  const page = await browser.newPage();
  onTestFinished(() => page.close());
  page.setDefaultTimeout(120_000);
  await page.goto(`${await serveIn(folderWith({}), ...flags)}#review`);
  await chooseFiles(page, files);
  return page;
}

test.skipIf(!findProgram('stockfish'))(
  'an installed Stockfish judges unasked, under its name, and plays on',
  async ({ browser }) => {
    const page = await review(browser, MATED);
    await button(page, /^The turning point was 3… Nf6/).click();
    await page.getByText(/Judged by Stockfish/).waitFor();

    const level = page.getByLabel('Bot');
    await level.selectOption(await level.getByText(/Stockfish/).innerText());
    await button(page, 'Play on from here').click();
    await typeMove(page, 'a6');
    await expectText(moves(page), /3… a6\s*4\. Qxf7#/);
  },
);

test.skipIf(!KATAGO)('KataGo judges a large board', { timeout: 600_000 }, async ({ browser }) => {
  const game = '(;GM[1]SZ[19]KM[7.5]RU[Chinese]RE[W+R];B[pd];W[dp];B[aa];W[pp])';
  const page = await review(browser, { 'slip.sgf': game }, '--engine', `gtp:${KATAGO}`);
  page.setDefaultTimeout(500_000);
  await button(page, /^The turning point was 3\. A19/).waitFor();
  await page.getByText(/Judged by KataGo/).waitFor();
});

test.for([
  ['dies', 'ended with exit code 3'],
  ...(GRIDWRIGHT_DEEP ? [['stalls', 'did not answer in time']] : []),
])(
  'when the engine %s, the page says so and our own takes over',
  async ([manner, cause], { browser }) => {
    const command = `"${process.execPath}" "${join(root, 'test/support/fake-engine.js')}" ${manner}`;
    const page = await review(browser, MATED, '--engine', `uci:${command}`);
    await page.getByRole('alert').getByText(cause!).waitFor();
    await button(page, /^The turning point was 3… Nf6/).waitFor();
    await page.getByText(/Judged by the built-in chess engine/).waitFor();
    await button(page, 'Try it again').waitFor();
  },
);

test('an engine that is missing stops serve at once', () => {
  const { status, stderr } = runIn({}, 'serve', '--port', '0', '--engine', 'uci:no-such-engine');
  expect([status, stderr]).toEqual([2, expect.stringContaining('"no-such-engine" was not found')]);
});
