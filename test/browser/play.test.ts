import type { Page } from 'playwright-core';
import { expect } from 'vitest';
import { Match } from '../../src/game/match.js';
import { Random } from '../../src/game/random.js';
import { draughts } from '../../src/games/draughts/index.js';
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
import { chooseFiles, delayLexicon, downloadBy, resume, visitWith } from './support/playground.js';
import { BLANK_POSITION, hostSite, PACKAGE } from './support/site.js';

const sheet = (page: Page) => page.getByRole('region', { name: 'Moves' });

async function startGame(page: Page, game: string, choices: Record<string, string> = {}) {
  await page.getByRole('grid').waitFor();
  await page.getByRole('radio', { name: game }).check();
  for (const [name, label] of Object.entries(choices)) {
    await page.getByRole('combobox', { name }).selectOption({ label });
  }
  await button(page, 'Start game').click();
}

test('two people play draughts to its end, and the download replays', async ({ newPage }) => {
  const page = await newPage({ reducedMotion: 'reduce' });
  await page.goto('/');
  await startGame(page, 'Draughts', { Opponent: 'A person' });
  await expectText(sheet(page), /^\s*Move\s+Black\s+White/);

  const game = draughts();
  const [match, random] = [new Match(game), new Random(2)];
  while (!game.outcome(match.state)) {
    const move = random.pick(game.legalMoves(match.state));
    for (const { row, col } of move.path)
      await page.locator(`[data-square="${row},${col}"]`).click();
    match.play(move);
  }
  await expectMessage(page, game.outcome(match.state)!.message);

  const { name, text } = await downloadBy(page, 'Download PDN');
  expect(name).toBe('draughts.pdn');
  await page.getByRole('link', { name: 'Review' }).click();
  await chooseFiles(page, { [name]: text });
  await page.getByText('1 game, 0 refused').waitFor();
  expect(await page.locator('.move').allInnerTexts()).toEqual(match.history.map((ply) => ply.text));
});

test('a bot in a worker replies and hints, and undo takes back both moves', async ({ page }) => {
  await page.goto('/');
  await clickSquares(page, '11', '15');
  await expectMessage(page, /^White .* Black to move\.$/);
  expect(page.workers()).toHaveLength(1);

  await button(page, 'Hint').click();
  await expectMessage(page, /^Hint: \d+[-x]\d+/);
  expect(await page.locator('.marks .head').count()).toBeGreaterThan(0);

  await button(page, 'Undo').click();
  await expectMessage(page, /^Black to move\.$/);
  expect(await spoken(page, '11')).toBe('11, black man, can move');
});

test('a game that is slow to open does not replace one started after it', async ({ page }) => {
  const sendLexicon = await delayLexicon(page);
  await page.goto('/');
  await startGame(page, 'Crossword');
  await startGame(page, 'Draughts', { Opponent: 'A person' });
  await expectText(sheet(page), /^\s*Move\s+Black\s+White/);
  await clickSquares(page, '11', '15');
  await sendLexicon();
  expect(await sheet(page).innerText()).toContain('11-15');
});

test('a reload keeps the game, the variant and the opponent', async ({ page }) => {
  await page.goto('/');
  await startGame(page, 'Draughts', {
    Variant: 'International, 10 × 10',
    Opponent: 'Club bot',
    'You move': 'Second',
  });
  await expectMessage(page, /^White .* Black to move\.$/);
  const before = [await squaresWith(page, 'man'), await sheet(page).innerText()];

  await page.reload();
  await expectMessage(page, /^White .* Black to move\.$/);
  expect([await squaresWith(page, 'man'), await sheet(page).innerText()]).toEqual(before);
  expect(before[0]).toHaveLength(40);
  expect(before[1]).toMatch(/Club bot\s+White\s+You\s+Black/);
});

