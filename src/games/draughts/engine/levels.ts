import type { Level } from '../../../core/game/definition.js';

const timeMs = 1000;

/** docs/bots.md has the steps between them. */
export const levels: Readonly<Record<string, Level>> = {
  beginner: { bot: 'fallible', budget: { depth: 1 } },
  novice: { bot: 'fallible', budget: { depth: 2 }, haste: 0.07 },
  casual: { bot: 'fallible', budget: { depth: 2 } },
  improver: { bot: 'fallible', budget: { depth: 3 } },
  club: { bot: 'fallible', budget: { depth: 5, timeMs } },
  advanced: { bot: 'alphabeta', budget: { depth: 5, timeMs } },
  expert: { bot: 'alphabeta', budget: { depth: 8, timeMs } },
  master: { bot: 'alphabeta', budget: { timeMs: 1500 } },
};
