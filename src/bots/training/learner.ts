import type { Game } from '../../core/game/rules.js';
import type { Bot } from '../bot.js';
import type { Tally } from '../elo.js';
import { FastRandom } from '../fast-random.js';
import { mctsBot } from '../mcts.js';
import { botOf } from '../trained.js';
import { featuresOf } from './features.js';
import type { Training } from './file.js';
import type { Network } from './network.js';
import { afterRolls, Evaluator, finalShare, learnFromGame, LONGEST_GAME } from './self-play.js';

const OPENING_PLIES = 4;

/** A stretch of work on one thread. */
export interface Stint {
  readonly timeMs: number;
  readonly seed: number;
  readonly contents: Training['contents'];
}

/** What one thread does for `trainBot`. Its arguments and results can cross between threads. */
export class Learner<State, Move> {
  readonly #game: Game<State, Move>;
  #isStopped = false;
  #nextBreath = 0;

  constructor(game: Game<State, Move>) {
    this.#game = game;
  }

  /** Ends the work under way, and any that is asked for later. */
  stop(): void {
    this.#isStopped = true;
  }

  /** Changes the weights in place. Threads share them with no locks, since they seldom collide. */
  async learn(network: Network, rate: number, { timeMs, seed, contents }: Stint) {
    const game = this.#game;
    const evaluator = new Evaluator(game, featuresOf(game, contents), network);
    const [random, end] = [new FastRandom(seed), performance.now() + timeMs];
    const done = { games: 0, positions: 0 };
    do {
      done.positions += learnFromGame(game, evaluator, rate, random);
      done.games++;
    } while (await this.#mayGoOn(end));
    return done;
  }

  /** Pairs of quick games between two networks, each looking one ply ahead. */
  async compare(one: Network, other: Network, { timeMs, seed, contents }: Stint): Promise<Tally> {
    const game = this.#game;
    const movers = [one, other].map((network) => {
      const evaluator = new Evaluator(game, featuresOf(game, contents), network);
      return (state: State) => evaluator.greedy(state, game.legalMoves(state)).after;
    });
    return this.#playPairs(movers, seed, performance.now() + timeMs);
  }

  /** Pairs of games against `mcts`, with `moveMs` a move for each side. */
  async playMcts(
    trained: Network & Pick<Training, 'search'>,
    moveMs: number,
    { timeMs, seed, contents }: Stint,
  ): Promise<Tally> {
    const game = this.#game;
    const random = new FastRandom(seed);
    const moverOf = (bot: Bot<State, Move>) => async (state: State) => {
      const [only, second] = game.legalMoves(state);
      if (only !== undefined && second === undefined) return game.apply(state, only);
      const { move } = await bot.choose(state, { timeMs: moveMs, seed: random.below(2 ** 31) });
      return game.apply(state, move);
    };
    const movers = [botOf(game, { ...trained, contents }), mctsBot(game)].map(moverOf);
    return this.#playPairs(movers, seed, performance.now() + timeMs);
  }

  /** At least one pair, unless it is stopped. The tally is that of the first mover. */
  async #playPairs(
    movers: readonly ((state: State) => State | Promise<State>)[],
    seed: number,
    end: number,
  ) {
    const game = this.#game;
    const tally = { wins: 0, draws: 0, losses: 0 };
    for (let number = 0; number % 2 === 1 || number === 0 || performance.now() < end; number++) {
      const random = new FastRandom(seed + (number >> 1));
      let state = afterRolls(game, game.start(random.below(2 ** 31)), random);
      for (let ply = 0; ply < LONGEST_GAME && !game.outcome(state); ply++) {
        if (!(await this.#mayGoOn(Infinity))) return tally;
        const mover =
          ply < OPENING_PLIES && !game.chances
            ? undefined
            : movers[(game.turn(state) + number) % 2];
        const after = mover
          ? await mover(state)
          : game.apply(state, random.pick(game.legalMoves(state)));
        state = afterRolls(game, after, random);
      }
      const lead = ((finalShare(game, state) ?? 0.5) - 0.5) * (number % 2 ? -1 : 1);
      tally[lead > 0 ? 'wins' : lead < 0 ? 'losses' : 'draws']++;
    }
    return tally;
  }

  /** Lets messages and signals in now and then. */
  async #mayGoOn(end: number): Promise<boolean> {
    if (performance.now() >= this.#nextBreath) {
      await new Promise((resolve) => {
        setTimeout(resolve, 0);
      });
      this.#nextBreath = performance.now() + 100;
    }
    return !this.#isStopped && performance.now() < end;
  }
}
