import { join } from 'node:path';
import type { Browser, BrowserContextOptions, Page } from 'playwright-core';
import { test as base } from 'vitest';
import { fileHandler, serveLocally } from '../../../src/apps/cli/site/static-server.js';
import { launchChromium } from './chromium.js';

export const root = join(import.meta.dirname, '../../..');

export const servePlayground = () => serveLocally(fileHandler(join(root, 'dist/playground')), 0);

interface Fixtures {
  readonly browser: Browser;
  /** The address of the built playground. */
  readonly origin: string;
  /** Opens a page. The test fails if it logs an error or asks for anything from elsewhere. */
  readonly newPage: (options?: BrowserContextOptions) => Promise<Page>;
  readonly page: Page;
}

/* oxlint-disable no-empty-pattern -- vitest reads a fixture's needs from its first parameter */
export const test = base.extend<Fixtures>({
  browser: [
    async ({}, use) => {
      const browser = await launchChromium();
      await use(browser);
      await browser.close();
    },
    { scope: 'worker' },
  ],
  origin: [
    async ({}, use) => {
      const server = await servePlayground();
      await use(server.url);
      await server.close();
    },
    { scope: 'worker' },
  ],
  async newPage({ browser, origin }, use) {
    const faults: string[] = [];
    await use(async (options) => {
      const viewport = { width: 1400, height: 900 };
      const page = await browser.newPage({ baseURL: origin, viewport, ...options });
      page.setDefaultTimeout(60_000);
      page.on('pageerror', (error) => faults.push(error.message));
      page.on('console', (message) => message.type() === 'error' && faults.push(message.text()));
      page.on(
        'request',
        (request) =>
          request.url().includes(options?.baseURL ?? origin) || faults.push(request.url()),
      );
      return page;
    });
    await Promise.all(browser.contexts().map((context) => context.close()));
    if (faults.length > 0) throw new Error(`The page misbehaved:\n${faults.join('\n')}`);
  },
  page: async ({ newPage }, use) => use(await newPage()),
});
