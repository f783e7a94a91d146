/** How likely a lead is to win. The figures come from 600 games of `equity` against itself. */
import type { Player } from '../../../core/game/rules.js';
import { isOver } from '../rules/ending.js';
import type { CrosswordState } from '../types.js';

/** What the player to move goes on to gain on the other, on average. */
const TEMPO = 21;
/** The final lead scatters by this many points, times the root of the tiles still to be played. */
const SCATTER = 10;
/** A playout's ending is off by about this many points, as neither side searches in it. */
const ENDING_ERROR = 12;
/** Makes a logistic curve nearly the normal one. */
const LOGISTIC_SCALE = 1.7;

/** The chances of `player`, who has `lead` in `state` once the tiles kept are counted. */
export function chancesIn(state: CrosswordState, player: Player, lead: number): number {
  if (isOver(state)) return chancesOf(lead, ENDING_ERROR);
  const tiles = state.racks.reduce((sum, { length }) => sum + length, state.bag.length);
  return chancesOf(lead + (state.turn === player ? TEMPO : -TEMPO), SCATTER * Math.sqrt(tiles));
}

/** The chances of a final lead that a search has found, which is `exact` if it tried everything. */
export function chancesAtTheEnd(lead: number, isExact: boolean): number {
  return isExact ? (Math.sign(lead) + 1) / 2 : chancesOf(lead, ENDING_ERROR);
}

function chancesOf(lead: number, scatter: number): number {
  return 1 / (1 + Math.exp((-LOGISTIC_SCALE * lead) / scatter));
}
