/**
 * The chess engine plays itself, and prints each game as a line of JSON for fit.ts:
 *
 *   npx tsx scripts/chess/self-play.ts [--games N] [--nodes N] [--seed S] >> games.jsonl
 */
import { parseArgs } from 'node:util';
import { Random } from '../../src/index.js';
import type { Move } from '../../src/games/chess/board.js';
import { newMemory, think } from '../../src/games/chess/engine/bot.js';
import { pack } from '../../src/games/chess/game.js';
import { chess } from '../../src/games/chess/index.js';
import { DRAWS } from '../../src/games/chess/state.js';

export interface PlayedGame {
  /** The first few are random. */
  readonly moves: readonly Move[];
  /** White's lead as the search saw it, for each of the moves that it chose. */
  readonly leads: readonly number[];
  /** White's score, unless the game was broken off. */
  readonly result?: number;
}

const [HOPELESS, LONGEST_GAME] = [800, 200];

const { values: flags } = parseArgs({
  options: {
    games: { type: 'string', default: '1000' },
    nodes: { type: 'string', default: '600' },
    seed: { type: 'string', default: '1' },
  },
});
const iterations = Number(flags.nodes);
const random = new Random(Number(flags.seed));
const game = chess();
const memory = newMemory(16 * iterations);

async function playGame(): Promise<PlayedGame> {
  const moves: Move[] = [];
  const leads: number[] = [];
  let state = game.start();
  for (let plies = 4 + random.below(6); plies > 0 && !game.outcome(state); plies--) {
    const move = random.pick(game.legalMoves(state));
    moves.push(pack(move));
    state = game.apply(state, move);
  }
  while (!game.outcome(state) && leads.length < LONGEST_GAME) {
    const budget = { iterations, seed: random.below(2 ** 30) };
    const { move, value } = await think(state, budget, () => memory, 2 * DRAWS.claimed.moves);
    moves.push(pack(move));
    leads.push(game.turn(state) === 0 ? value : -value);
    if (Math.abs(value) > HOPELESS) break;
    state = game.apply(state, move);
  }
  const outcome = game.outcome(state);
  return { moves, leads, result: outcome && 1 - (outcome.winner ?? 0.5) };
}

for (let played = 0; played < Number(flags.games); played++)
  console.log(JSON.stringify(await playGame()));
