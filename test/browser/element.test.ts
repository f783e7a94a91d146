import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Page } from 'playwright-core';
import { describe, expect } from 'vitest';
import {
  button,
  centreOf,
  clickSquares,
  drag,
  expectMessage,
  pressKeys,
  spoken,
  square,
  squaresWith,
} from './support/board.js';
import { root, test } from './support/fixtures.js';
import { BLANK_POSITION, DOUBLE_JUMP, hostSite, openBoard, PACKAGE } from './support/site.js';

const manual = readFileSync(join(root, 'docs/board-element.md'), 'utf8');
const codeIn = (language: string) => manual.split(`\`\`\`${language}\n`)[1]!.split('```')[0]!;
const doubleJump = `draughts({ position: '${DOUBLE_JUMP}' })`;
const withBlank = `crossword({ lexicon: await fetchLexicon(), position: '${BLANK_POSITION}' })`;

describe('on a page with no bundler', () => {
  test('the snippet in the manual plays draughts against a bot', async ({ page }) => {
    await hostSite(page, codeIn('html'));
    await page.goto('/');
    await clickSquares(page, '11');
    expect(await squaresWith(page, 'legal destination')).toEqual(['16', '15']);
    await clickSquares(page, '15');
    await expectMessage(page, /^White moves .* Your turn\.$/);
    await page.getByRole('group', { name: 'Black (you)' }).waitFor();
    expect(await spoken(page, '15')).toContain('black man');
    expect(await squaresWith(page, 'last move')).toHaveLength(2);
  });

  test.for(['engine', 'english-endings'])(
    'the draughts engine fetches only its variant, and tries again after losing %s',
    async (lost, { browser, origin }) => {
      // The failed request is logged, which the usual page would count as a fault.
      const page = await browser.newPage({ baseURL: origin });
      await hostSite(
        page,
        `<grid-board></grid-board><script type="module">
          import { playOn } from '${PACKAGE}dist/browser/element.js';
          import { draughts, draughtsEngine } from '${PACKAGE}dist/browser/draughts.js';
          const game = draughts();
          const opponent = draughtsEngine(game);
          playOn(document.querySelector('grid-board'), game, { opponent, budget: { depth: 2 } });
        </script>`,
      );
      const data = new Set();
      page.on('request', (request) => data.add(/\w+-\w+(?=\.generated)/.exec(request.url())?.[0]));
      await page.route(`**/${lost}*.js`, (route) => route.fulfill({ status: 503 }), { times: 1 });
      await page.goto('/');
      await clickSquares(page, '11', '15');
      await button(page, 'Try again').click();
      await expectMessage(page, /^White moves .* Your turn\.$/);
      expect(data).toEqual(new Set([undefined, 'english-weights', 'english-endings']));
      await page.close();
    },
  );

  test('the theme in the manual colours squares and pieces', async ({ page }) => {
    await openBoard(page);
    await page.addStyleTag({ content: codeIn('css') });
    const colours = await square(page, '1').evaluate((cell) => [
      getComputedStyle(cell.closest('.frame')!.querySelector('.cells.dark')!).fill,
      getComputedStyle(cell.querySelector('.face')!).fill,
    ]);
    expect(colours).toEqual(['rgb(79, 121, 66)', 'rgb(140, 29, 24)']);
  });

  test('the element alone draws a scene and reports a path', async ({ page }) => {
    await hostSite(
      page,
      `<grid-board></grid-board><script type="module">
        import '${PACKAGE}dist/browser/grid-board.js';
        const board = document.querySelector('grid-board');
        board.scene = { rows: 1, cols: 3, pieces: [{ row: 0, col: 0, type: 'pawn', color: 'teal' }] };
        board.paths = [[{ row: 0, col: 0 }, { row: 0, col: 2 }]];
        document.addEventListener('grid-move', ({ detail }) => (board.message = detail.path.map(({ col }) => col).join()));
      </script>`,
    );
    await page.goto('/');
    await drag(
      page,
      page.getByRole('gridcell', { name: 'teal pawn' }),
      square(page, 'row 0 column 2'),
    );
    await expectMessage(page, /^0,2$/);
  });
});

