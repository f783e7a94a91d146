import { expect } from 'vitest';
import {
  clickSquares,
  expectMessage,
  expectText,
  spoken,
  square,
  squaresWith,
} from './support/board.js';
import { test } from './support/fixtures.js';
import { resume } from './support/playground.js';

const cell = (row: number, col: number) => ({ row, col });
const scenario = {
  board: [
    [1, 5, 2],
    [4, 7, 0],
    [3, 0, 6],
  ],
  moves: [cell(0, 1), cell(0, 2), cell(2, 0)],
  route: [cell(2, 2), cell(0, 2), cell(1, 0)],
  robot: cell(0, 0),
  stalker: cell(1, 1),
  target: 30,
};

test('Play shows the rules, the list and the coming steps, and the Stalker explains itself', async ({
  page,
}) => {
  await resume(page, { game: 'eenvg', settings: { scenario } });
  await page.getByText('the game ends with a score of 0').waitFor();
  expect(await squaresWith(page, 'off the list')).toHaveLength(6);
  expect(await page.locator('.links .head').count()).toBe(3);
  expect(await spoken(page, 'row 1 column 1')).toContain("Stalker's next step to row 2 column 2");

  await clickSquares(page, 'row 1 column 1');
  await expectMessage(page, 'The Stalker moves by itself, and its next step is to (2,2).');
  expect(await square(page, 'row 1 column 1').getAttribute('aria-selected')).toBe('false');
});

test("Play reports the Stalker's move, the treasure that it took, and what a catch costs", async ({
  page,
}) => {
  await resume(page, { game: 'eenvg', settings: { scenario } });
  await clickSquares(page, 'row 0 column 1');
  await expectMessage(page, 'The Stalker moves to (2,2) and destroys the 7 on (1,1).');
  expect(await spoken(page, 'row 0 column 1')).toContain('off the list');
  await clickSquares(page, 'row 0 column 2');
  await expectText(page.locator('.details'), /A catch scores 0, in place of \w+ 8\./);
});
