import type { Page } from 'playwright-core';
import { expect } from 'vitest';
import { klvOf, kwgOf } from '../../scripts/kwg-writer.js';
import { button, clickSquares, expectText, pressKeys } from './support/board.js';
import { test } from './support/fixtures.js';
import { sheet, startGame } from './support/play.js';
import { downloadBy } from './support/playground.js';

/** A[NY] and A[NY]S, by the numbers of the Catalan tiles. */
const WORDS = kwgOf([
  [1, 16],
  [1, 16, 21],
]);
const POSITION = `${'15/'.repeat(14)}15 AEIOSU[NY]/BCDFGHS 0/0 0`;

async function addFile(page: Page, option: string, name: string, buffer: Buffer) {
  const field = page.getByRole('group', { name: option, exact: true });
  await field.locator('input[type=file]').setInputFiles({ name, buffer, mimeType: '' });
  await field.getByRole('button', { name: 'Forget' }).waitFor();
}

test('a Catalan game with challenges, from files that the browser keeps', async ({ page }) => {
  await page.goto('.');
  await page.getByRole('radio', { name: 'Crossword', exact: true }).check();
  await page.getByText('More options').click();
  await addFile(page, 'Lexicon', 'DISC2.kwg', WORDS);
  await addFile(page, 'Leaves', 'DISC2.klv2', klvOf(kwgOf([[0]]), [25]));
  await page.getByRole('textbox', { name: 'Position' }).fill(POSITION);
  await startGame(page, 'Crossword', { Challenge: '5-point' });

  await clickSquares(page, 'H8');
  await pressKeys(page, 'o i Enter');
  await expectText(sheet(page), /OI is not in the lexicon/);
  await button(page, 'Pass').waitFor();

  await page.reload();
  await clickSquares(page, 'H8');
  await pressKeys(page, 'a n y Enter');
  await expectText(sheet(page), /8H A\[NY\] \+22.*8H A\[NY\]S \+12/s);
  await button(page, 'Challenge').click();
  await button(page, 'Yes, challenge').click();
  await expectText(sheet(page), /A\[NY\]S is good/);

  const { text } = await downloadBy(page, 'Download GCG');
  expect(text).toContain('#lexicon DISC2\n#tile-distribution catalan\n');
  expect(text).toMatch(/: S 8H \.\.S \+12 12\n.*: {2}\(challenge\) \+5 17\n/);
});
