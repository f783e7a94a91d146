/** With two players and an empty bag nothing is hidden, so the rest of the game can be searched. */
import { formatMove } from '../notation.js';
import { SCORELESS_LIMIT } from '../rules/standard.js';
import { isOver } from '../rules/ending.js';
import { leadOf, PASS, type ScoredMove } from '../rules/turns.js';
import type { CrosswordState } from '../types.js';
import type { Effort, Verdict } from './effort.js';
import type { Evaluator, RankedMove } from './evaluator.js';

/** Each round of the search goes one ply deeper, and tries this many more plays in each position. */
const WIDTH_PER_ROUND = 12;

/** Alpha-beta over the leading plays, deepening and widening. Values are the mover's final lead. */
export class EndgameSearch {
  readonly #evaluator: Evaluator;
  readonly #effort: Effort;
  /** How many of the best moves need an exact value. */
  readonly #lines: number;
  #width = 0;
  /** Whether this round has tried every move to the end of the game. */
  #isExhaustive = false;

  constructor(evaluator: Evaluator, effort: Effort, lines = 1) {
    this.#lines = lines;
    this.#evaluator = evaluator;
    this.#effort = effort;
  }

  /** The verdict's value is what the mover gains on the other player from here to the end. */
  async run(state: CrosswordState, mostPlies: number, rival?: ScoredMove): Promise<Verdict> {
    let verdict: Verdict = {
      ranked: this.#evaluator.rank(state, this.#lines),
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
      const deeper = await this.#searchRoot(state, depth, verdict.ranked, rival);
      if (!deeper) break;
      verdict = deeper;
    }
    return verdict;
  }

  /** A round that is cut short still counts, once it has valued the last round's best moves. */
  async #searchRoot(
    state: CrosswordState,
    depth: number,
    lastBest: readonly RankedMove[],
    rival: ScoredMove | undefined,
  ): Promise<Verdict | undefined> {
    const lead = leadOf(state.scores, state.turn);
    const required = [...(rival ? [rival] : []), ...lastBest.map(({ move }) => move)];
    const tried = new Set<string>();
    let ranked: RankedMove[] = [];
    let rivalValue: number | undefined;
    for (const [index, move] of [...required, ...this.#movesIn(state)].entries()) {
      const name = formatMove(this.#evaluator.equipment, state.board, move);
      if (tried.has(name)) continue;
      tried.add(name);
      const toBeat = ranked[this.#lines - 1]?.value ?? -Infinity;
      const value = (await this.#valueOf(state, move, depth, lead + toBeat, Infinity)) - lead;
      if (Number.isNaN(value) && index < required.length) return undefined;
      if (move === rival) rivalValue = value;
      if (!(value > toBeat)) continue;
      ranked = [...ranked, { move, value }].toSorted((first, second) => second.value - first.value);
    }
    return { ranked: ranked.slice(0, this.#lines), depth, rivalValue };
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
