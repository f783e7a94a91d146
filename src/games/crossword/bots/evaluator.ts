import type { Lexicon } from '../lexicon/lexicon.js';
import type { Equipment } from '../rules/equipment.js';
import { unseenTiles } from '../rules/secrets.js';
import { EXCHANGE_MINIMUM } from '../rules/standard.js';
import { knownTiles } from '../rules/tiles.js';
import { applyMove, keptAfter, rackToMove, scoreOf, type ScoredMove } from '../rules/turns.js';
import type { KeepValues } from '../search/collector.js';
import { PlayFinder } from '../search/play-finder.js';
import { tilesIn } from '../search/rack-slots.js';
import type { CrosswordState, ScoredPlay } from '../types.js';
import { leaveValues, type LeaveWeights } from './leave-model.js';
import { learnedWeights } from './leave-weights.js';

export interface RankedMove {
  readonly move: ScoredMove;
  readonly value: number;
}

export const PASS: ScoredMove = { kind: 'pass' };

/** With the bag empty, not going out gives the others about this much more. */
const COST_OF_STAYING_IN = 10;

/** Ranks moves by equity: the score, plus what the tiles kept are worth. It looks no further. */
export class Evaluator {
  readonly equipment: Equipment;
  readonly #finder: PlayFinder;
  readonly #weights: LeaveWeights;

  constructor(equipment: Equipment, lexicon: Lexicon, weights = learnedWeights) {
    this.equipment = equipment;
    this.#finder = new PlayFinder(equipment, lexicon);
    this.#weights = weights;
  }

  /** Up to `count` plays and exchanges, best first, or a pass if there is neither. */
  rank(state: CrosswordState, count: number): RankedMove[] {
    const rack = knownTiles(rackToMove(state));
    const keepValues = this.#keepValues(state, rack);
    const plays = this.#finder.best(state.board, rack, count, keepValues);
    const toBeat = plays[count - 1]?.value ?? -Infinity;
    const mayExchange = state.bag.length >= EXCHANGE_MINIMUM;
    const ranked = [...plays, ...(mayExchange ? exchangesAbove(toBeat, rack, keepValues) : [])];
    if (ranked.length === 0) return [{ move: PASS, value: this.equityOf(state, PASS) }];
    return ranked.toSorted((first, second) => second.value - first.value).slice(0, count);
  }

  best(state: CrosswordState): RankedMove {
    return this.rank(state, 1)[0] ?? { move: PASS, value: 0 };
  }

  highestScoring(state: CrosswordState): ScoredPlay | undefined {
    return this.#finder.best(state.board, knownTiles(rackToMove(state)), 1)[0]?.move;
  }

  equityOf(state: CrosswordState, move: ScoredMove): number {
    return (
      scoreOf(move) + (this.#keepValues(state, knownTiles(keptAfter(state, move))).at(-1) ?? 0)
    );
  }

  apply(state: CrosswordState, move: ScoredMove): CrosswordState {
    return applyMove(this.equipment, state, move);
  }

  #keepValues(state: CrosswordState, rack: string): KeepValues {
    if (state.bag !== '') return leaveValues(this.#weights, rack);
    // Tiles left at the end count twice: once against their holder, and once for who went out.
    const racks = state.racks.map((tiles, player) => (player === state.turn ? tiles : ''));
    const othersPoints = this.equipment.pointsOf(unseenTiles(this.equipment, { ...state, racks }));
    const values = [-COST_OF_STAYING_IN];
    for (const tile of rack) {
      const cost = 2 * this.equipment.pointsOf(tile);
      values.push(...values.map((value) => value - cost));
    }
    return Float64Array.from(values.with(0, 2 * othersPoints));
  }
}

function exchangesAbove(toBeat: number, rack: string, keepValues: KeepValues): RankedMove[] {
  const wholeRack = keepValues.length - 1;
  const exchanges = new Map<string, RankedMove>();
  for (let kept = 0; kept < wholeRack; kept++) {
    const value = keepValues[kept] ?? 0;
    if (value <= toBeat) continue;
    const tiles = tilesIn(rack, wholeRack ^ kept);
    exchanges.set(tiles, { move: { kind: 'exchange', tiles }, value });
  }
  return [...exchanges.values()];
}
