import type { Page } from 'playwright-core';
import { expect } from 'vitest';
import {
  button,
  clickSquares,
  expectMessage,
  expectText,
  spoken,
  squaresWith,
} from './support/board.js';
import { test } from './support/fixtures.js';
import { chooseFiles } from './support/playground.js';

/** The 9 lures the greedy Robot into the Stalker, while 4 and then 6 win. */
const FILES = {
  'BOARD.DAT': '0 4 6\n0 0 0\n9 0 0\n',
  'moves.dat': '0 1\n0 2\n2 0\n',
  'smoves.dat': '',
  'robot.dat': '0 0',
  'stalker.dat': '2 0',
  'primary.input': '10',
};

const robots = (page: Page) => page.getByRole('group', { name: 'Robot to follow' });

async function openScenario(page: Page): Promise<void> {
  await page.goto('/#robot');
  await chooseFiles(page, FILES);
  await expectText(robots(page), /target after 2 rounds\. Score:\s10\. No win is shorter/);
}

test('plays the six files with both Robots, and compares them', async ({ page }) => {
  await openScenario(page);
  await button(page, 'Next round').click();
  await expectMessage(page, 'Round 1. The Robot ran into the Stalker on (2,0).');

  await page.getByRole('radio', { name: 'Optimal' }).check();
  await button(page, 'Auto-play').click();
  await expectMessage(page, 'Round 2. The Robot reached her target of 10.');
  expect(await page.locator('.marks .dashed .head').count()).toBe(1);
  expect(await page.locator('.marks .head').count()).toBe(3);
  const plot = page.getByRole('img', { name: 'Score after each round' });
  expect(await plot.getAttribute('aria-label')).toMatch(/greedy: 0, 9; optimal: 0, [46], 10\./);
});

test('an edited cell changes the game, and a reload keeps it', async ({ page }) => {
  await openScenario(page);
  await clickSquares(page, 'row 0 column 1');
  await page.getByLabel('Worth at the start').fill('12');
  await page.keyboard.press('Enter');
  await expectText(robots(page), /Greedy\s+Reaches the target after 1 round\. Score:\s12/);
  await page.reload();
  expect(await spoken(page, 'row 0 column 1')).toBe('row 0 column 1, worth 12');

  await page.getByLabel('Size').fill('7');
  await button(page, 'Generate').click();
  await expect.poll(() => page.getByRole('gridcell').count()).toBe(49);
});

test('a broken file or edit is refused, and the scenario stays', async ({ page }) => {
  await openScenario(page);
  await chooseFiles(page, { ...FILES, 'moves.dat': '0 1\n5 5\n' });
  await expectText(page.getByRole('alert'), 'moves.dat:2: (5,5) is off the board');
  await clickSquares(page, 'row 2 column 0');
  await button(page, 'Robot here').click();
  await expectText(page.getByRole('alert'), '(2,0)');
  await page.getByLabel('Size').fill('41');
  await button(page, 'Generate').click();
  await expectText(page.getByRole('alert'), 'More than 40 rows');
  expect(await squaresWith(page, 'blue robot')).toEqual(['row 0 column 0']);
  expect(await page.getByRole('gridcell').count()).toBe(9);
});
