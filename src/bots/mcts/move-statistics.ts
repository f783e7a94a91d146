// oxlint-disable no-non-null-assertion -- indexes are move ids, players or places in the trail
import type { Playouts, Rewards } from './playouts.js';

/** Borrowed figures count for this many results at most. */
const BORROWED_COUNT = 10;

/**
 * How each move has fared when it was made at any time after some node: "all moves as first".
 * Nodes below with too few visits for figures of their own borrow these (GRAVE).
 */
export class MoveStatistics {
  /** For each move id, its count and then its mean reward. */
  figures: Float32Array;

  /** It starts from a faint copy of the figures that its node has borrowed so far. */
  constructor(borrowed?: MoveStatistics) {
    const figures = (this.figures = borrowed?.figures.slice() ?? new Float32Array(0));
    for (let at = 0; at < figures.length; at += 2)
      figures[at] = Math.min(figures[at]!, BORROWED_COUNT);
  }

  /** Makes room for every id so far. */
  cover(ids: number): Float32Array {
    if (this.figures.length >= 2 * ids) return this.figures;
    const wider = new Float32Array(2 * (ids + (ids >> 2)));
    wider.set(this.figures);
    return (this.figures = wider);
  }

  /** Credits the moves of a simulation from its ply `from` on. */
  learn(playouts: Playouts<unknown, unknown>, from: number, rewards: Rewards) {
    const { trail, movers, earlier, length, ids } = playouts;
    const figures = this.cover(ids.count);
    for (let at = from; at < length; at++) {
      if (earlier[at]! >= from) continue;
      const slot = 2 * trail[at]!;
      figures[slot + 1]! += (rewards[movers[at]!]! - figures[slot + 1]!) / ++figures[slot]!;
    }
  }
}
