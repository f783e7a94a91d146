import { buffer } from 'node:stream/consumers';
import type { Page, Route } from 'playwright-core';
import { expect } from 'vitest';
import type { JsonObject } from '../../../src/core/json.js';
import { button } from './board.js';

/** Opens a view as if an earlier visit had left `stored` under its key. */
export async function visitWith(page: Page, view: string, stored: string): Promise<void> {
  const item = [`gridwright.${view}`, stored] as const;
  // Only once, so that a reload finds what the page itself has stored.
  await page.addInitScript(([key, value]) => {
    if (!sessionStorage.getItem(key)) localStorage.setItem(key, value);
    sessionStorage.setItem(key, 'stored');
  }, item);
  await page.goto(`/#${view}`);
}

/** Opens Play on a saved match. This spells out storage version 1, which must always open. */
export async function resume(page: Page, saved: JsonObject): Promise<void> {
  const data = JSON.stringify({ format: 'gridwright-match', version: 1, moves: [], ...saved });
  await visitWith(
    page,
    'play',
    JSON.stringify({ format: 'gridwright-playground', version: 1, data }),
  );
  await page.getByRole('grid').waitFor();
}

/** Holds the word list back, as a slow network would, until the function returned is called. */
export async function delayLexicon(page: Page): Promise<() => Promise<void>> {
  const held: Route[] = [];
  await page.route('**/*.lexicon', (route) => void held.push(route));
  // Nothing shows when a late answer is rightly ignored, so the page marks when it has read it.
  await page.addInitScript(() => {
    Response.prototype.arrayBuffer = async function (this: Response) {
      const content = await (await this.blob()).arrayBuffer();
      setTimeout(() => (document.documentElement.dataset.lexicon = 'read'));
      return content;
    };
  });
  return async () => {
    await expect.poll(() => held.length).toBe(1);
    await held[0]!.continue();
    await page.locator('[data-lexicon=read]').waitFor();
  };
}

export async function chooseFiles(
  page: Page,
  files: Record<string, string | Buffer>,
): Promise<void> {
  await page
    .locator('main > :not([hidden]) input[type=file]')
    .first()
    .setInputFiles(
      Object.entries(files).map(([name, content]) => {
        return { name, mimeType: 'text/plain', buffer: Buffer.from(content) };
      }),
    );
}

export async function downloadBy(page: Page, label: string) {
  const [download] = await Promise.all([
    page.waitForEvent('download'),
    button(page, label).click(),
  ]);
  const bytes = await buffer(await download.createReadStream());
  return { name: download.suggestedFilename(), bytes, text: bytes.toString() };
}
