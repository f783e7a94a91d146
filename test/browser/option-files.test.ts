import type { Page } from 'playwright-core';
import { button, expectText } from './support/board.js';
import { test } from './support/fixtures.js';
import { sheet, startGame } from './support/play.js';

const LETTERS = Array.from({ length: 26 }, (_, index) => String.fromCharCode(65 + index));
const TWO_LETTER_PLAY = /\w{2,3} [A-Za-z]{2} \+\d+/;
const PAIRS = LETTERS.flatMap((first) => LETTERS.map((second) => first + second)).join('\n');

const lexiconField = (page: Page) =>
  page.locator('.option', { has: page.getByRole('group', { name: 'Lexicon' }) });
const fileOf = (content, name = 'pairs.txt') => ({
  name,
  mimeType: 'text/plain',
  buffer: Buffer.from(content),
});

async function addList(page: Page, file): Promise<void> {
  await page.goto('/');
  await page.getByRole('grid').waitFor();
  await page.getByRole('radio', { name: 'Crossword', exact: true }).check();
  await page.locator('file-option').first().waitFor({ state: 'attached' });
  await page.getByText('More options').click();
  await lexiconField(page).locator('input[type=file]').setInputFiles(file);
  await button(page, 'Forget').waitFor();
}

test("one's own word list serves page and bot, and the game outlasts its change or loss", async ({
  page,
}) => {
  await addList(page, fileOf(PAIRS));
  await startGame(page, 'Crossword', { 'Player 1': 'Casual bot', 'Player 2': 'A person' });
  await expectText(sheet(page), TWO_LETTER_PLAY);
  await lexiconField(page).locator('input[type=file]').setInputFiles(fileOf('CAT\nDOG'));
  await page.getByRole('option', { name: 'pairs (2).txt' }).first().waitFor({ state: 'attached' });
  await page.reload();
  await expectText(sheet(page), TWO_LETTER_PLAY);

  await button(page, 'Forget').click();
  await expectText(page.getByRole('dialog'), 'cannot go on until you add the same file');
  await button(page, 'Yes, forget it').click();
  await button(page, 'Forget').waitFor({ state: 'detached' });
  await page.reload();
  await page.getByRole('heading', { name: 'Your game needs pairs.txt' }).waitFor();
  await page.getByLabel('Add pairs.txt').setInputFiles(fileOf('CAT\nDOG'));
  await page.getByText('it is not the file that this game was played with').waitFor();
  await page.getByLabel('Add pairs.txt').setInputFiles(fileOf(PAIRS));
  await expectText(sheet(page), TWO_LETTER_PLAY);
});

test('words that the tiles cannot spell are counted beside the field', async ({ page }) => {
  // In Windows-1250, so that the page has to fetch the detector of encodings.
  const words = Buffer.from('KOT\nDOM\nLAS\n\xAF\xD3\xA3W\n\xA3\xA5KA\n', 'latin1');
  await addList(page, fileOf(words, 'slowa.txt'));
  await expectText(lexiconField(page), /3 words/);
  await expectText(lexiconField(page).locator('.remark'), /\b2\b/);
});

test('French tiles with the English words draw a warning', async ({ page }) => {
  await page.goto('/');
  await page.getByRole('radio', { name: 'Crossword', exact: true }).check();
  await page.getByText('More options').click();
  await page.getByRole('combobox', { name: 'Tiles' }).selectOption({ label: 'french' });
  await expectText(page.locator('.source .remark'), /The tiles are French, but .* English/);
});
