/** When the game ends, and what the racks then count for. */
import type { Outcome, TallyRow } from '../../../core/game/rules.js';
import type { CrosswordPosition, CrosswordState, Ending } from '../types.js';
import type { Equipment } from './equipment.js';
import { SCORELESS_LIMIT } from './standard.js';
import { playerName } from './turns.js';

/** Whether there are no more turns to take. The last play may still be open to a challenge. */
export function isPlayedOut({ racks, scorelessTurns }: CrosswordPosition): boolean {
  return racks.includes('') || scorelessTurns >= SCORELESS_LIMIT;
}

export function isOver(state: CrosswordState): boolean {
  return isPlayedOut(state) && !state.lastPlay;
}

/** What each player gains or loses by the racks. Under either ending a lead moves as much. */
export function rackAdjustments(
  equipment: Equipment,
  racks: readonly string[],
  ending: Ending,
): number[] {
  const isDoubled = ending === 'tournament' && racks.includes('');
  const bonus = (isDoubled ? 2 : 1) * equipment.pointsOf(racks.join(''));
  return racks.map((rack) => {
    if (rack === '') return bonus;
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
  const adjustments = rackAdjustments(equipment, state.racks, ending);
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
  const winner = scores.indexOf(Math.max(...scores));
  const figures = scores.toSorted((first, second) => second - first).join(' to ');
  if (scores.lastIndexOf(Math.max(...scores)) !== winner) {
    return { reason, message: `${cause}. It is a draw, ${figures}.`, scores, tally };
  }
  const message = `${cause}. ${playerName(winner)} wins, ${figures}.`;
  return { winner, reason, message, scores, tally };
}

function tallyOf(
  equipment: Equipment,
  { racks, scores }: CrosswordState,
  ending: Ending,
): TallyRow[] {
  const adjustments = rackAdjustments(equipment, racks, ending);
  const written = (tiles: string) => equipment.alphabet.write(tiles);
  const played = {
    label: 'From play',
    points: scores.map((total, player) => total - (adjustments[player] ?? 0)),
  };
  const leftOver = {
    label: 'Tiles left over',
    points: adjustments.map((points) => Math.min(points, 0)),
    notes: racks.map(written),
  };
  if (!racks.includes('')) return [played, leftOver];
  const gained = `${ending === 'tournament' ? 'twice ' : ''}${written(racks.join(''))}`;
  const goingOut = {
    label: 'For going out',
    points: adjustments.map((points) => Math.max(points, 0)),
    notes: racks.map((rack) => (rack === '' ? gained : '')),
  };
  return [played, leftOver, goingOut];
}
