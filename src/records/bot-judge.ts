import { badArgument, requireOptions } from '../core/arguments.js';
import type { Bot, Budget, Choice } from '../bots/bot.js';
import { requireMethods } from '../core/game/contract.js';
import type { Game } from '../core/game/rules.js';
import { sidesOf, standings } from '../core/game/standings.js';
import type { Candidate, Judge } from './judge.js';
import { BIG_DROP } from './opinion.js';

/** How to read a bot's values, and how much work to give it. */
export interface BotJudgeOptions {
  readonly unit?: string;
  readonly bigLoss?: number;
  readonly decided?: number;
  /** Positions to search, or playouts to make, in the usual look at a move. */
  readonly iterations?: number;
}

const SEARCH = { unit: 'points of evaluation', bigLoss: 100, iterations: 20_000 };
const SHARES = { unit: 'percentage points', bigLoss: 100 * BIG_DROP, decided: 50 };
/** A playout costs several times as much where dice are rolled, or secrets dealt afresh. */
const PLAYOUTS = { duel: 1000, other: 400 };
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
  } = bot.valuesAreShares ? SHARES : options;
  const iterations = bot.valuesAreShares
    ? (bot.usualIterations ?? PLAYOUTS[isDuel(game) ? 'duel' : 'other'])
    : (options.iterations ?? bot.usualIterations ?? SEARCH.iterations);
  const sides = sideOfEach(game);
  const worthOf = ({ value, chances }: Pick<Choice<Move>, 'value' | 'chances'>) =>
    bot.valuesAreShares ? { value: 100 * (value - 0.5), chances: value } : { value, chances };

  async function byReply(state: State, move: Move, budget: Budget): Promise<Candidate<Move>> {
    const [player, after] = [game.turn(state), game.apply(state, move)];
    const outcome = game.outcome(after);
    if (outcome) {
      const reward = standings(game, outcome)[player]?.reward ?? 0;
      const value = (2 * reward - 1) * (bot.valuesAreShares ? decided : WON);
      return { move, value, chances: reward, line: [move] };
    }
    const reply = await bot.choose(after, budget);
    const { value, chances } = worthOf(reply);
    const line = [move, ...reply.line];
    if (sides[game.turn(after)] === sides[player]) return { move, value, chances, line };
    return { move, value: 0 - value, chances: chances === undefined ? chances : 1 - chances, line };
  }

  return {
    name: bot.title ?? `the ${bot.name} bot`,
    unit,
    bigLoss,
    decided,
    effort: (level) => ({ iterations: iterations * 4 ** level }),
    close: () => bot.close?.(),
    async weigh(state, played, budget) {
      if (game.outcome(state)) return undefined;
      const wanted = budget.lines ?? 1;
      const ranksAll = !isDuel(game) && played !== undefined;
      const lines = ranksAll ? game.legalMoves(state).length : wanted;
      const choice = await bot.choose(state, { ...budget, lines });
      const { depth } = choice;
      const ranked: Candidate<Move>[] = (choice.lines?.length ? choice.lines : [choice]).map(
        (each) => ({ move: each.move, line: each.line, ...worthOf(each) }),
      );
      const candidates = ranked.slice(0, wanted);
      if (played === undefined) return { candidates, depth };

      const text = game.formatMove(state, played);
      const found = ranked.find(({ move }) => game.formatMove(state, move) === text);
      if (found || ranksAll) return { candidates, played: found, depth };
      // One ply less, so that both lines end at the same horizon.
      const sameHorizon = bot.valuesAreShares || depth < 2 ? budget.depth : depth - 1;
      const weighed = await byReply(state, played, { ...budget, depth: sameHorizon, lines: 1 });
      const all = [...candidates, weighed].toSorted((one, other) => other.value - one.value);
      return { candidates: all.slice(0, wanted), played: weighed, depth };
    },
  };
}

/** The side of each player, numbered in the order of their first players. */
export function sideOfEach<State, Move>(game: Game<State, Move>): number[] {
  const sides = sidesOf(game).toSorted((one, other) => Math.min(...one) - Math.min(...other));
  return game.players.map((_, player) => sides.findIndex((side) => side.includes(player)));
}

/** Only then does what a position is worth to the next player give its worth to this one. */
export function isDuel<State, Move>(game: Game<State, Move>): boolean {
  return sidesOf(game).length <= 2 && !game.resample && !game.chances && !game.due;
}
