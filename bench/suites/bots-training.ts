/** Two minutes of `train` on all cores, and then a match. `MINUTES` and `JOBS` change the training. */
import { availableParallelism } from 'node:os';
import { mctsBot, trainedBot } from 'gridwright/bots';
import { train } from 'gridwright/node';
import { BACKGAMMON, CONNECT_FOUR, MORRIS, open, REVERSI } from '../bots/games.js';
import { contender, isWanted, reportMatch } from '../bots/match.js';
import { plainUct } from '../bots/plain-uct.js';

const { MINUTES = 2, JOBS = availableParallelism() } = process.env;

for (const measured of [REVERSI, MORRIS, CONNECT_FOUR, BACKGAMMON]) {
  if (!isWanted(measured.label)) continue;
  const { game } = await open(measured);
  const { text, games } = await train(measured.name, {
    minutes: Number(MINUTES),
    jobs: Number(JOBS),
  });
  const [name, opponent] = game.chances
    ? ['mcts', contender(mctsBot(game))]
    : ['plain UCT', await plainUct(game)];
  const label = `${measured.label}, after ${games.toLocaleString('en')} games of training, against ${name}`;
  await reportMatch(label, game, [contender(trainedBot(game, text)), opponent]);
}
