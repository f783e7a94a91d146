import type { Page } from 'playwright-core';
import { expect } from 'vitest';
import { crossword } from '../../src/games/crossword/index.js';
import { Match } from '../../src/index.js';
import { loadLexicon } from '../../src/node/index.js';
import {
  button,
  clickSquares,
  drag,
  expectInSight,
  expectMessage,
  expectText,
  pressKeys,
  square,
  squaresWith,
} from './support/board.js';
import { test } from './support/fixtures.js';
import { result, sheet, startGame } from './support/play.js';
import { downloadBy, resume } from './support/playground.js';
import { BLANK_POSITION } from './support/site.js';

const ALONE = { extra: { level: 'casual', side: 0 } };
const rack = async (page: Page) =>
  (await page.locator('.rack text.letter').allTextContents()).join('');
const openAt = (page: Page, position: string, more = {}) =>
  resume(page, { game: 'crossword', settings: { players: 2, position }, ...more });

test('a typed blank, an exchange that stays secret, a pass and a dated download', async ({
  page,
}) => {
  await openAt(page, BLANK_POSITION);
  await button(page, 'Show my tiles').click();
  await clickSquares(page, 'D8');
  await pressKeys(page, 'j o k e s Enter');
  await button(page, 'Show my tiles').click();
  await button(page, 'Exchange…').click();
  await page.getByRole('dialog').getByRole('button', { name: 'U,' }).click();
  await button(page, 'Exchange these').click();
  await button(page, 'Show my tiles').click();
  await button(page, 'Pass').click();
  await button(page, 'Yes, pass').click();
  await expectText(sheet(page), /8D JOKEs \+46\s+(Exchanges )?1 tile\.?\s+2\s+Pass/);
  await page.locator('[role=gridcell]:focus').waitFor();

  await sheet(page).getByText('8D JOKEs').click();
  await expectText(sheet(page), /Player 1: Scores 46/);
  await button(page, 'Show my tiles').click();
  await button(page, 'Resign').click();
  await button(page, 'Player 2 resigns').click();
  const { text } = await downloadBy(page, 'Download GCG');
  expect(text).toMatch(/8D JOKEs \+46 46\n.* -U \+0 0\n/);
  expect(text).toMatch(/\d{4}-\d\d-\d\d/);
});

test('nothing on a shared screen leads to the rack of another', async ({ newPage }) => {
  const page = await newPage({ hasTouch: true, viewport: { width: 380, height: 800 } });
  await openAt(page, BLANK_POSITION);
  expect(await button(page, 'Hint').isDisabled()).toBe(true);
  expect(await button(page, /Exchange|Pass/).count()).toBe(0);

  await button(page, 'Show my tiles').tap();
  await button(page, 'Pass').tap();
  // The second tap is aimed at the worst place that it could land.
  await button(page, 'Yes, pass').evaluate(async (pass) => {
    const board = document.querySelector('grid-board')!;
    pass.dispatchEvent(new MouseEvent('click', { detail: 1 }));
    await new Promise((resolve) => setTimeout(resolve));
    board.shadowRoot!.querySelector<HTMLElement>('.actions button')!.click();
  });
  await expectMessage(page, 'Player 2 to move');
  expect(await rack(page)).toBe('');
  expect(await button(page, 'Undo').isEnabled()).toBe(true);

  await button(page, 'Show my tiles').tap();
  expect(await rack(page)).toBe('AAEEIIU');
  for (const name of ['Undo', 'Review', 'Download GCG']) {
    expect(await button(page, name).isDisabled()).toBe(true);
  }
});

test('the final score is explained', async ({ page }) => {
  await openAt(page, BLANK_POSITION);
  await page.evaluate(async () => {
    const board = document.querySelector('grid-board')!;
    while (!board.readonly) {
      board.dispatchEvent(new CustomEvent('grid-button', { detail: { text: '-' } }));
      await new Promise((resolve) => setTimeout(resolve));
    }
  });
  await expectText(result(page), /−20\s+\??EJKORV\??\s+−7\s+AAEEIIU\s+Total\s+−20\s+−7/);
});

test('a phony that the bot challenges off is still told of after its play', async ({ page }) => {
  const settings = { players: 2, position: BLANK_POSITION, challenge: 'double' };
  await resume(page, { game: 'crossword', settings, ...ALONE });
  await clickSquares(page, 'H8');
  await pressKeys(page, 'J K V Enter');
  await expectMessage(
    page,
    /^Casual bot challenges\. JKV is not in the lexicon\. Player 1 takes the play back and loses its 34 points\. Casual bot.* Your turn\.$/,
  );
});

test('a hint to exchange is in words, and in sight on a phone', async ({ newPage }) => {
  const page = await newPage({ viewport: { width: 380, height: 700 } });
  await openAt(page, BLANK_POSITION.replace('?EJKORV', 'UUUVVWW'), ALONE);
  await button(page, 'Hint').click();
  await expectText(page.locator('.hint'), /^Hint: Exchange [UVW]+\.$/);
  await expectInSight(page.locator('.hint'));
});

test('a short bag offers no exchange', async ({ page }) => {
  const game = crossword({ lexicon: loadLexicon() });
  const match = new Match(game, { seed: 1 });
  while (match.state.bag.length >= 7) match.play(game.plays(match.state, 1)[0]!);
  await resume(page, JSON.parse(match.save()));
  await button(page, 'Show my tiles').click();
  await button(page, 'Pass').waitFor();
  expect(await button(page, 'Exchange…').count()).toBe(0);
});

test('a hint stays up while it is followed', async ({ page }) => {
  await openAt(page, BLANK_POSITION, ALONE);
  await button(page, 'Hint').click();
  const hint = await page.getByText(/^Hint: /).innerText();
  const suggested = await squaresWith(page, 'suggested');
  await drag(page, button(page, /^J,/), square(page, suggested[0]!));
  expect(await squaresWith(page, 'not yet played')).toEqual([suggested[0]]);
  expect(await squaresWith(page, 'suggested')).toEqual(suggested);
  expect(await page.getByText(/^Hint: /).innerText()).toBe(hint);
});

test('the cursor starts on the centre, and typing is mentioned', async ({ page }) => {
  await page.goto('/');
  await clickSquares(page, '11');
  await startGame(page, 'Crossword');
  await page.getByText('pick a square and type').waitFor();
  expect(await page.locator('[role=gridcell]:focus').getAttribute('aria-label')).toMatch(/^H8/);
});

test('a letter that is not held is refused in sight', async ({ page }) => {
  await openAt(page, BLANK_POSITION, ALONE);
  await clickSquares(page, 'H8');
  await pressKeys(page, 'z q');
  await expectMessage(page, 'You have no Q.');
});

test('a rack is put in order by drag and by keyboard, and stays so', async ({ page }) => {
  await openAt(page, BLANK_POSITION, ALONE);
  await drag(page, button(page, /^V,/), button(page, /^E,/));
  await button(page, /^R,/).press('ArrowLeft');
  await expect.poll(() => rack(page)).toBe('VEJKRO');
  await clickSquares(page, 'H8');
  await pressKeys(page, 'j o Enter');
  await expectMessage(page, /^Casual bot.* Your turn\.$/);
  expect(await rack(page)).toMatch(/^VEKR/);
});
