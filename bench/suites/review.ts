/** Opening a file of 10,000 games in Review, in Chromium, and reloading it. `ONLY=sgf` picks one. */
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { Match, Random, type Game } from 'gridwright';
import { chess, formatPgn } from 'gridwright/chess';
import { draughts, formatPdn } from 'gridwright/draughts';
import { formatSgf, go } from 'gridwright/go';
import { launchChromium } from '../../test/browser/support/chromium.js';
import { commandPath, scratchFolder } from '../command.js';
import { report } from '../report.js';

const { GAMES = 10_000, ONLY = '' } = process.env;
const DISTINCT_GAMES = 200;

function fileOf<State, Move>(
  game: Game<State, Move>,
  plies: number,
  write: (match: Match<State, Move>, round: string) => string,
): string {
  const random = new Random(1);
  const texts = Array.from({ length: DISTINCT_GAMES }, (_, round) => {
    const match = new Match(game);
    while (match.history.length < plies && !game.outcome(match.state))
      match.play(random.pick(game.legalMoves(match.state).filter((move) => move !== 'pass')));
    return write(match, `Round ${round + 1}`);
  });
  return Array.from({ length: Number(GAMES) }, (_, at) => texts[at % DISTINCT_GAMES]).join('\n');
}

/** Random games of about the length that masters play. */
const FILES = {
  pdn: () =>
    fileOf(draughts({ variant: 'international' }), 100, (match, Event) =>
      formatPdn(match, { Event }),
    ),
  pgn: () => fileOf(chess(), 80, (match, Event) => formatPgn(match, { Event })),
  sgf: () =>
    fileOf(go({ size: 19 }), 200, (match, event) =>
      formatSgf(go({ size: 19 }), match, { players: [], event }),
    ),
};

async function secondsFor(work: () => Promise<unknown>): Promise<number> {
  const start = performance.now();
  await work();
  return (performance.now() - start) / 1000;
}

const server = spawn(process.execPath, [
  commandPath,
  'serve',
  '--no-engine',
  '--port',
  '0',
  '--json',
]);
const browser = await launchChromium();
try {
  const [url] = /http:[^"]+/.exec(String(await once(createInterface(server.stdout), 'line'))) ?? [];
  for (const [extension, make] of Object.entries(FILES)) {
    if (!extension.startsWith(ONLY)) continue;
    const file = join(scratchFolder(), `games.${extension}`);
    writeFileSync(file, make());
    const page = await browser.newPage({ viewport: { width: 1280, height: 800 } });
    page.setDefaultTimeout(600_000);
    await page.goto(`${url}#review`);
    const input = page.locator('review-view input[type=file]');
    await input.waitFor({ state: 'attached' });
    // A locator's own wait looks only twice a second, which would add to every figure.
    const shows = (selector: string, text = '') =>
      page.waitForFunction(
        (wanted) => document.querySelector(wanted.selector)?.textContent.includes(wanted.text),
        { selector, text },
      );
    const isChecked = () => page.getByText(`${GAMES} games, 0 refused`, { exact: true }).waitFor();

    const listed = await secondsFor(async () => {
      await input.setInputFiles(file);
      await shows('game-table .aside', `${GAMES} games found`);
    });
    const shown = await secondsFor(async () => {
      await page.evaluate(() => document.querySelector<HTMLElement>('game-table td')?.click());
      await shows('.move-list');
    });
    const rest = await secondsFor(isChecked);
    const reloaded = await secondsFor(() => page.reload().then(isChecked));
    const [first, all] = [listed + shown, listed + shown + rest];
    report(`${extension}, the list and the first game`, `${first.toFixed(1)} s`);
    report(
      `${extension}, every game checked`,
      `${all.toFixed(1)} s, ${(all / first).toFixed(1)}× that`,
    );
    report(`${extension}, a reload with every verdict`, `${reloaded.toFixed(1)} s`);
    await page.close();
  }
} finally {
  await browser.close();
  server.kill();
}
