/** Events as a score sheet puts them. The figures have columns of their own. */
import { count } from '../../../../core/text/wording.js';
import { formatMove } from '../../notation.js';
import { boardBefore } from '../../rules/challenge.js';
import type { Equipment } from '../../rules/equipment.js';
import { inFull } from '../../rules/placement.js';
import { HIDDEN, sortTiles } from '../../tiles/tiles.js';
import type { CrosswordMove, CrosswordState } from '../../types.js';
import type { GcgEvent } from '../types.js';

export function turnInWords(
  equipment: Equipment,
  { board }: CrosswordState,
  move: CrosswordMove,
): string {
  if (move.kind === 'play') return formatMove(equipment, board, move);
  if (move.kind === 'pass') return 'Pass';
  const { tiles } = move;
  return `Exchange ${tiles.includes(HIDDEN) ? count(tiles.length, 'tile') : equipment.alphabet.write(sortTiles(tiles))}`;
}

/** Of an event that is no turn. */
export function eventInWords(
  equipment: Equipment,
  { board, lastPlay }: CrosswordState,
  event: GcgEvent,
): string {
  const { action, score, rack } = event;
  const { alphabet } = equipment;
  if (action.kind === 'end-rack') {
    const isBonus = score > 0 || (score === 0 && rack === '');
    return `${isBonus ? 'Went out against' : 'Left with'} ${alphabet.write(action.tiles)}`;
  }
  if (action.kind === 'time' || !lastPlay) return 'Time penalty';
  const word = alphabet.write(inFull(equipment, boardBefore(board, lastPlay), lastPlay.play).word);
  if (action.kind === 'withdrawal') return `${word} withdrawn`;
  return score < 0 ? `${word} challenged in vain` : `${word} stands a challenge`;
}
