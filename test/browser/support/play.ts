import type { Locator, Page } from 'playwright-core';
import { button } from './board.js';

export const sheet = (page: Page): Locator => page.getByRole('region', { name: 'Moves' });
export const result = (page: Page): Locator => page.getByRole('region', { name: 'Result' });

/** Fills in the form for a new game. `choices` gives the option to pick under each label. */
export async function startGame(page: Page, game: string, choices: Record<string, string> = {}) {
  await page.getByRole('grid').waitFor();
  await page.getByRole('radio', { name: game, exact: true }).check();
  for (const [name, label] of Object.entries(choices)) {
    await page.getByRole('combobox', { name, exact: true }).selectOption({ label });
  }
  await button(page, 'Start game').click();
}
