import { expect } from 'vitest';
import { button, clickSquares, expectMessage, expectText, spoken } from './support/board.js';
import { test } from './support/fixtures.js';
import { result, sheet } from './support/play.js';
import { resume } from './support/playground.js';

const PHONE = { reducedMotion: 'reduce', viewport: { width: 380, height: 760 } } as const;

test("Go's count proposes the dead stones, and says who changed them", async ({ newPage }) => {
  const page = await newPage(PHONE);
  const position = 'black D1 D2 D3 D4 D5 D6 D7; white E1 E2 E3 E4 E5 E6 E7 B4';
  const settings = { size: 7, komi: 0.5, handicap: 0, rules: 'japanese', position };
  await resume(page, { version: 2, game: 'go', settings, moves: ['pass', 'pass'] });
  await page
    .getByText(/the white stone at B4 looks dead/)
    .first()
    .waitFor();
  expect(await spoken(page, 'B4')).toContain('dead');
  await button(page, 'Accept the count').click();
  await clickSquares(page, 'B4');
  await button(page, 'Accept the count').click();
  await page
    .getByText(/White marked the white stone at B4 as alive/)
    .first()
    .waitFor();
  await button(page, 'Play on').click();
  await clickSquares(page, 'A4', 'B5', 'A5', 'G1', 'B6', 'G2', 'C5', 'G3', 'C4', 'G4', 'B3');
  for (const label of ['Pass', 'Pass', 'Accept the count', 'Accept the count']) {
    await button(page, label).click();
  }
  await expectText(result(page), /Black wins by 7\.5 points/);
});

test('in Chess960 the king castles onto its rook, and a mated king is marked', async ({
  newPage,
}) => {
  const page = await newPage(PHONE);
  const position = '4rkr1/4p1p1/8/8/8/8/8/6KR w H - 0 20';
  await resume(page, { version: 2, game: 'chess', settings: { variant: 'chess960', position } });
  await clickSquares(page, 'g1', 'h1');
  await expectMessage(page, /checkmate/i);
  expect(await spoken(page, 'f8')).toContain('checkmated');
  await expectText(sheet(page), /20\.?\s*O-O#/);
});
