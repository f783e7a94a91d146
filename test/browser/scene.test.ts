import axe from 'axe-core';
import type { Page } from 'playwright-core';
import { expect } from 'vitest';
import { at, type Scene } from '../../src/index.js';
import {
  button,
  centreOf,
  clickSquares,
  drag,
  expectMessage,
  expectText,
  pressKeys,
  spoken,
  square,
  squaresWith,
} from './support/board.js';
import { test } from './support/fixtures.js';
import { hostSite, PACKAGE } from './support/site.js';
import { cards, graph, marked, points, rhombus, seas } from '../view/scenes.js';

const EVENTS = ['grid-move', 'grid-button', 'grid-arrow', 'grid-transfers'];
const squares = 'abcdefghi'
  .split('')
  .map((name, index) => ({ ...at(Math.floor(index / 3), index % 3), name }));
const pawn = (row, col, color) => ({ row, col, color, type: 'pawn' });
const sceneWith = (parts: Partial<Scene>) => ({
  rows: 3,
  cols: 3,
  squares,
  pieces: [pawn(0, 0, 'red')],
  ...parts,
});
const paths = [
  [at(0, 0), at(1, 1)],
  [at(0, 0), at(0, 1)],
];

/** The element alone, with these properties. */
async function show(page: Page, properties: object): Promise<void> {
  await hostSite(
    page,
    `<grid-board style="width: 300px"></grid-board><script type="module">
      import '${PACKAGE}dist/browser/grid-board.js';
      window.heard = [];
      for (const type of ${JSON.stringify(EVENTS)}) addEventListener(type, ({ detail }) => heard.push(detail));
    </script>`,
  );
  await page.goto('/');
  await set(page, properties);
}

function set(page: Page, properties: object) {
  return page
    .locator('grid-board')
    .evaluate((board, given) => void Object.assign(board, given), properties);
}

const heard = (page: Page) => page.evaluate('heard');

test('pieces that share a square are all seen and spoken', async ({ page }) => {
  await show(page, {
    scene: sceneWith({ pieces: ['red', 'blue', 'green'].map((color) => pawn(1, 1, color)) }),
  });
  expect(await spoken(page, 'e')).toBe('e, red pawn, blue pawn, green pawn');
  const centres = await Promise.all(
    (await square(page, 'e').locator('.piece').all()).map(centreOf),
  );
  expect(new Set(centres.map(({ x, y }) => `${x},${y}`)).size).toBe(3);
  const { width, height } = (await square(page, 'e').boundingBox())!;
  expect(height).toBeCloseTo(width, 0);
});

test('a picture takes its colour and can be styled by role, and a glyph stays text', async ({
  page,
}) => {
  const pictures = { pawn: { body: ['M10 10H90V90z'] } };
  const star = { ...at(2, 2), type: 'star', glyph: '<b>' };
  await show(page, {
    scene: sceneWith({ pictures, pieces: [pawn(0, 0, 'red'), pawn(0, 1, 'blue'), star] }),
  });
  await page.addStyleTag({ content: 'grid-board::part(blue pawn) { --grid-piece-blue: #010203 }' });
  const fills = await page
    .locator('.body')
    .evaluateAll((shapes) => shapes.map((shape) => getComputedStyle(shape).fill));
  expect(fills).toEqual(['rgb(196, 55, 45)', 'rgb(1, 2, 3)']);
  expect(await page.locator('.glyph').textContent()).toBe('<b>');
});

test('stones, territory, links, dice, ghosts and panels are spoken', async ({ page }) => {
  const scene = sceneWith({
    crossings: true,
    pieces: [{ ...at(0, 0), type: 'stone', color: 'white', dead: true }],
    squares: squares.with(0, { ...squares[0]!, owner: 'black' } as never),
    links: [{ shape: 'ladder', squares: [at(2, 0), at(0, 2)] }],
    dice: [{ value: 5 }],
    panels: [{ name: 'Player A', score: 12, pieces: [{ type: 'queen', color: 'black' }] }],
  });
  const marks = [
    { squares: [at(1, 1)], label: 'A', ghosts: [{ ...at(1, 1), type: 'stone', color: 'black' }] },
  ];
  await show(page, { scene, marks });
  expect(await Promise.all(['a', 'e', 'g'].map((name) => spoken(page, name)))).toEqual([
    'a, dead white stone, black territory',
    'e, suggested black stone, A',
    'g, ladder to c',
  ]);
  await page.getByRole('img', { name: 'Rolled 5' }).waitFor();
  expect(await page.getByRole('group', { name: 'Player A' }).ariaSnapshot()).toMatch(
    /black queen[^]*12/,
  );
});

