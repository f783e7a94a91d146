import { badArgument, requireOptions } from '../../core/arguments.js';
import { GridwrightError } from '../../core/error.js';
import { requireMethods } from '../../core/game/contract.js';
import { Random } from '../../core/game/random.js';
import type { Game } from '../../core/game/rules.js';
import { sidesOf } from '../../core/game/standings.js';
import { scoreInterval, type Tally } from '../elo.js';
import { design } from './design.js';
import {
  fingerprintOf,
  readTraining,
  requireFit,
  settingsOf,
  writeTraining,
  type Training,
} from './file.js';
import { Learner, type Stint } from './learner.js';
import { splitOf, weightCount } from './network.js';
import { survey } from './survey.js';

const EXAMPLE = 'trainBot(game, { minutes: 2 })';
/** A run has this many rounds, or more if they would be too long to lose. */
const [ROUNDS, LONGEST_ROUND_MS] = [16, 20_000];
/** Shares of the time: for matches against the best so far, and against `mcts` on the way and at the end. */
const [COMPARING, TRYING, LAST_TRIAL] = [0.02, 0.06, 0.1];
const LONGEST_LAST_TRIAL_MS = 60_000;
/** The last trial gives each move as long as allows this many games, within these bounds. */
const [TRIAL_GAMES, SHORTEST_MOVE_MS, LONGEST_MOVE_MS] = [24, 3, 100];
/** The learning rate falls from the first to the second. A file that has learned much starts lower. */
const [FIRST_RATE, LAST_RATE] = [3, 0.2];
/** Stages share their weights until there have been this many positions for each weight. */
const POSITIONS_BEFORE_STAGES = 15;
/** A bot that is shown to score less than this against `mcts` is no better to play. */
const SCORE_THAT_MATTERS = 0.6;
const NO_GAMES: Tally = { wins: 0, draws: 0, losses: 0 };

/** Options for `trainBot`. */
export interface TrainOptions {
  readonly minutes: number;
  /** Chooses the patterns and the games. The clock decides how many there are, so runs still differ. */
  readonly seed?: number;
  /** The text or the bytes of an earlier file, to go on from. */
  readonly from?: string | Uint8Array;
  /** Aborting ends the training within a moment, with the best so far. */
  readonly signal?: AbortSignal;
  /** Called after each round, and at the end. */
  readonly onProgress?: (progress: TrainingProgress) => void;
}

/** How far a training has come. */
export interface TrainingProgress {
  /** The text of the best bot so far, for `trainedBot` or for a file. */
  readonly text: string;
  readonly elapsedMs: number;
  /** The games that it has learned from, with those of earlier runs. */
  readonly games: number;
  /** Its latest results against `mcts`, with `moveMs` a move for each side. */
  readonly tally: Tally;
  readonly moveMs: number;
  /** `better` and `no-better` are said only where the tally shows it. */
  readonly verdict: 'better' | 'no-better' | 'unclear';
}

/** A `Learner` on another thread. */
export type Helper = {
  readonly [Name in keyof Learner<unknown, unknown>]: (
    ...args: Parameters<Learner<unknown, unknown>[Name]>
  ) =>
    | ReturnType<Learner<unknown, unknown>[Name]>
    | Promise<Awaited<ReturnType<Learner<unknown, unknown>[Name]>>>;
};

/** Learns a game by playing it against itself, on this thread. Throws `not-trainable` if it does not suit. */
export async function trainBot<State, Move>(
  game: Game<State, Move>,
  options: TrainOptions,
): Promise<TrainingProgress> {
  return new Trainer(game, options).run([]);
}

export class Trainer {
  readonly #game: Game<unknown, unknown>;
  readonly #options: TrainOptions;
  readonly #random: Random;
  readonly #started = performance.now();
  /** What the threads are changing, and the copy of it that has played best. */
  #current: Training;
  #best: Training;
  #learners: readonly Helper[] = [];
  /** The results of each search against `mcts`, a trial at a time. */
  readonly #trials: Record<Training['search'], Tally[]> = { alphabeta: [], mcts: [] };
  #isStopped = false;

