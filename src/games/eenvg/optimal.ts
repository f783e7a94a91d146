import { requireOptions } from '../../core/arguments.js';
import type { Position } from '../../core/board/position.js';
import { viewToMove, type Bot, type Budget } from '../../bots/bot.js';
import { Deadline } from '../../bots/deadline.js';
import type { Game } from '../../core/game/rules.js';
import { replayed } from './game.js';
import type { Hunt } from './hunt.js';
import { PathSearch, type SearchResult } from './path-search.js';
import type { Scenario } from './scenario.js';

/** What the optimal Robot found. */
export interface OptimalPath {
  /** The shortest win found, or the greedy path where none was. */
  readonly path: readonly Position[];
  /** Whether the target can be reached, or `null` if the budget ran out before that was known. */
  readonly solvable: boolean | null;
  /** Whether it is certain that no shorter win exists, or no win at all. */
  readonly proven: boolean;
  /** The rounds that the search tried or took back. */
  readonly iterations: number;
}

const DEFAULT_TIME_MS = 10_000;
const FIRST_ALLOWANCE = 2000;
const STEPS_BETWEEN_BREATHS = 64;

/** Finds the fewest rounds to the target. With no time or iterations given it has ten seconds. */
export async function findOptimalPath(
  scenario: Scenario,
  budget: Budget = {},
): Promise<OptimalPath> {
  requireOptions(budget, 'findOptimalPath(scenario, { timeMs: 500 })');
  const timeMs = budget.timeMs ?? (budget.iterations === undefined ? DEFAULT_TIME_MS : undefined);
  return searchOnFrom(scenario, [], { ...budget, timeMs });
}

/** The optimal Robot as a bot. Its value is the score that its line ends with. */
export function optimalBot(game: Game<Hunt, Position>): Bot<Hunt, Position> {
  return {
    name: 'optimal',
    async choose(state, budget = {}) {
      const { scenario, robot } = viewToMove(game, state);
      const { path, iterations } = await searchOnFrom(scenario, robot.path(), budget);
      const line = path.slice(state.rounds);
      const value = replayed(scenario, path).score;
      // oxlint-disable-next-line no-non-null-assertion -- the game is not over, so the path goes on
      return { move: line[0]!, value, depth: line.length, line, iterations };
    },
  };
}

/**
 * Works from both ends, with an allowance that doubles. Deepening from below finds the proof, but
 * has no path to show until then; beating the best path so far always has one.
 */
async function searchOnFrom(
  scenario: Scenario,
  played: readonly Position[],
  budget: Budget,
): Promise<OptimalPath> {
  const deadline = new Deadline({ ...budget, depth: undefined });
  const greedy = replayed(scenario, played).finish();
  const search = new PathSearch(replayed(scenario, played));
  let iterations = 0;
  const isSpent = () => deadline.expired || iterations >= (budget.iterations ?? Infinity);

  const attempt = async (rounds: number, stopAt: number): Promise<SearchResult> => {
    const steps = search.winWithin(rounds - played.length);
    let step = steps.next(false);
    while (!step.done) {
      if (++iterations % STEPS_BETWEEN_BREATHS === 0) await deadline.breathe();
      step = steps.next(iterations > stopAt || isSpent());
    }
    return step.value;
  };

  let best = greedy.outcome === 'target-reached' ? greedy.path : undefined;
  // Any win that is shorter than `best` takes between these numbers of rounds.
  let fewest = played.length + search.fewestRoundsConceivable();
  let most = best ? best.length - 1 : scenario.moves.length;
  for (let allowance = FIRST_ALLOWANCE; fewest <= most && !isSpent(); allowance *= 2) {
    for (const fromBelow of [false, true]) {
      const stopAt = iterations + allowance;
      while (fewest <= most) {
        const rounds = fromBelow ? fewest : most;
        const result = await attempt(rounds, stopAt);
        if (result === 'stopped') break;
        if (result === 'none') fewest = rounds + 1;
        else [best, most] = [result, result.length - 1];
      }
    }
  }
  const proven = fewest > most;
  return {
    path: best ?? greedy.path,
    solvable: best ? true : proven ? false : null,
    proven,
    iterations,
  };
}
