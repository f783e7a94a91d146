import { join } from 'node:path';
import type { Browser, Page } from 'playwright-core';
import { expect, onTestFinished } from 'vitest';
import { startHost } from '../../scripts/online/processes.js';
import { joinTable, openTable } from '../../src/online/client/index.js';
import { crosswordGame, expectNoSecrets, mirrorOf } from '../online/mirror.js';
import {
  button,
  clickSquares,
  expectInSight,
  expectMessage,
  expectText,
  spoken,
  squaresWith,
} from './support/board.js';
import { folderWith } from './support/command.js';
import { test } from './support/fixtures.js';
import { downloadBy } from './support/playground.js';

const PHONE = { width: 390, height: 800 };
const DESKTOP = { width: 1400, height: 900 };

async function runningHost() {
  const data = join(folderWith({}), 'tables.db');
  const args = ['--data', data, '--limit', 'messages=1e6'];
  let host = await startHost(args);
  onTestFinished(() => host.kill());
  const restart = async (whileDown: () => Promise<unknown>) => {
    await host.kill();
    await whileDown();
    host = await startHost(args, host.port);
  };
  return { url: host.url, data, restart, pause: () => host.child.kill('SIGSTOP') };
}

/** A browser of someone's own, with every frame that the host sent it. */
async function visitor(browser: Browser, link: string, viewport = DESKTOP) {
  const context = await browser.newContext({ viewport, reducedMotion: 'reduce' });
  const page = await context.newPage();
  const [frames, errors] = [[] as string[], [] as string[]];
  page.setDefaultTimeout(60_000);
  page.on('websocket', (socket) =>
    socket.on('framereceived', ({ payload }) => frames.push(String(payload))),
  );
  page.on('pageerror', (error) => errors.push(error.message));
  onTestFinished(async () => {
    await context.close();
    expect(errors).toEqual([]);
  });
  await page.goto(link);
  return Object.assign(page, { received: frames });
}

async function openAs(page: Page, name: string, game: string, fields: Record<string, string> = {}) {
  await page.getByRole('radio', { name: game }).check();
  for (const [label, choice] of Object.entries(fields))
    await page.getByRole('combobox', { name: label }).selectOption(choice);
  await page.getByLabel('Your name').fill(name);
  await button(page, 'Open a table').click();
  return page.getByLabel('Send this link').inputValue();
}

async function sitAs<Guest extends Page>(page: Guest, name: string) {
  const table = page.getByRole('region', { name: 'Table', exact: true });
  await table.getByLabel('Your name').fill(name);
  await button(page, 'Take a seat').click();
  await button(page, 'Take a seat').waitFor({ state: 'detached' });
  return page;
}

const result = (page: Page) => page.getByRole('region', { name: 'Result' });

test('two players and a spectator finish chess with a clock, through a reload and a restart', async ({
  browser,
}) => {
  const host = await runningHost();
  const white = await visitor(browser, `${host.url}#online`);
  const link = await openAs(white, 'Player A', 'Chess', { Clock: '10 min + 5 s a move' });
  const black = await sitAs(await visitor(browser, link, PHONE), '<i>Player B</i>');
  const spectator = await visitor(browser, link);
  const move = async (page: Page, ...squares: string[]) => {
    await expectMessage(page, 'Your turn');
    await clickSquares(page, ...squares);
  };
  expect(white.url()).toBe(link);
  await expectMessage(spectator, 'Player A to move');
  await move(white, 'f2', 'f3');
  await expectMessage(white, '<i>Player B</i> to move');
  await black.reload();
  await move(black, 'e7', 'e5');
  await expectMessage(white, 'Your turn');
  host.pause();
  await move(white, 'g2', 'g4');
  await expectMessage(white, 'Sending your move g2 to g4');
  await host.restart(() =>
    expectMessage(white, /connection is lost.*Waiting to send your move g2 to g4/),
  );
  await move(black, 'd8', 'h4');

  await expectText(result(black), 'You won');
  await expectText(result(spectator), '<i>Player B</i> won');
  expect((await downloadBy(white, 'Download')).text).toMatch(
    /\[White "Player A"][^]*2\. g4 Qh4# 0-1/,
  );
  await button(white, 'Rematch').click();
  await expectInSight(button(black, 'Accept'));
  await button(black, 'Accept').click();
  await expectMessage(black, 'Your turn');
  await expectMessage(spectator, '<i>Player B</i> to move');
});

