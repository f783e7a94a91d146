/** The main journeys, in a second browser. */
import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import type { Browser } from 'puppeteer-core';
import { afterAll, beforeAll, expect, onTestFinished, test } from 'vitest';
import { folderWith, serveIn } from './support/command.js';
import { launchFirefox, Visitor } from './support/firefox.js';
import { root, servePlayground } from './support/fixtures.js';

let browser: Browser;

beforeAll(async () => {
  browser = await launchFirefox();
});

afterAll(() => browser?.close());

/** Each server has a port of its own, and so starts with nothing stored. */
async function serve(module?: string): Promise<string> {
  if (module) return serveIn(root, module);
  const server = await servePlayground();
  onTestFinished(() => server.close());
  return server.url;
}

async function visit(route: string, module?: string): Promise<Visitor> {
  const url = await serve(module);
  const page = await browser.newPage();
  const faults: unknown[] = [];
  page.on('pageerror', (error) => faults.push(error));
  onTestFinished(async () => {
    await page.close();
    if (faults.length > 0) throw new AggregateError(faults, 'The page threw.');
  });
  await page.goto(`${url}#${route}`);
  return new Visitor(page);
}

async function expectToRead(visitor: Visitor, words: string | RegExp): Promise<void> {
  await expect.poll(() => visitor.read()).toMatch(words);
}

test('draughts: a refusal, a dragged move, a bot, a reload, and on to Review', async () => {
  const visitor = await visit('play');
  const { mouse } = visitor.page;
  await visitor.touch('11', '19');
  await visitor.find('[role=status].refused');

  const [from, to] = await Promise.all(
    ['11', '15'].map(async (name) => (await visitor.square(name)).clickablePoint()),
  );
  await mouse.move(from!.x, from!.y);
  await mouse.down();
  await mouse.move(to!.x, to!.y, { steps: 4 });
  await mouse.up();
  await expectToRead(visitor, /Casual bot moves .* Your turn/);
  await visitor.page.reload();
  await expectToRead(visitor, /1 11-15 \d+-\d+/);

  await (await visitor.find('.details button', 'Review')).click();
  await expectToRead(visitor, /1\. ?11-15/);
});

test("crossword: one's own word list is kept, and reaches the bot in its worker", async () => {
  const letters = Array.from({ length: 26 }, (_, index) => String.fromCharCode(65 + index));
  const pairs = letters.flatMap((first) => letters.map((second) => first + second));
  const folder = folderWith({ 'pairs.txt': pairs.join('\n') });
  const visitor = await visit('play');
  await visitor.press('Crossword');
  await visitor.find('file-option');
  await visitor.press('More options');
  await visitor.open([join(folder, 'pairs.txt')], '[aria-label=Lexicon] input[type=file]');
  await visitor.find('button', 'Forget');
  await visitor.choose('Player 1', 'Casual bot');
  await visitor.choose('Player 2', 'A person');
  await visitor.press('Start game');
  await expectToRead(visitor, /\w{2,3} [A-Za-z]{2} \+\d+/);
  await visitor.page.reload();
  await expectToRead(visitor, /\w{2,3} [A-Za-z]{2} \+\d+/);
});

test('Script: typing, a refusal, the theme and a reload', async () => {
  const visitor = await visit('script');
  const { page } = visitor;
  const background = () => page.evaluate(() => getComputedStyle(document.body).backgroundColor);
  await visitor
    .find('textarea')
    .then((editor) => editor.evaluate((area) => (area as HTMLTextAreaElement).select()));
  await page.focus('textarea');
  await page.keyboard.type('move 0 0 1 1');
  await expectToRead(visitor, 'Line 1: (1,1) holds a black king');

  const before = await background();
  await visitor.press('Switch light and dark');
  await page.reload();
  await expectToRead(visitor, '1 command, 1 refused');
  expect(await background()).not.toBe(before);
});

test('Robot: six files, the optimal path, and a board that fits a phone on its side', async () => {
  const visitor = await visit('robot');
  const folder = join(root, 'examples/eenvg');
  await visitor.open(readdirSync(folder).map((name) => join(folder, name)));
  await expectToRead(visitor, 'Reaches the target after 4 rounds. Score: 30. No win is shorter.');
  await visitor.page.setViewport({ width: 740, height: 380 });
  const stepper = await visitor.find('.stepper');
  await expect
    .poll(() => stepper.evaluate((part) => part.getBoundingClientRect().bottom + scrollY))
    .toBeLessThanOrEqual(380);
});

test('Review: a record is judged, and is still open after a reload', async () => {
  const record =
    '[GameType "21"]\n1. 11-15 24-20 2. 15-19 23x16 3. 12x19 27-23 4. 9-13 23x16 0-1\n';
  const visitor = await visit('review');
  await visitor.open([join(folderWith({ 'slip.pdn': record }), 'slip.pdn')]);
  await expectToRead(visitor, 'The turning point was');
  await visitor.page.reload();
  await expectToRead(visitor, /slip\.pdn/);
});

test("a user's module plays against a bot", async () => {
  const visitor = await visit('play', 'examples/connect-four.js');
  await (await visitor.find('.origin, .target')).click();
  await expectToRead(visitor, /Casual bot .* Your turn/);
});
