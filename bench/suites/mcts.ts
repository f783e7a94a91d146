/** Our MCTS beside boardgame.io's, both on the rules of examples/connect-four.js. */
import { createRequire } from 'node:module';
import { mctsBot } from 'gridwright/bots';
import connectFour from '../../examples/connect-four.js';
import { peerGame, type State } from '../peer-connect-four.js';
import { report } from '../report.js';

// It loads only through `require`, which has no types.
const require = createRequire(import.meta.url);
/* oxlint-disable no-unsafe-type-assertion -- these are the package's own declarations */
const { MCTSBot } =
  require('boardgame.io/ai') as typeof import('boardgame.io/dist/types/packages/ai.js');
const { InitializeGame } =
  require('boardgame.io/internal') as typeof import('boardgame.io/dist/types/packages/internal.js');
/* oxlint-enable no-unsafe-type-assertion */

async function playPeer(iterations: number): Promise<void> {
  const enumerate = (state: State) =>
    connectFour.legalMoves(state).map((col) => ({ move: 'drop', args: [col] }));
  const bot = new MCTSBot({ game: peerGame, enumerate, iterations, playoutDepth: 50, seed: 1 });
  await bot.play(InitializeGame({ game: peerGame, numPlayers: 2 }), '0');
}

async function playOurs(iterations: number): Promise<void> {
  await mctsBot(connectFour).choose(connectFour.start(), { iterations });
}

/** The middle of three runs from the empty board. */
async function iterationsASecond(play: (iterations: number) => Promise<void>, iterations: number) {
  const rates: number[] = [];
  for (let run = 0; run < 3; run++) {
    const start = performance.now();
    await play(iterations);
    rates.push((1000 * iterations) / (performance.now() - start));
  }
  return Math.round(rates.toSorted((first, second) => first - second)[1] ?? NaN);
}

const ours = await iterationsASecond(playOurs, 200_000);
const peer = await iterationsASecond(playPeer, 1000);
report('gridwright', `${ours.toLocaleString('en')} iterations a second`);
report('boardgame.io', `${peer.toLocaleString('en')} iterations a second`);
report('ratio', `${(ours / peer).toFixed(0)}×`);
