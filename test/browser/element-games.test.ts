import { expect } from 'vitest';
import { test } from './support/fixtures.js';
import { hostSite, PACKAGE } from './support/site.js';

const GAMES = ['reversi', 'hex', 'morris', 'backgammon', 'battleship', 'whist'];

/** Clicks only what the board points out, by a seeded choice, until it takes no more moves. */
const PLAYER = `
  const random = new Random(1);
  const all = (selector) => [...board.shadowRoot.querySelectorAll(selector)];
  for (let clicks = 0; !board.readonly && clicks < 3000; clicks++) {
    await board.updateComplete;
    const choices = ['dialog .choices button', '.target', '.origin', '.actions .primary', '.actions button'].map(all);
    random.pick(choices.find((found) => found.length > 0)).click();
    await new Promise((resolve) => setTimeout(resolve));
  }
  window.outcome = game.outcome(play.match.state) ?? board.refusal ?? null;`;

test.for(process.env.GRIDWRIGHT_DEEP ? GAMES : ['whist'])(
  '%s is played to its end at a shared screen',
  async (name, { newPage }) => {
    const page = await newPage({ viewport: { width: 380, height: 760 }, reducedMotion: 'reduce' });
    await hostSite(
      page,
      `<grid-board></grid-board><script type="module">
        import { Match, Random } from '${PACKAGE}dist/browser/index.js';
        import { playOn } from '${PACKAGE}dist/browser/element.js';
        import { ${name} } from '${PACKAGE}dist/browser/${name}.js';
        const [board, game] = [document.querySelector('grid-board'), ${name}()];
        const play = playOn(board, game, { match: new Match(game, { seed: 1 }) });
        ${PLAYER}
      </script>`,
    );
    await page.goto('/');
    await page.waitForFunction('"outcome" in window');
    const { reason, message } = await page.evaluate('outcome');
    expect(reason).toBeDefined();
    expect(await page.getByRole('status').innerText()).toContain(message);
  },
);
