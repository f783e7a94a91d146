import { drawChance } from '../core/game/chance.js';
import { requireMethods } from '../core/game/contract.js';
import { Random } from '../core/game/random.js';
import type { Game, Outcome, Player } from '../core/game/rules.js';
import { viewToMove, withoutGuesses, type Bot } from './bot.js';
import { Deadline } from './deadline.js';
import { rewardFor } from './reward.js';

const EXPLORATION = 1;
const LONGEST_PLAYOUT = 1000;
const LARGEST_TREE = 2_000_000;
/** Plies between looks at the time: few at first, and more once they prove quick. */
const MOST_PLIES_A_STRETCH = 256;
const QUICK_STRETCH_MS = 1;
const DEFAULT_PLAYOUTS_A_PLY = 1000;
const UNFINISHED: Outcome = { reason: 'too-long', message: 'The playout was cut short.' };

/** A state in the tree, and how the move to it has fared for the player who made it. */
class Node<Move> {
  visits = 0;
  /** Two for a win and one for a draw, since whole numbers need no allocation. */
  halfPoints = 0;
  /** The playouts in which it could have been chosen. With secrets, it is not always legal. */
  chances = 1;
  children: Child<Move>[] | undefined;
  /** Without secrets the legal moves are listed once, and become children one by one. */
  untried: Move[] | undefined;
  /** With secrets they differ from guess to guess, so children are found by notation. */
  byNotation: Map<string, Child<Move>> | undefined;
  /** Where a die is thrown next, a node for each result that has come up. */
  byRoll: Map<string, Node<Move>> | undefined;
}

class Child<Move> extends Node<Move> {
  readonly move: Move;
  readonly player: Player;

  constructor(move: Move, player: Player) {
    super();
    this.move = move;
    this.player = player;
  }
}

/**
 * Monte Carlo tree search with random playouts. It needs no `evaluate`, and it draws the secrets
 * and the dice afresh for every playout. Its value is the share of points it expects, from 0 to 1. Given only
 * a `depth`, it makes a thousand playouts for each ply.
 */
export function mctsBot<State, Move>(game: Game<State, Move>): Bot<State, Move> {
  requireMethods(game, 'legalMoves');
  return {
    name: 'mcts',
    valuesAreShares: true,
    async choose(state, budget = {}) {
      const deadline = new Deadline(budget);
      const tree = new Tree(game, viewToMove(game, state), new Random(budget.seed ?? 0));
      const most = budget.iterations ?? (budget.depth ?? Infinity) * DEFAULT_PLAYOUTS_A_PLY;
      let plies = 1;
      do {
        const started = performance.now();
        tree.playOn(plies, most);
        const wasQuick = performance.now() - started < QUICK_STRETCH_MS;
        plies = wasQuick ? Math.min(2 * plies, MOST_PLIES_A_STRETCH) : Math.ceil(plies / 2);
        if (deadline.needsBreath) await deadline.breathe();
      } while (tree.playouts < Math.max(most, 1) && !deadline.expired);
      if (tree.playouts === 0) tree.score(UNFINISHED);

      const lines = tree.mostVisitedLines(Math.max(1, budget.lines ?? 1));
      // oxlint-disable-next-line no-non-null-assertion -- the first playout visited a move
      const best = lines[0]!;
      const choice = {
        ...best,
        depth: best.line.length,
        iterations: tree.playouts,
        ...(budget.lines !== undefined && { lines }),
      };
      return game.resample ? withoutGuesses(choice) : choice;
    },
  };
}

class Tree<State, Move> {
  readonly #game: Game<State, Move>;
  readonly #view: State;
  readonly #random: Random;
  readonly #root = new Node<Move>();
  #size = 0;
  /** The playout under way: the nodes that it took, where it has got to, and after how many plies. */
  #path: Child<Move>[] = [];
  #state: State;
  #plies = 0;
  playouts = 0;

  constructor(game: Game<State, Move>, view: State, random: Random) {
    this.#game = game;
    this.#view = view;
    this.#state = view;
    this.#random = random;
  }

