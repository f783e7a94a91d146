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

/** One turn of a bot. It is `done` once the bot has moved or failed, or the turn is dropped. */
class Thought {
  isDropped = false;
  readonly player: Player;
  readonly done: Promise<void>;
  readonly controller = new AbortController();
  #finish = () => {};

  constructor(player: Player, think: (thought: Thought) => Promise<void>) {
    this.player = player;
    this.done = new Promise((resolve, reject) => {
      this.#finish = resolve;
      // Not at once, so that listeners hear of the last change before the bot holds the thread.
      Promise.resolve()
        .then(() => (this.isDropped ? undefined : think(this)))
        .then(resolve, reject);
    });
  }

  drop(): void {
    this.isDropped = true;
    this.#finish();
    this.controller.abort();
  }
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
      this.#underWay?.drop();
      this.#underWay = undefined;
    }
    const waiting: Player[] = [];
    for (const player of due) {
      const seat = seats[player];
      if (!seat || !('bot' in seat)) continue;
      this.#underWay ??= new Thought(player, (thought) => this.#think(thought, seat));
      if (this.#underWay.player !== player) waiting.push(player);
    }
    return waiting;
  }

  async settled(): Promise<void> {
    while (this.#underWay) await this.#underWay.done;
  }

  async #think(thought: Thought, seat: BotSeat<State, Move>): Promise<void> {
    const { player, controller } = thought;
    const referee = this.#referee;
    const { game, match } = referee;
    const plies = match.history.length;
    const seed =
      this.#matchSeed === undefined ? freshSeed() : botSeed(this.#matchSeed, plies, player);
    const budget = {
      seed,
      ...seat.budget,
      ...referee.clockOf(player),
      // Node is slow to make a signal, and does so only when it is asked for.
      get signal() {
        return controller.signal;
      },
    };
    try {
      const { move } = await askBot(game, actingAs(game, match.state, player), seat.bot, budget);
      referee.checkTime();
      if (thought.isDropped) return;
      // Another who was due may have moved meanwhile, and made the answer illegal.
      const hasMovedOn = match.history.length !== plies;
      if (hasMovedOn && game.check(actingAs(game, match.state, player), move)) {
        await this.#think(thought, seat);
        return;
      }
      this.#underWay = undefined;
      referee.play(player, move);
    } catch (cause) {
      if (thought.isDropped) return;
      const code = cause instanceof BotError ? cause.code : 'broken-game';
      this.fault = { player, code, message: messageOf(cause), cause };
      referee.onFault();
    }
  }
}
