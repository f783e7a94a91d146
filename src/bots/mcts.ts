import { badArgument, requireOptions } from '../core/arguments.js';
import { requireMethods } from '../core/game/contract.js';
import type { Game } from '../core/game/rules.js';
import { viewToMove, withoutGuesses, type Bot, type Budget, type Choice } from './bot.js';
import { Deadline } from './deadline.js';
import { FastRandom } from './fast-random.js';
import type { Edge, Node } from './mcts/node.js';
import type { PlayoutOptions } from './mcts/playouts.js';
import { Tree, type TreeOptions } from './mcts/tree.js';
import { isSameData } from './move-ids.js';

const PLAYOUTS_A_PLY = 1000;
/** How many nodes to look through for the state that the game has come to. */
const NODES_TO_RECALL = 1000;
const EXAMPLE = 'mctsBot(game, { cutAfter: 10 })';

/**
 * Monte Carlo tree search. It needs no `evaluate`, and it draws the secrets and the dice afresh for
 * every playout. Its value is the share of points that it expects, from 0 to 1. Given only a
 * `depth`, it makes a thousand playouts for each ply.
 */
export function mctsBot<State, Move>(
  game: Game<State, Move>,
  options: PlayoutOptions<State, Move> = {},
): Bot<State, Move> {
  requireMethods(game, 'legalMoves');
  requireOptions(options, EXAMPLE);
  if (options.cutAfter !== undefined) {
    requireMethods(game, 'evaluate');
    if (!(options.cutAfter >= 0))
      throw badArgument('"cutAfter" is a number of plies', options.cutAfter, EXAMPLE);
  }
  return treeSearchBot(game, options);
}

export function treeSearchBot<State, Move>(
  game: Game<State, Move>,
  options: TreeOptions<State, Move>,
): Bot<State, Move> {
  let kept: Tree<State, Move> | undefined;
  return {
    name: 'mcts',
    valuesAreShares: true,
    isSampling: true,
    async choose(state, budget = {}) {
      const deadline = new Deadline(budget);
      const view = viewToMove(game, state);
      // A count of playouts promises one answer for a seed, whatever came before.
      const mayRecall = budget.iterations === undefined && budget.depth === undefined;
      const tree = (mayRecall && kept) || new Tree(game, options);
      if (tree === kept) {
        kept = undefined;
        tree.moveRoot(tree.isOpenLoop ? undefined : findNode(game, tree.root, view));
      }
      const choice = await search(game, tree, view, budget, deadline);
      if (mayRecall) kept = tree;
      return tree.isOpenLoop ? withoutGuesses(choice) : choice;
    },
  };
}

async function search<State, Move>(
  game: Game<State, Move>,
  tree: Tree<State, Move>,
  view: State,
  budget: Budget,
  deadline: Deadline,
): Promise<Choice<Move>> {
  const random = new FastRandom(budget.seed ?? 0);
  const most = budget.iterations ?? (budget.depth ?? Infinity) * PLAYOUTS_A_PLY;
  const { root } = tree;
  tree.isRanking = (budget.lines ?? 1) > 1;
  const isSettled = () => (tree.isRanking ? root.edges.every(({ proof }) => proof) : root.proof());
  let iterations = 0;
  while (tree.simulate(view, random, deadline) && ++iterations < most) {
    if (iterations % 16 !== 1 && budget.signal === undefined) continue;
    if (deadline.expired || isSettled()) break;
    if (deadline.needsBreath) await deadline.breathe();
  }

  const ranked = root.ranked();
  if ((game.due?.(view).length ?? 1) > 1)
    ranked.unshift(...ranked.splice(mixed(ranked, random), 1));
  const lines = ranked
    .filter(({ visits, proof }, place) => place === 0 || visits > 0 || proof)
    .slice(0, Math.max(1, budget.lines ?? 1))
    .map((edge) => ({ move: edge.move, value: edge.mean, line: lineFrom(edge) }));
  // oxlint-disable-next-line no-non-null-assertion -- the first simulation gave the root its moves
  const best = lines[0]!;
  return {
    ...best,
    depth: best.line.length,
    iterations,
    ...(budget.lines !== undefined && { lines }),
  };
}

/** Against a choice made at once, any fixed reply can be beaten, so close rivals take turns. */
function mixed(ranked: readonly { readonly visits: number }[], random: FastRandom): number {
  const rivals = ranked.filter(({ visits }) => 4 * visits >= (ranked[0]?.visits ?? 0));
  let rest = random.fraction() * rivals.reduce((sum, { visits }) => sum + visits, 0);
  return Math.max(
    0,
    rivals.findIndex(({ visits }) => (rest -= visits) < 0),
  );
}

/** As far as the first roll, past which nothing can be expected. */
function lineFrom<State, Move>(first: Edge<State, Move>): Move[] {
  const line = [first.move];
  for (let edge = first.next?.ranked()[0]; edge?.visits; edge = edge.next?.ranked()[0])
    line.push(edge.move);
  return line;
}

/** The nearest node that holds `state`, and of those the best known. */
function findNode<State, Move>(game: Game<State, Move>, root: Node<State, Move>, state: State) {
  const key = game.hash?.(state);
  const holdsIt = ({ state: seen }: Node<State, Move>) =>
    seen !== undefined && (game.hash ? game.hash(seen) === key : isSameData(seen, state));
  let nodes = [root];
  for (let looked = 0; nodes.length > 0 && looked < NODES_TO_RECALL;) {
    const found = nodes
      .toSorted((one, other) => other.visits - one.visits)
      .slice(0, NODES_TO_RECALL)
      .find(holdsIt);
    if (found) return found;
    looked += nodes.length;
    nodes = nodes.flatMap(({ edges, forks }) => [
      ...edges.flatMap(({ next }) => next ?? []),
      ...(forks?.values() ?? []),
    ]);
  }
  return undefined;
}
