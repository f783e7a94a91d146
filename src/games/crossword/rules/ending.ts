/** When the game ends, and what the racks then count for. */
import type { Outcome, TallyRow } from '../../../core/game/rules.js';
import {
  SCORELESS_LIMIT,
  type CrosswordPosition,
  type CrosswordState,
  type Ending,
} from '../types.js';
import type { Equipment } from './equipment.js';
import { playerName } from './turns.js';

/** Whether there are no more turns to take. The last play may still be open to a challenge. */
export function isPlayedOut({ racks, scorelessTurns }: CrosswordPosition): boolean {
  return racks.includes('') || scorelessTurns >= SCORELESS_LIMIT;
}

export function isOver(state: CrosswordState): boolean {
  return isPlayedOut(state) && !state.lastPlay;
}

/** The racks that count at the end, which a leaver's does not. */
export function countedRacks({ racks, left }: CrosswordState): readonly string[] {
  return left ? racks.map((rack, player) => (left.includes(player) ? '' : rack)) : racks;
}

/** What each player gains or loses by the racks. Under either ending a lead moves as much. */
export function rackAdjustments(
  equipment: Equipment,
  state: CrosswordState,
  ending: Ending,
): number[] {
  const counted = countedRacks(state);
  const isDoubled = ending === 'tournament' && state.racks.includes('');
  const bonus = (isDoubled ? 2 : 1) * equipment.pointsOf(counted.join(''));
  return counted.map((rack, player) => {
    if (state.racks[player] === '') return bonus;
    return isDoubled ? 0 : 0 - equipment.pointsOf(rack);
  });
}

/** The state after a move, with the racks counted if it has ended the game. */
export function settled(
  equipment: Equipment,
  state: CrosswordState,
  ending: Ending,
): CrosswordState {
  if (!isOver(state)) return state;
  const adjustments = rackAdjustments(equipment, state, ending);
  return { ...state, scores: state.scores.map((total, at) => total + (adjustments[at] ?? 0)) };
}

export function outcomeOf(
  equipment: Equipment,
  state: CrosswordState,
  ending: Ending,
): Outcome | undefined {
  if (!isOver(state)) return undefined;
  const { racks, scores } = state;
  const wentOut = racks.indexOf('');
  const { reason, cause } =
    wentOut >= 0
      ? { reason: 'went-out', cause: `${playerName(wentOut)} went out` }
      : { reason: 'scoreless-turns', cause: `${SCORELESS_LIMIT} turns in a row scored nothing` };
  const tally = tallyOf(equipment, state, ending);
  const standing = scores.map((score, player) =>
    state.left?.includes(player) ? -Infinity : score,
  );
  const ranks = standing.map((score) => 1 + standing.filter((other) => other > score).length);
  const result = { reason, scores, tally, ...(ranks.length > 2 && { ranks }) };
  const figures = standing
    .filter(Number.isFinite)
    .toSorted((first, second) => second - first)
    .join(' to ');
  const winner = ranks.indexOf(1);
  if (ranks.lastIndexOf(1) !== winner)
    return { ...result, message: `${cause}. It is a draw, ${figures}.` };
  return { ...result, winner, message: `${cause}. ${playerName(winner)} wins, ${figures}.` };
}

function tallyOf(equipment: Equipment, state: CrosswordState, ending: Ending): TallyRow[] {
  const { racks, scores } = state;
  const counted = countedRacks(state);
  const adjustments = rackAdjustments(equipment, state, ending);
  const written = (tiles: string) => equipment.alphabet.write(tiles);
  const played = {
    label: 'From play',
    points: scores.map((total, player) => total - (adjustments[player] ?? 0)),
  };
  const leftOver = {
    label: 'Tiles left over',
    points: adjustments.map((points) => Math.min(points, 0)),
    notes: counted.map(written),
  };
  if (!racks.includes('')) return [played, leftOver];
  const gained = `${ending === 'tournament' ? 'twice ' : ''}${written(counted.join(''))}`;
  const goingOut = {
    label: 'For going out',
    points: adjustments.map((points) => Math.max(points, 0)),
    notes: racks.map((rack) => (rack === '' ? gained : '')),
  };
  return [played, leftOver, goingOut];
}
