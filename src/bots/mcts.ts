import { Random } from '../game/random.js';
import type { Game, Outcome, Player } from '../game/rules.js';
import { viewToMove, type Bot } from './bot.js';
import { Clock } from './clock.js';
import { rewardFor } from './reward.js';

const EXPLORATION = 1;
const LONGEST_PLAYOUT = 1000;
const LARGEST_TREE = 2_000_000;
const PLAYOUTS_BETWEEN_BREATHS = 16;
const DEFAULT_PLAYOUTS_A_PLY = 1000;
const UNFINISHED: Outcome = { reason: 'unfinished', message: 'The playout was cut short.' };

/** A move in the tree, and how it has fared for the player who makes it. */
class Edge<Move> {
  readonly move: Move;
  readonly player: Player;
  visits = 0;
  reward = 0;
  /** The playouts in which it could have been chosen. With secrets, it is not always legal. */
  chances = 0;
  readonly replies = new Branches<Move>();

  constructor(move: Move, player: Player) {
    this.move = move;
    this.player = player;
  }
}

class Branches<Move> {
  edges: Edge<Move>[] | undefined;
  /** In a game with secrets the legal moves differ from guess to guess, so they go by name. */
  byNotation: Map<string, Edge<Move>> | undefined;
}

/**
 * Monte Carlo tree search with random playouts. It needs no `evaluate`, and it draws the secrets
 * afresh for every playout. Its value is the share of points it expects, from 0 to 1. Given only
 * a `depth`, it makes a thousand playouts for each ply.
 */
export function mctsBot<State, Move>(game: Game<State, Move>): Bot<State, Move> {
  return {
    name: 'mcts',
    async choose(state, budget = {}) {
      const tree = new Tree(game, viewToMove(game, state), new Random(budget.seed ?? 0));
      const clock = new Clock(budget);
      const most = budget.iterations ?? (budget.depth ?? Infinity) * DEFAULT_PLAYOUTS_A_PLY;
      let iterations = 0;
      do {
        tree.playOut();
        if (++iterations % PLAYOUTS_BETWEEN_BREATHS === 0 && budget.signal) await clock.breathe();
      } while (iterations < most && !clock.expired);

      const edges = tree.mostVisitedLine();
      // oxlint-disable-next-line no-non-null-assertion -- the first playout visited a move
      const { move, reward, visits } = edges[0]!;
      const line = game.resample ? [move] : edges.map((edge) => edge.move);
      return { move, value: reward / visits, depth: edges.length, line, iterations };
    },
  };
}

class Tree<State, Move> {
  readonly #game: Game<State, Move>;
  readonly #view: State;
  readonly #random: Random;
  readonly #root = new Branches<Move>();
  #size = 0;

  constructor(game: Game<State, Move>, view: State, random: Random) {
    this.#game = game;
    this.#view = view;
    this.#random = random;
  }

  playOut(): void {
    const [game, view] = [this.#game, this.#view];
    let state = game.resample ? game.resample(view, game.turn(view), this.#random) : view;
    const path: Edge<Move>[] = [];
    let edge = this.#select(this.#edgesAt(this.#root, state));
    while (edge) {
      path.push(edge);
      state = game.apply(state, edge.move);
      const mayGoOn = edge.visits > 0 && (edge.replies.edges || this.#size < LARGEST_TREE);
      edge = mayGoOn ? this.#select(this.#edgesAt(edge.replies, state)) : undefined;
    }

    const outcome = this.#playRandomly(state);
    for (const taken of path) {
      taken.visits++;
      taken.reward += rewardFor(taken.player, outcome, game.players.length);
    }
  }

  mostVisitedLine(): Edge<Move>[] {
    const line: Edge<Move>[] = [];
    for (let { edges } = this.#root; edges?.some((edge) => edge.visits > 0);) {
      const best = edges.reduce((most, edge) => (isBetterTried(edge, most) ? edge : most));
      line.push(best);
      edges = best.replies.edges;
    }
    return line;
  }

  #edgesAt(branches: Branches<Move>, state: State): readonly Edge<Move>[] {
    const game = this.#game;
    if (branches.edges && !game.resample) return branches.edges;
    const edges = (branches.edges ??= []);
    const player = game.turn(state);
    const addEdge = (move: Move) => {
      const edge = new Edge(move, player);
      edges.push(edge);
      this.#size++;
      return edge;
    };
    if (!game.resample) return game.legalMoves(state).map(addEdge);

    const byNotation = (branches.byNotation ??= new Map<string, Edge<Move>>());
    return game.legalMoves(state).map((move) => {
      const notation = `${player} ${game.formatMove(state, move)}`;
      const edge = byNotation.get(notation) ?? addEdge(move);
      byNotation.set(notation, edge);
      return edge;
    });
  }

  /** An untried move at random if there is one, or else the best by UCB1. */
  #select(edges: readonly Edge<Move>[]): Edge<Move> | undefined {
    let best: Edge<Move> | undefined;
    let bestBound = -Infinity;
    let untried = 0;
    let [chances, logChances] = [0, 0];
    for (const edge of edges) {
      edge.chances++;
      if (edge.visits === 0) untried++;
      if (untried > 0) continue;
      // Siblings mostly share this count, and the logarithm is the dear part.
      if (edge.chances !== chances) logChances = Math.log((chances = edge.chances));
      const bound = edge.reward / edge.visits + EXPLORATION * Math.sqrt(logChances / edge.visits);
      if (bound > bestBound) {
        best = edge;
        bestBound = bound;
      }
    }
    if (untried === 0) return best;
    let skip = this.#random.below(untried);
    return edges.find((edge) => edge.visits === 0 && skip-- === 0);
  }

  #playRandomly(from: State): Outcome {
    const game = this.#game;
    let state = from;
    for (let plies = 0; plies < LONGEST_PLAYOUT; plies++) {
      const moves = game.legalMoves(state);
      if (moves.length === 0) break;
      state = game.apply(state, this.#random.pick(moves));
    }
    return game.outcome(state) ?? UNFINISHED;
  }
}

function isBetterTried<Move>(edge: Edge<Move>, other: Edge<Move>): boolean {
  return edge.visits === other.visits ? edge.reward > other.reward : edge.visits > other.visits;
}
