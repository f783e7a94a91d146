import type { Page } from 'playwright-core';
import { describe, expect } from 'vitest';
import {
  button,
  centreOf,
  clickSquares,
  expectMessage,
  pressKeys,
  square,
  squaresWith,
} from './support/board.js';
import { test } from './support/fixtures.js';
import { hostSite, PACKAGE } from './support/site.js';

const PHONE = { hasTouch: true, viewport: { width: 380, height: 760 } };

/** Plays `game`, an expression that may use the exports of `module`, as `play`. */
async function open(page: Page, module: string, game: string): Promise<void> {
  await hostSite(
    page,
    `<meta charset="utf-8"><grid-board></grid-board><script type="module">
      import { playOn } from '${PACKAGE}dist/browser/element.js';
      import * as from from '${PACKAGE}dist/browser/${module}.js';
      window.play = playOn(document.querySelector('grid-board'), from.${game});
    </script>`,
  );
  await page.goto('/');
  await page.getByRole('grid').waitFor();
}

const moves = (page: Page) => page.evaluate('play.match.history.map((ply) => ply.text)');

/** A tap that carries its own time, so that a busy machine cannot stretch a double tap. */
async function fingerOn(page: Page) {
  const screen = await page.context().newCDPSession(page);
  let timestamp = Date.now() / 1000;
  return async ({ x, y }: { x: number; y: number }, afterMs = 1000) => {
    timestamp += afterMs / 1000;
    const send = (type, touchPoints) =>
      screen.send('Input.dispatchTouchEvent', { type, touchPoints, timestamp });
    await send('touchStart', [{ x, y }]);
    await send('touchEnd', []);
    await page.evaluate('new Promise(requestAnimationFrame)');
  };
}

describe('a finger', () => {
  test('that lands off a point of 19 × 19 shows the move, which is adjusted and then made', async ({
    newPage,
  }) => {
    const page = await newPage(PHONE);
    await open(page, 'go', 'go({ size: 19 })');
    const tap = await fingerOn(page);
    const { x, y } = await centreOf(square(page, 'D16'));
    await tap({ x: x + 3, y: y + 11 });
    await tap({ x: x + 3, y: y + 11 });
    expect([await squaresWith(page, 'not yet played'), await moves(page)]).toEqual([['D15'], []]);
    await tap(await centreOf(button(page, 'Up')));
    const play = await centreOf(button(page, 'Play D16'));
    await tap(play);
    await tap(play, 150);
    expect([await squaresWith(page, 'not yet played'), await moves(page)]).toEqual([[], ['D16']]);
  });

  test('plays at once on large cells, but a double tap does not move for the next player', async ({
    newPage,
  }) => {
    const page = await newPage(PHONE);
    await open(page, 'go', 'go({ size: 9 })');
    const tap = await fingerOn(page);
    const { x, y } = await centreOf(square(page, 'E5'));
    await tap({ x: x + 12, y });
    await tap({ x: x + 28, y }, 150);
    expect(await moves(page)).toEqual(['E5']);
    await tap({ x: x + 28, y });
    expect(await moves(page)).toEqual(['E5', 'F5']);
  });

  test('raises a card of a full hand before it is played', async ({ newPage }) => {
    const page = await newPage(PHONE);
    await open(page, 'whist', 'whist()');
    await button(page, 'Show my cards').tap();
    await button(page, /can be played/)
      .first()
      .tap();
    expect(await moves(page)).toEqual([]);
    await button(page, /^Play .* of /).tap();
    expect(await moves(page)).toHaveLength(1);
  });
});

test('a mouse plays at once on small cells', async ({ newPage }) => {
  const page = await newPage({ viewport: PHONE.viewport });
  await open(page, 'go', 'go({ size: 19 })');
  await clickSquares(page, 'D16');
  expect(await moves(page)).toEqual(['D16']);
});

describe('with a rack', () => {
  async function openRack(page: Page, tiles: string, rack: string): Promise<void> {
    const position = `${'15/'.repeat(14)}15 ${rack}/AAEEI 0/0 0`;
    const options = `{ lexicon: from.Lexicon.fromWords(['AA'], { tileSet: from.tileSets.${tiles} }), tileSet: from.tileSets.${tiles}, position: '${position}' }`;
    await open(page, 'crossword', `crossword(${options})`);
    await button(page, 'Show my tiles').click();
    await clickSquares(page, 'H8');
  }
  const laid = (page: Page) => page.locator('.drafted .letter').allTextContents();

  test('Pass asks first, and Cancel keeps the word', async ({ page }) => {
    await openRack(page, 'english', 'JOKE');
    await pressKeys(page, 'j o');
    await button(page, 'Pass').click();
    await page.getByRole('dialog', { name: /will not be played/ }).waitFor();
    await button(page, 'Cancel').click();
    expect([await laid(page), await moves(page)]).toEqual([['J', 'O'], []]);
    await button(page, 'Pass').click();
    await button(page, 'Yes, pass').click();
    await expectMessage(page, 'Player 2 to move');
  });

  test('letters are typed with Option, with AltGr and after a dead key', async ({ page }) => {
    await openRack(page, 'polish', 'AĄŁZŻ');
    const keyboard = await page.context().newCDPSession(page);
    const [ALT, CTRL] = [1, 2];
    for (const [key, modifiers] of [
      ['a', CTRL],
      ['ą', ALT],
      ['ł', ALT | CTRL],
      ['Dead', ALT],
      ['z', 0],
    ] as const) {
      await keyboard.send('Input.dispatchKeyEvent', { type: 'keyDown', key, modifiers });
    }
    await expect.poll(() => laid(page)).toEqual(['Ą', 'Ł', 'Ż']);
  });

  test('a Spanish word is typed as it is spelled', async ({ page }) => {
    await openRack(page, 'spanish', '?AC[LL]LE');
    await page.keyboard.type('calle');
    await expect.poll(() => laid(page)).toEqual(['C', 'A', 'LL', 'E']);
    await button(page, 'blank').waitFor();
  });
});
