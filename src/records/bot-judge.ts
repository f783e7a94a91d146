import { badArgument, requireOptions } from '../core/arguments.js';
import type { Bot, Budget } from '../bots/bot.js';
import { rewardFor } from '../bots/reward.js';
import { requireMethods } from '../core/game/contract.js';
import type { Game } from '../core/game/rules.js';
import type { Candidate, Judge } from './judge.js';

/** How to read a bot's values, and how much work to give it. */
export interface BotJudgeOptions {
  readonly unit?: string;
  readonly bigLoss?: number;
  readonly decided?: number;
  /** Positions to search, or playouts to make, in the usual look at a move. */
  readonly iterations?: number;
}

const SEARCH = { unit: 'points of evaluation', bigLoss: 100, decided: 1000, iterations: 20_000 };
const SHARES = { unit: 'percentage points', bigLoss: 15, decided: 50, iterations: 2000 };
const WON = 1_000_000;

/** Makes a judge of any bot. The options are ignored for one whose values are shares. */
export function botJudge<State, Move>(
  game: Game<State, Move>,
  bot: Bot<State, Move>,
  options: BotJudgeOptions = {},
): Judge<State, Move> {
  const example = 'botJudge(game, alphaBetaBot(game), { bigLoss: 50 })';
  requireMethods(game, 'legalMoves');
  if (typeof bot?.choose !== 'function') throw badArgument('A bot has choose()', bot, example);
  requireOptions(options, example);
  const {
    unit = SEARCH.unit,
    bigLoss = SEARCH.bigLoss,
    decided = 10 * bigLoss,
    iterations = SEARCH.iterations,
  } = bot.valuesAreShares ? SHARES : options;
  const players = game.players.length;
  const scaled = (value: number) => (bot.valuesAreShares ? 100 * (value - 1 / players) : value);
  // Otherwise what a position is worth to the next player says little of its worth to this one.
  const isDuel = players <= 2 && !game.resample && !game.chances;

  async function byReply(state: State, move: Move, budget: Budget): Promise<Candidate<Move>> {
    const [player, after] = [game.turn(state), game.apply(state, move)];
    const outcome = game.outcome(after);
    if (outcome) {
      const reward = rewardFor(player, outcome, players);
      const value = bot.valuesAreShares ? scaled(reward) : (2 * reward - 1) * WON;
      return { move, value, line: [move] };
    }
    const reply = await bot.choose(after, budget);
    const value = game.turn(after) === player ? scaled(reply.value) : 0 - scaled(reply.value);
    return { move, value, line: [move, ...reply.line] };
  }

  return {
    unit,
    bigLoss,
    decided,
    effort: (level) => ({ iterations: iterations * 4 ** level }),
    close: () => bot.close?.(),
    async weigh(state, played, budget) {
      if (game.outcome(state)) return undefined;
      const wanted = budget.lines ?? 1;
      const lines = isDuel || played === undefined ? wanted : game.legalMoves(state).length;
      const choice = await bot.choose(state, { ...budget, lines });
      const { depth } = choice;
      const ranked: Candidate<Move>[] = (choice.lines?.length ? choice.lines : [choice]).map(
        ({ move, value, line }) => ({ move, value: scaled(value), line }),
      );
      const candidates = ranked.slice(0, wanted);
      if (played === undefined) return { candidates, depth };

      const text = game.formatMove(state, played);
      const found = ranked.find(({ move }) => game.formatMove(state, move) === text);
      if (found || !isDuel) return { candidates, played: found, depth };
      // One ply less, so that both lines end at the same horizon.
      const sameHorizon = bot.valuesAreShares || depth < 2 ? budget.depth : depth - 1;
      const weighed = await byReply(state, played, { ...budget, depth: sameHorizon, lines: 1 });
      const all = [...candidates, weighed].toSorted((one, other) => other.value - one.value);
      return { candidates: all.slice(0, wanted), played: weighed, depth };
    },
  };
}
