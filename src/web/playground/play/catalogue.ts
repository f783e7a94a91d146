import type { JsonObject } from '../../../base/json.js';
import type { Budget } from '../../../bots/bot.js';
import { randomScenario } from '../../../games/eenvg/random-scenario.js';
import { scenarioJson } from '../../../games/eenvg/scenario.js';

export const LEVELS = ['beginner', 'casual', 'club', 'expert'] as const;

export type Level = (typeof LEVELS)[number];

/** A bot and how much it may think. With no name it is the game's strongest. */
export interface Strength {
  readonly bot?: string;
  readonly budget: Budget;
}

/** A game that the Play view offers. */
export interface Offer {
  readonly name: string;
  readonly title: string;
  readonly note: string;
  /** Left out for a game of one player. */
  readonly levels?: Readonly<Record<Level, Strength>>;
  readonly hasVariants?: boolean;
  /** Whether each player has an end of the board, so that it is worth turning. */
  readonly hasSides?: boolean;
  /** The ending of the file that a game downloads as. */
  readonly extension?: string;
  /** Settings that each new game draws afresh. */
  readonly deal?: (seed: number) => JsonObject;
}

const SCENARIO_SIZE = 6;
const RANDOM: Strength = { bot: 'random', budget: {} };
const STRONGEST: Strength = { budget: { timeMs: 1500 } };
const SEARCH_LEVELS = {
  beginner: RANDOM,
  casual: { budget: { depth: 2 } },
  club: { budget: { depth: 6, timeMs: 1000 } },
  expert: STRONGEST,
};

export const HINT: Strength = { budget: { timeMs: 700 } };

export const offers: readonly [Offer, ...Offer[]] = [
  {
    name: 'draughts',
    title: 'Draughts',
    note: 'The full game, in eight variants',
    levels: SEARCH_LEVELS,
    hasVariants: true,
    hasSides: true,
    extension: 'pdn',
  },
  {
    name: 'crossword',
    title: 'Crossword',
    note: 'Seven tiles, words and premiums',
    levels: {
      beginner: RANDOM,
      casual: { bot: 'greedy', budget: {} },
      club: { bot: 'equity', budget: {} },
      expert: STRONGEST,
    },
    extension: 'gcg',
  },
  {
    name: 'checkers',
    title: 'Checkers',
    note: 'Kings only, one jump a turn',
    hasSides: true,
    levels: SEARCH_LEVELS,
  },
  {
    name: 'eenvg',
    title: 'EENVG',
    note: 'Be the Robot, and dodge the Stalker',
    deal: (seed) => ({ scenario: scenarioJson(randomScenario(SCENARIO_SIZE, seed)) }),
  },
];
