import { unzipSync } from 'fflate';
import type { Page } from 'playwright-core';
import { expect } from 'vitest';
import {
  button,
  clickSquares,
  expectInSight,
  expectMessage,
  expectText,
  spoken,
  square,
  squaresWith,
} from './support/board.js';
import { folderWith, runIn } from './support/command.js';
import { test } from './support/fixtures.js';
import { chooseFiles, downloadBy } from './support/playground.js';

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
  await expectMessage(
    page,
    'Round 1. The Robot moves to (2,0), worth 9. The Robot ran into the Stalker',
  );

  await page.getByRole('radio', { name: 'Optimal' }).check();
  await button(page, 'Auto-play').click();
  await expectMessage(page, /^Round 2\. .* The Robot reached her target of 10/);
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
  expect(await spoken(page, 'row 0 column 1')).toMatch(/^row 0 column 1, worth 12/);

  await page.getByLabel('Size').fill('7');
  await button(page, 'Generate').click();
  await expect.poll(() => page.getByRole('gridcell').count()).toBe(49);
});

test('a broken file or edit is refused, and the scenario stays', async ({ page }) => {
  await openScenario(page);
  await chooseFiles(page, { ...FILES, 'moves.dat': '0 1\n5 5\n' });
  await expectText(page.getByRole('alert'), 'moves.dat:2: (5,5) is off the board');
  await chooseFiles(page, { 'scenario.zip': 'not a ZIP file' });
  await expectText(page.getByRole('alert'), 'scenario.zip: Cannot be read');
  await chooseFiles(page, { 'notes.txt': 'hello' });
  await expectText(page.getByRole('alert'), 'None of that is part of a scenario');
  await clickSquares(page, 'row 2 column 0');
  await button(page, 'Robot here').click();
  await expectText(page.getByRole('alert'), '(2,0)');
  await page.getByLabel('Size').fill('41');
  await button(page, 'Generate').click();
  await expectText(page.getByRole('alert'), 'More than 40 rows');
  expect(await squaresWith(page, 'blue robot')).toEqual(['row 0 column 0']);
  expect(await page.getByRole('gridcell').count()).toBe(9);
});

test('the list and the route are shown, and can be edited', async ({ page }) => {
  await openScenario(page);
  const [list, route] = [
    page.getByLabel("The Robot's list"),
    page.getByLabel("The Stalker's route:"),
  ];
  expect(await list.inputValue()).toBe('(0,1) (0,2) (2,0)');
  await list.fill('0,2 9,9');
  await list.blur();
  await expectText(page.getByRole('alert'), 'The list was not changed. (9,9) is off the board');
  expect(await list.inputValue()).toBe('0,2 9,9');
  await list.fill('0,2 0,1');
  await list.blur();
  await expectText(robots(page), /Greedy\s+Reaches the target after 2 rounds/);
  expect(await spoken(page, 'row 2 column 0')).toContain('off the list');

  await clickSquares(page, 'row 0 column 2');
  await button(page, 'Add to route').click();
  await expectText(robots(page), /Greedy\s+Is caught after 1 round/);
  expect(await route.inputValue()).toBe('(0,2)');
});

test('a cell that is ticked again goes back to its place, which breaks a tie', async ({ page }) => {
  await openScenario(page);
  await chooseFiles(page, { ...FILES, 'BOARD.DAT': '0 9 6\n0 0 0\n9 0 0\n' });
  await expectText(robots(page), /Greedy\s+Reaches the target after 2 rounds\. Score:\s15/);
  await clickSquares(page, 'row 0 column 1');
  await page.getByLabel('On her list').uncheck();
  await expectText(robots(page), /Greedy\s+Runs into the Stalker/);
  await page.reload();
  await clickSquares(page, 'row 0 column 1');
  await page.getByLabel('On her list').check();
  await expectText(robots(page), /Greedy\s+Reaches the target after 2 rounds\. Score:\s15/);
});

test('a numbered list is warned of, until a clean scenario takes its place', async ({ page }) => {
  await page.goto('/#robot');
  await chooseFiles(page, { ...FILES, 'moves.dat': '1. (0,1)\n2. (0,2)\n' });
  await expectText(page.getByRole('note'), 'moves.dat:1: The entries seem to be numbered from 1');
  expect(await page.getByLabel('Size').inputValue()).toBe('3');
  await chooseFiles(page, FILES);
  await expect.poll(() => page.getByRole('note').count()).toBe(0);
});

