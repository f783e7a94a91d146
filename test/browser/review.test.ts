/** Finding a game, reading it, and seeing what was better. */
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
import { drop, move, moves, openRecord, restTheJudge } from './support/review.js';

const pdn = (black: string, date: string, result: string, movetext: string) =>
  `[Event "Club night"]\n[Date "${date}"]\n[Black "${black}"]\n[White "Player Z"]\n[Result "${result}"]\n[GameType "21"]\n${movetext} *\n\n`;
const CLUB = [
  pdn('Player B', '2026.03.01', '1-0', '1. 11-15 24-20 2. 9-13 22-18'),
  pdn('Plâyer A', '2026.01.01', '1/2-1/2', '1. 9-13 24-20 2. 11-15 22-18'),
  pdn('Player C', '2026.02.01', '0-1', '1. 11-15 {A common start.} 22-18 2. 9-13'),
].join('');
const GCG = `#player1 a Player A
#player2 b Player B
>a: AEJKORT 8E JOKER +32 32
>b: AILTXEE 9A TILAX +29 29
>b: AILTXEE -- -29 0
#rack1 AEINRST
`;
const HTML = '<img/src=x/onerror=alert(1)><b>bold</b>';

const listed = (page) => page.locator('game-table tbody td:first-child').allInnerTexts();

test('the table searches and sorts, and "1 refused" leads to the move', async ({ page }) => {
  await page.goto('/');
  await drop(page, 'club.pdn', CLUB);
  await expectText(
    page.getByRole('row', { name: 'Player C' }),
    /Club night\s+2026.02.01\s+0-1\s+refused/,
  );
  await button(page, 'Date').click();
  await expect.poll(() => listed(page)).toEqual(['2', '3', '1']);
  await page.getByRole('searchbox').fill('player 1/2');
  await expect.poll(() => listed(page)).toEqual(['2']);

  await button(page, '1 refused').click();
  await expectMessage(page, '2. 9-13 is refused. Black must capture');
  expect(await squaresWith(page, 'at fault')).toContain('18');
  await expectText(
    page.getByRole('region', { name: 'Game' }),
    /club\.pdn:\d+:\d+: Black must capture/,
  );
  await expectText(moves(page), 'A common start.');
  await pressKeys(page, 'ArrowLeft ArrowLeft');
  await expectMessage(page, 'Player C played 1. 11-15');
  expect(await squaresWith(page, 'last move')).toEqual(['11', '15']);
});

test('games that reach a position by any order of moves are found, with their score', async ({
  page,
}) => {
  await openRecord(page, 'club.pdn', CLUB);
  await button(page, 'Player B – Player Z').click();
  await restTheJudge(page);
  await move(page, '2. 9-13').click();
  await page.getByText('Games with this position').click();
  await expectText(page.getByRole('row', { name: '22-18' }), /22-18\s+2\s+0\s+1\s+1\s+25%/);
  await button(page, '2 games reach this position').click();
  await expect.poll(() => listed(page)).toEqual(['1', '2']);
  await button(page, 'Plâyer A – Player Z').click();
  await expectMessage(page, 'played 2. 11-15');
});

test('a long file is listed before it is checked, and not checked again at a reload', async ({
  page,
}) => {
  const size = process.env.GRIDWRIGHT_DEEP ? 10_000 : 1000;
  const games = Array.from({ length: size }, (_, at) =>
    pdn(`Player ${at + 1}`, '2026', '1-0', at === size - 1 ? '1. 11-15 22-18 2. 9-13' : '1. 11-15'),
  );
  await openRecord(page, 'big.pdn', games.join(''));
  await page.getByText(`${size} games found`).waitFor();
  expect(await listed(page)).toHaveLength(100);
  await page.getByText(`${size} games, 1 refused`, { exact: true }).waitFor();
  await page.getByRole('searchbox').fill('refused');
  await expect.poll(() => listed(page)).toEqual([String(size)]);

  // With the file's bytes spoiled, only what was remembered can give the same list.
  await page.evaluate(async () => {
    const opening = indexedDB.open('gridwright.records.1');
    await new Promise((resolve) => opening.addEventListener('success', resolve));
    const change = opening.result.transaction('files', 'readwrite');
    const { key } = JSON.parse(localStorage.getItem('gridwright.review')!).data;
    change.objectStore('files').put(new Uint8Array([120]), key);
    await new Promise((resolve) => change.addEventListener('complete', resolve));
  });
  await page.reload();
  await button(page, '1 refused').click();
  await expectText(page.getByRole('region', { name: 'Game' }), `big.pdn:${8 * size - 1}:`);
});

