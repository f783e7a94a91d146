import type { SeatView, SeenMove } from '../../../session/types.js';

/**
 * A bot moves on before a sentence can be read. So what the board does not tell, such as a roll or
 * a challenge, is said along with the last move until a person moves again.
 */
export function withRecap(view: SeatView, moves: readonly SeenMove[]): SeatView {
  const { lastMove, seats } = view;
  const since = moves.findLastIndex(({ player }) => seats[player]?.kind === 'person');
  if (!lastMove || since < 0) return view;
  const earlier = moves.slice(since, -1).filter(({ rolls, squares }) => rolls || !squares.length);
  const message = [...earlier, lastMove].map((move) => move.message).join(' ');
  return { ...view, lastMove: { ...lastMove, message } };
}
