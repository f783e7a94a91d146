import { tableOf } from '../lexicon/leaves.js';
import { compiledOf } from '../lexicon/lexicon.js';
import { settled } from '../rules/ending.js';
import { Equipment } from '../rules/equipment.js';
import { unseenTiles } from '../rules/secrets.js';
import { keptAfter, PASS, rackToMove, scoreOf, takeTurn, type ScoredMove } from '../rules/turns.js';
import { PlayFinder } from '../search/play-finder.js';
import { tilesIn, type KeepValues } from '../search/rack-slots.js';
import { isEnglish } from '../tiles/tile-sets.js';
import { knownTiles } from '../tiles/tiles.js';
import type { ChallengeGame, CrosswordState, ScoredPlay } from '../types.js';
import { estimatedLeaves } from './leave-estimate.js';
import { englishLeaves, tableLeaves, type LeaveModel } from './leave-model.js';
import { learnedWeights } from './leave-weights.js';

export interface RankedMove {
  readonly move: ScoredMove;
  readonly value: number;
  /** The mover's chances of winning after it, where a search has weighed them. */
  readonly chances?: number;
}

/** What a game is played with. */
export type Kit = Pick<ChallengeGame, 'layout' | 'tileSet' | 'lexicon' | 'leaves'>;

/** With the bag empty, not going out gives the others about this much more. */
const COST_OF_STAYING_IN = 10;

/** Ranks moves by equity: the score, plus what the tiles kept are worth. It looks no further. */
export class Evaluator {
  readonly equipment: Equipment;
  readonly #finder: PlayFinder;
  readonly #leaveValues: LeaveModel;

  constructor(kit: Kit, leaveValues?: LeaveModel) {
    this.equipment = new Equipment(kit);
    this.#finder = new PlayFinder(this.equipment, compiledOf(kit.lexicon));
    this.#leaveValues = leaveValues ?? leaveModelFor(this.equipment, kit);
  }

  /** Up to `count` plays and exchanges, best first, or a pass if there is neither. */
  rank(state: CrosswordState, count: number): RankedMove[] {
    const rack = knownTiles(rackToMove(state));
    const keepValues = this.#keepValues(state, rack);
    const plays = this.#finder.best(state.board, rack, count, keepValues);
    const toBeat = plays[count - 1]?.value ?? -Infinity;
    const mostExchanged = state.bag.length >= this.equipment.exchangeMinimum ? state.bag.length : 0;
    const ranked = [...plays, ...exchangesAbove(toBeat, rack, keepValues, mostExchanged)];
    if (ranked.length === 0) return [{ move: PASS, value: this.equityOf(state, PASS) }];
    return ranked.toSorted((first, second) => second.value - first.value).slice(0, count);
  }

  best(state: CrosswordState): RankedMove {
    return this.rank(state, 1)[0] ?? { move: PASS, value: 0 };
  }

  highestScoring(state: CrosswordState, count: number): ScoredPlay[] {
    const rack = knownTiles(rackToMove(state));
    return this.#finder.best(state.board, rack, count).map(({ move }) => move);
  }

  equityOf(state: CrosswordState, move: ScoredMove): number {
    return (
      scoreOf(move) + (this.#keepValues(state, knownTiles(keptAfter(state, move))).at(-1) ?? 0)
    );
  }

  /** Bots look only at leads, and both endings move those by as much. */
  apply(state: CrosswordState, move: ScoredMove): CrosswordState {
    return settled(this.equipment, takeTurn(state, move), 'standard');
  }

  #keepValues(state: CrosswordState, rack: string): KeepValues {
    if (state.bag !== '') return this.#leaveValues(rack);
    // Tiles left at the end count twice: once against their holder, and once for who went out.
    const racks = state.racks.map((tiles, player) => (player === state.turn ? tiles : ''));
    const othersPoints = this.equipment.pointsOf(unseenTiles(this.equipment, { ...state, racks }));
    const values = new Float64Array(1 << rack.length).fill(-COST_OF_STAYING_IN);
    for (let slot = 0, bit = 1; slot < rack.length; slot++, bit *= 2) {
      const cost = 2 * this.equipment.pointsOf(rack.charAt(slot));
      for (let others = 0; others < bit; others++)
        values[others | bit] = (values[others] ?? 0) - cost;
    }
    values[0] = 2 * othersPoints;
    return values;
  }
}

function leaveModelFor(equipment: Equipment, { tileSet, lexicon, leaves }: Kit): LeaveModel {
  if (leaves) return tableLeaves(equipment, tableOf(leaves));
  return isEnglish(tileSet) ? englishLeaves(learnedWeights) : estimatedLeaves(equipment, lexicon);
}

function exchangesAbove(
  toBeat: number,
  rack: string,
  keepValues: KeepValues,
  mostTiles: number,
): RankedMove[] {
  if (mostTiles === 0) return [];
  const wholeRack = keepValues.length - 1;
  const exchanges = new Map<string, RankedMove>();
  for (let kept = 0; kept < wholeRack; kept++) {
    const value = keepValues[kept] ?? 0;
    if (value <= toBeat) continue;
    const tiles = tilesIn(rack, wholeRack ^ kept);
    if (tiles.length <= mostTiles)
      exchanges.set(tiles, { move: { kind: 'exchange', tiles }, value });
  }
  return [...exchanges.values()];
}
