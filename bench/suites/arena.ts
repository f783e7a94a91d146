/** The speed of the arena's workers, start-up included, on crossword games of equity against greedy. */
import { timeCommand } from '../command.js';
import { peerPerft } from '../draughts/peer.js';
import { medianSeconds, report } from '../report.js';

const SCALING_GAMES = 4000;

function secondsForMatch(games: number, jobs: number): number {
  const match = ['arena', 'crossword', 'equity', 'greedy'];
  return timeCommand([...match, '--games', String(games), '--jobs', String(jobs)]).seconds;
}

const peerSeconds = medianSeconds(3, () => peerPerft(9));
const hundredSeconds = medianSeconds(3, () => secondsForMatch(100, 1));
report('rapid-draughts, perft 9', `${peerSeconds.toFixed(2)} s`);
report(
  '100 games on one worker',
  `${hundredSeconds.toFixed(2)} s, ${(hundredSeconds / peerSeconds).toFixed(2)}× that`,
);

const [one, two] = [secondsForMatch(SCALING_GAMES, 1), secondsForMatch(SCALING_GAMES, 2)];
report(`${SCALING_GAMES} games`, `${one.toFixed(1)} s on one worker, ${two.toFixed(1)} s on two`);
report('two workers against one', `${(one / two).toFixed(2)}×`);
