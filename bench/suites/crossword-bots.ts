/** The strength of the crossword bots. `GAMES=200` shortens the longer match, and the other in step. */
import { crossword, equityBot, greedyBot, simBot } from 'gridwright/crossword';
import { loadLexicon } from 'gridwright/node';
import { match } from '../crossword/match.js';
import { report } from '../report.js';

const GAMES = Number(process.env.GAMES ?? 4000);
const SIM_GAMES = 2 * Math.ceil(GAMES / 32);
const SIM_PLAYOUTS = 200;

const game = crossword({ lexicon: loadLexicon() });

const equity = await match(game, [equityBot(game), greedyBot(game)], GAMES);
report('equity against greedy', equity.summary);

const sim = await match(game, [simBot(game), equityBot(game)], SIM_GAMES, {
  iterations: SIM_PLAYOUTS,
});
report(`sim at ${SIM_PLAYOUTS} playouts against equity`, sim.summary);
