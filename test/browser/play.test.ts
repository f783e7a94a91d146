import { expect } from 'vitest';
import { levelsOf } from '../../src/bots/roster.js';
import { createGame } from '../../src/core/game/open.js';
import { Match } from '../../src/core/game/match.js';
import { Random } from '../../src/core/game/random.js';
import { builtInDefinitions } from '../../src/games/built-in.js';
import { draughts } from '../../src/games/draughts/index.js';
import { fileHost } from '../../src/node/index.js';
import { capitalise } from '../../src/core/text/wording.js';
import { folderWith, gridwright } from '../support/cli.js';
import {
  button,
  clickSquares,
  expectMessage,
  expectText,
  spoken,
  squaresWith,
} from './support/board.js';
import { test } from './support/fixtures.js';
import { delayLexicon, downloadBy, resume, visitWith } from './support/playground.js';
import { result, sheet, startGame } from './support/play.js';
import { DOUBLE_JUMP, hostSite, PACKAGE } from './support/site.js';

test('two people play draughts to its end, and the download replays', async ({ newPage }) => {
  const page = await newPage({ reducedMotion: 'reduce' });
  await page.goto('/');
  await startGame(page, 'Draughts', { White: 'A person' });
  await expectText(sheet(page), /^\s*Move\s+Black\s+White/);

  const game = draughts();
  // A short game, with multiple captures and a king.
  const [match, random] = [new Match(game), new Random(57)];
  while (!game.outcome(match.state)) {
    const move = random.pick(game.legalMoves(match.state));
    for (const { row, col } of move.path)
      await page.locator(`[data-square="${row},${col}"]`).click();
    match.play(move);
  }
  await expectMessage(page, game.outcome(match.state)!.message);

  const { name, text } = await downloadBy(page, 'Download PDN');
  expect(name).toMatch(/^draughts-\d{4}-\d\d-\d\d\.pdn$/);
  expect(text).toMatch(/\[Date "\d{4}\.\d\d\.\d\d"\]/);
  const cwd = folderWith({ [name]: text });
  expect(gridwright(['check', name], { cwd }).status).toBe(0);
  expect(text).toContain(match.history.at(-1)!.text);

  await button(page, 'Review').click();
  await expect.poll(() => page.url()).toContain('#review');
  await page.locator('review-view').getByText(match.history[0]!.text).first().waitFor();
});

test('a bot in a worker replies and hints, and undo takes back both moves', async ({ page }) => {
  await page.goto('/');
  await clickSquares(page, '11', '15');
  await expectMessage(page, /^Casual bot .* Your turn\.$/);
  expect(page.workers()).toHaveLength(1);

  await button(page, 'Hint').click();
  await page.getByText(/^Hint: \d+[-x]\d+/).waitFor();
  expect(await page.locator('.marks .head').count()).toBeGreaterThan(0);

  await button(page, 'Undo').click();
  await expectMessage(page, /^Your turn\.$/);
  expect(await spoken(page, '11')).toBe('11, black man, can move');
});

test('a game that is slow to open does not replace one started after it', async ({ page }) => {
  const sendLexicon = await delayLexicon(page);
  await page.goto('/');
  await startGame(page, 'Crossword');
  await startGame(page, 'Draughts', { White: 'A person' });
  await expectText(sheet(page), /^\s*Move\s+Black\s+White/);
  await clickSquares(page, '11', '15');
  await sendLexicon();
  expect(await sheet(page).innerText()).toContain('11-15');
});

test('a reload keeps the game, its options, its seats and the way that it faces', async ({
  page,
}) => {
  await page.goto('/');
  await startGame(page, 'Draughts', {
    Variant: 'International',
    White: 'Club bot',
    Black: 'A person',
  });
  await expectMessage(page, /^Club bot .* Your turn\.$/);
  expect((await squaresWith(page, 'man')).at(-1)).toBe('1');
  await button(page, 'Flip').click();
  await expect.poll(async () => (await squaresWith(page, 'man'))[0]).toBe('1');
  const before = [await squaresWith(page, 'man'), await sheet(page).innerText()];

  await page.reload();
  await expectMessage(page, /^Club bot .* Your turn\.$/);
  expect([await squaresWith(page, 'man'), await sheet(page).innerText()]).toEqual(before);
  expect(before[0]).toHaveLength(40);
  expect(before[1]).toMatch(/Club bot\s+Black/);
});

const PLAYABLE = (await builtInDefinitions()).filter((definition) => 'create' in definition);
/** A bot with an engine of its own, and one that is trained and plays with dice. */
const TYPICAL = PLAYABLE.filter(({ name }) => name === 'chess' || name === 'backgammon');

test.for(process.env.GRIDWRIGHT_DEEP ? PLAYABLE : TYPICAL)(
  'the weakest and the strongest bot play $name',
  async (definition, { page }) => {
    const [first, second] = (await createGame(definition, {}, fileHost)).players;
    const levels = [...levelsOf(definition).keys()].map((level) => `${capitalise(level)} bot`);
    await page.goto('/');
    await startGame(page, definition.title, {
      [first!]: levels[0]!,
      [second ?? first!]: levels.at(-1)!,
    });
    await page.getByRole('heading', { name: definition.title }).waitFor();
    await sheet(page).locator('td > *').nth(1).or(result(page)).first().waitFor();
    expect(await page.locator('.notice:not(.calm), .refused').count()).toBe(0);
  },
);

