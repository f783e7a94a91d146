import { viewToMove, type Bot, type Budget } from '../../../bots/bot.js';
import { Deadline } from '../../../bots/deadline.js';
import { Random } from '../../../game/random.js';
import type { Draughts } from '../game.js';
import { moveOf, type DraughtsMove } from '../rules/move.js';
import { boardAfter, keyOfStacked, legalRoutes, moveKey, type Route } from '../rules/routes.js';
import type { DraughtsState } from '../rules/state.js';
import { variantNamed, type Variant } from '../rules/variants.js';
import { Deepening, type Finding } from './deepening.js';
import { Search } from './search.js';

/** In a level position the engine would sooner play on than repeat. */
const CONTEMPT = 10;
/** With one legal move, the search only has to put a value on it. */
const DEPTH_WHEN_FORCED = 8;

/**
 * An alpha-beta engine for any variant. Its values are in hundredths of a man, and a forced win
 * is 30,000 less the plies that it takes. The seed only chooses between equally good moves.
 */
export function draughtsEngine(game: Draughts): Bot<DraughtsState, DraughtsMove> {
  const variant = variantNamed(game.settings.variant);
  return {
    name: 'alphabeta',
    async choose(state, budget = {}) {
      const deadline = new Deadline(budget);
      const search = new Search(variant, viewToMove(game, state), CONTEMPT);
      const moves = new Random(budget.seed ?? 0).shuffled(rootMovesOf(search));
      const mayHurry = moves.length === 1 && budget.depth === undefined;
      const found = await new Deepening(search, budget, deadline).best(
        moves,
        ({ depth }) => mayHurry && depth >= DEPTH_WHEN_FORCED,
      );
      const [best, ...replies] = bestLine(variant, state, search, found);
      const move = moveOf(variant, best);
      const line = [move, ...replies.map((route) => moveOf(variant, route))];
      return { move, value: found.value + 0, depth: found.depth, line, iterations: search.nodes };
    },
  };
}

export interface Comparison {
  readonly best: Route;
  readonly bestValue: number;
  /** Never above `bestValue`. */
  readonly playedValue: number;
}

/** Finds the best move on most of a budget, then searches the move played just as deeply. */
export async function compareWithBest(
  variant: Variant,
  state: DraughtsState,
  played: Route,
  budget: Budget,
): Promise<Comparison> {
  const deadline = new Deadline(budget);
  const search = new Search(variant, state, 0);
  const moves = rootMovesOf(search);
  const isPlayed = (move: number) => keyOfStacked(search.generator.moves, move) === moveKey(played);
  // Tried first, the move played is replaced only by one that is strictly better.
  const playedFirst = moves.toSorted(
    (one, other) => Number(isPlayed(other)) - Number(isPlayed(one)),
  );
  const share = {
    ...budget,
    timeMs: budget.timeMs === undefined ? undefined : budget.timeMs * 0.6,
  };
  const found = await new Deepening(search, share).best(playedFirst);
  const playedValue = isPlayed(found.move)
    ? found.value
    : (await new Deepening(search, { depth: found.depth }, deadline).best(moves.filter(isPlayed)))
        .value;
  if (playedValue >= found.value) return { best: played, bestValue: playedValue, playedValue };
  const [best] = bestLine(variant, state, search, found);
  return { best, bestValue: found.value, playedValue };
}

function rootMovesOf({ generator }: Search): number[] {
  return Array.from({ length: generator.moves.length }, (_, move) => move);
}

function bestLine(
  variant: Variant,
  state: DraughtsState,
  search: Search,
  { move, depth }: Finding,
): [Route, ...Route[]] {
  const line: Route[] = [];
  let { board } = state;
  search.walkBestLine(move, depth, (stacked) => {
    const key = keyOfStacked(search.generator.moves, stacked);
    for (const route of legalRoutes(variant, board).filter((legal) => moveKey(legal) === key)) {
      line.push(route);
      board = boardAfter(variant, board, route);
    }
  });
  const [best, ...replies] = line;
  if (!best) throw new RangeError('The search began from a position with no moves.');
  return [best, ...replies];
}
