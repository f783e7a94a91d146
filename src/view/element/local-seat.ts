import { messageOf } from '../../core/error.js';
import type { Budget } from '../../bots/bot.js';
import { isRefusal } from '../../core/game/refusal.js';
import type { Player } from '../../core/game/rules.js';
import type { Session } from '../../session/session.js';
import type { SeatSource } from './bind-board.js';

/** An instant reply would hide the move that it answers. */
const LEAST_THOUGHT_MS = 350;

/** Anything that can pick a move. */
export interface Opponent<State, Move> {
  choose(state: State, budget?: Budget): Promise<{ readonly move: Move }>;
}

/** The people at this screen, as one seat. */
export function localSeat<State, Move>(session: Session<State, Move>): SeatSource {
  const { game, match } = session;
  return {
    view() {
      const view = session.view(viewerOf(session));
      const thrown = thrownByBot(session);
      return view.fault && thrown
        ? { ...view, fault: { ...view.fault, message: messageOf(thrown) } }
        : view;
    },
    subscribe: (listener) => session.subscribe(listener),
    act: (gesture) => session.act(viewerOf(session) ?? 0, gesture),
    retry: () => session.retry(),
    preview(tiles) {
      const move = game.moveFromTiles?.(match.state, tiles);
      if (move === undefined || isRefusal(move) || game.check(match.state, move)) return undefined;
      return game.describeMove?.(match.state, move).message;
    },
  };
}

/** What a bot that failed threw, which tells a player more than that it threw. */
export function thrownByBot({ fault }: Session<unknown, unknown>): unknown {
  return fault?.code === 'bot-error' && fault.cause instanceof Error
    ? fault.cause.cause
    : undefined;
}

/** Whose secrets the screen may show. Among several people, that is only the one to move. */
export function viewerOf({ seats, turn }: Session<unknown, unknown>): Player | undefined {
  const people = [...seats.keys()].filter((player) => seats[player]?.kind === 'person');
  if (turn === undefined) return undefined;
  return people.length === 1 ? people[0] : people.find((player) => player === turn);
}

/** `opponent`, made to take long enough over each move for a person to follow the game. */
export function unhurried<State, Move>(
  opponent: Opponent<State, Move>,
  leastMs = LEAST_THOUGHT_MS,
): Opponent<State, Move> {
  return {
    async choose(state, budget) {
      // On a clock, the pause must not lose the game.
      const pauseMs = Math.min(leastMs, (budget?.clock?.remainingMs ?? Infinity) / 100);
      const pause = new Promise((resolve) => setTimeout(resolve, pauseMs));
      const answer = await opponent.choose(state, budget);
      await pause;
      return answer;
    },
  };
}
