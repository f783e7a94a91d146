import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect } from 'vitest';
import { button, expectMessage, expectText, spoken } from './support/board.js';
import { folderWith, runIn, serveIn } from './support/command.js';
import { test } from './support/fixtures.js';

const RULES = `import { makeGame, type Game } from 'gridwright';

export interface Heap { readonly left: number; readonly turn: number }

export const takeAway = (left: number, caption: string): Game<Heap, number> =>
  makeGame<Heap, number>({
    name: 'take-away',
    players: ['North', 'South'],
    start: () => ({ left, turn: 0 }),
    legalMoves: (heap) => [1, 2].filter((taken) => taken <= heap.left),
    labelOf: (_heap, taken) => \`Take \${taken}\`,
    apply: (heap, taken) => ({ left: heap.left - taken, turn: 1 - heap.turn }),
    outcome: (heap) => (heap.left === 0 ? { winner: 1 - heap.turn } : undefined),
    scene: (heap) => ({
      rows: 1,
      cols: left,
      caption,
      pieces: Array.from({ length: heap.left }, (_, col) => ({ row: 0, col, type: 'stone' })),
    }),
  });
`;
const DEFINITION = `import { defineGame, GridwrightError } from 'gridwright';
import { takeAway } from './parts/rules.js';

export default defineGame({
  name: 'take-away',
  title: 'Take Away',
  options: { stones: { type: 'integer', min: 2, max: 20, default: 6 } },
  async create({ stones }, host) {
    if (stones === 13) throw new GridwrightError('unlucky', 'Not thirteen.', { file: 'luck', line: 7 });
    const motto = await host.read(new URL('./parts/motto.txt', import.meta.url));
    return takeAway(stones, new TextDecoder().decode(motto));
  },
  bots: { timid: () => ({ name: 'timid', choose: async () => ({ move: 1 }) }) },
  levels: { timid: { bot: 'timid' } },
});
`;
const PROJECT = {
  'game.ts': DEFINITION,
  'parts/rules.ts': RULES,
  'parts/motto.txt': 'The last stone wins',
};

test('a TypeScript definition plays with its imports, its file, its option and its bot', async ({
  newPage,
}) => {
  const page = await newPage({ baseURL: await serveIn(folderWith(PROJECT), './game.ts') });
  await page.goto('/');
  await page.getByText('The last stone wins').waitFor();
  await page.getByLabel('Stones').selectOption('13');
  // Only an error of the page's own class is shown with its place.
  await page.getByText('luck:7: Not thirteen.').waitFor();

  await page.getByLabel('Stones').selectOption('5');
  await button(page, 'Start game').click();
  await expect.poll(() => page.getByRole('gridcell').count()).toBe(5);
  await button(page, 'Take 2').click();
  await expectMessage(page, /Timid bot plays .*1/);
  expect(page.workers()).toHaveLength(1);
  await page.reload();
  expect(await spoken(page, 'row 0 column 1')).toContain('stone');
  await button(page, 'Take 2').click();
  await expectMessage(page, 'North wins');
});

test('a reload shows an edit, or the fault in it, and the game in progress stays', async ({
  browser,
}) => {
  const plain = (caption: string) =>
    `import { takeAway } from './rules.ts';\nexport default takeAway(9, ${caption});`;
  const folder = folderWith({ 'game.mts': plain("'First'"), 'rules.ts': RULES });
  const page = await browser.newPage();
  await page.goto(await serveIn(folder, 'game.mts'));
  await button(page, 'Take 2').click();
  await expectMessage(page, 'Your turn');

  writeFileSync(join(folder, 'game.mts'), plain("'Second"));
  await page.reload();
  await expectText(page.getByRole('alert'), /game\.mts:2:\d+: Unterminated string/);
  writeFileSync(join(folder, 'game.mts'), plain("'Second'"));
  await button(page, 'Try again').click();
  await page.getByText('Second', { exact: true }).waitFor();
  expect(await spoken(page, 'row 0 column 6')).not.toContain('stone');
  await page.close();
});

test.for([
  [{}, /game\.ts: Cannot be read/],
  [{ 'game.ts': 'export default { name: "x" };' }, /game\.ts: This is not a game: it lacks start/],
  [
    { ...PROJECT, 'game.ts': `import 'node:fs';\n${DEFINITION}` },
    /game\.ts:1:8: "node:fs" works only in Node/,
  ],
  [
    { ...PROJECT, 'game.ts': `import 'gridwright/node';\n${DEFINITION}` },
    /game\.ts:1:8: "gridwright\/node" works only in Node/,
  ],
] as const)('a module that cannot be served stops the command: %#', ([files, message]) => {
  const { status, stderr } = runIn(files, 'serve', 'game.ts', '--port', '0');
  expect({ status, stderr }).toEqual({ status: 2, stderr: expect.stringMatching(message) });
});
