/** Checks of what callers hand to a session. */
import { badArgument, requireText } from '../core/arguments.js';
import { GridwrightError } from '../core/error.js';
import { requireBudget } from '../bots/deadline.js';
import type { Match } from '../core/game/match.js';
import type { Game, Outcome, Player } from '../core/game/rules.js';
import { count } from '../core/text/wording.js';
import type { Occupant, Seat, SeatAction } from './types.js';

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
    if ('external' in seat) return seat;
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

export function requirePlayer(
  { players }: Pick<Game<unknown, unknown>, 'players'>,
  player: Player,
  example: string,
): void {
  if (typeof player === 'number' && player in players) return;
  throw badArgument('A player is an index into the seats', player, example);
}

export function requireMatch<State, Move>(match: Match<State, Move>): void {
  if (typeof match?.subscribe === 'function') return;
  throw badArgument('"match" is a Match', match, '{ match: Match.load(game, saved) }');
}

export function requireAction(action: SeatAction): void {
  const requireList = (name: string, list: unknown, item: string) => {
    if (Array.isArray(list)) return;
    const example = `session.act(0, { type: '${action.type}', ${name}: [${item}] })`;
    throw badArgument(`"${name}" is a list`, list, example);
  };
  if (typeof action?.type !== 'string')
    throw badArgument('An action has a type', action, "session.act(0, { type: 'resign' })");
  if (action.type === 'text')
    requireText(action.text, '"text"', "session.act(0, { type: 'text', text: '11-15' })");
  if (action.type === 'path') requireList('path', action.path, 'at(2, 2), at(3, 3)');
  if (action.type === 'transfers')
    requireList('transfers', action.transfers, "{ from: at(0, 0, 'rack'), to: at(7, 7) }");
}

/** An ending without these would make a save that cannot be loaded. */
export function requireOutcome(outcome: Outcome): void {
  if (typeof outcome?.reason === 'string' && typeof outcome.message === 'string') return;
  const example = "session.end({ reason: 'abandoned', message: 'The match was abandoned.' })";
  throw badArgument('An outcome has a reason and a message', outcome, example);
}
