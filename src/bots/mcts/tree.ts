// oxlint-disable no-non-null-assertion -- indexes are move ids, players or places on the path
import { drawChance } from '../../core/game/chance.js';
import type { Game, Player } from '../../core/game/rules.js';
import { sidesOf } from '../../core/game/standings.js';
import type { Deadline } from '../deadline.js';
import type { FastRandom } from '../fast-random.js';
import { MoveStatistics } from './move-statistics.js';
import { Edge, Node, type Proof } from './node.js';
import {
  hasPerfectInformation,
  Playouts,
  rewardsOf,
  type PlayoutOptions,
  type Rewards,
} from './playouts.js';

/** In edges, of about 100 bytes each. A kept state or a table of figures counts as several. */
const LARGEST_TREE = 2_000_000;
const SIZE_OF_A_NODE = 8;
/** The constant of UCB1: with no shared figures, and to rank several moves. */
const [EXPLORATION, WIDE_EXPLORATION] = [0.6, 1];
/**
 * The same with shared figures, which point out the moves worth trying. They do so less surely through
 * luck or secrets. Otherwise it is divided by the square of the number of moves: among many, trying
 * each costs more than it finds.
 */
const [GUIDED_EXPLORATION, GUIDED_EXPLORATION_WITH_LUCK] = [6, 0.25];
/** How far shared figures are taken to be from the truth. The lower, the longer they count. */
const SHARED_BIAS = 0.003;
const VISITS_TO_SHARE = 40;
/** Each win that is found pays for trying this many moves. A few looks are made in any case. */
const [MOVES_A_WIN, MOST_CREDIT, LOOKS_UNEARNED] = [100, 2000, 0.02];
const [BEST_BIAS, BIAS_SHARPNESS, MOVES_WEIGHED_A_VISIT] = [1, 3, 12];

export interface TreeOptions<State, Move> extends PlayoutOptions<State, Move> {
  /** @internal A trained bot's view of a state: the first player's expected share. */
  shareOf?(state: State): number;
}

/** The players who choose at once, none of whom may build on another's choice. */
interface Round<State, Move> {
  readonly start: Node<State, Move>;
  readonly waiting: Set<Player>;
  /** Where each player's own choices in this round have led. */
  readonly own: Map<Player, Node<State, Move>>;
}

/** One search tree. Each `simulate` walks down it, plays on to the end, and learns the result. */
export class Tree<State, Move> {
  root = new Node<State, Move>();
  /** Whether a node stands for the moves that led to it, and not for one state. */
  readonly isOpenLoop: boolean;
  /** Whether several of the root's moves need good values, and not only the best. */
  isRanking = false;
  readonly #game: Game<State, Move>;
  readonly #options: TreeOptions<State, Move>;
  readonly #playouts: Playouts<State, Move>;
  readonly #canProve: boolean;
  readonly #hasLuck: boolean;
  readonly #nodes: Node<State, Move>[] = [];
  readonly #edges: Edge<State, Move>[] = [];
  #depth = 0;
  #size = 0;
  #credit = 0;

  constructor(game: Game<State, Move>, options: TreeOptions<State, Move>) {
    this.#game = game;
    this.#options = options;
    this.#playouts = new Playouts(game, options);
    this.isOpenLoop = game.resample !== undefined || game.due !== undefined;
    this.#hasLuck = !hasPerfectInformation(game);
    this.#canProve = !this.#hasLuck && sidesOf(game).length <= 2;
  }

  /** Goes on from a node further down, or from a new one, with what the playouts have learned. */
  moveRoot(node = new Node<State, Move>()): void {
    this.#size *= Math.min(1, node.visits / (this.root.visits + 1));
    this.root = node;
  }

