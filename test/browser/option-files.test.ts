import { expect } from 'vitest';
import { button, expectText } from './support/board.js';
import { test } from './support/fixtures.js';
import { sheet, startGame } from './support/play.js';

const LETTERS = Array.from({ length: 26 }, (_, index) => String.fromCharCode(65 + index));
const TWO_LETTER_PLAY = /\w{2,3} [A-Za-z]{2} \+\d+/;
const PAIRS = LETTERS.flatMap((first) => LETTERS.map((second) => first + second)).join('\n');

test("one's own word list serves page and bot through a reload, and the game outlasts its loss", async ({
  page,
}) => {
  const lexicon = page.getByRole('group', { name: 'Lexicon' });
  const addList = () =>
    lexicon
      .locator('input[type=file]')
      .setInputFiles({ name: 'pairs.txt', mimeType: 'text/plain', buffer: Buffer.from(PAIRS) });
  await page.goto('/');
  await page.getByRole('grid').waitFor();
  await page.getByRole('radio', { name: 'Crossword', exact: true }).check();
  await page.locator('file-option').first().waitFor({ state: 'attached' });
  await page.getByText('More options').click();
  await addList();
  await button(page, 'Forget').waitFor();
  await startGame(page, 'Crossword', { 'Player 1': 'Casual bot', 'Player 2': 'A person' });
  await expectText(sheet(page), TWO_LETTER_PLAY);
  await page.reload();
  await expectText(sheet(page), TWO_LETTER_PLAY);

  await page.getByText('More options').click();
  await button(page, 'Forget').click();
  await button(page, 'Forget').waitFor({ state: 'detached' });
  await page.reload();
  await expectText(
    page.getByRole('alert').first(),
    'pairs.txt: Cannot be read: this browser does not hold it',
  );
  expect(await page.evaluate(() => localStorage.getItem('gridwright.play'))).toContain('pairs.txt');
});
