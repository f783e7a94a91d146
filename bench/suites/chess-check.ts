/** `gridwright check` on 100,000 games in a 256 MB heap, beside `pgn-extract -r` on the same file. */
import { spawnSync } from 'node:child_process';
import { appendFileSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { Match, Random } from 'gridwright';
import { chess, formatPgn } from 'gridwright/chess';
import { scratchFolder, timeCommand } from '../command.js';
import { report, secondsFor } from '../report.js';

const GAMES = Number(process.env.GAMES ?? 100_000);
const DISTINCT_GAMES = Math.min(GAMES, 1000);
/** About the length of a game between masters. */
const PLIES = 80;

const [game, random] = [chess(), new Random(1)];
const batch = Array.from({ length: DISTINCT_GAMES }, (_, round) => {
  const match = new Match(game);
  while (match.history.length < PLIES && !game.outcome(match.state)) {
    match.play(random.pick(game.legalMoves(match.state)));
  }
  return `${formatPgn(match, { Event: 'Random play', Round: String(round + 1) })}\n`;
}).join('');

const file = join(scratchFolder(), 'games.pgn');
for (let written = 0; written < GAMES; written += DISTINCT_GAMES) appendFileSync(file, batch);
const { seconds, peakMegabytes } = timeCommand(['check', file], { heapMegabytes: 256 });
report(
  `${GAMES.toLocaleString('en')} games, ${(statSync(file).size / 1e6).toFixed(0)} MB`,
  `${seconds.toFixed(1)} s, peak ${peakMegabytes.toFixed(0)} MB`,
);

const env = { PATH: `${process.env.PATH}:/usr/games` };
const runPeer = (...args: string[]) => spawnSync('pgn-extract', args, { env, stdio: 'ignore' });
if (runPeer('--version').error) {
  report('pgn-extract', 'not installed');
} else {
  const peer = secondsFor(() => {
    if (runPeer('-r', '--quiet', file).status !== 0) throw new Error('pgn-extract failed.');
  });
  report('pgn-extract', `${peer.toFixed(1)} s, so we take ${(seconds / peer).toFixed(1)}× as long`);
}