  /** False if time ran out in the middle. The root then has its edges, and nothing is counted. */
  simulate(view: State, random: FastRandom, deadline: Deadline): boolean {
    const [game, playouts] = [this.#game, this.#playouts];
    const start = game.resample ? game.resample(view, game.turn(view), random) : view;
    playouts.length = this.#depth = 0;
    const leaf = this.isOpenLoop ? this.#walkOpenLoop(start, random) : this.#walk(start, random);
    const rewards =
      this.#edges[this.#depth - 1]?.proof?.rewards ?? playouts.play(leaf, random, deadline);
    if (rewards) this.#learn(rewards);
    return rewards !== undefined;
  }

  /** Down the tree to the first move that has not been tried, and gives the state after it. */
  #walk(start: State, random: FastRandom): State {
    const game = this.#game;
    let [node, state] = [this.root, start];
    let shared: MoveStatistics | undefined;
    for (;;) {
      if (node.player === undefined) this.#expand(node, state, random);
      if (node.edges.length === 0) return state;
      if (this.#options.shareOf) this.#weigh(node, state);
      shared = this.#sharedAt(node, shared);
      const edge = this.#take(node, node.edges, shared);
      if (edge.proof) return state;
      state = edge.next?.state ?? game.apply(state, edge.move);
      if (edge.visits === 0 && this.#canProve) this.#proveIfOver(node, edge, state);
      if (edge.visits === 0 || (!edge.next && this.#size > LARGEST_TREE)) return state;
      node = edge.next ??= new Node();
      for (let chances; (chances = game.chances?.(state));) {
        const { move } = drawChance(chances, random);
        if (!node.forks?.has(this.#keyOf(state, move)) && this.#size > LARGEST_TREE) return state;
        node = node.fork(this.#keyOf(state, move));
        state = node.state ?? game.apply(state, move);
      }
    }
  }

  /** The same where secrets are drawn afresh each time, or several players choose at once. */
  #walkOpenLoop(start: State, random: FastRandom): State {
    const game = this.#game;
    let [point, state] = [this.root, start];
    let shared: MoveStatistics | undefined;
    let round: Round<State, Move> | undefined;
    for (let moves; (moves = game.legalMoves(state)).length > 0;) {
      const player = game.turn(state);
      const due = game.due?.(state) ?? [];
      if (round && due.length < 2 && !round.waiting.has(player)) round = undefined;
      if (due.length > 1 && (!round || round.waiting.size === 0))
        round = { start: point, waiting: new Set(due), own: new Map() };
      const node = (round ? (round.own.get(player) ?? round.start) : point).of(player);
      shared = this.#sharedAt(node, shared);
      const edge = this.#take(
        node,
        this.#offered(node, state, moves, random),
        shared,
        round && random,
      );
      const key = round && this.#keyOf(state, edge.move);
      state = game.apply(state, edge.move);
      if (edge.visits === 0 || this.#size > LARGEST_TREE) break;
      edge.next ??= new Node();
      point = round ? point.fork(key) : edge.next;
      round?.own.set(player, edge.next);
      round?.waiting.delete(player);
      for (let chances; (chances = game.chances?.(state));) {
        const { move } = drawChance(chances, random);
        point = point.fork(this.#keyOf(state, move));
        state = game.apply(state, move);
      }
    }
    return state;
  }

  #expand(node: Node<State, Move>, state: State, random: FastRandom): void {
    const game = this.#game;
    const player = (node.player = game.turn(state));
    const { ids } = this.#playouts;
    const edges = game
      .legalMoves(state)
      .map((move) => new Edge<State, Move>(move, ids.idOf(move, player)));
    // Shuffled, so that the seed picks among moves that look alike.
    for (let last = edges.length - 1; last > 0; last--) {
      const [other, edge] = [random.below(last + 1), edges[last]!];
      edges[last] = edges[other]!;
      edges[other] = edge;
    }
    node.edges = edges;
    node.state = state;
    this.#size += edges.length + SIZE_OF_A_NODE;
    if (this.#canProve) this.#lookForWin(node, state);
  }

  /** Tries every move for a win on the spot, for as long as that finds one often enough to pay. */
  #lookForWin(node: Node<State, Move>, state: State): void {
    const { edges } = node;
    this.#credit += edges.length * LOOKS_UNEARNED;
    if (this.#credit < 0 && node !== this.root) return;
    this.#credit = Math.min(this.#credit, MOST_CREDIT) - edges.length;
    for (const edge of edges) {
      this.#proveIfOver(node, edge, this.#game.apply(state, edge.move));
      if (edge.mean < 1) continue;
      this.#credit += MOVES_A_WIN;
      return;
    }
  }

  /** Gives each move a bias, by how its odds compare with the best move's to a trained bot. */
  #weigh(node: Node<State, Move>, state: State): void {
    // That costs about a playout for every few dozen moves, so it waits until the node matters.
    const isDue = node === this.root || node.visits * MOVES_WEIGHED_A_VISIT >= node.edges.length;
    if (node.isWeighed || !isDue) return;
    node.isWeighed = true;
    let best = 0;
    for (const edge of node.edges) {
      const after = this.#game.apply(state, edge.move);
      if (this.#canProve) this.#proveIfOver(node, edge, after);
      const first = this.#options.shareOf?.(after) ?? 0.5;
      const share = edge.proof ? edge.mean : node.player === 0 ? first : 1 - first;
      edge.bias = (share + 1e-4) / (1 - share + 1e-4);
      best = Math.max(best, edge.bias);
    }
    for (const edge of node.edges) edge.bias = BEST_BIAS * (edge.bias / best) ** BIAS_SHARPNESS;
  }

  #proveIfOver(node: Node<State, Move>, edge: Edge<State, Move>, after: State): void {
    const outcome = this.#game.outcome(after);
    if (outcome) this.#prove(node, edge, { rewards: rewardsOf(this.#game, outcome), plies: 1 });
  }

  #prove(node: Node<State, Move>, edge: Edge<State, Move>, proof: Proof): void {
    edge.proof = proof;
    edge.mean = proof.rewards[node.player!]!;
  }

  /** The edges of the moves that are legal under this guess at the secrets. */
  #offered(node: Node<State, Move>, state: State, moves: readonly Move[], random: FastRandom) {
    const byMove = (node.byMove ??= new Map<unknown, Edge<State, Move>>());
    const first = random.below(moves.length);
    return moves.map((_, place) => {
      const move = moves[(first + place) % moves.length]!;
      const key = this.#keyOf(state, move);
      let edge = byMove.get(key);
      if (!edge) {
        byMove.set(key, (edge = new Edge(move, this.#playouts.ids.idOf(move, node.player!))));
        node.edges.push(edge);
        this.#size += 2;
      }
      edge.move = move;
      edge.offers++;
      return edge;
    });
  }

  #keyOf(state: State, move: Move): unknown {
    return typeof move === 'object' ? this.#game.formatMove(state, move) : move;
  }

  #sharedAt(node: Node<State, Move>, above: MoveStatistics | undefined): MoveStatistics {
    if (node.shared) return node.shared;
    if (
      above &&
      (this.#playouts.sameness === 0 || node.visits < VISITS_TO_SHARE || this.#size > LARGEST_TREE)
    )
      return above;
    this.#size += this.#playouts.ids.count / 10;
    return (node.shared = new MoveStatistics(above));
  }

  /**
   * Takes the most promising edge, by its own results and by those of the same move elsewhere. Players
   * who choose at once need `jitter`, or they fall into step, as if each could see the other's choice.
   */
  #take(
    node: Node<State, Move>,
    edges: readonly Edge<State, Move>[],
    shared: MoveStatistics,
    jitter?: FastRandom,
  ) {
    const figures = shared.cover(this.#playouts.ids.count);
    const isRanking = this.isRanking && node === this.root;
    const sameness = jitter ? 0 : this.#playouts.sameness;
    const guided = this.#hasLuck
      ? GUIDED_EXPLORATION_WITH_LUCK
      : Math.min(EXPLORATION, GUIDED_EXPLORATION / (edges.length * edges.length));
    const c = isRanking ? WIDE_EXPLORATION : EXPLORATION + sameness * (guided - EXPLORATION);
    const bias = SHARED_BIAS / (sameness * sameness || 1);
    const urge = c * Math.sqrt(Math.log(node.visits + 2));
    let best = edges[0]!;
    let bestWorth = -Infinity;
    for (const edge of edges) {
      const { visits, mean, id, offers } = edge;
      let worth;
      if (edge.proof) worth = isRanking || mean === 0 ? -1 : mean === 1 ? Infinity : mean;
      else {
        const count = sameness > 0 ? figures[2 * id]! : 0;
        const trust = count / (count + visits + bias * count * visits);
        worth = count + visits === 0 ? 2 : mean + trust * (figures[2 * id + 1]! - mean);
        const bonus = offers > 0 ? c * Math.sqrt(Math.log(offers + 1)) : urge;
        worth +=
          ((jitter ? 2 * jitter.fraction() * bonus : bonus) + edge.bias) / Math.sqrt(visits + 1);
      }
      if (worth <= bestWorth) continue;
      best = edge;
      bestWorth = worth;
    }
    this.#nodes[this.#depth] = node;
    this.#edges[this.#depth++] = best;
    this.#playouts.note(best.move, best.id, node.player!);
    return best;
  }

  #learn(rewards: Rewards): void {
    const playouts = this.#playouts;
    playouts.learn(rewards);
    let proof: Proof | undefined;
    for (let ply = this.#depth - 1; ply >= 0; ply--) {
      const [node, edge] = [this.#nodes[ply]!, this.#edges[ply]!];
      if (proof) this.#prove(node, edge, proof);
      node.visits++;
      edge.visits++;
      if (!edge.proof) edge.mean += (rewards[node.player!]! - edge.mean) / edge.visits;
      proof = edge.proof && node.proof();
      if (playouts.sameness > 0) node.shared?.learn(playouts, ply, rewards);
    }
  }
}
