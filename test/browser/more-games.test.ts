import { expect } from 'vitest';
import { readSgf } from '../../src/games/go/index.js';
import { button, clickSquares, expectMessage, expectText, spoken } from './support/board.js';
import { test } from './support/fixtures.js';
import { result, startGame } from './support/play.js';
import { downloadBy } from './support/playground.js';

test('two people play Go, accept a dead stone, and download the game', async ({ newPage }) => {
  const page = await newPage({ reducedMotion: 'reduce' });
  await page.goto('/');
  await startGame(page, 'Go', { White: 'A person' });
  for (let row = 1; row <= 9; row++) await clickSquares(page, `E${row}`, `F${row}`);
  await clickSquares(page, 'E5');
  await expectMessage(page, /E5 already has a black stone/);
  await clickSquares(page, 'H7');
  await button(page, 'Pass').click();
  await button(page, 'Pass').click();
  await expect.poll(() => spoken(page, 'H7')).toContain('dead');
  await button(page, 'Accept the count').click();
  await button(page, 'Accept the count').click();
  await expectMessage(page, /Black wins by 1.5 points, 45 to 43.5/);
  await expectText(result(page), /Territory\s+36\s+27/);

  const [record] = readSgf((await downloadBy(page, 'Download SGF')).text);
  expect(record).toMatchObject({ result: 'B+1.5', fault: undefined, details: { plies: 21 } });
});

test('two people play tic-tac-toe', async ({ page }) => {
  await page.goto('/');
  await startGame(page, 'Tic-tac-toe', { O: 'A person' });
  for (const square of ['1,1', '0,1', '0,0', '2,0', '2,2']) {
    await page.locator(`[data-square="${square}"]`).click();
  }
  await expectMessage(page, /X wins with 3 in a row/);
});

test('Chutes and Ladders is played with one button', async ({ newPage }) => {
  const page = await newPage({ reducedMotion: 'reduce' });
  await page.goto('/');
  await startGame(page, 'Chutes and Ladders', { Blue: 'A person' });
  await button(page, 'Roll').click();
  await expectMessage(page, /^Red rolls a \d/);
});
