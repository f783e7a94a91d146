import { expect } from 'vitest';
import {
  button,
  expectInSight,
  expectMessage,
  expectText,
  pressKeys,
  squaresWith,
} from './support/board.js';
import { runIn } from './support/command.js';
import { test } from './support/fixtures.js';
import { chooseFiles, delayLexicon, downloadBy } from './support/playground.js';

const SCRIPT = '# a note\nmove 2 2 3 3\n\nmove 0 0 1 1\n';

test('steps through a command file, with each refusal at its line', async ({ page }) => {
  await page.goto('/#script');
  await chooseFiles(page, { 'game.txt': Buffer.from(`\uFEFF${SCRIPT}`, 'utf16le') });
  await page.getByText('2 commands, 1 refused').waitFor();
  expect(await page.locator('.gutter .refused').allInnerTexts()).toEqual(['4']);

  await pressKeys(page, 'ArrowRight');
  await expectMessage(page, 'Line 2: Black steps from (2,2) to (3,3).');
  await button(page, 'Next command').click();
  await expectMessage(page, /^Line 4: .*\(1,1\)/);
  expect(await squaresWith(page, 'at fault')).toEqual(['row 1 column 1']);
});

test('each game keeps its own text, through a reload', async ({ page }) => {
  await page.goto('/#script');
  await page.getByRole('textbox').fill(SCRIPT);
  await page.getByText('2 commands, 1 refused').waitFor();
  await page.getByRole('combobox').selectOption('Scrabble');
  await page.getByText('6 commands, 2 refused').waitFor();
  await page.getByRole('textbox').fill('put horizontal 7 7 CAT');
  await page.reload();
  await page.getByText('1 command, 0 refused').waitFor();
  await page.getByRole('combobox').selectOption('Checkers');
  await expect.poll(() => page.getByRole('textbox').inputValue()).toBe(SCRIPT);
});

test('commands typed while another game is opening stay with their own', async ({ page }) => {
  const sendLexicon = await delayLexicon(page);
  await page.goto('/#script');
  await page.getByRole('textbox').waitFor();
  await page.getByRole('combobox').selectOption('Crossword');
  await page.getByRole('textbox').fill(SCRIPT);
  await sendLexicon();
  await expectText(page.locator('.details h2'), '4 commands, 1 refused');
  await page.getByRole('combobox').selectOption('Checkers');
  await expect.poll(() => page.getByRole('textbox').inputValue()).toBe(SCRIPT);
});

test('what an opened file replaces can be brought back, even after a reload', async ({ page }) => {
  const text = () => page.getByRole('textbox').inputValue();
  await page.goto('/#script');
  await page.getByRole('textbox').fill(SCRIPT);
  await chooseFiles(page, { 'other.txt': 'print\n' });
  await expect.poll(text).toBe('print\n');
  await button(page, 'Bring it back').click();
  await expect.poll(text).toBe(SCRIPT);

  await page.reload();
  await page.getByText('Recent command files').click();
  await page.getByRole('button', { name: 'print, 1 line' }).click();
  await expect.poll(text).toBe('print\n');
});

test("a file of another game's commands offers that game", async ({ page }) => {
  await page.goto('/#script');
  await page.getByRole('textbox').fill(SCRIPT);
  await chooseFiles(page, { 'words.txt': 'put horizontal 7 7 CAT\nprint\n' });
  await expectText(page.getByRole('note'), 'for another game than Checkers');
  await button(page, 'Run as Scrabble').click();
  await page.getByText('2 commands, 0 refused').waitFor();
  await page.getByRole('combobox').selectOption('Checkers');
  await expect.poll(() => page.getByRole('textbox').inputValue()).toBe(SCRIPT);
});

test('the editor is wide, follows the step, and leads it', async ({ page }) => {
  const long = 'move 2 2 3 3 # a comment that makes fifty letters';
  await page.setViewportSize({ width: 1366, height: 650 });
  await page.goto('/#script');
  await chooseFiles(page, { 'long.txt': `${long}\n${'print\n'.repeat(200)}` });
  await page.getByText('201 commands').waitFor();
  const editor = page.getByRole('textbox');
  expect(await editor.evaluate((area) => area.scrollWidth - area.clientWidth)).toBe(0);

  await button(page, 'Go to the end').click();
  await expectInSight(page.locator('.gutter .current', { hasText: '201' }));
  await editor.press('Control+Home');
  await editor.press('ArrowDown');
  await expectMessage(page, /^Line 2:/);
});

test('after a refused paste, the editor holds what the referee judged', async ({ page }) => {
  await page.goto('/#script');
  await page.getByRole('textbox').fill(SCRIPT);
  await page.getByRole('textbox').evaluate((area: HTMLTextAreaElement) => {
    area.value = 'print\n'.repeat(5001);
    area.dispatchEvent(new Event('input'));
  });
  await expectText(page.getByRole('alert'), 'More than 5,000 lines');
  expect(await page.getByRole('textbox').inputValue()).toBe(SCRIPT);
  await expectText(page.locator('.details h2'), '2 commands, 1 refused');
});

test('the command line runs the download to the same verdicts', async ({ page }) => {
  await page.goto('/#script');
  await page.getByRole('textbox').fill(SCRIPT);
  const { name, text } = await downloadBy(page, 'Download');
  const { status, stdout } = runIn({ [name]: text }, 'checkers', name, '--json');
  expect(status).toBe(1);
  expect(stdout).toMatch(/"line":2,.*"ok":true.*\n.*"line":4,.*"code":"occupied"/);
});

test("a square that a game names its own way is also given by the board's numbers", async ({
  page,
}) => {
  await page.goto('/#script');
  await page.getByRole('combobox').selectOption('Crossword');
  await page.getByText('4 commands').waitFor();
  await page.getByRole('textbox').fill('put horizontal 0 0 CAT');
  await expectMessage(page, 'H8 (7,7)');
});

test.for([
  ['Checkers', '8 commands, 3 refused'],
  ['Scrabble', '6 commands, 2 refused'],
  ['Draughts', '5 commands, 1 refused'],
  ['Crossword', '4 commands, 1 refused'],
] as const)('the sample for %s has %s', async ([game, verdict], { page }) => {
  await page.goto('/#script');
  await page.getByRole('combobox').selectOption(game);
  await expect.poll(() => page.locator('.details h2').innerText()).toContain(verdict);
});

test('a wrong or oversized file is named, and the commands stay', async ({ page }) => {
  await page.goto('/#script');
  await page.getByRole('textbox').fill(SCRIPT);
  for (const [content, message] of [
    ['\u0001\u0002\u0003', 'bad.txt:1: This is binary data, not text.'],
    [`\n${'x'.repeat(1_000_001)}`, 'bad.txt:2: More than 1,000,000 characters in a line'],
    ['print\n'.repeat(5001), 'bad.txt:5001: More than 5,000 lines'],
  ] as const) {
    await chooseFiles(page, { 'bad.txt': content });
    await expectText(page.getByRole('alert'), message);
    expect(await page.getByRole('textbox').inputValue()).toBe(SCRIPT);
  }
});
