import { expect } from 'vitest';
import { chess } from '../../src/games/chess/index.js';
import { Match } from '../../src/index.js';
import {
  button,
  centreOf,
  clickSquares,
  expectMessage,
  expectText,
  pressKeys,
  spoken,
} from './support/board.js';
import { test } from './support/fixtures.js';
import { result, sheet, startGame } from './support/play.js';
import { resume } from './support/playground.js';

function linesOfFirstWord(element: Element): number {
  const name = [...element.childNodes].find((node) => node instanceof Text)!;
  const word = new Range();
  word.setStart(name, 0);
  word.setEnd(name, name.data.indexOf(' '));
  return word.getClientRects().length;
}

test('a promotion opens a chooser, which can be left and works by keyboard', async ({ page }) => {
  const game = chess({ position: '7k/P6p/8/8/8/8/8/K7 w - - 0 1' });
  await resume(page, JSON.parse(new Match(game).save()));
  await clickSquares(page, 'a7', 'a8');
  await button(page, 'Cancel').click();
  expect(await spoken(page, 'a7')).toContain('white pawn');

  await clickSquares(page, 'a7', 'a8');
  await button(page, 'Knight').press('Enter');
  await expectText(sheet(page), 'a8=N');
  expect(await page.locator('[role=gridcell]:focus').getAttribute('aria-label')).toContain(
    'knight',
  );
});

test('a pinned piece that tries to take is told of the pin', async ({ page }) => {
  const game = chess({ position: '4k3/8/2n5/1B6/3P4/8/8/4K3 b - - 0 1' });
  await resume(page, JSON.parse(new Match(game).save()));
  await clickSquares(page, 'c6', 'd4');
  await expectMessage(page, 'The knight on c6 is pinned to the king by the bishop on b5.');
});

test('a double tap on Pass passes once, and two passes lead to a count', async ({ newPage }) => {
  const page = await newPage({ hasTouch: true });
  await page.goto('/');
  await startGame(page, 'Go', { White: 'A person' });
  await clickSquares(page, 'E5', 'C3');
  // With time held still, the taps are a double tap however slow the machine is.
  await page.clock.install({ time: 0 });
  await page.clock.pauseAt(600_000);
  const { x, y } = await centreOf(button(page, 'Pass'));
  await page.touchscreen.tap(x, y);
  await page.touchscreen.tap(x, y);
  await page.clock.resume();
  await expectMessage(page, /White to move\.$/);

  await button(page, 'Pass').tap();
  await button(page, /^Accept/).tap();
  await button(page, /^Accept/).tap();
  await expectText(result(page), /^White won[^]*Komi[^]*Total/);
});

test('three play with a die, rolled from the keyboard', async ({ page }) => {
  await page.goto('/');
  await startGame(page, 'Chutes and Ladders', { Players: '3' });
  await page.locator('[role=gridcell]:focus').waitFor();
  await pressKeys(page, 'Enter');
  await expectMessage(
    page,
    /^Red rolls a [^.]*\. Casual bot 1 rolls [^.]*\. Casual bot 2 rolls [^.]*\. Your turn\.$/,
  );
  await expectText(sheet(page), /Red\s+Casual bot 1\s+Casual bot 2\s+1(\s+roll [1-6]){3}/);
  const rolled = (await sheet(page).innerText()).trim().at(-1);
  await page.getByRole('img', { name: `Rolled ${rolled}` }).waitFor();
});

test('the notice of a replaced game leaves the new board clear', async ({ newPage }) => {
  const page = await newPage({ viewport: { width: 740, height: 380 } });
  await resume(page, { game: 'chess', moves: ['e4'], extra: { level: 'casual', side: 1 } });
  await clickSquares(page, 'e7', 'e5');
  await startGame(page, 'Go', { Rules: 'Japanese' });
  await page.getByRole('heading', { name: 'Go, Japanese rules' }).waitFor();
  const board = (await page.getByRole('grid').boundingBox())!;
  const notice = (await page.locator('.notice').boundingBox())!;
  expect(notice.x).toBeGreaterThan(board.x + board.width);
});

test('at the count, a name in a narrow panel is not broken', async ({ newPage }) => {
  const page = await newPage({ viewport: { width: 740, height: 380 } });
  await resume(page, { game: 'go', moves: ['pass', 'pass'], extra: { level: 'casual', side: 0 } });
  const name = page.getByRole('group', { name: 'Casual bot' }).getByText('Casual bot');
  expect(await name.evaluate(linesOfFirstWord)).toBe(1);
});

test('with many seats, the sheet breaks no word of a name', async ({ newPage }) => {
  const page = await newPage({ viewport: { width: 740, height: 380 } });
  const extra = { level: 'casual', side: 0 };
  await resume(page, { game: 'chutes-and-ladders', settings: { players: 4 }, extra });
  const heading = sheet(page).getByRole('columnheader', { name: 'Casual bot 2' });
  expect(await heading.evaluate(linesOfFirstWord)).toBe(1);
});
