import type { Page } from 'playwright-core';
import { expect } from 'vitest';
import { button, expectInSight, expectText } from './support/board.js';
import { test } from './support/fixtures.js';

const background = (page: Page) =>
  page.evaluate(() => getComputedStyle(document.body).backgroundColor);

test.for(['light', 'dark'] as const)(
  'the theme button overrules a %s system, through a reload',
  async (colorScheme, { newPage }) => {
    const colours = { light: 'rgb(246, 243, 237)', dark: 'rgb(23, 22, 20)' };
    const other = colours[colorScheme === 'light' ? 'dark' : 'light'];
    const page = await newPage({ colorScheme });
    await page.goto('/#robot');
    expect(await background(page)).toBe(colours[colorScheme]);
    await button(page, 'Switch light and dark').click();
    expect(await background(page)).toBe(other);
    await page.reload();
    expect(await background(page)).toBe(other);
  },
);

test.for([
  [740, 380],
  [380, 600],
  [1366, 650],
] as const)(
  'the board and a refusal are in sight at %i × %i',
  async ([width, height], { newPage }) => {
    const page = await newPage({ viewport: { width, height } });
    await page.goto('/#script');
    await page.getByRole('textbox').fill('move 0 0 2 2');
    await page.evaluate(() => scrollTo(0, 0));
    await expectText(page.getByRole('status'), 'a piece must land on an empty square');
    for (const part of [
      page.getByRole('grid'),
      page.getByRole('status'),
      button(page, 'Next command'),
    ])
      await expectInSight(part);
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(width);
  },
);

test('a reload asks again for the page, but not for a file that is named by its content', async ({
  page,
}) => {
  await page.goto('/#robot');
  await page.reload();
  const [own, script] = await page.evaluate(() =>
    [location.href, document.scripts[0]!.src].map(
      (url) => (performance.getEntriesByName(url)[0] as PerformanceResourceTiming).transferSize,
    ),
  );
  expect([own! > 0, script]).toEqual([true, 0]);
});

test('an older tab catches up', async ({ browser, origin }) => {
  const context = await browser.newContext({ baseURL: origin });
  const [older, newer] = [await context.newPage(), await context.newPage()];
  for (const page of [older, newer]) {
    await page.goto('/#script');
    await page.getByText('8 commands').waitFor();
  }
  await newer.getByRole('textbox').fill('print');
  await older.getByText('1 command, 0 refused').waitFor();
  expect(await older.getByRole('textbox').inputValue()).toBe('print');
  await context.close();
});

test('a tab that missed a change does not overwrite it, and keeps its own work too', async ({
  page,
}) => {
  await page.goto('/#script');
  await page.getByText('8 commands').waitFor();
  // A page hears nothing of its own writes, like a tab that was asleep.
  await page.evaluate(() => {
    const item = { format: 'gridwright-playground', version: 1, data: '# newer' };
    localStorage.setItem('gridwright.script.game.checkers', JSON.stringify(item));
  });
  await page.getByRole('textbox').fill('# older');
  await expectText(page.getByRole('alert'), 'Another tab had gone further');
  await expect.poll(() => page.getByRole('textbox').inputValue()).toBe('# newer');
  await page.getByText('Recent command files').click();
  await page.getByRole('button', { name: '# older' }).click();
  await expect.poll(() => page.getByRole('textbox').inputValue()).toBe('# older');
});

test.for([
  [
    '**/*.lexicon',
    'script',
    'The word list could not be loaded: the server answered 503.',
    '4 commands',
  ],
  ['**/worker.js', 'robot', 'The optimal Robot could not be loaded', 'No win is shorter'],
  ['**/site.json', 'script', 'The list of games could not be loaded', '4 commands'],
  ['**/definition-*.js', 'script', /The game "\w+" could not be loaded/, '4 commands'],
] as const)(
  'when %s fails, a notice says what is missing and tries again',
  async ([url, view, message, recovered], { browser, origin }) => {
    const page = await browser.newPage({ baseURL: origin });
    await page.addInitScript(() => {
      const item = { format: 'gridwright-playground', version: 1, data: 'crossword' };
      localStorage.setItem('gridwright.preference.script-game', JSON.stringify(item));
    });
    await page.route(url, (route) => route.fulfill({ status: 503 }));
    await page.goto(`/#${view}`);
    await expectText(page.getByRole('alert'), message);
    await page.unroute(url);
    await button(page, 'Try again').click();
    await page.getByText(recovered).waitFor();
    expect(await page.getByRole('alert').innerText()).toBe('');
    await page.close();
  },
);
