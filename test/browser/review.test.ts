import type { Page } from 'playwright-core';
import { expect } from 'vitest';
import {
  button,
  clickSquares,
  expectMessage,
  expectText,
  pressKeys,
  spoken,
  squaresWith,
} from './support/board.js';
import { test } from './support/fixtures.js';
import { chooseFiles } from './support/playground.js';

const TWO_GAMES = `[GameType "21"]
1. 11-15 {A common start.} 22-18 2. 9-13 *

[GameType "21"]
[FEN "B:W22,29:B14"]
1. 14-18 22x15 *
`;
const HTML = '<img/src=x/onerror=alert(1)><b>bold</b>';

/** Drops a file of `text`, repeated `times`, on the page. */
async function drop(page: Page, name: string, text: string, times = 1): Promise<void> {
  const dataTransfer = await page.evaluateHandle(
    (file) => {
      const transfer = new DataTransfer();
      transfer.items.add(new File([file.text.repeat(file.times)], file.name));
      return transfer;
    },
    { name, text, times },
  );
  await page.dispatchEvent('main', 'drop', { dataTransfer });
}

test('a dropped record is stepped through to its fault', async ({ page }) => {
  await page.goto('/');
  await drop(page, 'club.pdn', TWO_GAMES);
  await page.getByText('2 games, 1 refused').waitFor();
  await page.getByText('A common start.').waitFor();

  await clickSquares(page, '1');
  await pressKeys(page, 'ArrowRight ArrowRight ArrowLeft');
  await expectMessage(page, /plays 11-15/);
  expect(await squaresWith(page, 'last move')).toEqual(['11', '15']);
  await pressKeys(page, 'ArrowRight ArrowRight');
  await expectMessage(page, 'Black must capture');
  expect(await squaresWith(page, 'at fault')).toContain('18');
  await expectText(page.locator('p.fault'), /^club\.pdn:2:\d+: Black must capture/);
});

test('a blunder is marked, with the best move and the chart', async ({ page }) => {
  await page.goto('/#review');
  await chooseFiles(page, {
    'club.pdn':
      '[GameType "21"]\n1. 11-15 *\n\n[GameType "21"]\n[FEN "B:W22:BK14"]\n1. 14-18 22x15 *\n',
  });
  await page.getByRole('combobox').selectOption({ index: 1 });
  await page.getByText('1 big mistake').waitFor();
  await pressKeys(page, 'ArrowRight');
  await expectMessage(page, /plays 14-18\. 14-(9|10) was better/);
  expect(await page.locator('.marks .head').count()).toBe(1);
  expect(await page.getByRole('img', { name: 'advantage' }).locator('circle').count()).toBe(1);
});

test.for([
  ['A draughts game', '26', 'white man'],
  ['A crossword game', 'F1', 'blank as W'],
] as const)('the sample "%s" replays', async ([title, name, piece], { page }) => {
  await page.goto('/#review');
  await button(page, title).click();
  await page.getByText('1 game, 0 refused').waitFor();
  await button(page, 'Go to the end').click();
  await expect.poll(() => spoken(page, name)).toContain(piece);
});

test.for([
  ['names.pdn', `[GameType "21"]\n[Black "${HTML}"]\n[White "b"]\n1. 11-15 {${HTML}} *\n`],
  [
    'names.gcg',
    `#player1 ${HTML} ${HTML}\n#player2 b b\n>${HTML}: EJKOR 8D JOKER +48 48\n#note ${HTML}\n`,
  ],
] as const)('a name and a comment made of HTML stay text in %s', async ([name, text], { page }) => {
  await page.goto('/#review');
  await chooseFiles(page, { [name]: text });
  await page.getByText('big mistake').waitFor();
  await pressKeys(page, 'ArrowRight');
  await expectText(page.locator('h3'), HTML);
  await expectText(page.locator('.log'), HTML);
  expect(await page.locator('main').locator('img, b').count()).toBe(0);
});

test('a problem with no moves says so, and words are never turned backwards', async ({ page }) => {
  await page.goto('/#review');
  await chooseFiles(page, { 'problem.pdn': '[GameType "21"]\n[FEN "B:W22:B14"]\n*\n' });
  await expectMessage(page, 'This record has a position but no moves.');
  await button(page, 'Flip').click();
  await expect.poll(() => squaresWith(page, 'man')).toEqual(['22', '14']);

  await chooseFiles(page, { 'word.gcg': '#player1 a a\n#player2 b b\n>a: JO 8G JO +18 18\n' });
  await page.getByText('a v b').waitFor();
  await button(page, 'Next move').click();
  await expect.poll(() => squaresWith(page, 'last move')).toEqual(['G8', 'H8']);
  expect(await button(page, 'Flip').count()).toBe(0);
});

test('a wrong or oversized file is named, and both games in progress stay', async ({ page }) => {
  await page.goto('/');
  await clickSquares(page, '9', '13');
  await drop(page, 'club.pdn', TWO_GAMES);
  await page.getByText('2 games, 1 refused').waitFor();

  for (const [text, times, message] of [
    ['Dear all,\n', 1, 'bad.txt: This is not a PDN or GCG record.'],
    ['\u0001\u0002', 9, 'bad.txt:1: This is binary data, not text.'],
    ['x', 64_000_001, 'bad.txt: More than 64,000,000 bytes'],
  ] as const) {
    await drop(page, 'bad.txt', text, times);
    await expectText(page.getByRole('alert'), message);
  }
  await page.getByRole('combobox').selectOption({ index: 1 });
  await expect.poll(() => squaresWith(page, 'man')).toEqual(['14', '22', '29']);
  await page.getByRole('link', { name: 'Play' }).click();
  await expectText(page.getByRole('region', { name: 'Moves' }), '9-13');
});