  /** Plays about `plies` random plies, and may stop in the middle of a playout. */
  playOn(plies: number, mostPlayouts: number): void {
    let left = plies;
    do {
      if (this.#path.length === 0) this.#leaveTheTree();
      left = this.#playRandomly(left) - 1;
    } while (left > 0 && this.playouts < mostPlayouts);
  }

  /** Ends the playout under way. */
  score(outcome: Outcome): void {
    const playerCount = this.#game.players.length;
    for (const taken of this.#path) {
      taken.visits++;
      taken.halfPoints += (2 * rewardFor(taken.player, outcome, playerCount)) | 0;
    }
    this.#path = [];
    this.playouts++;
  }

  /** Each goes as far as the first roll, past which nothing can be expected. */
  mostVisitedLines(count: number) {
    return byVisits(this.#root)
      .slice(0, count)
      .map((first) => {
        const line: Move[] = [];
        for (let next: Child<Move> | undefined = first; next; [next] = byVisits(next))
          line.push(next.move);
        return { move: first.move, value: first.halfPoints / 2 / first.visits, line };
      });
  }

  #leaveTheTree(): void {
    const [game, view] = [this.#game, this.#view];
    let state = game.resample ? game.resample(view, game.turn(view), this.#random) : view;
    let child = this.#descend(this.#root, state);
    while (child) {
      this.#path.push(child);
      state = game.apply(state, child.move);
      if (child.visits === 0) break;
      let node: Node<Move> = child;
      for (let chances; (chances = game.chances?.(state));) {
        const { move } = drawChance(chances, this.#random);
        node = afterRoll(node, game.formatMove(state, move));
        state = game.apply(state, move);
      }
      child = this.#descend(node, state);
    }
    this.#state = state;
    this.#plies = 0;
  }

  /** A new child for an untried move if there is one, or else the most promising child. */
  #descend(node: Node<Move>, state: State): Child<Move> | undefined {
    if (this.#game.resample) return this.#descendAmongSecrets(node, state);
    if (this.#size < LARGEST_TREE) {
      const untried = (node.untried ??= this.#game.legalMoves(state).slice());
      if (untried.length > 0) return this.#grow(node, state, takeOne(untried, this.#random));
    }
    return node.children && mostPromising(node.children);
  }

  #descendAmongSecrets(node: Node<Move>, state: State): Child<Move> | undefined {
    const game = this.#game;
    const byNotation = (node.byNotation ??= new Map<string, Child<Move>>());
    const notationOf = (move: Move) => `${game.turn(state)} ${game.formatMove(state, move)}`;
    const [tried, untried]: [Child<Move>[], Move[]] = [[], []];
    for (const move of game.legalMoves(state)) {
      const child = byNotation.get(notationOf(move));
      if (child) tried.push(child);
      else untried.push(move);
    }
    const best = mostPromising(tried);
    if (untried.length === 0 || this.#size >= LARGEST_TREE) return best;
    const child = this.#grow(node, state, this.#random.pick(untried));
    byNotation.set(notationOf(child.move), child);
    return child;
  }

  #grow(node: Node<Move>, state: State, move: Move): Child<Move> {
    const child = new Child(move, this.#game.turn(state));
    if (node.children) node.children.push(child);
    else node.children = [child];
    this.#size++;
    return child;
  }

  /** Goes on with the playout for at most `plies`, and returns how many of them are left. */
  #playRandomly(plies: number): number {
    const [game, random] = [this.#game, this.#random];
    const [hasDice, toTheLimit] = [game.chances !== undefined, LONGEST_PLAYOUT - this.#plies];
    let state = this.#state;
    for (let played = 0; played < plies; played++) {
      const chances = hasDice && game.chances?.(state);
      if (chances) {
        state = game.apply(state, drawChance(chances, random).move);
        continue;
      }
      const moves = game.legalMoves(state);
      if (moves.length === 0 || played >= toTheLimit) {
        this.score(game.outcome(state) ?? UNFINISHED);
        return plies - played;
      }
      state = game.apply(state, random.pick(moves));
    }
    this.#state = state;
    this.#plies += plies;
    return 0;
  }
}

function afterRoll<Move>(node: Node<Move>, roll: string): Node<Move> {
  const byRoll = (node.byRoll ??= new Map<string, Node<Move>>());
  const next = byRoll.get(roll) ?? new Node<Move>();
  byRoll.set(roll, next);
  return next;
}

/** The best of `children` by UCB1, each of which has now had one more chance. */
function mostPromising<Move>(children: readonly Child<Move>[]): Child<Move> | undefined {
  let best: Child<Move> | undefined;
  let bestBound = -Infinity;
  let chances = 0;
  let logChances = 0;
  for (const child of children) {
    // Siblings have much the same count, and the logarithm is the dear part.
    if (Math.abs(++child.chances - chances) > chances >> 4) {
      chances = child.chances;
      logChances = Math.log(chances);
    }
    const { halfPoints, visits } = child;
    const bound = halfPoints / 2 / visits + EXPLORATION * Math.sqrt(logChances / visits);
    if (bound > bestBound) {
      best = child;
      bestBound = bound;
    }
  }
  return best;
}

function takeOne<Item>(items: Item[], random: Random): Item {
  // oxlint-disable-next-line no-non-null-assertion -- the index is below the length
  return items.splice(random.below(items.length), 1)[0]!;
}

function byVisits<Move>({ children = [] }: Node<Move>): Child<Move>[] {
  return children
    .filter(({ visits }) => visits > 0)
    .toSorted(
      (first, second) => second.visits - first.visits || second.halfPoints - first.halfPoints,
    );
}
