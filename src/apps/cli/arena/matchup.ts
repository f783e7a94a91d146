import { deriveSeed } from '../../../core/game/random.js';
import type { Outcome, Player } from '../../../core/game/rules.js';
import { savedMatch, type SavedMatch } from '../../../core/game/saved-match.js';
import { forfeit } from '../../../session/endings.js';
import { count } from '../../../core/text/wording.js';
import { badUsage } from '../failure.js';
import { warn } from '../terminal.js';
import { BotLost, BotThread } from '../thread/bot-thread.js';
import type { GameFacts, GameResult, Plan } from '../thread/messages.js';
import type { ArenaGame } from './scoreboard.js';

const DEFAULT_OPENING_PLIES = 4;

type NamedPlan = Plan & { readonly bots: readonly string[] };

interface Draw {
  readonly seed?: number;
  readonly openingPlies?: number;
}

/** The games of a match between some bots, each of which follows from its number alone. */
export class Matchup {
  readonly #plan: NamedPlan;
  readonly #draw: Draw;
  readonly #facts: GameFacts;
  readonly #threads: BotThread[];

  private constructor(plan: NamedPlan, draw: Draw, facts: GameFacts, thread: BotThread) {
    this.#plan = plan;
    this.#draw = draw;
    this.#facts = facts;
    this.#threads = [thread];
  }

  /** Loads the game and the bots, so that a wrong name stops the match before it starts. */
  static async open(plan: NamedPlan, draw: Draw): Promise<Matchup> {
    const thread = new BotThread(plan);
    const { facts, warnings } = await thread.ask({ type: 'open' });
    for (const warning of warnings) warn(warning);
    if (facts.players.length === plan.bots.length) return new Matchup(plan, draw, facts, thread);
    thread.close();
    const seats = `This game has ${count(facts.players.length, 'player')}`;
    throw badUsage(`${seats}, so name a bot for each, not ${count(plan.bots.length, 'bot')}.`);
  }

  /** Plays game `number` on the thread of `job`. */
  async play(number: number, job: number): Promise<{ summary: ArenaGame; match: SavedMatch }> {
    const { bots } = this.#plan;
    // Games share a seed until the first bot has had every seat.
    const seed = deriveSeed(this.#draw.seed ?? 0, Math.ceil(number / bots.length));
    const seat = (number - 1) % bots.length;
    const seating = bots.map((_, player) => (player - seat + bots.length) % bots.length);
    const { outcome, forfeit: forfeiter, match } = await this.#result(seed, seating, job);
    const { reason, message, scores } = outcome;
    const summary = {
      game: number,
      seed,
      bots: seating.map((bot) => bots[bot] ?? ''),
      result: resultFor(seat, outcome, bots.length),
      reason,
      message,
      forfeit: forfeiter !== undefined,
      scores,
      plies: match.moves.length,
    };
    return { summary, match };
  }

  close(): void {
    for (const thread of this.#threads) thread.close();
  }

  async #result(seed: number, seating: readonly number[], job: number): Promise<GameResult> {
    const facts = this.#facts;
    const thread = (this.#threads[job] ??= new BotThread(this.#plan));
    const openingPlies = this.#draw.openingPlies ?? (facts.hasLuck ? 0 : DEFAULT_OPENING_PLIES);
    try {
      return (await thread.ask({ type: 'play', seed, seating, openingPlies })).result;
    } catch (error) {
      if (!(error instanceof BotLost)) throw error;
      const [player, { code, message }] = [seating.indexOf(error.bot), error.fault];
      const outcome = forfeit(facts, { player, code, message });
      return { outcome, forfeit: player, match: savedMatch(facts, seed, error.moves) };
    }
  }
}

function resultFor(seat: Player, { winner, loser }: Outcome, players: number): ArenaGame['result'] {
  if (winner !== undefined) return winner === seat ? 'win' : 'loss';
  return loser === seat || players === 1 ? 'loss' : 'draw';
}
