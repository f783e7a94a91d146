import { findOptimalPath } from '../optimal.js';
import type { Scenario } from '../scenario.js';
import { takeOver } from '../../../apps/playground/worker/take-over.js';

/** What Robot asks of its worker. */
export const robotJobs = {
  findOptimalPath(scenario: Scenario, timeMs: number) {
    return findOptimalPath(scenario, { timeMs, signal: takeOver() });
  },
};
