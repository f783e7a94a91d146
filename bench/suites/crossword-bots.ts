/** The strength of the crossword bots. `GAMES=200` shortens the longer match, and the other in step. */
import { eloInterval, playGame, scoreInterval, type Bot, type Budget } from 'gridwright/bots';
import {
  crossword,
  equityBot,
  greedyBot,
  simBot,
  type CrosswordMove,
  type CrosswordState,
} from 'gridwright/crossword';
import { loadLexicon } from 'gridwright/node';
import { percent, report, reportTarget } from '../report.js';

type CrosswordBot = Bot<CrosswordState, CrosswordMove>;

const GAMES = Number(process.env.GAMES ?? 4000);
const SIM_GAMES = 2 * Math.ceil(GAMES / 32);
const SIM_PLAYOUTS = 200;

const game = crossword({ lexicon: loadLexicon() });

/** Each deal is played twice, with the sides swapped. The figures are the first bot's. */
async function match(first: CrosswordBot, second: CrosswordBot, games: number, budget: Budget) {
  const tally = { wins: 0, draws: 0, losses: 0 };
  let lead = 0;
  const start = performance.now();
  for (let played = 0; played < games; played++) {
    const seat = played % 2;
    const bots = seat === 0 ? [first, second] : [second, first];
    const { outcome, forfeit } = await playGame(game, bots, { seed: played >> 1, budget });
    if (forfeit !== undefined) throw new Error(outcome.message);
    if (outcome.winner === undefined) tally.draws++;
    else tally[outcome.winner === seat ? 'wins' : 'losses']++;
    lead += (outcome.scores?.[seat] ?? NaN) - (outcome.scores?.[1 - seat] ?? NaN);
  }
  const [low, score, high] = scoreInterval(tally);
  const summary = [
    `${percent(score)} over ${games} games (95% interval ${percent(low)} to ${percent(high)})`,
    `Elo ${eloInterval(tally).join(' / ')}`,
    `mean lead ${(lead / games).toFixed(1)} points`,
  ].join(', ');
  return { score, summary, seconds: (performance.now() - start) / 1000 };
}

const equity = await match(equityBot(game), greedyBot(game), GAMES, {});
reportTarget('equity against greedy', equity.summary, '62%', equity.score >= 0.62);
report('speed of that match', `${(GAMES / equity.seconds).toFixed(0)} games a second`);

const sim = await match(simBot(game), equityBot(game), SIM_GAMES, { iterations: SIM_PLAYOUTS });
reportTarget(
  `sim at ${SIM_PLAYOUTS} playouts against equity`,
  sim.summary,
  'ahead',
  sim.score > 0.5,
);
