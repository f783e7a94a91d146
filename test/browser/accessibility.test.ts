import axe from 'axe-core';
import type { Page } from 'playwright-core';
import { describe, expect } from 'vitest';
import { button, clickSquares, expectMessage, pressKeys } from './support/board.js';
import { test } from './support/fixtures.js';
import { chooseFiles, resume } from './support/playground.js';
import { BLANK_POSITION } from './support/site.js';

declare global {
  interface Window {
    axe: typeof axe;
  }
}

/** What axe-core finds, and any overflow that would make the page scroll sideways. */
async function faultsOf(page: Page): Promise<string[]> {
  await page.evaluate(axe.source);
  return page.evaluate(async () => {
    const { violations } = await window.axe.run();
    const faults = violations.flatMap(({ id, nodes }) =>
      nodes.slice(0, 2).map((node) => `${id}: ${node.html} ${node.failureSummary}`),
    );
    const { scrollWidth, clientWidth } = document.documentElement;
    return scrollWidth > clientWidth ? [...faults, 'The page scrolls sideways.'] : faults;
  });
}

describe.for([
  { colorScheme: 'light', width: 1400 },
  { colorScheme: 'dark', width: 380 },
] as const)('in $colorScheme at $width px', ({ colorScheme, width }) => {
  const options = {
    colorScheme,
    viewport: { width, height: 900 },
    reducedMotion: 'reduce',
  } as const;

  test('Play, with pieces', async ({ newPage }) => {
    const page = await newPage(options);
    await resume(page, {
      game: 'draughts',
      settings: { variant: 'english' },
      moves: ['11-15', '22-18'],
    });
    await clickSquares(page, '9', '13');
    await expectMessage(page, 'must capture');
    expect(await faultsOf(page)).toEqual([]);
  });

  test('Play, with tiles and both dialogs', async ({ newPage }) => {
    const page = await newPage(options);
    await resume(page, { game: 'crossword', settings: { players: 2, position: BLANK_POSITION } });
    await button(page, 'Show my tiles').click();
    await button(page, 'blank').click();
    await clickSquares(page, 'H8');
    expect(await faultsOf(page)).toEqual([]);
    await pressKeys(page, 'a');
    expect(await faultsOf(page)).toEqual([]);
    await button(page, 'Exchange…').click();
    expect(await faultsOf(page)).toEqual([]);
  });

  test('Script, with a notice', async ({ newPage }) => {
    const page = await newPage(options);
    await page.goto('/#script');
    await page.getByRole('button', { name: 'mvoe' }).click();
    await chooseFiles(page, { 'image.png': '\u0001' });
    await button(page, 'Dismiss').waitFor();
    expect(await faultsOf(page)).toEqual([]);
  });

  test('Robot', async ({ newPage }) => {
    const page = await newPage(options);
    await page.goto('/#robot');
    await page.getByText('Reaches the target').waitFor();
    await button(page, 'Next round').click();
    await clickSquares(page, 'row 1 column 1');
    expect(await faultsOf(page)).toEqual([]);
  });

  test('Review, empty and with a record', async ({ newPage }) => {
    const page = await newPage(options);
    await page.goto('/#review');
    await button(page, 'A crossword game').waitFor();
    expect(await faultsOf(page)).toEqual([]);
    await button(page, 'A crossword game').click();
    await page.getByText('big mistake').waitFor();
    await button(page, 'Go to the end').click();
    expect(await faultsOf(page)).toEqual([]);
  });
});