test('the labels and marks of an SGF node are on its board, and no other', async ({ page }) => {
  await openRecord(page, 'marks.sgf', '(;GM[1]SZ[9];B[ee]LB[aa:A]TR[ee]SQ[bb:bc]MA[cc][zz];W[gg])');
  await move(page, '1. E5').click();
  await expect.poll(() => spoken(page, 'A9')).toMatch(/\bA$/);
  const marked = ['triangle', 'square', 'cross'].map((shape) => squaresWith(page, shape));
  expect(await Promise.all(marked)).toEqual([['E5'], ['B8', 'B7'], ['C7']]);
  await move(page, '2. G3').click();
  await expect.poll(() => squaresWith(page, 'triangle')).toEqual([]);
});

test('a large Go board with no engine gets no verdicts, and a line on how to get them', async ({
  page,
}) => {
  await openRecord(page, 'large.sgf', '(;GM[1]SZ[19]RE[W+R];B[aa];W[dd];B[as];W[pp])');
  await page.getByText(/cannot judge .* --engine gtp:COMMAND/).waitFor();
  const verdicts = page.locator('.candidates, .chart, .cost, .marks g > *');
  expect(await verdicts.evaluateAll((all) => all.map((each) => each.outerHTML))).toEqual([]);
});

test('at 1280 by 800 the board has the height, and the moves are one tab stop', async ({
  newPage,
}) => {
  const page = await newPage({ viewport: { width: 1280, height: 800 } });
  await openRecord(page, 'game.pgn', '1. e4 e5 (1... c5) 2. Nf3 Nc6 *');
  expect((await page.getByRole('grid').boundingBox())!.width).toBeGreaterThan(540);
  await move(page, '1. e4').click();
  await page.keyboard.press('Tab');
  expect(await page.evaluate(() => document.activeElement?.ariaLabel)).toBe('Comment');
});

test.for([380, 1366])('at %d px the headings keep to their lines', async (width, { newPage }) => {
  const page = await newPage({ viewport: { width, height: 800 } });
  const heightOf = async (name: RegExp) =>
    (await page.getByRole('heading', { name }).boundingBox())!.height;
  await openRecord(page, 'club.pdn', CLUB);
  expect(await heightOf(/club\.pdn/)).toBeLessThan(60);
  await button(page, 'Back to the board').click();
  expect(await heightOf(/^Best /)).toBeLessThan(60);
});

