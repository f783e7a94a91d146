/** Trying things in Review, and keeping them. */
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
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
import { folderWith, runIn, serveIn } from './support/command.js';
import { root, test } from './support/fixtures.js';
import { chooseFiles, downloadBy } from './support/playground.js';
import { move, moves, openRecord, restTheJudge, typeMove } from './support/review.js';

const PDN = `[Event "Club night"]
[Result "1-0"]
[GameType "21"]

{Before.} 1. 11-15! {Usual.} 23-19 (1... 22-18 2. 15x22 25x18 (2... 26x17 {Deep.})) 2. 8-11 *
`;
const PGN = `[Event "Club night"]
[Result "*"]

{Before.} 1. e4 $1 {Usual. [%clk 0:05:00]} e5 (1... c5 2. Nf3 (2. c3 {Deep.} d5)) 2. Nf3 *
`;
const SGF =
  '(;GM[1]FF[4]SZ[9]EV[Club night]C[Before.];B[ee]C[Usual.]TR[aa](;W[cc];B[gg])(;W[gc](;B[cg])(;B[cc]C[Deep.])))\n';
const GCG = `#player1 a Player A
#player2 b Player B
#lexicon Club
>a: AEJKORT 8E JOKER +32 32
#note Usual.
>b: AEINRST J5 RAIS +23 23
`;

/** Runs a command on a download, and gives what it prints. */
function run(command: string, { name, text }: { name: string; text: string }) {
  const { status, stdout, stderr } = runIn({ [name]: text }, command, name);
  expect({ status, stderr }).toEqual({ status: 0, stderr: '' });
  return stdout;
}

test.for([
  ['game.pdn', PDN, '24-20', /24-20/],
  ['game.pgn', PGN, 'e6', /e6/],
  ['game.sgf', SGF, 'C3', /W\[cg\]/],
  ['game.gcg', GCG, 'H7 T.N', /H7 T/],
] as const)(
  '%s comes back unchanged, and loses nothing to a new variation',
  async ([name, text, added, written], { page }) => {
    await openRecord(page, name, text);
    await restTheJudge(page);
    expect(await downloadBy(page, 'Download')).toMatchObject({ name, text });

    await button(page, 'Next move').click();
    await typeMove(page, added);
    await page.getByLabel('Comment').fill('Mine.');
    await page.reload();
    await expect.poll(() => page.getByLabel('Comment').inputValue()).toBe('Mine.');
    const annotated = await downloadBy(page, 'Download');
    expect(annotated.text).toMatch(written);
    expect(annotated.text).toContain('Mine.');
    expect(run('check', annotated)).toContain('1 ok');

    // What is left without the variation has been through the tree and its writer twice.
    await button(page, 'Delete').click();
    expect((await downloadBy(page, 'Download')).text).toBe(run('format', { name, text }));
  },
);

test('variations are reached by keys, promoted, and deleted with a way back', async ({ page }) => {
  await openRecord(page, 'game.pdn', PDN);
  await restTheJudge(page);
  await move(page, '1… 23-19').click();
  await pressKeys(page, 'ArrowDown ArrowRight ArrowRight ArrowDown');
  await expectMessage(page, '2… 26x17');
  await button(page, 'Promote').click();
  await button(page, 'Promote').click();
  const promoted = /22-18\s+\(1\.\.\. 23-19 2\. 8-11\)\s+2\. 15x22\s+26x17/;
  expect((await downloadBy(page, 'Download')).text).toMatch(promoted);

  await move(page, '1. 11-15!').click();
  await button(page, 'Delete').click();
  await expect.poll(() => moves(page).innerText()).not.toContain('11-15');
  await button(page, 'Undo').click();
  await expectText(moves(page), 'Deep.');
});

test('an illegal move says why, and a move after the end leaves the game as long as it was', async ({
  page,
}) => {
  await openRecord(page, 'game.pdn', PDN);
  await restTheJudge(page);
  await button(page, 'Go to the end').click();
  await typeMove(page, '9-14');
  await expectMessage(page, /White/);
  await clickSquares(page, '22', '17');
  expect((await downloadBy(page, 'Download')).text).toMatch(/2\. 8-11\s+\(2\. 8-11\s+22-17\)/);
});

test('a link opens the position, with its arrows, in another browser', async ({ newPage }) => {
  const page = await newPage({ permissions: ['clipboard-read', 'clipboard-write'] });
  await openRecord(page, 'game.pgn', PGN);
  await restTheJudge(page);
  await move(page, '2. c3').click();
  await button(page, 'Draw arrows').click();
  await clickSquares(page, 'd2', 'd4');
  expect((await downloadBy(page, 'Download')).text).toContain('[%cal Gd2d4]');
  await button(page, 'Copy link').click();
  await page.getByText('Copied a link').waitFor();

  const friend = await newPage();
  await friend.goto(await page.evaluate(() => navigator.clipboard.readText()));
  await expectMessage(friend, 'played 2. c3');
  await restTheJudge(friend);
  await expect.poll(() => friend.locator('.marks .head').count()).toBe(1);
});

