/** Leaves a second on one thread, counting the moves of the last ply, with no cache of counts. */
import { perft } from 'gridwright';
import { draughts, type DraughtsVariant } from 'gridwright/draughts';
import { peerPerft } from '../draughts/peer.js';
import { medianSeconds, report } from '../report.js';

const RUNS = 5;

/** The leaf counts are the published ones, so a generator cannot win by being wrong. */
function leavesPerSecond(leaves: number, count: () => number): number {
  const seconds = medianSeconds(RUNS, () => {
    const counted = count();
    if (counted !== leaves) throw new Error(`Counted ${counted} leaves, not ${leaves}.`);
  });
  return leaves / seconds;
}

const millions = (rate: number) => `${(rate / 1e6).toFixed(1)} million leaves a second`;

const peer = leavesPerSecond(3_963_680, () => peerPerft(9));
report('rapid-draughts, English perft 9', millions(peer));

function measure(variant: DraughtsVariant, depth: number, leaves: number): void {
  const game = draughts({ variant });
  const rate = leavesPerSecond(leaves, () => perft(game, game.start(), depth));
  const figure = `${millions(rate)}, ${(rate / peer).toFixed(1)}× the peer`;
  report(`${variant} perft ${depth}`, figure);
}

measure('english', 11, 85_242_128);
measure('international', 9, 41_022_423);
