/** Budgets for what a page downloads from dist/browser, in gzipped bytes. */
import { readdirSync, statSync } from 'node:fs';
import { expect, test } from 'vitest';
import { downloadSize, withEngine } from '../bench/download-size.js';

test.each([
  [['grid-board'], 29_000],
  [['grid-board', 'draughts-rules'], 47_000],
  [['grid-board', 'online'], 54_500],
  [['element', 'draughts-rules'], 72_500],
  [['element', 'draughts'], 88_500],
  [withEngine('english'), 420_000],
  [withEngine('russian'), 270_000],
  [withEngine('international'), 485_000],
])('a page with %j stays within %d bytes', (modules, budget) => {
  expect(downloadSize(...modules)).toBeLessThanOrEqual(budget);
});

test('each trained bot that ships is a few hundred kB at most', () => {
  const sizes = readdirSync('dist/games', { recursive: true, encoding: 'utf8' })
    .filter((file) => file.endsWith('.bot'))
    .map((file) => statSync(`dist/games/${file}`).size);
  expect(sizes.length).toBeGreaterThan(0);
  expect(Math.max(...sizes)).toBeLessThanOrEqual(500_000);
});
