import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect } from 'vitest';
import { button, expectMessage, expectText, squaresWith } from './support/board.js';
import { root, test } from './support/fixtures.js';

// Browsers hold items like these. Never edit the fixture: add one for each new version.
const stored: Record<string, string> = JSON.parse(
  readFileSync(join(root, 'test/fixtures/playground-storage-v1.json'), 'utf8'),
);

test('what version 1 stored opens whole in every view', async ({ page }) => {
  await page.addInitScript((items) => {
    for (const [key, value] of items) localStorage.setItem(key, value);
  }, Object.entries(stored));

  await page.goto('/');
  await page.getByRole('heading', { name: 'Draughts, International' }).waitFor();
  await expectMessage(page, 'Club bot moves from 33 to 28. Your turn.');
  await expectText(
    page.getByRole('region', { name: 'Moves' }),
    /Club bot\s+Black\s+1\s+31-27\s+19-23\s+2\s+33-28/,
  );

  await page.getByRole('link', { name: 'Script' }).click();
  await page.getByText('2 commands, 1 refused').waitFor();
  expect(await page.getByRole('combobox').inputValue()).toBe('Scrabble');
  expect(await page.getByRole('textbox').inputValue()).toBe(
    '# Two words\nput horizontal 7 5 BOARD\nput horizontal 1 1 LOST\n',
  );

  await page.getByRole('link', { name: 'Robot' }).click();
  expect(await page.getByRole('spinbutton', { name: 'Target' }).inputValue()).toBe('22');
  expect(await squaresWith(page, 'blue robot')).toEqual(['row 0 column 2']);
  expect(await squaresWith(page, 'red stalker')).toEqual(['row 2 column 1']);

  await button(page, 'Next round').click();
  await expectMessage(page, /^Round 1. The Robot moves to \(1,2\).* Stalker moves to \(1,1\)/);
  expect(await squaresWith(page, 'worth -3')).toEqual(['row 2 column 0']);

  const keys = await page.evaluate(() => Object.keys(localStorage));
  expect(keys.filter((key) => key.includes('set-aside'))).toEqual([]);
});