test('the turning point shows its rivals on the position before it, and can be looked at deeper', async ({
  page,
}) => {
  await openRecord(
    page,
    'slip.pdn',
    pdn('Player A', '2026', '0-1', '1. 11-15 24-20 2. 15-19 23x16 3. 12x19 27-23 4. 9-13 23x16'),
  );
  await button(page, /^The turning point was 4\. 9-13/).click();
  const candidates = page.getByRole('region', { name: 'Candidates' });
  await expectText(candidates, /played, cost \d+/);
  expect(await candidates.getByRole('listitem').count()).toBeGreaterThan(2);
  expect(await spoken(page, '9')).toContain('black man');
  expect(await page.locator('.marks .head').count()).toBeGreaterThan(2);

  const depth = async () => Number(/(\d+) plies ahead/.exec(await candidates.innerText())?.[1]);
  await expect.poll(depth).toBeGreaterThan(3);
  const first = await depth();
  await button(page, 'Look deeper').click();
  await expect.poll(depth).toBeGreaterThan(first);

  await candidates.getByRole('listitem').first().getByRole('button').click();
  await button(page, 'Play this line').click();
  await expectText(moves(page), /\(\s*4\. /);
});

test('a crossword game is a score sheet, with the unseen tiles and better words laid out', async ({
  page,
}) => {
  await openRecord(page, 'club.gcg', GCG);
  await expectText(move(page, '1. 8E JOKER'), /Player A\s+AEJKORT\s+1. 8E JOKER[^]*\+32\s+32/);
  await expectText(move(page, 'TILAX withdrawn'), /−29\s+0/);
  await expectText(page.getByRole('region', { name: 'Unseen' }), '93 unseen');
  await expectText(page.getByRole('region', { name: 'Candidates' }), /scores \d+, keeps [A-Z]+/);
  expect(await page.locator('.ghost').count()).toBeGreaterThan(3);
  await expectText(page.getByRole('region', { name: 'Candidates' }), /played, cost \d+/);

  await move(page, '2. 9A TILAX').click();
  await expectText(page.getByRole('region', { name: 'Candidates' }), 'Next: TILAX withdrawn');
  expect(await page.locator('.ghost, .candidate').count()).toBe(0);
  await button(page, 'Go to the end').click();
  await expectMessage(page, 'TILAX withdrawn, −29');
  expect(await button(page, 'Flip').count()).toBe(0);
});

test('a pass among the candidates is a word', async ({ page }) => {
  await openRecord(page, 'pass.gcg', GCG.replace(/8E JOKER[^]*/, '- +0 0\n'));
  await expectText(page.locator('.candidate').last(), /^Pass\s[^]*played, cost \d+ · scores 0/);
  await expectText(moves(page), /cost \d+/);
});

test('the steps of one turn share a number and a row, and each can be gone to', async ({
  page,
}) => {
  const played = ['a7', 'a1', 'd7', 'd1', 'g7', 'xa1', 'g1'];
  const saved = { format: 'gridwright-match', version: 1, game: 'morris', moves: played };
  await openRecord(page, 'mill.json', JSON.stringify(saved));
  await restTheJudge(page);
  const rowOf = async (label: string) => (await move(page, label).boundingBox())!.y;
  expect([await rowOf('xa1'), await rowOf('6. g1')]).toEqual(Array(2).fill(await rowOf('5. g7')));
  await move(page, 'xa1').click();
  await expectMessage(page, 'White played 5. xa1. Black to move.');

  await move(page, '5. g7').click();
  await page.getByLabel('Comment').fill('A mill.');
  await expectText(moves(page), /5\. g7\s+A mill\.\s+5\. xa1\s+6\. g1/);
});

test('a game from Play speaks to "you"', async ({ page }) => {
  await openRecord(page, 'mine.pdn', pdn('You', '2026', '1-0', '1. 11-15'));
  await expectMessage(page, 'Your turn.');
  await page.getByRole('heading', { name: 'Best for you' }).waitFor();
  await page.getByText('1-0, you won').waitFor();
});

test("a long SGF record fits a worker's small stack, and is judged", async ({ page }) => {
  await openRecord(page, 'long.sgf', `(;GM[1]SZ[5]C[${'A long talk.\n'.repeat(6000)}])`);
  await page.getByRole('heading', { name: 'Best for Black' }).waitFor();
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
  ['names.pdn', pdn(HTML, '2026', '1-0', `1. 11-15 {${HTML}}`)],
  [
    'names.gcg',
    `#player1 ${HTML} ${HTML}\n#player2 b b\n>${HTML}: AEJKORT 8D JOKER +48 48\n#note ${HTML}\n`,
  ],
] as const)('a name and a comment made of HTML stay text in %s', async ([name, text], { page }) => {
  await openRecord(page, name, text);
  await page.getByRole('img', { name: 'advantage' }).waitFor();
  await expectText(page.getByRole('region', { name: 'Game' }), HTML);
  await expectText(moves(page), HTML);
  expect(await page.locator('main').locator('img, b:text-is("bold")').count()).toBe(0);
});

test('a wrong or oversized file is named, and what was open stays open', async ({ page }) => {
  await openRecord(page, 'problem.pdn', '[GameType "21"]\n[FEN "B:W22:B14"]\n*\n');
  for (const [text, times, message] of [
    ['Dear all,\n', 1, /bad.txt: This is not a PDN.* record/],
    ['\u0001\u0002', 9, 'bad.txt:1: This is binary data, not text.'],
    ['{"format": "gridwright-match",\n"moves": [', 1, 'bad.txt: This is not a saved match'],
    ['x', 64_000_001, 'bad.txt: More than 64,000,000 bytes'],
  ] as const) {
    await drop(page, 'bad.txt', text, times);
    await expectText(page.getByRole('alert'), message);
  }
  await page.goto('/#review/1/cut-short');
  await expectText(page.getByRole('alert'), 'This link holds no game');
  await button(page, 'Flip').click();
  await expect.poll(() => squaresWith(page, 'man')).toEqual(['22', '14']);
  await clickSquares(page, '14', '17');
  await expectText(moves(page), '1. 14-17');

  await chooseFiles(page, { 'other.pdn': pdn('Player A', '2026', '*', '1. 11-15') });
  await button(page, 'Bring it back').click();
  await expectText(moves(page), '1. 14-17');
});

test.for([
  ['score.gcg', GCG.replace('+29 29', '+30 30'), /Line 4 is refused/, 0],
  ['open.pdn', '[GameType "21"]\n1. 11-15 24-20 {never closed 2. 9-13 *\n', /Line 2 is refused/, 1],
] as const)(
  'the fault of %s is shown after the last good move',
  async ([name, text, message, warnings], { page }) => {
    await openRecord(page, name, text);
    await button(page, '1 refused').click();
    await expectMessage(page, message);
    expect(await page.getByText('The text of this game is broken').count()).toBe(warnings);
  },
);
