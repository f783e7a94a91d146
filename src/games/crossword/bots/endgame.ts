/** With two players and an empty bag nothing is hidden, so the rest of the game can be searched. */
import { deepen } from '../../../bots/deepening.js';
import { formatMove } from '../notation.js';
import { isOver } from '../rules/ending.js';
import { leadIn, PASS, type ScoredMove } from '../rules/turns.js';
import { SCORELESS_LIMIT, type CrosswordState } from '../types.js';
import { chancesAtTheEnd } from './chances.js';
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
  async run(state: CrosswordState, maxDepth: number, rival?: ScoredMove): Promise<Verdict> {
    const evaluator = this.#evaluator;
    const lead = leadIn(state, state.turn);
    // Each round makes its moves afresh, and the driver must know them again.
    const named = new Map<string, ScoredMove>();
    const interned = (move: ScoredMove) => {
      const name = formatMove(evaluator.equipment, state.board, move);
      if (!named.has(name)) named.set(name, move);
      return named.get(name) ?? move;
    };
    const played = rival && interned(rival);
    let isSolved = false;
    const { rated, depth } = await deepen({
      moves: (round) => {
        this.#width = round * WIDTH_PER_ROUND;
        this.#isExhaustive = true;
        return this.#movesIn(state).map(interned);
      },
      maxDepth,
      lines: this.#lines,
      played,
      valueOf: async (move, plies, alpha) => {
        const value = (await this.#valueOf(state, move, plies, lead + alpha, Infinity)) - lead;
        return Number.isNaN(value) ? undefined : value;
      },
      isEnough: () => (isSolved = this.#isExhaustive) || this.#effort.isSpent,
    });
    const weighed = ({ move, value }: RankedMove): RankedMove => ({
      move,
      value,
      chances: chancesAtTheEnd(lead + value, isSolved),
    });
    if (depth === 0) {
      const guess = rival && weighed({ move: rival, value: evaluator.equityOf(state, rival) });
      return { ranked: evaluator.rank(state, this.#lines).map(weighed), depth: 1, rival: guess };
    }
    const ranked = rated.map(weighed);
    return {
      ranked: ranked.slice(0, this.#lines),
      depth,
      rival: ranked.find(({ move }) => move === played),
    };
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
    if (isOver(next)) return leadIn(next, state.turn);
    if (!(await this.#effort.spend())) return NaN;
    if (depth === 1) return leadIn(this.#finish(next), state.turn);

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
