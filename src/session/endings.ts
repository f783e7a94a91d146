/** The ways that a match can end with moves still left on the board. */
import type { Game, Lineup, Outcome, Player } from '../core/game/rules.js';
import { sidesOf, standings } from '../core/game/standings.js';
import { listOf } from '../core/text/wording.js';
import type { BotFault, LeaveReason } from './types.js';

export const AGREED_DRAW: Outcome = { reason: 'agreed-draw', message: 'Drawn by agreement.' };
export const TOO_LONG: Outcome = { reason: 'too-long', message: 'Drawn: the game would not end.' };

const LEAVING: Readonly<Record<LeaveReason, string>> = {
  resigned: 'resigns',
  'out-of-time': 'ran out of time',
  abandoned: 'has left',
};

/** How the match ends when `loser` follows `leavers`, or `undefined` if the others can play on. */
export function endingWithout<State, Move>(
  game: Game<State, Move>,
  state: State,
  leavers: readonly Player[],
  loser: Player,
  reason: LeaveReason,
): Outcome | undefined {
  const all = sidesOf(game);
  const staying = all
    .map((side) => side.filter((player) => player !== loser && !leavers.includes(player)))
    .filter((side) => side.length > 0);
  if (staying.length > Math.min(1, all.length - 1)) return undefined;
  const [winners = []] = staying;
  const [winner] = winners;
  const cause = `${game.players[loser]} ${LEAVING[reason]}`;
  if (winner === undefined) return { loser, reason, message: `${cause}. The game is over.` };
  if (reason === 'out-of-time' && game.canWin?.(state, winner) === false) {
    return { reason, message: `Drawn: ${cause}, but ${game.players[winner]} could not win.` };
  }
  return { winner, loser, reason, message: `${cause}. ${victoryOf(game, winners)}.` };
}

/** `outcome` with the leavers placed last. One of them may have won on the board, or a bot for them. */
export function withLeavers(game: Lineup, outcome: Outcome, leavers: readonly Player[]): Outcome {
  if (leavers.length === 0) return outcome;
  const { loser, winner, winners = winner === undefined ? [] : [winner] } = outcome;
  const all = loser === undefined || leavers.includes(loser) ? leavers : [...leavers, loser];
  const marked = { ...outcome, leavers: all };
  const winnersIn = (of: Outcome) =>
    standings(game, of).flatMap(({ result }, player) => (result === 'win' ? [player] : []));
  const [onTheBoard, best] = [winnersIn(outcome), winnersIn(marked)];
  const stands =
    best.length > 0 ? best.every((player) => onTheBoard.includes(player)) : onTheBoard.length === 0;
  if (stands && !winners.some((player) => all.includes(player))) return marked;
  const names = listOf(all.map((player) => game.players[player] ?? ''));
  const verdict = best.length > 0 ? victoryOf(game, best) : 'nobody wins';
  return {
    ...marked,
    winner: best[0],
    winners: best.length > 1 ? best : undefined,
    // The scores no longer agree with the winner, so they would not rank the rest.
    ranks: standings(game, marked).map(({ rank }) => rank),
    message: `${outcome.message} But ${names} left the game, so ${verdict}.`,
  };
}

export function forfeit(game: Lineup, { player, code, message }: BotFault): Outcome {
  const others = sidesOf(game).filter((side) => !side.includes(player));
  const cause = message.charAt(0).toLowerCase() + message.slice(1);
  return {
    winner: others.length === 1 ? others[0]?.[0] : undefined,
    loser: player,
    reason: code,
    message: `${game.players[player]} forfeits: ${cause}`,
  };
}

function victoryOf({ players }: Lineup, winners: readonly Player[]): string {
  const names = listOf(winners.map((player) => players[player] ?? ''));
  return `${names} ${winners.length === 1 ? 'wins' : 'win'}`;
}
