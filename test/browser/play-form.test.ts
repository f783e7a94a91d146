import type { Page } from 'playwright-core';
import { expect } from 'vitest';
import { button, centreOf, clickSquares, expectMessage, expectText } from './support/board.js';
import { test } from './support/fixtures.js';
import { result, sheet, startGame } from './support/play.js';
import { resume } from './support/playground.js';

const PHONE = { hasTouch: true, isMobile: true, viewport: { width: 380, height: 700 } };
const TWO_PEOPLE = { White: 'A person', Black: 'A person' };
const AT_MOVE_20 = '4k3/8/8/8/8/8/4P3/4K3 b - - 0 20';

const stored = (page: Page) =>
  page.evaluate(() => JSON.parse(JSON.parse(localStorage.getItem('gridwright.play')!).data));

test('after a reload, the form has what was typed and not what followed from it', async ({
  page,
}) => {
  await page.goto('/');
  await startGame(page, 'Go', { Black: 'A person', White: 'A person' });
  await page.getByRole('grid', { name: /^Go/ }).waitFor();
  await page.reload();
  await page.getByRole('combobox', { name: 'Handicap' }).selectOption('4');
  expect(await page.getByLabel('Komi').inputValue()).toBe('');
  await button(page, 'Start game').click();
  await expect.poll(async () => (await stored(page)).settings).toMatchObject({ komi: 0.5 });
});

test('a corrected position starts at the first click, and is in sight after a reload', async ({
  page,
}) => {
  const position = page.getByRole('textbox', { name: 'Position' });
  await page.goto('/');
  await page.getByRole('radio', { name: 'Chess', exact: true }).check();
  await page.getByText('More options').click();
  await position.fill('4k3/8/8');
  await position.blur();
  await page.locator('.source .fault').waitFor();
  await position.fill(AT_MOVE_20);
  await button(page, 'Start game').scrollIntoViewIfNeeded();
  const { x, y } = await centreOf(button(page, 'Start game'));
  await page.mouse.click(x, y + 12, { delay: 150 });
  await page.getByRole('grid', { name: /^Chess/ }).waitFor();

  await page.reload();
  await position.waitFor({ state: 'visible' });
  expect(await position.inputValue()).toBe(AT_MOVE_20);
});

test('at a shared screen, a resignation and an offer name their player', async ({ newPage }) => {
  const page = await newPage(PHONE);
  await page.goto('/');
  await startGame(page, 'Chess', TWO_PEOPLE);
  await clickSquares(page, 'e2', 'e4');
  await button(page, 'Offer a draw').tap();
  await button(page, 'White offers a draw').tap();
  await expectText(page.getByRole('group', { name: 'Offer' }), 'White offers a draw.');
  await button(page, 'Decline').tap();
  await button(page, 'Resign').tap();
  await button(page, 'White resigns').tap();
  await expectText(result(page), 'Black won');
});

test('the clock waits while another view is open', async ({ page }) => {
  await page.clock.install();
  await page.goto('/');
  await startGame(page, 'Chess', { ...TWO_PEOPLE, Clock: '1 min' });
  await clickSquares(page, 'e2', 'e4', 'e7', 'e5');
  await page.getByRole('link', { name: 'Review' }).click();
  await page.locator('play-view').waitFor({ state: 'hidden' });
  await page.clock.fastForward(120_000);
  await page.getByRole('link', { name: 'Play' }).click();
  await clickSquares(page, 'g1', 'f3');
  await expectText(sheet(page), 'Nf3');
  await page.clock.fastForward(120_000);
  await expectText(result(page), 'White won');
});

test("the sheet takes the position's move number, and is one tab stop", async ({ page }) => {
  const moves = ['Kd7', 'e4', 'Kd6'];
  await resume(page, { game: 'chess', settings: { position: AT_MOVE_20 }, moves });
  expect(await sheet(page).getByRole('rowheader').allInnerTexts()).toEqual(['20', '21']);
  const focused = () => page.evaluate(() => document.activeElement!.textContent.trim());
  await sheet(page).focus();
  await page.keyboard.press('ArrowUp');
  await page.keyboard.press('ArrowUp');
  expect(await focused()).toBe('e4');
  await page.keyboard.press('Tab');
  expect(await focused()).toBe('Offer a draw');
});

test('Hint names the only legal move', async ({ page }) => {
  await resume(page, {
    game: 'draughts',
    settings: { variant: 'english' },
    moves: ['11-15', '22-18'],
  });
  await button(page, 'Hint').click();
  await expectText(page.locator('.hint'), '15x22');
});

test('on a phone a notice leaves the board, its message and its buttons clear', async ({
  newPage,
}) => {
  const page = await newPage(PHONE);
  await resume(page, { game: 'draughts', settings: { variant: 'english' }, moves: ['11-15'] });
  await startGame(page, 'Chess', TWO_PEOPLE);
  await expectMessage(page, 'White to move');
  const notice = (await page.locator('.notice').boundingBox())!;
  const board = (await page.getByRole('grid').boundingBox())!;
  expect(notice.y + notice.height).toBeLessThanOrEqual(board.y);
});

test('a dropped save that is broken is named', async ({ page }) => {
  await page.goto('/');
  await page.getByRole('grid').waitFor();
  await page.evaluate(() => {
    const dataTransfer = new DataTransfer();
    dataTransfer.items.add(new File(['{"format":'], 'game.json'));
    window.dispatchEvent(new DragEvent('drop', { dataTransfer }));
  });
  await expectText(page.locator('.notice'), /^game\.json:/);
});
