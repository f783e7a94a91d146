/** `gridwright check` on 100,000 games in 256 MB a thread, beside `pgn-extract -r` on the same file. */
import { spawnSync } from 'node:child_process';
import { appendFileSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { Match, Random } from 'gridwright';
import { alphaBetaBot } from 'gridwright/bots';
import { chess, formatPgn, type ChessMove, type ChessState } from 'gridwright/chess';
import { scratchFolder, timeCommand } from '../command.js';
import { report, secondsFor } from '../report.js';

const GAMES = Number(process.env.GAMES ?? 100_000);
const DISTINCT_GAMES = Math.min(GAMES, 500);
/** About the length of a game between masters. */
const PLIES = 80;
const RANDOM_OPENING = 4;

const [game, random] = [chess(), new Random(1)];
const engine = alphaBetaBot(game);
const atRandom = async (state: ChessState) => random.pick(game.legalMoves(state));
const byEngine = async (state: ChessState) => (await engine.choose(state, { depth: 1 })).move;
const env = { PATH: `${process.env.PATH}:/usr/games` };
const runPeer = (...args: string[]) => spawnSync('pgn-extract', args, { env, stdio: 'ignore' });

async function measure(name: string, choose: (state: ChessState) => Promise<ChessMove>) {
  let batch = '';
  for (let round = 1; round <= DISTINCT_GAMES; round++) {
    const match = new Match(game);
    while (match.history.length < PLIES && !game.outcome(match.state)) {
      match.play(await (match.history.length < RANDOM_OPENING ? atRandom : choose)(match.state));
    }
    batch += `${formatPgn(match, { Event: name, Round: String(round) })}\n`;
  }
  const file = join(scratchFolder(), 'games.pgn');
  for (let written = 0; written < GAMES; written += DISTINCT_GAMES) appendFileSync(file, batch);
  const { seconds, peakMegabytes } = timeCommand(['check', file], { heapMegabytes: 256 });
  report(
    `${GAMES.toLocaleString('en')} ${name} games, ${(statSync(file).size / 1e6).toFixed(0)} MB`,
    `${seconds.toFixed(1)} s, peak ${peakMegabytes.toFixed(0)} MB`,
  );
  if (runPeer('--version').error) return report('pgn-extract', 'not installed');
  const peer = secondsFor(() => {
    if (runPeer('-r', '--quiet', file).status !== 0) throw new Error('pgn-extract failed.');
  });
  return report(
    'pgn-extract',
    `${peer.toFixed(1)} s, so we take ${(seconds / peer).toFixed(1)}× as long`,
  );
}

await measure('random', atRandom);
await measure('engine', byEngine);
