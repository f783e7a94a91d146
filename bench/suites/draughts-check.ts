/** `gridwright check` on archives of two sizes, to show flat memory and linear time. */
import { appendFileSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { Match, Random } from 'gridwright';
import { draughts, formatPdn } from 'gridwright/draughts';
import { scratchFolder, timeCommand, type CommandCost } from '../command.js';
import { report } from '../report.js';

const DISTINCT_GAMES = 1000;

/** Random English games. Like most real archives they name no variant. */
function randomGames(): string {
  const game = draughts();
  const random = new Random(1);
  const records = Array.from({ length: DISTINCT_GAMES }, (_, round) => {
    const match = new Match(game);
    while (!game.outcome(match.state)) match.play(random.pick(game.legalMoves(match.state)));
    const tags = { Event: 'Random play', Round: String(round + 1), Black: 'Black', White: 'White' };
    return `${formatPdn(match, tags).replace(/^\[GameType.*\n/m, '')}\n`;
  });
  return records.join('');
}

const folder = scratchFolder();
const batch = randomGames();

function measure(games: number): CommandCost {
  const file = join(folder, `${games}.pdn`);
  for (let written = 0; written < games; written += DISTINCT_GAMES) appendFileSync(file, batch);
  const cost = timeCommand(['check', file], { heapMegabytes: 256 });
  const size = `${(statSync(file).size / 1e6).toFixed(0)} MB`;
  const figure = `${cost.seconds.toFixed(1)} s, peak ${cost.peakMegabytes.toFixed(0)} MB`;
  report(`${games.toLocaleString('en')} games, ${size}`, figure);
  return cost;
}

const [small, large] = [measure(10_000), measure(100_000)];
const time = large.seconds / small.seconds;
const memory = large.peakMegabytes / small.peakMegabytes;
report('time for ten times the games', `${time.toFixed(1)}×`);
report('memory for ten times the games', `${memory.toFixed(2)}×`);
