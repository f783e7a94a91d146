/** With two players and an empty bag nothing is hidden, so the rest of the game can be searched. */
import { SCORELESS_LIMIT } from '../rules/standard.js';
import { isOver, leadOf, type ScoredMove } from '../rules/turns.js';
import type { CrosswordState } from '../types.js';
import type { Effort, Verdict } from './effort.js';
import { PASS, type Evaluator } from './evaluator.js';

/** Each round of the search goes one ply deeper, and tries this many more plays in each position. */
const WIDTH_PER_ROUND = 12;

/** Alpha-beta over the leading plays, deepening and widening. Values are the mover's final lead. */
export class EndgameSearch {
  readonly #evaluator: Evaluator;
  readonly #effort: Effort;
  #width = 0;
  /** Whether this round has tried every move to the end of the game. */
  #isExhaustive = false;

  constructor(evaluator: Evaluator, effort: Effort) {
    this.#evaluator = evaluator;
    this.#effort = effort;
  }

  /** The verdict's value is what the mover gains on the other player from here to the end. */
  async run(state: CrosswordState, mostPlies: number, rival?: ScoredMove): Promise<Verdict> {
    let verdict: Verdict = {
      ...this.#evaluator.best(state),
      depth: 1,
      rivalValue: rival && this.#evaluator.equityOf(state, rival),
    };
    for (
      let depth = 1;
      depth <= mostPlies && !this.#isExhaustive && !this.#effort.isSpent;
      depth++
    ) {
      this.#width = depth * WIDTH_PER_ROUND;
      this.#isExhaustive = true;
      const deeper = await this.#searchRoot(state, depth, verdict.move, rival);
      if (!deeper) break;
      verdict = deeper;
    }
    return verdict;
  }

  /** A round that is cut short still counts, once it has valued the last round's best move. */
  async #searchRoot(
    state: CrosswordState,
    depth: number,
    lastBest: ScoredMove,
    rival: ScoredMove | undefined,
  ): Promise<Verdict | undefined> {
    const lead = leadOf(state.scores, state.turn);
    const gainBy = async (move: ScoredMove, toBeat = -Infinity) =>
      (await this.#valueOf(state, move, depth, lead + toBeat, Infinity)) - lead;
    const rivalValue = rival && (await gainBy(rival));
    let best = { move: lastBest, value: await gainBy(lastBest) };
    if (Number.isNaN(best.value) || Number.isNaN(rivalValue)) return undefined;
    if (rival && rivalValue !== undefined && rivalValue >= best.value) {
      best = { move: rival, value: rivalValue };
    }
    for (const move of this.#movesIn(state)) {
      const value = await gainBy(move, best.value);
      if (value > best.value) best = { move, value };
    }
    return { ...best, depth, rivalValue };
  }

  /** The mover's final lead after `move`, or NaN if the budget ran out. */
  async #valueOf(
    state: CrosswordState,
    move: ScoredMove,
    depth: number,
    floor: number,
    ceiling: number,
  ): Promise<number> {
    const next = this.#evaluator.apply(state, move);
    if (isOver(next)) return leadOf(next.scores, state.turn);
    if (!(await this.#effort.spend())) return NaN;
    if (depth === 1) return leadOf(this.#finish(next).scores, state.turn);

    let worst = Infinity;
    for (const reply of this.#movesIn(next)) {
      // If both pass, nothing has changed and they would pass until the game ended.
      const isStalemate = move.kind === 'pass' && reply.kind === 'pass';
      const from = isStalemate ? { ...next, scorelessTurns: SCORELESS_LIMIT - 1 } : next;
      const value = await this.#valueOf(from, reply, depth - 1, -Math.min(worst, ceiling), -floor);
      worst = Math.min(worst, 0 - value);
      if (!(worst > floor)) break;
    }
    return worst;
  }

  #movesIn(state: CrosswordState): ScoredMove[] {
    const plays = this.#evaluator.rank(state, this.#width).filter(({ move }) => move !== PASS);
    if (plays.length === this.#width) this.#isExhaustive = false;
    return [...plays.map(({ move }) => move), PASS];
  }

  /** Beyond the depth of the search, both play by equity. */
  #finish(start: CrosswordState): CrosswordState {
    this.#isExhaustive = false;
    let state = start;
    while (!isOver(state)) state = this.#evaluator.apply(state, this.#evaluator.best(state).move);
    return state;
  }
}