test.for(['Beginner', 'Casual', 'Club', 'Expert'])(
  'the %s bot plays every game',
  async (level, { page }) => {
    await page.goto('/');
    for (const [game, opened] of [
      ['Checkers', /^Black .* Red to move\.$/],
      ['Crossword', /^Player 1: .* Player 2 to move\.$/],
      ['Draughts', /^Black .* White to move\.$/],
    ] as const) {
      await startGame(page, game, { Opponent: `${level} bot`, 'You move': 'Second' });
      await expectMessage(page, opened);
      expect(await sheet(page).getByRole('row').count()).toBe(2);
    }
  },
);

test('crossword: a typed blank, an exchange that stays secret, a pass and a download', async ({
  page,
}) => {
  await resume(page, { game: 'crossword', settings: { players: 2, position: BLANK_POSITION } });
  await button(page, 'Show my tiles').click();
  await clickSquares(page, 'D8');
  await pressKeys(page, 'j o k e s Enter');
  await expectMessage(page, 'Player 2 to move');

  await button(page, 'Exchange…').click();
  await page.getByRole('checkbox', { name: 'U' }).check();
  await button(page, 'Exchange these').click();
  await expectMessage(page, 'Player 1 to move');
  await button(page, 'Pass').click();
  await expectText(sheet(page), /8D JOKEs \+46\s+Exchanges 1 tile\.\s+2\s+Passes\./);

  const { text } = await downloadBy(page, 'Download GCG');
  expect(text).toMatch(/8D JOKEs \+46 46\n.* -U \+0 0\n/);
});

test('EENVG is played by a person as the Robot', async ({ page }) => {
  const [robot, stalker] = [
    { row: 0, col: 0 },
    { row: 1, col: 1 },
  ];
  const moves = [{ row: 0, col: 1 }];
  const scenario = {
    board: [
      [1, 5],
      [2, 0],
    ],
    moves,
    route: [],
    robot,
    stalker,
    target: 6,
  };
  await resume(page, { game: 'eenvg', settings: { scenario } });
  await clickSquares(page, 'row 1 column 0');
  await expectMessage(page, 'list');
  await clickSquares(page, 'row 0 column 1');
  await expectMessage(page, 'The Robot reached her target of 6.');

  await startGame(page, 'EENVG');
  await expect.poll(() => page.getByRole('gridcell').count()).toBe(36);
});

test('the lexicon is fetched only for crossword', async ({ page }) => {
  const fetched: string[] = [];
  page.context().on('request', (request) => fetched.push(request.url()));
  const lexicons = () => fetched.filter((url) => url.endsWith('.lexicon'));
  await page.goto('/#review');
  await button(page, 'A draughts game').click();
  await page.getByText('big mistake').waitFor();
  for (const name of ['Script', 'Robot', 'Play']) await page.getByRole('link', { name }).click();
  await clickSquares(page, '11', '15');
  await expectMessage(page, /^White .* Black to move\.$/);
  expect(lexicons()).toEqual([]);

  await startGame(page, 'Crossword');
  await page.getByRole('group', { name: 'Rack' }).waitFor();
  expect(lexicons()).toHaveLength(1);
});

test('the playground works as a static site under any path', async ({ page }) => {
  await hostSite(page);
  await page.goto(`${PACKAGE}dist/playground/index.html`);
  await startGame(page, 'Crossword', { 'You move': 'Second' });
  await expectMessage(page, /^Player 1: .* Player 2 to move\.$/);
  expect(page.workers()[0]?.url()).toContain(`${PACKAGE}dist/playground/`);
});

test('a stored game that cannot be read is set aside with a notice', async ({ page }) => {
  const data = new Match(draughts()).save().replace('"moves":[]', '"moves":["11-19"]');
  const stored = JSON.stringify({ format: 'gridwright-playground', version: 1, data });
  await visitWith(page, 'play', stored);
  await expectText(
    page.getByRole('alert'),
    /Move 1 of the saved match, "11-19", is illegal.*set aside/,
  );

  await clickSquares(page, '11', '15');
  await expectText(sheet(page), '11-15');
  expect(await page.evaluate(() => localStorage.getItem('gridwright.play.set-aside.1'))).toBe(
    stored,
  );
  expect((await downloadBy(page, 'Download it')).text).toBe(stored);
});