describe('moving pieces', () => {
  test('a multiple capture by keyboard alone', async ({ page }) => {
    await openBoard(page, doubleJump);
    await pressKeys(page, 'Tab Enter');
    await page.getByText('The black man on 9 can go to 18.').waitFor({ state: 'attached' });
    await pressKeys(page, 'ArrowDown ArrowDown ArrowRight ArrowRight Enter');
    expect(await squaresWith(page, 'legal destination')).toEqual(['27']);
    await pressKeys(page, 'ArrowDown ArrowDown ArrowRight ArrowRight Space');
    await expectMessage(page, /14 and 23.* White to move/);
    expect(await squaresWith(page, 'man')).toEqual(['1', '27', '29']);
  });

  test('a drag for each hop, on a flipped board', async ({ page }) => {
    await openBoard(page, doubleJump);
    await page.locator('grid-board').evaluate((board) => board.setAttribute('flipped', ''));
    expect(await squaresWith(page, 'black man')).toEqual(['9', '1']);
    await drag(page, square(page, '9'), square(page, '18'));
    await drag(page, square(page, '18'), square(page, '27'));
    await expectMessage(page, 'White to move');
    expect(await squaresWith(page, 'black man')).toEqual(['27', '1']);
  });

  test.for([
    ['hop by hop', ['37', '10']],
    ['by way of a further square', ['28', '10']],
    ['straight to its last square', ['10']],
  ] as const)('a flying king takes two men %s', async ([, names], { page }) => {
    await openBoard(page, `draughts({ variant: 'international', position: 'W:WK46:B41,19,1' })`);
    await clickSquares(page, '46');
    expect(await squaresWith(page, 'legal destination')).toEqual(['23', '28', '32', '37']);
    await clickSquares(page, ...names);
    await expectMessage(page, /^White takes .*41 and 19.* Black to move\.$/);
    expect(await squaresWith(page, 'white king')).toEqual(['10']);
  });

  test.for([
    ['clockwise', ['11', '18', '9', '2']],
    ['anticlockwise', ['9', '18', '11', '2']],
  ] as const)('a king goes %s round a ring of four men', async ([, names], { page }) => {
    await openBoard(page, `draughts({ position: 'B:W6,7,14,15,29:BK2' })`);
    await clickSquares(page, '2', ...names);
    await expectMessage(page, 'White to move');
    expect(await squaresWith(page, 'man')).toEqual(['29']);
    expect(await squaresWith(page, 'black king')).toEqual(['2']);
  });

  test('a tap and a drag with a finger', async ({ newPage }) => {
    const page = await newPage({ hasTouch: true, viewport: { width: 380, height: 300 } });
    await openBoard(page);
    await square(page, '11').tap();
    await square(page, '15').tap();
    await expectMessage(page, 'White to move');

    const screen = await page.context().newCDPSession(page);
    const [from, to] = [await centreOf(square(page, '22')), await centreOf(square(page, '18'))];
    await screen.send('Input.dispatchTouchEvent', { type: 'touchStart', touchPoints: [from] });
    await screen.send('Input.dispatchTouchEvent', { type: 'touchMove', touchPoints: [to] });
    await screen.send('Input.dispatchTouchEvent', { type: 'touchEnd', touchPoints: [] });
    await expectMessage(page, 'White moves from 22 to 18. Black to move.');
  });

  test("an illegal move shows the referee's sentence and lights its squares", async ({ page }) => {
    await openBoard(page, doubleJump);
    await drag(page, square(page, '1'), square(page, '6'));
    await expectMessage(page, 'Black must capture');
    expect(await squaresWith(page, 'at fault')).toContain('14');
    expect(await squaresWith(page, 'black man')).toEqual(['1', '9']);
  });

  test('a game with no moveFromPath still plays', async ({ page }) => {
    await openBoard(page, '{ ...draughts(), moveFromPath: undefined }');
    await clickSquares(page, '11', '19');
    await expectMessage(page, 'That is not a legal move.');
    await clickSquares(page, '11', '15');
    await expectMessage(page, 'White to move');
  });

  test.for([
    ['no-preference', 1],
    ['reduce', 0],
  ] as const)(
    'with motion set to %s, a move starts %d animations',
    async ([reducedMotion, expected], { newPage }) => {
      const page = await newPage({ reducedMotion });
      await openBoard(page);
      await clickSquares(page, '11');
      const started = await square(page, '15').evaluate(async (cell: HTMLElement) => {
        cell.click();
        await document.querySelector('grid-board')!.updateComplete;
        return cell.getAnimations({ subtree: true }).length;
      });
      expect(started).toBe(expected);
    },
  );

  test('the board follows the width of its container', async ({ page }) => {
    await openBoard(page);
    await page.addStyleTag({ content: 'div { width: 240px }' });
    const { width, height } = (await page.getByRole('grid').boundingBox())!;
    expect([width, height]).toEqual([expect.closeTo(230, -1), expect.closeTo(width, 0)]);
    await drag(page, square(page, '11'), square(page, '15'));
    await expectMessage(page, 'White to move');
  });
});

