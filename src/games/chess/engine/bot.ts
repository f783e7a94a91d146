/** The built-in chess engine as a bot. */
import {
  alphaBetaBot,
  deepen,
  searchInSlices,
  TimeManager,
  viewToMove,
  type Bot,
  type Budget,
  type Choice,
  type Rated,
} from '../../../bots/index.js';
import { Random } from '../../../index.js';
import type { Move } from '../board.js';
import { hasUsualRules, unpack, type Chess, type ChessMove } from '../game.js';
import { legalMoves } from '../generator.js';
import { DRAWS, type ChessState } from '../state.js';
import { gainOf } from './exchange.js';
import { History, MAX_PLY } from './order.js';
import { isMate, MATE, Search, type Memory } from './search.js';
import { Table } from './table.js';

/** How far from its last value a move's next one is first looked for. */
const WINDOW = 30;
const WORRYING_FALL = 25;

/**
 * The built-in engine. Its values are hundredths of a pawn, and a mate is a million less the plies
 * to it. Its search knows only the usual rules, so for a variant this is the general `alphaBetaBot`.
 */
export function chessEngine(game: Chess): Bot<ChessState, ChessMove> {
  if (!hasUsualRules(game)) return alphaBetaBot(game);
  const quietLimit = 2 * DRAWS[game.settings?.draws === 'forced' ? 'forced' : 'claimed'].moves;
  let kept: Memory | undefined;
  // Only a timed search starts from the last one, so that the same work always gives the same answer.
  const memoryFor = ({ iterations = Infinity, depth = Infinity }: Budget) =>
    Math.min(iterations, depth) === Infinity
      ? (kept ??= newMemory(Infinity))
      : newMemory(Math.min(2 * iterations, 200 * 3 ** depth));
  return {
    name: 'alphabeta',
    choose: async (state, budget = {}) =>
      think(viewToMove(game, state), budget, memoryFor, quietLimit),
  };
}

export const newMemory = (positions: number): Memory => ({
  table: new Table(positions),
  history: new History(),
});

export async function think(
  state: ChessState,
  budget: Budget,
  memoryFor: (budget: Budget) => Memory,
  quietLimit: number,
): Promise<Choice<ChessMove>> {
  const { board } = state;
  const time = new TimeManager<Move>(budget, WORRYING_FALL);
  const { deadline } = time;
  const { depth: maxDepth = MAX_PLY, iterations = Infinity, lines } = budget;
  const search = new Search(state, memoryFor(budget), quietLimit);
  const isSpent = () => search.nodes >= iterations || deadline.expired;
  // Shuffled, so that the seed picks among equally good moves.
  const moves = new Random(budget.seed ?? 0)
    .shuffled(legalMoves(board))
    .toSorted((one, other) => gainOf(board, other) - gainOf(board, one));

  /** Read as soon as a move has its value, before other moves' searches overwrite the table. */
  const expected = new Map<Move, Move[]>();

  const ranking = await deepen({
    moves,
    lines,
    maxDepth: Math.min(maxDepth, MAX_PLY / 2),
    async valueOf(move, depth, alpha, guess) {
      let atLeast: number | undefined;
      const reach = (value: number) => {
        atLeast = value;
        expected.set(move, search.lineFrom(move, value, depth));
      };
      const run = () =>
        valueAbove(search, move, depth, Math.max(alpha, -MATE), atLeast ?? guess, reach);
      // The first ply costs next to nothing, and without it the move would be a guess.
      const value = depth === 1 ? run() : await searchInSlices(search, deadline, isSpent, run);
      if (value !== undefined && value > alpha) reach(value);
      // A win can take far longer to measure than to find, so it counts even if the budget ends first.
      return value ?? atLeast;
    },
    isEnough: (latest) =>
      time.isEnough(latest, moves.length) ||
      latest.rated.every(
        ({ value }) => isMate(value) && 2 * (MATE - Math.abs(value)) <= latest.depth + 1,
      ),
  });
  const lineOf = ({ move, value }: Rated<Move>) => ({
    move: unpack(move),
    value,
    line: (expected.get(move) ?? [move]).map(unpack),
  });
  const choice = { ...lineOf(ranking.rated[0]), depth: ranking.depth, iterations: search.nodes };
  return lines === undefined ? choice : { ...choice, lines: ranking.rated.map(lineOf) };
}

/**
 * A move's value, which is exact if it is above `floor`. A narrow window that holds saves work, and
 * `onRise` hears of each value that has come out above one.
 */
function valueAbove(
  search: Search,
  move: Move,
  depth: number,
  floor: number,
  guess: number | undefined,
  onRise: (atLeast: number) => void,
): number {
  if (guess === undefined && floor > -MATE) {
    for (const plies of new Set([depth - search.reductionOf(move, depth), depth])) {
      const bound = search.valueOf(move, plies, floor, floor + 1);
      if (bound <= floor || search.stopped) return bound;
    }
  }
  let centre = Math.max(floor, guess ?? floor);
  for (let width = WINDOW; ; width *= 4) {
    const isOpen = isMate(centre) || width > 1000;
    const alpha = isOpen ? floor : Math.max(floor, centre - width);
    const beta = isOpen ? MATE : centre + width;
    const value = search.valueOf(move, depth, alpha, beta);
    if (search.stopped || value <= floor || (value > alpha && value < beta)) return value;
    if (value >= beta) onRise(value);
    centre = value;
  }
}