test('a loss and a win look different, and use the names in the sheet', async ({ page }) => {
  const colour = () =>
    result(page).evaluate((section) => getComputedStyle(section).backgroundColor);
  await resume(page, {
    game: 'draughts',
    settings: { variant: 'english', position: 'B:W14:B9' },
    extra: { level: 'casual', side: 0 },
  });
  await clickSquares(page, '9', '18');
  await expectText(result(page), /^You won\s+Black wins: Casual bot has/);
  await expectText(sheet(page), /Black\s+Casual bot/);
  const won = await colour();

  await button(page, 'Play again').click();
  await button(page, 'Resign').click();
  await button(page, 'Yes, resign').click();
  await expectMessage(page, 'Black resigns. Casual bot wins.');
  await expectText(result(page), /^You lost/);
  expect(await colour()).not.toBe(won);
  await page.reload();
  await expectText(result(page), /^You lost/);
});

test('two people agree a draw, or decline one', async ({ page }) => {
  await resume(page, { game: 'draughts', settings: { variant: 'english' } });
  await button(page, 'Offer a draw').click();
  await button(page, 'White offers a draw').click();
  await button(page, 'Decline').click();
  expect(await result(page).count()).toBe(0);
  await button(page, 'Offer a draw').click();
  await button(page, 'Black offers a draw').click();
  await page.getByText('Black offers a draw.').waitFor();
  await button(page, 'Accept').click();
  await expectText(result(page), /^Draw\s+Drawn by agreement/);
});

test('a clock outlasts a reload, and ends the game when it runs out', async ({ page }) => {
  await page.clock.install();
  await page.goto('/');
  await startGame(page, 'Draughts', { White: 'A person', Clock: '10 min + 5 s a move' });
  const clock = page.getByRole('group', { name: 'Black' }).getByRole('timer');
  await clock.waitFor();
  await page.clock.fastForward('05:00');
  await page.reload();
  await expectText(clock, /^(5:00|[34]:\d\d)$/);
  await page.clock.fastForward('05:01');
  await expectText(result(page), 'Black ran out of time. White wins.');
});

test('a capture says that it must go on', async ({ page }) => {
  await resume(page, JSON.parse(new Match(draughts({ position: DOUBLE_JUMP })).save()));
  await clickSquares(page, '9', '18');
  await expectMessage(page, 'must go on');
});

test("a refusal uses the board's numbers, and clears when another piece is picked", async ({
  page,
}) => {
  await page.goto('/');
  await clickSquares(page, '11', 'row 4 column 4');
  await expectMessage(page, /between 18 and 19/);
  await clickSquares(page, '10');
  await expectMessage(page, /^Your turn\.$/);
  expect(await squaresWith(page, 'at fault')).toEqual([]);
});

test('the focus returns to the board after Start and after a dialog', async ({ page }) => {
  const focused = page.locator('[role=gridcell]:focus');
  await page.goto('/');
  await startGame(page, 'Checkers');
  await expect.poll(() => focused.count()).toBe(1);
  await button(page, 'Resign').click();
  await button(page, 'Play on').waitFor();
  await page.keyboard.press('Escape');
  await expect.poll(() => focused.count()).toBe(1);
});

test('a game that is replaced can be brought back from the recent list', async ({ page }) => {
  await resume(page, { game: 'draughts', settings: { variant: 'english' } });
  await clickSquares(page, '11', '15');
  await startGame(page, 'Checkers');
  await page.getByRole('grid', { name: 'Checkers' }).waitFor();
  await page.getByText('Recent games').click();
  await button(page, /^Draughts: Black and White, 1 move/).click();
  await expectText(sheet(page), '11-15');
});

test('a bad option is explained, and leaves the game alone', async ({ page }) => {
  await resume(page, { game: 'draughts', settings: { variant: 'english' }, moves: ['11-15'] });
  await page.getByText('More options').click();
  await page.getByRole('textbox', { name: 'Position' }).fill('W:W99');
  await page.keyboard.press('Tab');
  await expectText(page.locator('.source').getByRole('alert'), '99');
  await button(page, 'Start game').click();
  await button(page, 'Dismiss').waitFor();
  await expectText(sheet(page), '11-15');
});

test.for([
  ['The word list', '**/*.lexicon'],
  ['The bot', '**/worker.js'],
] as const)(
  '"%s could not be loaded" comes with a way to try again',
  async ([part, url], { browser, origin }) => {
    // The failed request is logged, which the usual page would count as a fault.
    const page = await browser.newPage({ baseURL: origin });
    await page.context().route(url, (route) => route.abort(), { times: 1 });
    const seats = [{ kind: 'bot', id: 'casual' }, { kind: 'person' }];
    const data = JSON.stringify({
      format: 'gridwright-match',
      version: 1,
      game: 'crossword',
      settings: { players: 2 },
      moves: [],
      session: { seats },
    });
    await visitWith(
      page,
      'play',
      JSON.stringify({ format: 'gridwright-playground', version: 1, data }),
    );
    const notice = page.locator('.notice', { hasText: `${part} could not be loaded` });
    await notice.getByRole('button', { name: 'Try again' }).click();
    await expectMessage(page, /^Casual bot.* Your turn\.$/);
    await page.close();
  },
);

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
  await page.getByRole('grid').waitFor();
  for (const name of ['Script', 'Robot', 'Play']) await page.getByRole('link', { name }).click();
  await clickSquares(page, '11', '15');
  await expectMessage(page, /^Casual bot .* Your turn\.$/);
  expect(lexicons()).toEqual([]);

  await startGame(page, 'Crossword');
  await page.getByRole('group', { name: 'Rack' }).waitFor();
  expect(lexicons()).toHaveLength(1);
});

test('the playground works as a static site under any path', async ({ page }) => {
  await hostSite(page);
  await page.goto(`${PACKAGE}dist/playground/index.html`);
  await startGame(page, 'Crossword', { 'Player 1': 'Casual bot', 'Player 2': 'A person' });
  await expectMessage(page, /^Casual bot.* Your turn\.$/);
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