describe('an opponent that answers late', () => {
  /** The bot answers only after `onInterrupt`, a statement, has run. */
  async function openAgainstSlowBot(page: Page, onInterrupt: string): Promise<void> {
    await hostSite(
      page,
      `<button id="interrupt">Interrupt</button><grid-board style="width: 400px"></grid-board>
      <script type="module">
        import { playOn } from '${PACKAGE}dist/browser/element.js';
        import { draughts } from '${PACKAGE}dist/browser/draughts.js';
        const [board, game] = [document.querySelector('grid-board'), draughts()];
        let answer;
        const choose = (state) =>
          new Promise((resolve) => (answer = () => resolve({ move: game.legalMoves(state)[0] })));
        const play = playOn(board, game, { opponent: { choose } });
        document.querySelector('#interrupt').onclick = () => {
          ${onInterrupt};
          answer();
          // Timers fire in order, so this follows the pause before a reply.
          setTimeout(() => (document.title = 'Moves: ' + play.match.history.length), 1000);
        };
      </script>`,
    );
    await page.goto('/');
    await clickSquares(page, '11', '15');
    await expectMessage(page, 'White is thinking');
    await button(page, 'Interrupt').click();
    await expect.poll(() => page.title()).toContain('Moves');
  }

  test('is ignored after an undo', async ({ page }) => {
    await openAgainstSlowBot(page, 'play.undo()');
    expect(await page.title()).toBe('Moves: 0');
    await expectMessage(page, /^Your turn\.$/);
  });

  test('leaves the board to the next game once it is stopped', async ({ page }) => {
    const next = `playOn(board, draughts({ variant: 'international' }))`;
    await openAgainstSlowBot(page, `play.stop(); ${next}; play.playText('x'); play.undo()`);
    expect(await page.getByRole('status').innerText()).toBe('White to move.');
    expect(await squaresWith(page, 'man')).toHaveLength(40);
  });
});

describe('playOn', () => {
  test('shows an opponent neither the other rack nor the bag', async ({ page }) => {
    const options = `{ side: 1, opponent: { choose: (view) => new Promise(() => (window.seen = view)) } }`;
    await openBoard(page, `crossword({ lexicon: await fetchLexicon() }), ${options}`);
    const { seen, state } = await page.evaluate('({ seen, state: play.match.state })');
    expect(seen.racks[0]).toEqual(state.racks[0]);
    for (const secret of [state.racks[1], state.bag, state.seed]) {
      expect(JSON.stringify(seen)).not.toContain(JSON.stringify(secret));
    }
    expect(Math.abs((await page.evaluate('play.match.seed')) - Date.now())).toBeGreaterThan(1e6);
  });

  test('offers to ask again an opponent that failed', async ({ page }) => {
    const choose = `async (state) => {
      if (!window.hasFailed) throw new Error((window.hasFailed = 'No signal.'));
      return { move: draughts().legalMoves(state)[0] };
    }`;
    await openBoard(page, `draughts(), { side: 1, opponent: { choose: ${choose} } }`);
    await expectMessage(page, /^The opponent could not move.*No signal/);
    await button(page, 'Try again').click();
    await expectMessage(page, /^Black moves .* Your turn\.$/);
  });

  test('draws a move played on the match, and plays nothing once stopped', async ({ page }) => {
    await openBoard(page);
    await page.evaluate(`void play.match.playText('11-15')`);
    await expectMessage(page, 'Black moves from 11 to 15. White to move.');
    expect(await page.evaluate(`play.stop(), play.playText('22-18').code`)).toBe('stopped');
    expect(await page.evaluate('play.match.history.length')).toBe(1);
  });
});

describe('laying tiles', () => {
  test('a play with a blank, by drag and by click', async ({ page }) => {
    await openBoard(page, withBlank);
    await button(page, 'Show my tiles').click();
    await drag(page, button(page, 'J, 8 points'), square(page, 'D9'));
    await drag(page, square(page, 'D9'), square(page, 'D8'));
    for (const [tile, name] of [
      [/^O,/, 'E8'],
      [/^K,/, 'F8'],
      [/^E,/, 'G8'],
      ['blank', 'H8'],
    ] as const) {
      await button(page, tile).click();
      await clickSquares(page, name);
    }
    await page.getByRole('dialog').getByRole('button', { name: 'S', exact: true }).click();
    await expectMessage(page, 'Ready to play. Scores 46');
    await button(page, 'Play').click();
    await expectMessage(page, /^Player 1: Scores 46.* Player 2 to move\./);
    expect(await spoken(page, 'H8')).toMatch(/^H8, blank as S/);
  });

  test('a refused word stays on the board to be mended', async ({ page }) => {
    await openBoard(page, withBlank);
    await button(page, 'Show my tiles').click();
    await clickSquares(page, 'D8');
    await pressKeys(page, 'j o k e v Enter');
    await expectMessage(page, 'JOKEV');
    expect(await squaresWith(page, 'at fault')).toEqual(['D8', 'E8', 'F8', 'G8', 'H8']);
    await pressKeys(page, 'Backspace r Enter');
    await expectMessage(page, 'Player 1: Scores 48');
  });

  test("people who share a screen never see each other's rack", async ({ page }) => {
    const rack = async () => (await page.locator('.rack text.letter').allTextContents()).join('');
    await openBoard(page, withBlank);
    expect(await rack()).toBe('');
    await button(page, 'Show my tiles').click();
    expect(await rack()).toBe('EJKORV');
    await clickSquares(page, 'H8');
    await pressKeys(page, 'j o Enter');
    await expectMessage(page, 'Player 2 to move');
    expect(await rack()).toBe('');
    await button(page, 'Show my tiles').click();
    expect(await rack()).toBe('AAEEIIU');
  });
});
