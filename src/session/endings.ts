/** The ways that a match can end with moves still left on the board. */
import type { Game, Outcome, Player } from '../core/game/rules.js';
import { sidesOf, standings } from '../core/game/standings.js';
import { listOf } from '../core/text/wording.js';
import type { BotFault, LeaveReason } from './types.js';

type Lineup = Pick<Game<unknown, unknown>, 'players' | 'teams'>;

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
  const gone = winners.filter((player) => all.includes(player));
  const hasNoWinner = winners.length === 0;
  if (gone.length === 0 && !hasNoWinner) return marked;
  const places = standings(game, marked);
  const best = [...places.keys()].filter((player) => places[player]?.result === 'win');
  if (hasNoWinner && best.length === 0) return marked;
  const names = (hasNoWinner ? all : gone).map((player) => game.players[player] ?? '');
  const verdict = best.length > 0 ? victoryOf(game, best) : 'nobody wins';
  const message = `${outcome.message} But ${listOf(names)} left the game, so ${verdict}.`;
  if (best.length === 0) {
    const ranks = places.map(({ rank }) => rank);
    return { ...marked, winner: undefined, winners: undefined, ranks, message };
  }
  return { ...marked, winner: best[0], winners: outcome.winners && best, message };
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
