import { messageOf } from '../core/error.js';
import { botSeed, type Budget } from '../bots/bot.js';
import type { Match } from '../core/game/match.js';
import { actingAs, type Game, type Player } from '../core/game/rules.js';
import { freshSeed } from '../core/game/secure-random.js';
import { askBot, BotError } from './ask-bot.js';
import type { BotFault, BotSeat, Seat } from './types.js';

/** What a bot's turn needs of its session. */
interface Referee<State, Move> {
  readonly game: Game<State, Move>;
  readonly match: Match<State, Move>;
  clockOf(player: Player): Budget | undefined;
  checkTime(): void;
  play(player: Player, move: Move): void;
  onFault(): void;
}

interface Thought {
  readonly player: Player;
  readonly done: Promise<void>;
  readonly controller: AbortController;
}

/** The turns of a session's bots, one at a time. The one under way can be dropped at any moment. */
export class BotTurns<State, Move> {
  fault: (BotFault & { readonly cause: unknown }) | undefined;
  readonly #referee: Referee<State, Move>;
  readonly #matchSeed: number | undefined;
  #underWay: Thought | undefined;

  constructor(matchSeed: number | undefined, referee: Referee<State, Move>) {
    this.#matchSeed = matchSeed;
    this.#referee = referee;
  }

  /**
   * Sets the first bot that is `due` thinking, and returns those who must wait for it. One that is
   * thinking already goes on only through the move of another, `mover`.
   */
  follow(seats: readonly Seat<State, Move>[], due: readonly Player[], mover?: Player): Player[] {
    const thinking = this.#underWay?.player;
    const isUndisturbed = mover !== undefined && mover !== thinking;
    if (!(isUndisturbed && thinking !== undefined && due.includes(thinking))) {
      this.#underWay?.controller.abort();
      this.#underWay = undefined;
    }
    const waiting: Player[] = [];
    for (const player of due) {
      const seat = seats[player];
      if (!seat || !('bot' in seat)) continue;
      this.#underWay ??= this.#begin(player, seat);
      if (this.#underWay.player !== player) waiting.push(player);
    }
    return waiting;
  }

  async settled(): Promise<void> {
    while (this.#underWay) await this.#underWay.done;
  }

  #begin(player: Player, seat: BotSeat<State, Move>): Thought {
    const controller = new AbortController();
    const { signal } = controller;
    const done = new Promise<void>((resolve, reject) => {
      signal.addEventListener('abort', () => resolve());
      // Not at once, so that listeners hear of the last change before the bot holds the thread.
      Promise.resolve()
        .then(() => (signal.aborted ? undefined : this.#think(player, seat, signal)))
        .then(resolve, reject);
    });
    return { player, done, controller };
  }

  async #think(player: Player, seat: BotSeat<State, Move>, signal: AbortSignal): Promise<void> {
    const referee = this.#referee;
    const { game, match } = referee;
    const plies = match.history.length;
    const seed =
      this.#matchSeed === undefined ? freshSeed() : botSeed(this.#matchSeed, plies, player);
    const budget = { seed, ...seat.budget, ...referee.clockOf(player), signal };
    try {
      const { move } = await askBot(game, actingAs(game, match.state, player), seat.bot, budget);
      referee.checkTime();
      if (signal.aborted) return;
      // Another who was due may have moved meanwhile, and made the answer illegal.
      const hasMovedOn = match.history.length !== plies;
      if (hasMovedOn && game.check(actingAs(game, match.state, player), move)) {
        await this.#think(player, seat, signal);
        return;
      }
      this.#underWay = undefined;
      referee.play(player, move);
    } catch (cause) {
      if (signal.aborted) return;
      const code = cause instanceof BotError ? cause.code : 'broken-game';
      this.fault = { player, code, message: messageOf(cause), cause };
      referee.onFault();
    }
  }
}
