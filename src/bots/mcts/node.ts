// oxlint-disable no-non-null-assertion -- indexes are edges of the node
import type { Player } from '../../core/game/rules.js';
import type { MoveStatistics } from './move-statistics.js';
import type { Rewards } from './playouts.js';

/** A result that best play is sure to reach, and in how many plies. */
export interface Proof {
  readonly rewards: Rewards;
  readonly plies: number;
}

/** A move from a node, and how it has fared for the player who makes it. */
export class Edge<State, Move> {
  visits = 0;
  mean = 0.5;
  /** The simulations in which it was legal. Counted only where that varies, as with secrets. */
  offers = 0;
  /** What a trained bot thinks of it, beside the best of its siblings. */
  bias = 0;
  next: Node<State, Move> | undefined = undefined;
  proof: Proof | undefined = undefined;

  constructor(
    public move: Move,
    readonly id: number,
  ) {}
}

/** A point in the tree. It gets its edges when a simulation first has to choose there. */
export class Node<State, Move> {
  player: Player | undefined = undefined;
  visits = 0;
  edges: Edge<State, Move>[] = [];
  /** Whether a trained bot has given its edges their biases. */
  isWeighed = false;
  /** Kept where every simulation finds the same state here. */
  state: State | undefined = undefined;
  shared: MoveStatistics | undefined = undefined;
  /** With secrets the legal moves vary, so edges are found by their move. */
  byMove: Map<unknown, Edge<State, Move>> | undefined = undefined;
  /** Further nodes at this point: one for each roll, or for each player who may be choosing. */
  forks: Map<unknown, Node<State, Move>> | undefined = undefined;

  fork(key: unknown): Node<State, Move> {
    let node = (this.forks ??= new Map<unknown, Node<State, Move>>()).get(key);
    if (!node) this.forks.set(key, (node = new Node<State, Move>()));
    return node;
  }

  /** The node on which `player` chooses at this point. */
  of(player: Player): Node<State, Move> {
    return (this.player ??= player) === player ? this : this.fork(`player ${player}`).of(player);
  }

  /** Proven once the mover has a sure win, or every move is proven. */
  proof(): Proof | undefined {
    let best: Proof | undefined;
    let isOpen = false;
    for (const { proof } of this.edges) {
      if (!proof) isOpen = true;
      else if (!best || this.#worth(proof) > this.#worth(best)) best = proof;
    }
    if (!best || (isOpen && best.rewards[this.player!]! < 1)) return undefined;
    return { rewards: best.rewards, plies: best.plies + 1 };
  }

  /** Best first: sure wins, then the moves that the search believed in, then sure losses. */
  ranked(): Edge<State, Move>[] {
    const open = this.edges.filter(({ proof }) => !proof);
    open.sort((one, other) => other.visits - one.visits || other.mean - one.mean);
    const proven = this.edges.filter(({ proof }) => proof);
    proven.sort((one, other) => this.#worth(other.proof!) - this.#worth(one.proof!));
    const hope = open[0]?.mean ?? 0;
    const better = proven.filter(({ mean }) => mean > hope || mean === 1);
    return [...better, ...open, ...proven.slice(better.length)];
  }

  /** A win is better soon, and a loss late. */
  #worth({ rewards, plies }: Proof): number {
    const reward = rewards[this.player!]!;
    return reward + (0.5 - reward) * plies * 1e-6;
  }
}
