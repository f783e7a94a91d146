/** The fixed baseline: textbook UCT with random playouts and an exploration constant of 1. */
import { pathToFileURL } from 'node:url';
import type { Game } from 'gridwright';
import type { Bot } from 'gridwright/bots';
import { contender, TIMED, type Contender } from './match.js';

type AnyGame = Game<unknown, unknown>;

const LONGEST_PLAYOUT = 1000;

class Node {
  visits = 0;
  points = 0;
  readonly children: Node[] = [];
  readonly untried: unknown[];

  constructor(
    game: AnyGame,
    readonly state: unknown,
    readonly move?: unknown,
    readonly mover?: number,
  ) {
    this.untried = [...game.legalMoves(state)];
  }

  bestChild(worthOf: (child: Node) => number): Node {
    return this.children.reduce((best, child) => (worthOf(child) > worthOf(best) ? child : best));
  }
}

/** `BASELINE` may name a bot's module to stand in for it. */
export async function plainUct(game: AnyGame): Promise<Contender<unknown, unknown>> {
  if (process.env.BASELINE) {
    const module: unknown = await import(pathToFileURL(process.env.BASELINE).href);
    // oxlint-disable-next-line no-unsafe-type-assertion -- whoever sets BASELINE vouches for it
    const made = module as { default: (game: AnyGame) => Bot<unknown, unknown> };
    return contender(made.default(game));
  }
  return async ({ state }) => {
    const [root, end] = [new Node(game, state), performance.now() + (TIMED.timeMs ?? 0)];
    do simulate(game, root);
    while (performance.now() < end);
    return root.bestChild(({ visits, points }) => visits + points / (visits + 1)).move;
  };
}

function simulate(game: AnyGame, node: Node): number | undefined {
  let winner;
  if (node.visits === 0 && node.mover !== undefined) winner = playOut(game, node.state);
  else if (node.untried.length > 0) {
    const [move] = node.untried.splice(anyIndex(node.untried), 1);
    const child = new Node(game, game.apply(node.state, move), move, game.turn(node.state));
    node.children.push(child);
    winner = simulate(game, child);
  } else if (node.children.length > 0) {
    const log = Math.log(node.visits);
    winner = simulate(
      game,
      node.bestChild(({ points, visits }) => points / visits + Math.sqrt(log / visits)),
    );
  } else winner = game.outcome(node.state)?.winner;
  node.visits++;
  node.points += winner === undefined ? 0.5 : Number(winner === node.mover);
  return winner;
}

function playOut(game: AnyGame, start: unknown): number | undefined {
  let state = start;
  for (let plies = 0; plies < LONGEST_PLAYOUT; plies++) {
    const moves = game.legalMoves(state);
    if (moves.length === 0) break;
    state = game.apply(state, moves[anyIndex(moves)]);
  }
  return game.outcome(state)?.winner;
}

function anyIndex(list: readonly unknown[]): number {
  return Math.floor(Math.random() * list.length);
}
