/** Leaves a second beside chessops. Both count the moves of the last ply, with no cache of counts. */
import { Chess } from 'chessops/chess';
import { perft as peerPerft } from 'chessops/debug';
import { parseFen } from 'chessops/fen';
import { perft } from 'gridwright';
import { chess } from 'gridwright/chess';
import { PERFT_POSITIONS } from '../chess/positions.js';
import { report, secondsFor } from '../report.js';

const RUNS = 3;
const MOST_LEAVES = 16_000_000;

/** The leaf counts are the published ones, so a generator cannot win by being wrong. */
function secondsToCount(leaves: number, count: () => number): number {
  return secondsFor(() => {
    const counted = count();
    if (counted !== leaves) throw new Error(`Counted ${counted} leaves, not ${leaves}.`);
  });
}

for (const [index, [position, counts]] of PERFT_POSITIONS.entries()) {
  const depth = counts.findLastIndex((count) => count <= MOST_LEAVES) + 1;
  const leaves = counts[depth - 1] ?? 0;
  const game = chess({ position });
  const peer = Chess.fromSetup(parseFen(position).unwrap()).unwrap();
  // In turns, so that whatever else the machine is doing slows both alike.
  const runs = Array.from({ length: RUNS }, () => ({
    ours: secondsToCount(leaves, () => perft(game, game.start(), depth)),
    theirs: secondsToCount(leaves, () => peerPerft(peer, depth)),
  }));
  const rateOf = (side: 'ours' | 'theirs') =>
    leaves / Math.min(...runs.map((run) => run[side])) / 1e6;
  const ratio = rateOf('ours') / rateOf('theirs');
  const figure = `${rateOf('ours').toFixed(1)} million leaves a second against ${rateOf('theirs').toFixed(1)}, ${ratio.toFixed(1)}×`;
  report(`position ${index + 1}, depth ${depth}`, figure);
}