  constructor(game: Game<unknown, unknown>, options: TrainOptions) {
    requireMethods(game, 'legalMoves');
    requireOptions(options, EXAMPLE);
    if (
      typeof options?.minutes !== 'number' ||
      !(options.minutes > 0 && options.minutes < Infinity)
    )
      throw badArgument('"minutes" is a number above 0', options?.minutes, EXAMPLE);
    requireTrainable(game);
    this.#game = game;
    this.#options = options;
    this.#random = new Random(options.seed ?? 0);
    this.#best =
      options.from === undefined ? untrained(game, this.#random) : readTraining(options.from);
    if (options.from !== undefined) requireFit(game, this.#best);
    this.#current = this.#best;
  }

  async run(helpers: readonly Helper[]): Promise<TrainingProgress> {
    const { minutes, signal, onProgress } = this.#options;
    this.#learners = [...helpers, new Learner(this.#game)];
    const stop = () => this.stop();
    if (signal?.aborted) stop();
    signal?.addEventListener('abort', stop);
    try {
      const totalMs = 60_000 * minutes;
      const lastTrialMs = Math.min(LAST_TRIAL * totalMs, LONGEST_LAST_TRIAL_MS);
      await this.#learn(totalMs - lastTrialMs, lastTrialMs);
      const moveMs = this.#moveMs(lastTrialMs);
      const tally = this.#isStopped
        ? this.#recent(this.#best.search)
        : await this.#playMcts(this.#best.search, moveMs, totalMs - this.#elapsedMs);
      const progress = this.#progress(tally, moveMs);
      onProgress?.(progress);
      return progress;
    } finally {
      signal?.removeEventListener('abort', stop);
      stop();
    }
  }

  stop(): void {
    this.#isStopped = true;
    for (const learner of this.#learners) void learner.stop();
  }

  get #elapsedMs(): number {
    return performance.now() - this.#started;
  }

  async #learn(learningMs: number, lastTrialMs: number): Promise<void> {
    const { onProgress } = this.#options;
    const roundMs = Math.min(learningMs / ROUNDS, LONGEST_ROUND_MS);
    const earlier = this.#best.positions;
    let [rounds, tryingMs] = [0, 0];
    this.#current = { ...this.#best, weights: this.#copy(this.#best.weights, 1) };
    do {
      this.#splitIntoStages();
      // Over this run and the earlier ones together, as far as this run's speed tells.
      const learned = this.#current.positions - earlier;
      const planned = earlier + (learned * learningMs) / this.#elapsedMs;
      const done = earlier > 0 && learned === 0 ? 1 : (earlier + learned) / (planned || 1);
      const rate = FIRST_RATE * (LAST_RATE / FIRST_RATE) ** Math.min(1, done);
      await this.#playItself(rate, Math.min(roundMs, learningMs - this.#elapsedMs));
      await this.#keepIfBetter(COMPARING * roundMs);

      const moveMs = this.#moveMs(lastTrialMs);
      if (++rounds > 1 && tryingMs < TRYING * this.#elapsedMs && !this.#isStopped) {
        const [search, from] = [this.#searchToTry(), this.#elapsedMs];
        this.#trials[search].push(await this.#playMcts(search, moveMs, TRYING * roundMs));
        tryingMs += this.#elapsedMs - from;
        this.#best = { ...this.#best, search: this.#betterSearch() };
      }
      onProgress?.(this.#progress(this.#recent(this.#best.search), moveMs));
    } while (this.#elapsedMs < learningMs && !this.#isStopped);
  }

  async #playItself(rate: number, timeMs: number): Promise<void> {
    const { layout, weights } = this.#current;
    const results = await this.#onEach(timeMs, (learner, stint) =>
      learner.learn({ layout, weights }, rate, stint),
    );
    for (const { games, positions } of results) {
      const now = this.#current;
      this.#current = { ...now, games: now.games + games, positions: now.positions + positions };
    }
  }

  /** More learning is nearly always better, so only a clear defeat holds it back. */
  async #keepIfBetter(timeMs: number): Promise<void> {
    const [current, best] = [this.#current, this.#best];
    const tally = sum(
      await this.#onEach(timeMs, (learner, stint) => learner.compare(current, best, stint)),
    );
    if (scoreInterval(tally)[2] >= 0.5)
      this.#best = { ...current, search: best.search, weights: this.#copy(current.weights, 1) };
  }

  async #playMcts(search: Training['search'], moveMs: number, timeMs: number): Promise<Tally> {
    const trained = { ...this.#best, search };
    return sum(
      await this.#onEach(timeMs, (learner, stint) => learner.playMcts(trained, moveMs, stint)),
    );
  }

  #onEach<Result>(timeMs: number, work: (learner: Helper, stint: Stint) => Result) {
    const { contents } = this.#current;
    return Promise.all(
      this.#learners.map(async (learner) =>
        work(learner, { timeMs, contents, seed: this.#random.below(2 ** 31) }),
      ),
    );
  }

  /** Alpha-beta while it wins nearly always, and seldom while it loses. Otherwise they take turns. */
  #searchToTry(): Training['search'] {
    const { alphabeta, mcts } = this.#trials;
    if (alphabeta.length === 0 || this.#scoreOf('alphabeta') > 0.8) return 'alphabeta';
    const turns = this.#scoreOf('alphabeta') < 0.3 ? 3 : 1;
    return turns * alphabeta.length <= mcts.length ? 'alphabeta' : 'mcts';
  }

  /** Alpha-beta has to earn its place, since a poor network does the tree search little harm. */
  #betterSearch(): Training['search'] {
    const score = this.#scoreOf('alphabeta');
    return score > 0.5 && score >= this.#scoreOf('mcts') ? 'alphabeta' : 'mcts';
  }

  #scoreOf(search: Training['search']): number {
    return scoreInterval(this.#recent(search))[1];
  }

  #recent(search: Training['search']): Tally {
    const trials = this.#trials[search];
    return sum(trials.slice(Math.floor(trials.length / 3)));
  }

