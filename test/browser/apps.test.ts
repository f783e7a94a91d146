/** The examples as a user would have them: copied into a project of their own. */
import { cpSync, mkdirSync, readdirSync, readFileSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import type { Page } from 'playwright-core';
import ts from 'typescript';
import { build } from 'vite';
import { describe, expect } from 'vitest';
import { folderWith } from '../support/cli.js';
import { button, clickSquares, expectMessage, expectText, squaresWith } from './support/board.js';
import { root, test } from './support/fixtures.js';
import { PACKAGE } from './support/site.js';

function project(files: Record<string, string> = {}): string {
  const folder = folderWith({ 'package.json': '{ "type": "module" }', ...files });
  mkdirSync(join(folder, 'node_modules'));
  symlinkSync(root, join(folder, 'node_modules/gridwright'));
  for (const name of ['react', 'react-dom', '@types']) {
    symlinkSync(join(root, 'node_modules', name), join(folder, 'node_modules', name));
  }
  return folder;
}

async function visit(page: Page, folder: string, path = '/index.html'): Promise<void> {
  await page.route('**/*', (route) =>
    route.fulfill({ path: join(folder, new URL(route.request().url()).pathname) }),
  );
  await page.goto(path);
}

test('Connect Four names the winner and offers a new game', async ({ page }) => {
  const folder = project();
  for (const name of ['connect-four.html', 'connect-four.js']) {
    cpSync(join(root, 'examples', name), join(folder, name));
  }
  await visit(page, folder, '/connect-four.html');
  await page.getByRole('gridcell').first().click();
  await expectMessage(page, /^Yellow plays \d\. Your turn\.$/);
  expect(await page.getByRole('gridcell', { name: 'red disc' }).getAttribute('data-square')).toBe(
    '5,0',
  );

  const status = page.getByRole('status');
  while ((await status.innerText()).endsWith('Your turn.')) {
    await page.getByRole('gridcell', { name: 'legal destination' }).last().click();
    await expectMessage(page, /^Yellow plays|wins|Draw/);
  }
  await expectMessage(page, /(Yellow|Red) wins/);
  await button(page, 'New game').click();
  await expectMessage(page, /^Your turn\.$/);
  expect(await squaresWith(page, 'disc')).toEqual([]);
});

describe('the React example', () => {
  const example = join(root, 'examples/react');

  test('is the one in the manual', () => {
    const manual = readFileSync(join(root, 'docs/react.md'), 'utf8');
    for (const name of ['app.tsx', 'bot.ts']) {
      expect(manual).toContain(readFileSync(join(example, name), 'utf8'));
    }
  });

  test('compiles, with types for the props and the events of the board', () => {
    const folder = project({
      'check.tsx': `import 'gridwright/react';
        <grid-board hideHints ongrid-move={({ detail }) => detail.path[0]?.row} />;
        <grid-board scene={{ rows: 1 }} />;`,
    });
    cpSync(example, folder, { recursive: true });
    const files = ['check.tsx', 'main.tsx', 'bot.ts'].map((name) => join(folder, name));
    const program = ts.createProgram(files, {
      strict: true,
      noEmit: true,
      skipLibCheck: true,
      types: [],
      jsx: ts.JsxEmit.ReactJSX,
      module: ts.ModuleKind.NodeNext,
    });
    const faults = ts
      .getPreEmitDiagnostics(program)
      .map(({ messageText }) => ts.flattenDiagnosticMessageText(messageText, ' '));
    expect(faults).toEqual([expect.stringMatching(/Scene.*pieces/)]);
  });

  test('is built by Vite, and plays against a bot in a worker', async ({ page }) => {
    const folder = project();
    cpSync(example, folder, { recursive: true });
    await build({ root: folder, logLevel: 'error' });
    expect(readdirSync(join(folder, 'dist/assets')).join()).toContain('english-weights');
    await visit(page, join(folder, 'dist'));
    await clickSquares(page, '11', '15');
    await expectText(page.getByText('Moves:'), /^Moves: 11-15 \d+-\d+$/);
    expect(page.workers()).toHaveLength(1);
    await button(page, 'New game').click();
    await expectMessage(page, /^Your turn\.$/);
    await expect.poll(() => page.workers()).toHaveLength(0);
  });
});

describe('a bot in a worker', () => {
  const imports = `import * as bots from '${PACKAGE}dist/browser/bots.js';
    import { checkers } from '${PACKAGE}dist/browser/checkers.js';
    const game = checkers();`;

  /** Runs `script` on a page where `bot` stands for `served`, an expression in the worker. */
  async function run(page: Page, served: string, script: string) {
    const folder = project({
      'worker.js': `${imports} await new Promise((resolve) => setTimeout(resolve, 50));
        bots.serveBot(game, ${served});`,
      'index.html': `<link rel="icon" href="data:,"><script type="module">${imports}
        const bot = bots.workerBot(game, () => new Worker('worker.js', { type: 'module' }));
        const ask = (budget) => bot.choose(game.start(), budget).then(
          ({ move }) => game.check(game.start(), move)?.message ?? 'legal', (error) => error.message);
        window.result = (async () => { ${script} })();
      </script>`,
    });
    await visit(page, folder);
    return page.evaluate('result');
  }

  test('gets a GameBoard whole, and answers when it is aborted', async ({ page }) => {
    const script = `await ask({ depth: 1 }); return ask({ timeMs: 1e9, signal: AbortSignal.timeout(200) });`;
    expect(await run(page, 'bots.alphaBetaBot(game)', script)).toBe('legal');
  });

  test('is ended if it spins, and the next question gets a new worker', async ({ page }) => {
    const served = `{ choose(state, { depth }) { while (depth); return bots.randomBot(game).choose(state); } }`;
    const script = `await ask(); return Promise.all([ask({ depth: 1, signal: AbortSignal.timeout(50) }), ask()]);`;
    expect(await run(page, served, script)).toEqual(['The bot did not stop when asked.', 'legal']);
  });

  test('passes on what it throws', async ({ page }) => {
    const served = `{ choose() { throw new Error('Out of ideas.'); } }`;
    expect(await run(page, served, 'return ask();')).toBe('Out of ideas.');
  });
});
