import type { Page } from 'playwright-core';
import { expect } from 'vitest';
import { button, clickSquares, expectMessage, expectText, square } from './support/board.js';
import { test } from './support/fixtures.js';
import { result, sheet, startGame } from './support/play.js';

const DESKTOP = { reducedMotion: 'reduce' } as const;
const PHONE = { ...DESKTOP, viewport: { width: 380, height: 760 }, hasTouch: true };
const PERSON = 'A person';
const BOT = 'Beginner bot';

async function start(page: Page, game: string, seats: Record<string, string>) {
  await page.goto('/');
  await startGame(page, game, seats);
  await page.getByRole('heading', { name: game }).waitFor();
  return page;
}

test('Reversi is tapped to its end, by the shortest game', async ({ newPage }) => {
  const page = await start(await newPage(PHONE), 'Reversi', { White: PERSON });
  await square(page, 'a1').tap();
  await expectMessage(page, "A disc on a1 would outflank none of White's.");
  // No square is next to the one before, so no tap is taken for half of a double tap.
  for (const name of 'e6 f4 e3 f6 g5 d6 e7 f5 c5'.split(' ')) await square(page, name).tap();
  await expectText(result(page), 'Black wins by 13 to 0.');
});

test('Hex has a swap', async ({ newPage }) => {
  const page = await start(await newPage(DESKTOP), 'Hex', { Blue: PERSON });
  await clickSquares(page, 'c1');
  await button(page, 'Swap').click();
  await square(page, 'a3, blue stone').waitFor();
});

test('a mill and the man that it takes are one turn of Morris', async ({ newPage }) => {
  const page = await start(await newPage(DESKTOP), "Nine Men's Morris", { Black: PERSON });
  await clickSquares(page, 'a7', 'a1', 'd7', 'd1', 'g7', 'a1');
  await expectText(sheet(page), /3\s+g7 xa1/);
});

test('backgammon is played a checker at a time, and listed with its roll', async ({ newPage }) => {
  const page = await start(await newPage(DESKTOP), 'Backgammon', { Black: PERSON });
  const dice = await page.evaluate<number[]>(
    'document.querySelector("grid-board").scene.dice.map(({ value }) => value)',
  );
  // Whoever starts and whatever they throw, these points are open.
  const [high, low] = [13 - Math.max(...dice), 8 - Math.min(...dice)];
  await clickSquares(page, '13', `${high}`, '8', `${low}`);
  await button(page, 'End turn').click();
  await expectText(sheet(page), new RegExp(`${dice.join('-')}: 13/${high} 8/${low}\\s*$`));
});

test('Battleship tells what a shot did, and a hint does not', async ({ newPage }) => {
  const page = await start(await newPage(DESKTOP), 'Battleship', { Blue: BOT });
  const cell = (sea: string, name: string) =>
    page
      .getByRole('grid', { name: sea })
      .getByRole('gridcell', { name: new RegExp(`^${name}\\b`) });
  for (const [index, ship] of ['A1 A5', 'C1 C4', 'E1 E3', 'G1 G3', 'I1 I2'].entries()) {
    for (const end of ship.split(' ')) await cell('Your sea', end).click();
    await expect
      .poll(() =>
        page
          .getByRole('gridcell', {
            name: /^.1, .*(carrier|battleship|cruiser|submarine|destroyer)/,
          })
          .count(),
      )
      .toBe(index + 1);
  }
  await page.getByRole('gridcell', { name: 'J10, legal' }).click();
  await expectMessage(page, /^Red fires at J10 and (hits|misses)\. Beginner bot fires/);
  await button(page, 'Hint').click();
  await expectText(page.locator('.hint'), /^Hint: [A-J]\d+\.$/);
  expect(await page.getByRole('gridcell', { name: /suggested .*(hit|miss)/ }).count()).toBe(0);
  // Review would show the bot's ships.
  expect(await button(page, 'Review').isDisabled()).toBe(true);
});

test('whist at a shared screen shows one hand at a time, and a row for each trick', async ({
  newPage,
}) => {
  const page = await start(await newPage(DESKTOP), 'Whist', {
    West: PERSON,
    North: PERSON,
    East: PERSON,
  });
  const playable = page.getByRole('button', { name: 'can be played' });
  const faceUp = page.locator('[part=hand] [aria-label*=" of "]');
  const show = button(page, 'Show my cards');
  for (let cards = 0; cards < 5; cards++) {
    await show.or(playable.first()).waitFor();
    // Behind the curtain, only the dealer's trump is in sight.
    if (cards < 3) expect(await faceUp.count()).toBe(1);
    if (await show.isVisible()) await show.click();
    await playable.last().click();
    await expect.poll(() => sheet(page).locator('summary').count()).toBe(cards + 1);
  }
  expect(await sheet(page).locator('tbody tr').count()).toBe(2);
});