  #moveMs(lastTrialMs: number): number {
    const plies = this.#current.positions / (this.#current.games || 1) + 1;
    const fitting = (lastTrialMs * this.#learners.length) / TRIAL_GAMES / plies;
    return Math.round(Math.max(SHORTEST_MOVE_MS, Math.min(LONGEST_MOVE_MS, fitting)));
  }

  #splitIntoStages(): void {
    const { layout, weights, laterStages: stages, positions } = this.#current;
    if (stages.length === 0 || positions < POSITIONS_BEFORE_STAGES * weights.length) return;
    const split = splitOf(layout, stages);
    const copies = this.#copy(weights, weightCount(split) / weights.length);
    this.#current = { ...this.#current, layout: split, weights: copies, laterStages: [] };
  }

  /** The weights several times over, where every thread can reach them. */
  #copy(weights: Float32Array, times: number): Float32Array {
    const bytes = times * weights.byteLength;
    const copy = new Float32Array(
      this.#learners.length > 1 ? new SharedArrayBuffer(bytes) : new ArrayBuffer(bytes),
    );
    for (let time = 0; time < times; time++) copy.set(weights, time * weights.length);
    return copy;
  }

  #progress(tally: Tally, moveMs: number): TrainingProgress {
    const [low, , high] = scoreInterval(tally);
    const verdict = low > 0.5 ? 'better' : high < SCORE_THAT_MATTERS ? 'no-better' : 'unclear';
    const best = this.#best;
    return {
      text: writeTraining(best),
      elapsedMs: this.#elapsedMs,
      games: best.games,
      tally,
      moveMs,
      verdict,
    };
  }
}

function requireTrainable(game: Game<unknown, unknown>): void {
  const { name, players } = game;
  const cause =
    players.length !== 2 || sidesOf(game).length !== 2
      ? 'it is not played by one against one'
      : game.due
        ? 'its players move at once'
        : game.view && 'its players have secrets';
  if (!cause) return;
  const message = `${name} does not suit training, since ${cause}. The bot mcts plays it with no training.`;
  throw new GridwrightError('not-trainable', message);
}

function untrained(game: Game<unknown, unknown>, random: Random): Training {
  const facts = survey(game, random);
  if (facts.active.length === 0) {
    const source = game.features
      ? 'its features() never change'
      : 'nothing on its main board changes';
    const message = `${game.name} does not suit training, since ${source}. Give it features() that describe a position.`;
    throw new GridwrightError('not-trainable', message);
  }
  const { layout, stages } = design(facts, random);
  return {
    game: game.name,
    settings: settingsOf(game),
    fingerprint: fingerprintOf(game, facts.contents),
    contents: facts.contents,
    search: 'alphabeta',
    games: 0,
    positions: 0,
    laterStages: stages,
    layout,
    weights: new Float32Array(weightCount(layout)),
  };
}

function sum(tallies: readonly Tally[]): Tally {
  return tallies.reduce(
    (total, { wins, draws, losses }) => ({
      wins: total.wins + wins,
      draws: total.draws + draws,
      losses: total.losses + losses,
    }),
    NO_GAMES,
  );
}
