import { expect } from 'vitest';
import { square } from './support/board.js';
import { test } from './support/fixtures.js';
import { startGame } from './support/play.js';

test('a trained bot answers, and only its own weights are fetched', async ({ newPage }) => {
  const page = await newPage({ reducedMotion: 'reduce' });
  const fetched: string[] = [];
  page.context().on('request', (request) => fetched.push(request.url()));
  const weights = () => fetched.filter((url) => url.endsWith('.bot'));
  await page.goto('/');
  await page.getByText('Reversi').first().waitFor();
  expect(weights()).toEqual([]);

  await startGame(page, 'Reversi', { White: 'Advanced bot' });
  await square(page, 'd3').click();
  await page.getByLabel(/^(c3|c5|e3), white/).waitFor();
  expect(weights()).toEqual([expect.stringContaining('reversi')]);
});
