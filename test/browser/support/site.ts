import { join } from 'node:path';
import type { Page } from 'playwright-core';
import { root } from './fixtures.js';

export const PACKAGE = '/node_modules/gridwright/';

/** Makes `page` see a site that has this package installed, and `html` as its front page. */
export async function hostSite(page: Page, html = ''): Promise<void> {
  await page.route('**/*', (route) => {
    const { pathname } = new URL(route.request().url());
    return pathname.startsWith(PACKAGE)
      ? route.fulfill({ path: join(root, pathname.slice(PACKAGE.length)) })
      : route.fulfill({ contentType: 'text/html', body: html });
  });
}

/** Opens a page with one board, and `window.play` from `playOn(board, ${game})`. */
export async function openBoard(page: Page, game = 'draughts()'): Promise<void> {
  await hostSite(
    page,
    `<div style="max-width: 600px"><grid-board></grid-board></div>
    <script type="module">
      import { playOn } from '${PACKAGE}dist/browser/element.js';
      import { draughts } from '${PACKAGE}dist/browser/draughts.js';
      import { crossword, fetchLexicon } from '${PACKAGE}dist/browser/crossword.js';
      window.play = playOn(document.querySelector('grid-board'), ${game});
    </script>`,
  );
  await page.goto('/');
  await page.getByRole('grid').waitFor();
}

/** An empty crossword board on which the player to move holds a blank. */
export const BLANK_POSITION = `${'15/'.repeat(14)}15 ?EJKORV/AAEEIIU 0/0 0`;
/** Black must jump 9x18x27. */
export const DOUBLE_JUMP = 'B:W14,23,29:B9,1';
