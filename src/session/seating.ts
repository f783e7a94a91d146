import { badArgument } from '../core/arguments.js';
import type { Game, Player } from '../core/game/rules.js';
import { requireSeats } from './arguments.js';
import type { Occupant, Seat } from './types.js';

const STAND_IN_MS = 300;

/** Who sits where, and who has left. */
export class Seating<State, Move> {
  /** In the order that they left. */
  leavers: readonly Player[] = [];
  /** The plies before someone left, which can no longer be taken back. */
  finalPlies = 0;
  /** Who plays each side now. */
  seats: readonly Seat<State, Move>[];
  /** The seats without the bots that stand in for leavers. It is these that a save holds. */
  owners: readonly Seat<State, Move>[];
  readonly #game: Game<State, Move>;
  readonly #standIn: (player: Player) => Seat<State, Move>;

  constructor(
    game: Game<State, Move>,
    seats: readonly (Occupant | Seat<State, Move>)[],
    standIn = (_player: Player) => usualStandIn(game),
  ) {
    this.#game = game;
    this.#standIn = standIn;
    this.seats = this.owners = requireSeats(game, seats);
  }

  /** Those who have a say: neither bots nor leavers. */
  get people(): Player[] {
    return [...this.seats.keys()].filter(
      (player) => this.seats[player]?.kind !== 'bot' && !this.leavers.includes(player),
    );
  }

  set(player: Player, seat: Seat<State, Move>): void {
    const hasLeft = this.leavers.includes(player);
    if (hasLeft && seat.kind !== 'bot') {
      throw badArgument("A leaver's seat takes a bot", seat.kind, "{ kind: 'bot', bot }");
    }
    this.seats = requireSeats(this.#game, this.seats.with(player, seat));
    if (!hasLeft) this.owners = this.owners.with(player, seat);
  }

  /** Notes a leaver. Unless the game has a rule for that, a bot plays on under the same name. */
  vacate(player: Player): void {
    this.leavers = [...this.leavers, player];
    if (this.#game.leave) return;
    this.set(player, { ...this.#standIn(player), name: this.owners[player]?.name });
  }
}

function usualStandIn<State, Move>(game: Game<State, Move>): Seat<State, Move> {
  return {
    kind: 'bot',
    budget: { timeMs: STAND_IN_MS },
    bot: {
      // Few sessions ever need it, so a page loads it only then.
      choose: async (view, budget) =>
        (await import('../bots/mcts.js')).mctsBot(game).choose(view, budget),
    },
  };
}