test('a clock counts down, and a redraw keeps the picked piece', async ({ page }) => {
  await page.clock.install();
  const timed = (ms) => sceneWith({ panels: [{ name: 'Red', clock: { ms, running: true } }] });
  await show(page, { scene: timed(3_600_000), paths });
  await clickSquares(page, 'a');
  await page.clock.fastForward('30:30');
  await expectText(page.getByRole('timer'), /^2[89]:\d\d$/);
  await set(page, { scene: timed(7_230_000), paths });
  await expectText(page.getByRole('timer'), /^(2:00|1:59):\d\d$/);
  await clickSquares(page, 'e');
  expect(await heard(page)).toEqual([{ path: paths[0] }]);
});

test('move hints can be turned off', async ({ page }) => {
  await show(page, { scene: sceneWith({}), paths, hideHints: true });
  await clickSquares(page, 'a');
  expect(await squaresWith(page, 'legal destination')).toEqual([]);
  await set(page, { hideHints: false });
  expect(await squaresWith(page, 'legal destination')).toEqual(['b', 'e']);
});

test('labels of marks that end on one square do not hide each other', async ({ page }) => {
  const marks = [at(0, 0), at(0, 0), at(2, 1), at(0, 2)].map((from, rank) => ({
    squares: [from, at(1, 1)],
    label: String(rank + 1),
  }));
  await show(page, { scene: sceneWith({}), marks });
  const discs = await page.locator('.badge circle').all();
  const boxes = await Promise.all(discs.map(async (disc) => (await disc.boundingBox())!));
  expect(boxes).toHaveLength(4);
  for (const [index, { x, y, width }] of boxes.entries()) {
    for (const other of boxes.slice(0, index))
      expect(Math.hypot(x - other.x, y - other.y)).toBeGreaterThanOrEqual(width);
  }
});

test('a button, the chooser and an exchange work by keyboard', async ({ page }) => {
  const [roll, rook] = [
    { label: 'Roll', text: 'roll' },
    { label: 'Rook', text: 'a8=R' },
  ];
  await show(page, { scene: sceneWith({}), buttons: [roll] });
  await pressKeys(page, 'Tab Tab Enter');
  await page.locator('[role=gridcell]:focus').waitFor();
  await pressKeys(page, 'Enter');
  await set(page, { choices: [{ label: 'Queen', text: 'a8=Q' }, rook] });
  await page.getByRole('dialog').waitFor();
  await pressKeys(page, 'Tab Enter');
  await page.locator('[role=gridcell]:focus').waitFor();

  await set(page, {
    scene: sceneWith({
      areas: [
        {
          kind: 'hand',
          name: 'rack',
          drafts: true,
          pieces: ['A', 'CH'].map((type) => ({ type, shape: 'tile' })),
          discard: { label: 'Exchange', to: at(0, 0, 'bag') },
        },
      ],
    }),
  });
  await button(page, 'Exchange…').press('Enter');
  await page.getByRole('dialog').waitFor();
  await pressKeys(page, 'Tab Space Tab Enter');
  expect(await heard(page)).toEqual([
    roll,
    roll,
    rook,
    { transfers: [{ from: at(0, 1, 'rack'), to: at(0, 0, 'bag') }] },
  ]);
});

test('arrows are drawn by the right button, the keyboard, a drag or two taps', async ({ page }) => {
  await show(page, { scene: sceneWith({}), paths, drawable: true });
  await square(page, 'a').hover();
  await page.mouse.down({ button: 'right' });
  await square(page, 'i').hover();
  await page.mouse.up({ button: 'right' });
  await square(page, 'a').focus();
  await pressKeys(page, 'Shift+Enter ArrowRight Shift+Enter');
  await set(page, { drawing: true });
  await drag(page, square(page, 'a'), square(page, 'e'));
  await clickSquares(page, 'a', 'd');
  const heads = [at(2, 2), at(0, 1), at(1, 1), at(1, 0)];
  expect(await heard(page)).toEqual(heads.map((head) => ({ squares: [at(0, 0), head] })));
});

test('a fixed piece explains itself, and is not picked up', async ({ page }) => {
  const troll = {
    ...at(2, 2),
    type: 'troll',
    fixed: true,
    description: 'The troll moves by itself.',
  };
  await show(page, { scene: sceneWith({ pieces: [pawn(0, 0, 'red'), troll] }), paths });
  await clickSquares(page, 'i');
  await expectMessage(page, 'The troll moves by itself.');
  expect([await heard(page), await page.locator('.picked').count()]).toEqual([[], 0]);
});

test('a hexagon takes a click up to its tip, and names its edges', async ({ page }) => {
  await show(page, { scene: rhombus(3) });
  expect(await spoken(page, 'a1')).toBe('a1, red edge, blue edge');
  const { x, y, width, height } = (await square(page, 'b2').boundingBox())!;
  await page.mouse.click(x + width / 2, y - height * 0.04);
  await page.mouse.click(x + width * 0.05, y + height * 0.05);
  expect(await heard(page)).toEqual([{ path: [at(1, 1)] }, { path: [at(0, 1)] }]);
});