test.for([
  ['game.pdn', PDN, '9-13'],
  ['game.sgf', SGF, 'C3'],
  ['game.gcg', GCG, '8G JOT'],
] as const)('a bot answers from any position of %s', async ([name, text, first], { page }) => {
  await openRecord(page, name, text);
  await page.getByLabel('Bot').selectOption({ index: 0 });
  await button(page, 'Play on from here').click();
  const before = await moves(page).getByRole('button').count();
  await typeMove(page, first);
  await expect.poll(() => moves(page).getByRole('button').count()).toBe(before + 2);
  expect(await page.getByRole('region', { name: 'Candidates' }).count()).toBe(0);
  await button(page, 'Back to study').click();
  await page.getByRole('region', { name: 'Candidates' }).waitFor();
  expect(run('check', await downloadBy(page, 'Download'))).toContain('1 ok');
});

test('a position is set up on the board, or pasted in any game', async ({ page }) => {
  await page.goto('/#review');
  await button(page, 'Paste or set up').click();
  await button(page, 'Clear').click();
  await page.getByLabel('Piece').selectOption({ label: 'Black king' });
  await clickSquares(page, '14', '15', '15');
  await page.getByLabel('Piece').selectOption({ label: 'White man' });
  await clickSquares(page, '30');
  await button(page, 'Study it').click();
  await page.getByRole('heading', { name: 'position' }).filter({ hasText: '1 game' }).waitFor();
  expect([await squaresWith(page, 'black king'), await squaresWith(page, 'man')]).toEqual([
    ['14'],
    ['30'],
  ]);

  await button(page, 'Paste or set up').click();
  await page.getByLabel('A position').fill('B:W99:B14');
  await button(page, 'Study it').click();
  await expectText(page.locator('position-setup [role=alert]'), '99');
  await page.getByLabel('A position').fill('6k1/5ppp/8/8/8/8/8/R3K3 w Q - 0 30');
  await button(page, 'Study it').click();
  await expectText(page.getByRole('region', { name: 'Candidates' }), /Ra8#\s+wins[^]*30\. /);
  expect(await spoken(page, 'a1')).toContain('rook');
});

test('a crossword position is pasted with its rack and scores, and played on', async ({ page }) => {
  const paste = async (row: string) => {
    const board = `${'15/'.repeat(7)}${row}${'/15'.repeat(7)}`;
    await page.getByLabel('A position').fill(`${board} AEINRST/ 10/48 0`);
    await button(page, 'Study it').click();
  };
  await page.goto('/#review');
  await button(page, 'Paste or set up').click();
  await button(page, 'Clear').waitFor();
  await page.getByLabel('A position').fill('15/15');
  await page.getByRole('combobox', { name: 'Game' }).selectOption({ label: 'Crossword' });
  expect(await page.getByPlaceholder('A CGP line').inputValue()).toBe('15/15');
  await paste('3JOKER8');
  await expectText(page.locator('position-setup [role=alert]'), 'At character 22: Row 8 has 16');
  await paste('3JOKER7');
  await expectText(page.getByRole('region', { name: 'Game' }), 'Values are in points');
  await typeMove(page, 'E5 SENORITA');
  await expectText(move(page, '1. E5 SENORITA'), /AEINRST[^]*\+82\s+92/);
  expect(run('check', await downloadBy(page, 'Download'))).toContain('1 ok');
});

test("a saved match of a user's game is judged, annotated and written", async ({ browser }) => {
  const module = { 'four.mjs': readFileSync(join(root, 'examples/connect-four.js')) };
  const played = {
    format: 'gridwright-match',
    version: 1,
    game: 'connect-four',
    moves: '0606050'.split(''),
  };
  const page = await browser.newPage();
  page.setDefaultTimeout(60_000);
  await page.goto(`${await serveIn(folderWith(module), 'four.mjs')}#review`);
  await chooseFiles(page, { 'game.json': JSON.stringify(played) });
  await button(page, /^The turning point was 6\. 5 by Yellow/).click();
  await typeMove(page, '0');
  await page.getByLabel('Comment').fill('Blocks.');
  const { name, text } = await downloadBy(page, 'Download');
  expect(text).toContain('Blocks.');
  expect(
    runIn({ ...module, [name]: text }, 'check', name, '--module', 'four.mjs').stdout,
  ).toContain('1 ok');
  await page.close();
});
