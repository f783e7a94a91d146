import { badArgument, requireOptions } from '../../core/arguments.js';
import type { Budget } from '../../bots/bot.js';
import { requireMethods } from '../../core/game/contract.js';
import type { Match, Ply } from '../../core/game/match.js';
import type { Refusal } from '../../core/game/refusal.js';
import type { Game, Player } from '../../core/game/rules.js';
import { Session } from '../../session/session.js';
import type { Seat } from '../../session/types.js';
import { bindBoard } from './bind-board.js';
import type { GridBoard } from './grid-board.js';
import { localSeat, unhurried } from './local-seat.js';
import { named } from './names.js';

const EXAMPLE = "playOn(document.querySelector('grid-board'), game, { opponent: mctsBot(game) })";

/** Options for `playOn`. */
export interface PlayOnOptions<State, Move> {
  /** A bot, which plays every side but `side`. It is shown only its own view of a state. */
  readonly opponent?: { choose(state: State, budget?: Budget): Promise<{ readonly move: Move }> };
  /** The player that the person is, against an opponent. The default is 0. */
  readonly side?: Player;
  /** How much the opponent may think about each move. */
  readonly budget?: Omit<Budget, 'signal'>;
  /** A match to carry on. The default is a new one with a seed that cannot be guessed. */
  readonly match?: Match<State, Move>;
  /** Called after each move and each undo. */
  readonly onChange?: () => void;
}

/** A game in progress on a board. */
export interface BoardPlay<State, Move> {
  /** The board follows moves and undos that are made on it directly. */
  readonly match: Match<State, Move>;
  /** Plays the person's move from its notation. */
  playText(text: string): Ply<State, Move> | Refusal;
  /** Takes back the person's last move, and the replies to it. */
  undo(): void;
  /** Lets go of the board and stops the opponent. */
  stop(): void;
}

/** Makes a board play a game: it shows each state, referees each attempt and runs the opponent. */
export function playOn<State, Move>(
  board: GridBoard,
  game: Game<State, Move>,
  options: PlayOnOptions<State, Move> = {},
): BoardPlay<State, Move> {
  if (typeof board?.addEventListener !== 'function') {
    throw badArgument('The board is a <grid-board>', board, EXAMPLE);
  }
  requireMethods(game, 'start', 'turn', 'outcome');
  requireOptions(options, EXAMPLE);
  const { opponent, side = 0, budget, match, onChange } = options;
  if (opponent && typeof opponent.choose !== 'function') {
    throw badArgument('The opponent is a bot', opponent, EXAMPLE);
  }
  const seats = game.players.map((_, player): Seat<State, Move> =>
    opponent && player !== side
      ? { kind: 'bot', bot: unhurried(opponent), budget }
      : { kind: 'person' },
  );
  const session = new Session(game, { seats, match }).start();
  const seat = localSeat(session);
  const unbind = bindBoard(board, opponent ? named(seat, game.players) : seat);
  session.subscribe(({ type }) => (type === 'move' || type === 'undo') && onChange?.());

  let isStopped = false;
  return {
    match: session.match,
    playText(text) {
      const result = session.playText(seat.viewer() ?? seat.curtain()?.player ?? 0, text);
      if (!result.ok && !isStopped) board.refusal = result;
      return result;
    },
    undo: () => void session.undo(),
    stop() {
      isStopped = true;
      session.stop();
      unbind();
    },
  };
}
