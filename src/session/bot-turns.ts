import { messageOf } from '../core/error.js';
import { botSeedOf, type Budget } from '../bots/bot.js';
import type { Match } from '../core/game/match.js';
import { deriveSeed } from '../core/game/random.js';
import type { Game, Player } from '../core/game/rules.js';
import { freshSeed } from '../core/game/secure-random.js';
import { askBot, BotError } from './ask-bot.js';
import type { BotFault, Seat } from './types.js';

/** What a bot's turn needs of its session. */
interface Table<State, Move> {
  readonly game: Game<State, Move>;
  readonly match: Match<State, Move>;
  clockOf(player: Player): Budget | undefined;
  checkTime(): void;
  play(move: Move): void;
  onFault(): void;
}

type BotSeat<State, Move> = Seat<State, Move> & { kind: 'bot' };

/** The turns of a session's bots, one at a time. The one under way can be dropped at any moment. */
export class BotTurns<State, Move> {
  fault: (BotFault & { readonly cause: unknown }) | undefined;
  readonly #table: Table<State, Move>;
  readonly #seed: number;
  #underWay: { readonly done: Promise<void>; readonly controller: AbortController } | undefined;

  constructor(matchSeed: number | undefined, table: Table<State, Move>) {
    this.#seed = matchSeed === undefined ? freshSeed() : botSeedOf(matchSeed);
    this.#table = table;
  }

  begin(player: Player, seat: BotSeat<State, Move>): void {
    const controller = new AbortController();
    const { signal } = controller;
    const done = new Promise<void>((resolve, reject) => {
      signal.addEventListener('abort', () => resolve());
      // Not at once, so that listeners hear of the last change before the bot holds the thread.
      Promise.resolve()
        .then(() => (signal.aborted ? undefined : this.#think(player, seat, signal)))
        .then(resolve, reject);
    });
    this.#underWay = { done, controller };
  }

  drop(): void {
    this.#underWay?.controller.abort();
    this.#underWay = undefined;
  }

  async settled(): Promise<void> {
    while (this.#underWay) await this.#underWay.done;
  }

  async #think(player: Player, seat: BotSeat<State, Move>, signal: AbortSignal): Promise<void> {
    const table = this.#table;
    const { game, match } = table;
    const seed = deriveSeed(this.#seed, match.history.length);
    const budget = { seed, ...seat.budget, ...table.clockOf(player), signal };
    try {
      const { move } = await askBot(game, match.state, seat.bot, budget);
      table.checkTime();
      if (signal.aborted) return;
      this.#underWay = undefined;
      table.play(move);
    } catch (cause) {
      if (signal.aborted) return;
      const code = cause instanceof BotError ? cause.code : 'broken-game';
      this.fault = { player, code, message: messageOf(cause), cause };
      table.onFault();
    }
  }
}
