// oxlint-disable no-non-null-assertion -- indexes are squares, or counts of rack tiles
import { BINGO_BONUS, RACK_SIZE } from '../rules/standard.js';
import type { Lanes } from './lanes.js';
import type { RackSlots } from './rack-slots.js';

/**
 * Bounds what any play from an anchor can be worth, by imagining that every arrangement of the
 * rack is a word. A search for the best plays can then leave most anchors alone.
 */
export class Ceilings {
  /** For each square, the ceiling of the plays whose first new tile is there. */
  readonly from: Float64Array;
  /** The same for plays from that square, or from an earlier one on the way to the same anchor. */
  readonly fromOrBefore: Float64Array;

  readonly #lanes: Lanes;
  readonly #rack: RackSlots;
  /** The empty squares of the span being bounded. */
  readonly #squares = new Int32Array(RACK_SIZE);
  /** How many times a tile's points count on each of them, highest first. */
  readonly #multipliers = new Int32Array(RACK_SIZE);

  constructor(lanes: Lanes, rack: RackSlots) {
    this.#lanes = lanes;
    this.#rack = rack;
    this.from = new Float64Array(lanes.letter.length);
    this.fromOrBefore = new Float64Array(lanes.letter.length);
  }

  /** `bestKeepValues` is the most that the tiles kept can add, for each number of tiles played. */
  measure(anchor: number, bestKeepValues: Float64Array): number {
    let ceiling = -Infinity;
    const earliest = anchor - this.#lanes.roomBefore(anchor, this.#rack.size - 1);
    for (let first = earliest; first <= anchor; first++) {
      this.from[first] = this.#ofSpansFrom(first, anchor, bestKeepValues);
      ceiling = Math.max(ceiling, this.from[first]!);
      this.fromOrBefore[first] = ceiling;
    }
    return ceiling;
  }

  /** The ceiling of the plays whose first new tile is on `first`, and which reach `anchor`. */
  #ofSpansFrom(first: number, anchor: number, bestKeepValues: Float64Array): number {
    const { letter, points, allowed, crossPoints, crossFactor, wordFactor } = this.#lanes;
    const playable = this.#rack.playable[this.#rack.all]!;
    let ceiling = -Infinity;
    let factor = 1;
    let playedThrough = 0;
    let inCrossWords = 0;
    for (let square = first - 1; letter[square] !== 0; square--) playedThrough += points[square]!;

    let square = first;
    for (let tiles = 1; tiles <= this.#rack.size && (allowed[square]! & playable) !== 0; tiles++) {
      this.#squares[tiles - 1] = square;
      factor *= wordFactor[square]!;
      inCrossWords += crossPoints[square]! * crossFactor[square]!;
      for (square++; letter[square] !== 0; square++) playedThrough += points[square]!;
      if (square <= anchor) continue;
      const fixed = playedThrough * factor + inCrossWords + (tiles === RACK_SIZE ? BINGO_BONUS : 0);
      const score = fixed + this.#mostFromRack(tiles, factor);
      ceiling = Math.max(ceiling, score + bestKeepValues[tiles]!);
    }
    return ceiling;
  }

  /** Puts the tile with most points on the square that multiplies most, and so on down. */
  #mostFromRack(tiles: number, factor: number): number {
    const multipliers = this.#multipliers;
    for (let tile = 0; tile < tiles; tile++) {
      const multiplier = this.#lanes.multiplierAt(this.#squares[tile]!, factor);
      let rank = tile;
      for (; rank > 0 && multipliers[rank - 1]! < multiplier; rank--) {
        multipliers[rank] = multipliers[rank - 1]!;
      }
      multipliers[rank] = multiplier;
    }
    let most = 0;
    for (let rank = 0; rank < tiles; rank++) most += multipliers[rank]! * this.#rack.points[rank]!;
    return most;
  }
}
