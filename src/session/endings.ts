/** The ways that a match can end with moves still left on the board. */
import type { Game, Outcome, Player } from '../core/game/rules.js';
import type { BotFault } from './types.js';

type Players = Pick<Game<unknown, unknown>, 'players'>;

export const AGREED_DRAW: Outcome = { reason: 'agreed-draw', message: 'Drawn by agreement.' };
export const TOO_LONG: Outcome = { reason: 'too-long', message: 'Drawn: the game would not end.' };

export function resignation(game: Players, player: Player): Outcome {
  return lossOf(game, player, { reason: 'resigned', message: 'resigns.' });
}

export function lossOnTime<State, Move>(
  game: Game<State, Move>,
  state: State,
  player: Player,
): Outcome {
  const loss = lossOf(game, player, { reason: 'out-of-time', message: 'ran out of time.' });
  if (loss.winner === undefined || (game.canWin?.(state, loss.winner) ?? true)) return loss;
  const [late, other] = [game.players[player], game.players[loss.winner]];
  return {
    reason: 'out-of-time',
    message: `Drawn: ${late} ran out of time, but ${other} could not win.`,
  };
}

export function forfeit(game: Players, { player, code, message }: BotFault): Outcome {
  const winner = otherOfTwo(game, player);
  const cause = message.charAt(0).toLowerCase() + message.slice(1);
  return {
    winner,
    loser: player,
    reason: code,
    message: `${game.players[player]} forfeits: ${cause}`,
  };
}

/** Rules say nothing of going on with a player fewer, so among three or more nobody wins. */
function lossOf(game: Players, loser: Player, { reason, message }: Outcome): Outcome {
  const winner = otherOfTwo(game, loser);
  const result = winner === undefined ? 'The game is over.' : `${game.players[winner]} wins.`;
  return { winner, loser, reason, message: `${game.players[loser]} ${message} ${result}` };
}

function otherOfTwo({ players }: Players, player: Player): Player | undefined {
  return players.length === 2 ? 1 - player : undefined;
}
