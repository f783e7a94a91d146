import type { Level } from '../../../core/game/definition.js';

/** docs/benchmarks.md has the steps between them. */
export const levels: Readonly<Record<string, Level>> = {
  beginner: { bot: 'fallible', budget: { depth: 1 } },
  casual: { bot: 'fallible', budget: { depth: 3 } },
  club: { bot: 'fallible', budget: { depth: 6, timeMs: 1000 } },
  expert: { bot: 'alphabeta', budget: { timeMs: 1500 } },
};