test('files may come a few at a time, and one at fault may be opened again', async ({ page }) => {
  const { 'BOARD.DAT': board, 'moves.dat': moves, ...others } = FILES;
  await page.goto('/#robot');
  await chooseFiles(page, { 'board.dat': board, 'moves.dat': '7 7', 'notes.txt': 'hello' });
  await expectText(page.getByRole('note'), 'Still to come: smoves.dat, robot.dat');
  await chooseFiles(page, others);
  await expectText(page.getByRole('alert'), 'moves.dat:1: (7,7) is off the board');
  await chooseFiles(page, { 'moves.dat': moves });
  await expectText(robots(page), /Score:\s10\. No win is shorter/);

  await chooseFiles(page, { 'primary.input': '4' });
  await button(page, 'Keep the rest as shown').click();
  await expect.poll(() => page.getByRole('spinbutton', { name: 'Target' }).inputValue()).toBe('4');
});

test('a dropped folder opens', async ({ page }) => {
  await page.goto('/#robot');
  await page.getByRole('grid').waitFor();
  const browser = await page.context().newCDPSession(page);
  const data = { items: [], files: [folderWith(FILES)], dragOperationsMask: 1 };
  for (const type of ['dragEnter', 'dragOver', 'drop'] as const) {
    await browser.send('Input.dispatchDragEvent', { type, x: 20, y: 800, data });
  }
  await expectText(robots(page), /Score:\s10\. No win is shorter/);
});

test('what Generate replaces can be brought back', async ({ page }) => {
  await openScenario(page);
  await page.getByLabel('Size').fill('6');
  for (let times = 0; times < 2; times++) await button(page, 'Generate').click();
  await page.reload();
  await page.getByText('Recent scenarios').click();
  await page.getByRole('button', { name: '3 × 3, target 10' }).click();
  await expectText(robots(page), /Score:\s10\. No win is shorter/);
});

test('the command line runs the download, and so does the page', async ({ page }) => {
  await openScenario(page);
  const { name, bytes } = await downloadBy(page, 'Download');
  const { stdout } = runIn(unzipSync(bytes), 'eenvg', 'scenario', '--quiet');
  expect(stdout).toBe('The Robot ran into the Stalker on (2,0).\nFinal score: 9, after 1 round.\n');

  await page.getByLabel('Size').fill('6');
  await button(page, 'Generate').click();
  await expect.poll(() => page.getByRole('gridcell').count()).toBe(36);
  await chooseFiles(page, { [name]: bytes });
  await expectText(robots(page), /Score:\s10\. No win is shorter/);
});

test('a number lies over the path that crosses it', async ({ page }) => {
  await openScenario(page);
  await chooseFiles(page, { ...FILES, 'BOARD.DAT': '0 4 6\n7 0 0\n9 0 0\n' });
  await page.getByRole('gridcell', { name: 'worth 7' }).waitFor();
  const { x, y, width, height } = (await square(page, 'row 1 column 0').boundingBox())!;
  const strip = (top: number) =>
    page.screenshot({
      clip: { x: x + width * 0.4, y: y + height * top, width: width * 0.2, height: height * 0.1 },
    });
  const [number, edge] = [await strip(0.45), await strip(0.02)];
  await page.getByLabel("The Stalker's route:").fill('0,0');
  await page.keyboard.press('Tab');
  await page.getByText('route: 1 cell').waitFor();
  expect([number.equals(await strip(0.45)), edge.equals(await strip(0.02))]).toEqual([true, false]);
});

test('on a phone the cell and its form are in sight together', async ({ newPage }) => {
  for (const viewport of [
    { width: 380, height: 600 },
    { width: 740, height: 380 },
  ]) {
    const page = await newPage({ viewport });
    await page.goto('/#robot');
    await clickSquares(page, 'row 4 column 4');
    await expectInSight(page.getByRole('group', { name: 'Cell (4,4)' }));
    await expectInSight(square(page, 'row 4 column 4'));
  }
});
