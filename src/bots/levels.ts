/** Opponents for any game, from one that a child can beat to the strongest. */
import type { Level } from '../core/game/definition.js';
import { Random } from '../core/game/random.js';
import type { Game } from '../core/game/rules.js';
import { viewToMove, type Bot } from './bot.js';
import { thinkingTime } from './deadline.js';

/** No level keeps a person waiting longer, however slow its game. */
const timeMs = 1000;
const MASTER: Level = { budget: { timeMs: 1500 } };

/** For `mcts`, which gains about as much from each few times as many playouts. */
export const SAMPLING_LEVELS: Readonly<Record<string, Level>> = {
  beginner: { budget: { iterations: 8, timeMs }, haste: 0.6 },
  novice: { budget: { iterations: 16, timeMs }, haste: 0.2 },
  casual: { budget: { iterations: 40, timeMs }, haste: 0.05 },
  improver: { budget: { iterations: 120, timeMs } },
  club: { budget: { iterations: 400, timeMs } },
  advanced: { budget: { iterations: 1500, timeMs } },
  expert: { budget: { iterations: 6000, timeMs } },
  master: MASTER,
};

/** For a bot that evaluates. It is strong even at one ply, so the weak levels are the hasty ones. */
export const SEARCHING_LEVELS: Readonly<Record<string, Level>> = {
  beginner: { budget: { depth: 1, timeMs }, haste: 0.75 },
  novice: { budget: { depth: 1, timeMs }, haste: 0.45 },
  casual: { budget: { depth: 1, timeMs }, haste: 0.25 },
  improver: { budget: { depth: 2, timeMs }, haste: 0.15 },
  club: { budget: { depth: 2, timeMs }, haste: 0.05 },
  advanced: { budget: { depth: 3, timeMs }, haste: 0.01 },
  expert: { budget: { depth: 5, timeMs } },
  master: MASTER,
};

/** `bot` at a level, which thinks as much as the level says, whatever budget it is given. */
export function atLevel<State, Move>(
  game: Game<State, Move>,
  bot: Bot<State, Move>,
  name: string,
  { budget, haste = 0 }: Level,
): Bot<State, Move> {
  return {
    name,
    ownTimeMs: thinkingTime(budget ?? {}),
    valuesAreShares: bot.valuesAreShares,
    warmUp: async () => bot.warmUp?.(),
    close: () => bot.close?.(),
    async choose(state, { seed, signal, clock, lines } = {}) {
      const random = new Random(seed ?? 0);
      if (haste === 0 || random.below(1000) >= 1000 * haste)
        return bot.choose(state, { ...budget, seed, signal, clock, lines });
      const move = random.pick(game.legalMoves(viewToMove(game, state)));
      return { move, value: bot.valuesAreShares ? 0.5 : 0, depth: 0, line: [move], iterations: 0 };
    },
  };
}
