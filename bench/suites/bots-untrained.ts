/** The bots that need no training, at 100 ms a move. bots/match.ts says how to run less. */
import { Random } from 'gridwright';
import { battleship } from 'gridwright/battleship';
import { alphaBetaBot, mctsBot, randomBot } from 'gridwright/bots';
import { whist } from 'gridwright/whist';
import { CONNECT_FOUR, HEX_7, MORRIS, open, REVERSI } from '../bots/games.js';
import { contender, games, isWanted, reportMatch, TIMED } from '../bots/match.js';
import { plainUct } from '../bots/plain-uct.js';
import { percent, report } from '../report.js';

const scores: number[] = [];
for (const measured of [HEX_7, REVERSI, MORRIS, CONNECT_FOUR]) {
  const label = `${measured.label}, mcts against plain UCT`;
  if (!isWanted(label)) continue;
  const { game } = await open(measured);
  scores.push(await reportMatch(label, game, [contender(mctsBot(game)), await plainUct(game)]));
}
if (scores.length > 1) report(`The mean of these ${scores.length}`, percent(meanOf(scores)));

if (isWanted('Whist')) {
  const game = whist();
  const partners = [contender(mctsBot(game)), contender(randomBot(game))] as const;
  await reportMatch('Whist, two mcts against two random', game, partners);
}

if (isWanted('Battleship')) {
  const shots: number[] = [];
  while (shots.length < games) shots.push(await shotsToSink(new Random(shots.length)));
  const mean = meanOf(shots);
  const margin = 1.96 * Math.sqrt(meanOf(shots.map((count) => (count - mean) ** 2)) / (games - 1));
  report(
    'Battleship, shots to sink a random fleet',
    `${mean.toFixed(1)} ± ${margin.toFixed(1)} in ${games} games`,
  );
}

/** The other side's turns are skipped, so that every game is played to its end. */
async function shotsToSink(random: Random): Promise<number> {
  const game = battleship();
  const bot = alphaBetaBot(game);
  let state = game.start();
  while (game.due?.(state).length !== 1 || state.fleets.some((fleet) => fleet.length < 5))
    state = game.apply(state, random.pick(game.legalMoves(state)));
  let shots = 0;
  for (; !game.outcome(state); shots++) {
    const { move } = await bot.choose(state, { ...TIMED, seed: random.below(2 ** 31) });
    state = { ...game.apply(state, move), turn: 0 };
  }
  return shots;
}

function meanOf(figures: readonly number[]): number {
  return figures.reduce((sum, figure) => sum + figure, 0) / figures.length;
}