test('a graph has only its points, and a man is dragged to one from a reserve', async ({
  page,
}) => {
  const drops = [at(1, 1), at(2, 2)].map((to) => [at(0, 0, 'white'), to]);
  await show(page, { scene: graph, paths: drops });
  expect(await page.getByRole('gridcell').count()).toBe(5);
  expect(await spoken(page, 'b2')).toContain('next to a1');
  await page.getByRole('img', { name: '9 × black stone' }).waitFor();
  await drag(page, button(page, /^8 × white stone/), square(page, 'c3'));
  // A drop beside a point counts for it.
  const { x, y, width } = (await square(page, 'c3').boundingBox())!;
  await button(page, /^8 × white stone/).hover();
  await page.mouse.down();
  await page.mouse.move(x - width * 0.1, y + width * 0.8, { steps: 2 });
  await page.mouse.up();
  expect(await heard(page)).toEqual([{ path: drops[1] }, { path: drops[1] }]);
});

test('a point holds its men in a row, and a tall one gives their number', async ({ page }) => {
  await show(page, { scene: points });
  expect(await spoken(page, '3')).toBe('3, 7 × white man');
  expect(await square(page, '3').textContent()).toMatch(/^\s*7\s*$/);
  const men = await Promise.all((await square(page, '1').locator('.piece').all()).map(centreOf));
  expect(men).toHaveLength(2);
  expect(men[1]!.y).toBeLessThan(men[0]!.y - 30);
  await page.getByRole('img', { name: 'Rolled 3, played' }).waitFor();
});

test('each board is a grid of its own, and a ship is on all of its squares', async ({ page }) => {
  await show(page, { scene: seas });
  const home = page.getByRole('grid', { name: 'Your sea' });
  await home.getByRole('gridcell', { name: 'b1, red hit, cruiser' }).waitFor();
  await pressKeys(page, 'Tab Enter Tab ArrowLeft Enter');
  expect(await heard(page)).toEqual([{ path: [at(1, 1)] }, { path: [at(1, 0, 'home')] }]);
});

test('a card is played by key, by click and by drag, and a hidden hand tells only its size', async ({
  page,
}) => {
  const plays = [0, 1].map((card) => [at(0, card, 'south')]);
  await show(page, { scene: cards, paths: plays });
  await page
    .getByRole('group', { name: 'North' })
    .getByRole('img', { name: '5 face down' })
    .waitFor();
  await pressKeys(page, 'Tab ArrowRight Enter');
  await button(page, 'queen of spades, can be played').click();
  await drag(page, button(page, /^10 of hearts/), page.getByRole('group', { name: 'Discards' }));
  expect(await heard(page)).toEqual([1, 0, 1].map((card) => ({ path: plays[card] })));
});

test('annotations and stacks are drawn and spoken', async ({ page }) => {
  await show(page, { scene: marked });
  expect(await Promise.all(['a1', 'b1', 'b2', 'c3'].map((name) => spoken(page, name)))).toEqual([
    'a1, black stone, triangle',
    'b1, A',
    'b2, a weak point',
    'c3, 3 × white man',
  ]);
  expect(await page.locator('.sign').count()).toBe(3);
  expect(await square(page, 'c3').locator('.piece').count()).toBe(3);
});

test("a piece shows its symbol, unless that is its colour's initial", async ({ page }) => {
  const pieces = ['r', 'K'].map((symbol, col) => ({ ...pawn(0, col, 'red'), symbol }));
  await show(page, { scene: sceneWith({ pieces }) });
  expect(await page.locator('.piece text').allTextContents()).toEqual(['K']);
});

test('a name keeps its room beside many pieces', async ({ page }) => {
  const pieces = Array.from({ length: 9 }, () => ({ type: 'man', color: 'red' }));
  const panels = ['Yellow', 'Purple'].map((name) => ({ name, pieces }));
  await show(page, { scene: sceneWith({ panels }) });
  const sizes = await page
    .getByText('Yellow')
    .evaluate((name) => [name.clientHeight < 25, name.scrollWidth <= name.clientWidth]);
  expect(sizes).toEqual([true, true]);
});

test('axe-core finds no fault in any kind of scene', async ({ page }) => {
  await show(page, { paths: [[at(0, 0, 'south')], [at(0, 0, 'white'), at(1, 1)]] });
  await page.evaluate(axe.source);
  for (const scene of [rhombus(3), graph, points, seas, cards]) {
    await set(page, { scene });
    const faults = `axe.run('grid-board').then((found) => found.violations.map(({ id }) => id))`;
    expect(await page.evaluate(faults)).toEqual([]);
  }
});
