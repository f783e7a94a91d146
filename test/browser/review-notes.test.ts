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
  square,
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

const FIRST_VERSION: Record<'name' | 'text' | 'stored' | 'link', string>[] = JSON.parse(
  readFileSync(join(root, 'test/fixtures/review-v1.json'), 'utf8'),
);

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

    expect(annotated.text).toContain('Usual.');

    await button(page, 'Delete').click();
    expect((await downloadBy(page, 'Download')).text).toBe(text);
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
  await page.getByLabel('Comment').fill('Since.');
  await button(page, 'Undo').click();
  await page.keyboard.press('Control+z');
  await expectText(moves(page), 'Deep.');
  await pressKeys(page, 'Control+y Control+Shift+z');
  await expectText(moves(page), /^Start\s+Since\.$/);
  await pressKeys(page, 'Control+z Control+z Control+z Control+z');
  expect((await downloadBy(page, 'Download')).text).toBe(PDN);
});

test('an edit can be undone after a visit to another game', async ({ page }) => {
  await openRecord(page, 'two.pgn', `${PGN}\n${PGN.replace('Usual', 'Again')}`);
  await button(page, 'Back to the board').click();
  await restTheJudge(page);
  await move(page, '1. e4!').click();
  await button(page, 'Delete').click();
  await button(page, 'Next game').click();
  await expectText(moves(page), 'Again.');
  await button(page, 'Previous game').click();
  await expectText(moves(page), /^Start\s+Before\.$/);
  await button(page, 'Undo').click();
  await expectText(moves(page), 'Usual.');
});

test('a promoted line has no result and can grow, here and in a link', async ({ newPage }) => {
  const page = await newPage({ permissions: ['clipboard-read', 'clipboard-write'] });
  await openRecord(page, 'won.pgn', '1. e4 e5 (1... c5) 2. Nf3 1-0');
  await restTheJudge(page);
  await move(page, '1… c5').click();
  await button(page, 'Promote').click();
  await expectMessage(page, /played 1… c5\. White to move\.$/);
  await typeMove(page, 'c3');
  expect((await downloadBy(page, 'Download')).text).toContain('1. e4 c5 (1... e5 2. Nf3) 2. c3');

  await button(page, 'Copy link').click();
  await page.getByText('Copied a link').waitFor();
  const friend = await newPage();
  await friend.goto(await page.evaluate(() => navigator.clipboard.readText()));
  await expectMessage(friend, /played 2\. c3\. Black to move\.$/);
  await move(friend, '2. Nf3').click();
  await expectMessage(friend, '1-0, White won');
});

test('a variant or an encoding that was tried does not stick to a game with notes', async ({
  page,
}) => {
  await page.goto('/#review');
  const text = Buffer.from('[GameType "21"]\n1. 11-15 {Grüße} 23-19 *\n');
  await chooseFiles(page, { 'game.pdn': text });
  await restTheJudge(page);
  await page.getByText('Read the file with…').click();
  await page.getByLabel('Variant').selectOption('italian');
  await page.getByLabel('Encoding').selectOption('latin1');
  await expectText(moves(page), 'GrÃ¼');
  await page.getByLabel('Comment').fill('Mine.');
  await page.getByLabel('Encoding').selectOption({ index: 0 });
  await expectText(moves(page), 'Grüße');
  await page.getByLabel('Variant').selectOption({ index: 0 });
  await expect
    .poll(async () => (await downloadBy(page, 'Download')).text)
    .toMatch(/GameType "21"[^]*Mine\.[^]*11-15 \{Grüße\}/);
});

test('notes on a broken game are kept, and so is its text', async ({ page }) => {
  await openRecord(page, 'open.pdn', '[GameType "21"]\n1. 11-15 24-20 {never closed 2. 9-13 *\n');
  await page.getByLabel('Comment').fill('Mine.');
  await page.reload();
  await expectText(moves(page), 'Mine.');
  expect((await downloadBy(page, 'Download')).text).toMatch(/Mine\.[^]*never closed 2\. 9-13/);
});

test.for(FIRST_VERSION)(
  '$name opens with its notes from version 1 of storage and of links',
  async (saved, { page }) => {
    const expectNotes = async () => {
      await expectText(moves(page), /Usual\.[^]*Mine\./);
      expect(await page.getByLabel('Comment').inputValue()).toBe('Mine.');
    };
    await page.goto(`/${saved.link}`);
    await expectNotes();
    await page.evaluate(async ({ text, stored }) => {
      const opening = indexedDB.open('gridwright.records.1');
      await new Promise((resolve) => opening.addEventListener('success', resolve));
      const change = opening.result.transaction('files', 'readwrite');
      change.objectStore('files').put(new TextEncoder().encode(text), JSON.parse(stored).data.key);
      await new Promise((resolve) => change.addEventListener('complete', resolve));
      localStorage.setItem('gridwright.review', stored);
    }, saved);
    await page.reload();
    await expectNotes();
    expect(run('check', await downloadBy(page, 'Download'))).toContain('1 ok');
  },
);

test('bare moves are pasted as a game, and a touch on the board does not wipe them', async ({
  page,
}) => {
  await page.goto('/#review');
  await button(page, 'Paste or set up').click();
  await button(page, 'Clear').waitFor();
  await page.getByLabel('A position').fill('e4 e5 Nf3 Ke6');
  await square(page, '15').click({ force: true });
  await button(page, 'Study it').click();
  await expectText(moves(page), /e4[^]*e5[^]*Nf3[^]*Ke6/);
  await page.getByText('1 refused').waitFor();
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

const FIRST_MOVES = [
  ['game.gcg', GCG, '8G JOT'],
  ['game.pdn', PDN, '9-13'],
  ['game.sgf', SGF, 'C3'],
] as const;

test.for(process.env.GRIDWRIGHT_DEEP ? FIRST_MOVES : FIRST_MOVES.slice(0, 1))(
  'a bot answers from any position of %s',
  async ([name, text, first], { page }) => {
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
  },
);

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
  await page.goto(`${await serveIn(folderWith(module), 'four.mjs', '--no-engine')}#review`);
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