test(
  'they finish crossword in the same way, and no frame holds a secret',
  { timeout: 600_000 },
  async ({ browser }) => {
    const host = await runningHost();
    const first = await visitor(browser, `${host.url}#online`);
    const link = await openAs(first, 'Player A', 'Crossword', { Clock: '25 min' });
    const pages = [
      first,
      await sitAs(await visitor(browser, link), 'Player B'),
      await visitor(browser, link, PHONE),
    ];
    for (let ply = 0; ; ply++) {
      await expect.poll(() => mirrorOf(host.data, link).match.history.length).toBe(ply);
      const { state } = mirrorOf(host.data, link).match;
      if (crosswordGame.outcome(state)) break;
      if (ply === 8 && !process.env.GRIDWRIGHT_DEEP) {
        await button(first, 'Resign').click();
        await button(first, 'Yes, resign').click();
        break;
      }
      if (ply === 3) for (const page of pages) await page.reload();
      if (ply === 6)
        await host.restart(() => Promise.all(pages.map((page) => expectMessage(page, 'is lost'))));
      const page = pages[state.turn]!;
      await expectMessage(page, 'Your turn');
      await layBestPlay(page, state);
    }
    const mirror = mirrorOf(host.data, link);
    const scores = crosswordGame.outcome(mirror.match.state)?.scores;
    for (const [index, page] of pages.entries()) {
      await expectText(result(page), scores ? new RegExp(scores.join(String.raw`\s+`)) : 'resigns');
      expect(expectNoSecrets(page.received, [0, 1][index], mirror)).toBeGreaterThan(
        mirror.match.history.length,
      );
    }
  },
);

test('a challenge takes a phony off both boards, and earns a good word its bonus', async ({
  browser,
}) => {
  const host = await runningHost();
  const position = `${'15/'.repeat(14)}15 EJKORUV/AEINRST 0/0 0`;
  const options = { challenge: '5-point', position };
  const table = await openTable(host.url, { game: 'crossword', name: 'Player A', options });
  table.close();
  const first = await visitor(browser, table.ticket);
  const second = await sitAs(await visitor(browser, table.invitation, PHONE), 'Player B');
  const playFromCentre = async (page: Page, word: string) => {
    await expectMessage(page, 'Your turn');
    expect(await squaresWith(page, 'point')).toEqual([]);
    await clickSquares(page, 'H8');
    await page.keyboard.type(word);
    await expectMessage(page, 'Ready to play');
    await page.keyboard.press('Enter');
  };

  const challengeBy = async (page: Page) => {
    await button(page, 'Challenge').click();
    await button(page, 'Yes, challenge').click();
  };

  await playFromCentre(first, 'jokev');
  await expect.poll(() => squaresWith(second, 'point')).toHaveLength(5);
  await challengeBy(second);
  await expectMessage(first, 'JOKEV is not in the lexicon. Player A takes the play back');
  expect(await squaresWith(first, 'point')).toEqual([]);
  await expectMessage(second, 'Player A takes the play back');
  await playFromCentre(second, 'retains');
  await challengeBy(first);
  await expectMessage(second, 'RETAINS is good. Player B gains 5 points.');
  await button(first, 'Resign').click();
  await button(first, 'Yes, resign').click();
  expect((await downloadBy(second, 'Download')).text).toMatch(
    /EJKORUV -- -\d+ 0\n.* 8H RETAINS \+66 66\n.* \(challenge\) \+5 71\n#note Player A resigns/,
  );
});

/** Clicks each square and types its tile. */
async function layBestPlay(page: Page, state) {
  const [play] = crosswordGame.plays(state, 1);
  if (!play) {
    await button(page, 'Pass').click();
    return button(page, 'Yes, pass').click();
  }
  const before = new Set(crosswordGame.scene(state).pieces.map(({ row, col }) => `${row},${col}`));
  const { pieces, cols } = crosswordGame.scene(crosswordGame.apply(state, play));
  for (const { row, col, type } of pieces.filter(
    (tile) => !before.has(`${tile.row},${tile.col}`),
  )) {
    await page
      .getByRole('gridcell')
      .nth(row * cols + col)
      .click();
    await page.keyboard.press(type.toLowerCase());
  }
  await expectMessage(page, 'Ready to play');
  return page.keyboard.press('Enter');
}

