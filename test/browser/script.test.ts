import { expect } from 'vitest';
import { button, expectMessage, expectText, pressKeys, squaresWith } from './support/board.js';
import { test } from './support/fixtures.js';
import { chooseFiles, delayLexicon } from './support/playground.js';

const SCRIPT = '# a note\nmove 2 2 3 3\n\nmove 0 0 1 1\n';

test('steps through a command file, with each refusal at its line', async ({ page }) => {
  await page.goto('/#script');
  await chooseFiles(page, { 'game.txt': Buffer.from(`\uFEFF${SCRIPT}`, 'utf16le') });
  await page.getByText('2 commands, 1 refused').waitFor();
  expect(await page.locator('.gutter .refused').allInnerTexts()).toEqual(['4']);

  await pressKeys(page, 'ArrowRight');
  await expectMessage(page, 'Line 2: Black steps from (2,2) to (3,3).');
  await button(page, 'Next command').click();
  await expectMessage(page, /^Line 4: .*\(1,1\)/);
  expect(await squaresWith(page, 'at fault')).toEqual(['row 1 column 1']);
});

test('typed commands are refereed at once, and outlast a reload and a change of game', async ({
  page,
}) => {
  await page.goto('/#script');
  await page.getByRole('textbox').fill('put horizontal 7 7 CAT');
  await page.getByText('1 command, 1 refused').waitFor();
  await page.getByRole('combobox').selectOption('Scrabble');
  await page.getByText('1 command, 0 refused').waitFor();
  await page.reload();
  await page.getByText('1 command, 0 refused').waitFor();
  expect(await page.getByRole('textbox').inputValue()).toBe('put horizontal 7 7 CAT');
});

test('commands typed while a game is opening are kept', async ({ page }) => {
  const sendLexicon = await delayLexicon(page);
  await page.goto('/#script');
  await page.getByRole('combobox').selectOption('Crossword');
  await page.getByRole('textbox').fill('put horizontal 7 7 CAT');
  await sendLexicon();
  await expectText(page.locator('.details h2'), '1 command, 0 refused');
  expect(await page.getByRole('textbox').inputValue()).toBe('put horizontal 7 7 CAT');
});

test.for([
  ['Checkers', '8 commands, 3 refused'],
  ['Scrabble', '6 commands, 2 refused'],
  ['Draughts', '5 commands, 1 refused'],
  ['Crossword', '4 commands, 1 refused'],
] as const)('the sample for %s has %s', async ([game, verdict], { page }) => {
  await page.goto('/#script');
  await page.getByRole('combobox').selectOption(game);
  await expect.poll(() => page.locator('.details h2').innerText()).toContain(verdict);
});

test('a wrong or oversized file is named, and the commands stay', async ({ page }) => {
  await page.goto('/#script');
  await page.getByRole('textbox').fill(SCRIPT);
  for (const [content, message] of [
    ['\u0001\u0002\u0003', 'bad.txt:1: This is binary data, not text.'],
    [`\n${'x'.repeat(1_000_001)}`, 'bad.txt:2: More than 1,000,000 characters in a line'],
    ['print\n'.repeat(5001), 'bad.txt:5001: More than 5,000 lines'],
  ] as const) {
    await chooseFiles(page, { 'bad.txt': content });
    await expectText(page.getByRole('alert'), message);
    expect(await page.getByRole('textbox').inputValue()).toBe(SCRIPT);
  }
});
