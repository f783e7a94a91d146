import { findOptimalPath } from '../../../games/eenvg/optimal.js';
import type { Scenario } from '../../../games/eenvg/scenario.js';
import { takeOver } from '../worker/take-over.js';

/** What Robot asks of its worker. */
export const robotJobs = {
  findOptimalPath(scenario: Scenario, timeMs: number) {
    return findOptimalPath(scenario, { timeMs, signal: takeOver() });
  },
};