test('a stranger joins a listed table of three with one touch, and play goes on without a leaver', async ({
  browser,
}) => {
  const host = await runningHost();
  const first = await visitor(browser, `${host.url}#online`, PHONE);
  await first.getByLabel('List it').check();
  await openAs(first, 'Player A', 'Chutes and Ladders', { Players: '3', 'You play': 'Green' });
  const second = await visitor(browser, `${host.url}#online`, PHONE);
  await second.getByLabel('Your name').fill('Player B');
  const joinListed = () => button(second, /Join Chutes and Ladders with Player A/).click();
  await joinListed();
  await button(second, 'Leave the seat').click();
  await joinListed();
  await expectText(first.getByRole('region', { name: 'Table', exact: true }), 'Player B');
  await first
    .getByRole('region', { name: 'Table', exact: true })
    .getByRole('combobox', { name: 'Blue' })
    .selectOption('Casual bot');

  await expectMessage(second, 'Your turn');
  await button(first, 'Claim the seat').click();
  await button(first, 'Give notice').click();
  await button(second, 'I am still here').click();
  await button(second, 'Resign').click();
  await button(second, 'Yes, resign').click();
  await expectMessage(first, /Casual bot.*Your turn/);
  await button(first, 'Roll').click();
  await expectText(second.getByRole('region', { name: 'Moves' }), /roll \d[^]*roll \d/i);
  await expectText(second.locator('.terms'), 'You have left');
});

/** Runs in the page. It clicks only what the board points out, until the result is shown. */
async function clickToTheEnd() {
  const board = document.querySelector('online-view grid-board')!;
  const all = (selector) => [...board.shadowRoot!.querySelectorAll<HTMLElement>(selector)];
  for (
    let seed = 1;
    !document.querySelector('online-view .ending');
    seed = (seed * 48_271) % 65_537
  ) {
    const choices = ['dialog .choices button', '.target', '.origin', '.actions .primary'].map(all);
    const found = choices.find(({ length }) => length > 0);
    found?.[seed % found.length]!.click();
    await new Promise((resolve) => setTimeout(resolve, found ? 10 : 50));
  }
}

const NEW_BOARDS = ['reversi', 'hex', 'morris', 'backgammon', 'battleship', 'whist'];

test.for(process.env.GRIDWRIGHT_DEEP ? NEW_BOARDS : ['whist'])(
  '%s is played to its end by link, on a phone and a desktop',
  { timeout: 600_000 },
  async (game, { browser }) => {
    const host = await runningHost();
    const bots = game === 'whist' ? { 2: 'random', 3: 'random' } : undefined;
    const table = await openTable(host.url, { game, name: 'Player A', bots });
    table.close();
    const pages = [
      await visitor(browser, table.ticket),
      await sitAs(await visitor(browser, table.invitation, PHONE), 'Player B'),
    ];
    for (const page of pages) await button(page, 'Resign').waitFor();
    await Promise.all(pages.map((page) => page.evaluate(clickToTheEnd)));
    const verdicts = await Promise.all(
      pages.map((page) => result(page).getByRole('heading').innerText()),
    );
    expect(verdicts.toSorted().join()).toMatch(/^(You lost,You won|Draw,Draw)$/);
    await expectInSight(button(pages[1]!, 'Rematch'));
    const [card, rematch] = await Promise.all(
      [result(pages[1]!), button(pages[1]!, 'Rematch')].map((part) => part.boundingBox()),
    );
    expect(card!.y + card!.height).toBeLessThanOrEqual(rematch!.y);
  },
);

test('a rematch waits for a player who went to Review, or who left', async ({ browser }) => {
  const host = await runningHost();
  const page = await visitor(browser, `${host.url}#online`);
  const link = await openAs(page, 'Player A', 'Chess', {
    'You play': 'Black',
    Clock: '10 min + 5 s a move',
  });
  const other = await joinTable(link, { name: 'Player B' });
  onTestFinished(() => other.close());
  await other.playText('e4');
  await other.act({ type: 'resign' });
  await button(page, 'Rematch').click();
  await button(page, 'Review').click();
  await page.locator('review-view').waitFor();
  await other.act({ type: 'rematch' });
  await expect.poll(() => page.title()).toMatch(/^Your turn · Review/);
  const next = await joinTable(other.rematchTicket!);
  onTestFinished(() => next.close());
  expect(next.status).toMatchObject({ awaited: [0], clocks: { ticking: [] } });
  await page.getByRole('link', { name: 'Online' }).click();
  await expectMessage(page, 'Your turn');
  await next.until(() => next.status.clocks?.ticking.length === 1);

  await next.act({ type: 'resign' });
  await button(page, 'Rematch').click();
  await next.until(() => next.status.rematch.length === 1);
  await page.goto('about:blank');
  await next.act({ type: 'rematch' });
  await page.goto(next.rematchTicket!.replace(/\/[^/]+$/, ''));
  await button(page, 'Resign').waitFor();
});

