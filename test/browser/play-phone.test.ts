import type { Locator, Page } from 'playwright-core';
import { expect } from 'vitest';
import {
  centreOf,
  clickSquares,
  expectInSight,
  expectMessage,
  square,
  squaresWith,
} from './support/board.js';
import { test } from './support/fixtures.js';
import { resume } from './support/playground.js';

const PHONE = { hasTouch: true, isMobile: true, viewport: { width: 380, height: 600 } };
const ENGLISH = { game: 'draughts', settings: { variant: 'english' } };

async function swipe(page: Page, from: Locator, down: number): Promise<void> {
  const screen = await page.context().newCDPSession(page);
  const { x, y } = await centreOf(from);
  await screen.send('Input.dispatchTouchEvent', { type: 'touchStart', touchPoints: [{ x, y }] });
  for (const share of [0.25, 0.5, 0.75, 1]) {
    const touchPoints = [{ x, y: y + down * share }];
    await screen.send('Input.dispatchTouchEvent', { type: 'touchMove', touchPoints });
  }
  await screen.send('Input.dispatchTouchEvent', { type: 'touchEnd', touchPoints: [] });
}

test.for([7, 14, 17])('a tap that drifts %d px picks the piece', async (drift, { newPage }) => {
  const page = await newPage({ ...PHONE, viewport: { width: 380, height: 800 } });
  await resume(page, ENGLISH);
  await swipe(page, square(page, '11'), drift);
  await expect.poll(() => squaresWith(page, 'legal destination')).toEqual(['16', '15']);
});

test('a swipe from a piece that cannot move scrolls the page', async ({ newPage }) => {
  const page = await newPage(PHONE);
  await resume(page, ENGLISH);
  await swipe(page, square(page, '2'), -160);
  await expect.poll(() => page.evaluate(() => scrollY)).toBeGreaterThan(0);
  await expectMessage(page, /^Black to move\.$/);
});

test.for([
  { width: 380, height: 600 },
  { width: 740, height: 380 },
  { width: 1366, height: 650 },
])('at $width × $height the board and a refusal are in sight', async (viewport, { newPage }) => {
  const page = await newPage({ viewport });
  await resume(page, { ...ENGLISH, moves: ['11-15', '22-18'] });
  await clickSquares(page, '9', '13');
  await expectMessage(page, 'must capture');
  await expectInSight(page.getByRole('grid'));
  await expectInSight(page.getByRole('status'));
});

test("pieces do not cover International's square numbers", async ({ newPage }) => {
  const page = await newPage(PHONE);
  await resume(page, { game: 'draughts', settings: { variant: 'international' } });
  const onTop = await square(page, '48').evaluate((cell) => {
    cell.querySelector('svg')!.style.pointerEvents = 'all';
    cell.querySelector<HTMLElement>('.label')!.style.pointerEvents = 'all';
    const { right, bottom } = cell.querySelector('.label')!.getBoundingClientRect();
    const shadow = document.querySelector('grid-board')!.shadowRoot!;
    return shadow.elementFromPoint(right - 3, bottom - 3)?.textContent;
  });
  expect(onTop).toBe('48');
});
