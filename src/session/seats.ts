import { badArgument } from '../base/arguments.js';
import { GridwrightError } from '../base/error.js';
import { requireBudget } from '../bots/deadline.js';
import type { Game } from '../game/rules.js';
import { count } from '../text/wording.js';
import type { Occupant, Seat } from './types.js';

const EXAMPLE = "seats: [{ kind: 'person' }, { kind: 'bot', bot: mctsBot(game) }]";

/** Throws `bad-option` unless there is a seat for each player, and a bot in each bot's seat. */
export function requireSeats<State, Move>(
  { name, players }: Game<State, Move>,
  seats: readonly (Occupant | Seat<State, Move>)[],
): Seat<State, Move>[] {
  if (typeof seats?.map !== 'function') throw badArgument('The seats are a list', seats, EXAMPLE);
  if (seats.length !== players.length) {
    throw new GridwrightError(
      'bad-option',
      `${name} needs ${count(players.length, 'seat')}, not ${seats.length}.`,
    );
  }
  return seats.map((seat) => {
    const kind = seat?.kind;
    if (kind === 'person' || kind === 'remote') return { kind, name: seat.name };
    if (kind !== 'bot')
      throw badArgument('The kind of a seat is person, remote or bot', kind, EXAMPLE);
    if (!('bot' in seat) || typeof seat.bot?.choose !== 'function') {
      throw new GridwrightError(
        'not-a-bot',
        `A bot's seat needs a bot with choose(). Write: ${EXAMPLE}`,
      );
    }
    requireBudget(seat.budget ?? {});
    return seat;
  });
}