test('a player in Review is told at once of their turn in a rematch with no clock', async ({
  browser,
}) => {
  const host = await runningHost();
  const page = await visitor(browser, `${host.url}#online`);
  const other = await joinTable(await openAs(page, 'Player A', 'Chess', { 'You play': 'White' }));
  onTestFinished(() => other.close());
  await expectMessage(page, 'Your turn');
  await clickSquares(page, 'e2', 'e4');
  await other.until(() => other.status.plies === 1);
  await other.act({ type: 'resign' });
  await button(page, 'Rematch').click();
  await expectText(page.getByRole('group', { name: 'Offer' }), 'Waiting for Black');
  await button(page, 'Review').click();
  await page.locator('review-view').waitFor();
  await other.act({ type: 'rematch' });
  const next = await joinTable(other.rematchTicket!);
  onTestFinished(() => next.close());
  await next.until(() => next.status.connected.length === 2);
  await next.playText('e4');
  await expect.poll(() => page.title()).toMatch(/^Your turn · Review/);
});

test('on a phone, scores and clocks leave room for the names', async ({ browser }) => {
  const host = await runningHost();
  const [clock, bots] = [{ initialMs: 600_000 }, { 2: 'random', 3: 'random' }];
  const table = await openTable(host.url, { game: 'whist', name: 'Player A', clock, bots });
  onTestFinished(() => table.close());
  const page = await sitAs(await visitor(browser, table.invitation, PHONE), 'Guest');
  await page.getByRole('timer').first().waitFor();
  const cut = await page
    .locator('.who b')
    .evaluateAll((names) => names.map((name) => name.scrollWidth - name.clientWidth));
  expect(cut).toEqual([0, 0, 0, 0]);
});

test('a ticket that the browser cannot store is shown, and outlasts a reload', async ({
  browser,
}) => {
  const page = await visitor(browser, `${(await runningHost()).url}#online`, PHONE);
  await page.evaluate(() => {
    for (let size = 2 ** 22, key = 0; size > 0;) {
      try {
        localStorage.setItem(String(key++), 'x'.repeat(size));
      } catch {
        size = Math.floor(size / 2);
      }
    }
  });
  await openAs(page, 'Player A', 'Chess');
  await page.reload();
  await expectText(page.locator('.unsaved'), 'closing the tab will lose your seat');
  await button(page, 'Call it off').click();
  await button(page, 'Yes, call it off').click();
  await expectMessage(page, 'called off');
});

test('a player finds a game again, takes it to another device, has a move back and resigns', async ({
  browser,
}) => {
  const host = await runningHost();
  const desk = await visitor(browser, `${host.url}#online`);
  const link = await openAs(desk, 'Player A', 'Draughts');
  // The invitation, tried in a second tab of the same browser.
  const tab = await desk.context().newPage();
  await tab.goto(link);
  await sitAs(tab, 'Player B');
  await desk.reload();
  await expectMessage(desk, 'Your turn');
  await desk.goto(host.url);
  await desk.getByRole('link', { name: 'Online' }).click();
  await button(desk, /Draughts with Player B\s+Your turn/).click();

  await desk.getByText('Play on another device').click();
  const phone = await visitor(
    browser,
    await desk.getByLabel('This link is your seat').inputValue(),
    PHONE,
  );
  await expectMessage(phone, 'Your turn');
  expect(phone.url()).toBe(link);
  await clickSquares(phone, '11', '15');
  await button(phone, 'Ask to take back').click();
  await expectText(
    tab.getByRole('group', { name: 'Offer' }),
    /This move would go:\s+Player A: 11-15/,
  );
  await button(tab, 'Accept').click();
  await expect.poll(() => spoken(desk, '11')).toMatch(/black/);
  await clickSquares(desk, '9', '13');
  await button(tab, 'Resign').click();
  await button(tab, 'Yes, resign').click();
  await expectText(result(desk), 'You won');
  await button(desk, 'Review').click();
  await expectText(desk.locator('review-view'), /Player A[^]*9-13/);
});

test('without a host there is no tab, and a link to a table says what is needed', async ({
  page,
}) => {
  await page.goto(`/#table/${'a'.repeat(22)}`);
  await expectText(page.locator('online-view'), 'gridwright host');
  expect(await page.getByRole('link', { name: 'Online' }).count()).toBe(0);
});
