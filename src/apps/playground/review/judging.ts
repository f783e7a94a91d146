import { analyse } from '../../../records/analysis.js';
import type { Assessment, Circumstances, Finding } from '../../../records/hindsight.js';
import type { Opinion } from '../../../records/opinion.js';
import type { MoveNode } from '../../../records/tree.js';
import { preference, setPreference } from '../storage/preferences.js';
import { ViewWorker } from '../worker/view-worker.js';
import { addressOf } from './address.js';
import type { OpenGame } from './open-game.js';

/** Levels of effort. Each takes about four times as long as the one before. */
const [DEEPEST_FOR_GAME, DEEPEST_FOR_POSITION] = [2, 4];
/** Someone who is stepping quickly wants no word on each position. */
const SETTLE_MS = 120;
const OVERTAKEN = new Error('Newer work has taken the place of this.');

/** Two, so that the position on the board need not wait for the rest of the game. */
const gameWorker = new ViewWorker('The judge');
export const positionWorker = new ViewWorker('The judge');

/** A move beside its rivals, or the position after a node. */
interface Question {
  readonly job: 'judgeMove' | 'judgePosition';
  readonly node: MoveNode;
}

/** What the judge has said of one open game. Nothing is asked twice. */
export class Judging {
  scale: Circumstances | undefined;
  /** For the main line, once all of it is judged. */
  assessments: ReadonlyMap<MoveNode, Assessment> = new Map();
  /** What it is doing with the whole game, if anything. */
  progress: string | undefined;
  isWeighing = false;

  readonly #game: OpenGame;
  /** By level. */
  readonly #answers = {
    judgeMove: new WeakMap<MoveNode, Finding[]>(),
    judgePosition: new WeakMap<MoveNode, Finding[]>(),
  };
  /** The moves that the reader asked for a deeper look at. */
  readonly #leastLevels = new WeakMap<MoveNode, number>();
  #level = 0;
  #gameRun = 0;
  #positionRun = 0;

  constructor(game: OpenGame) {
    this.#game = game;
  }

  /** It rests while it is switched off, and while the reader plays a bot. */
  get isOn(): boolean {
    return preference('review-judge') !== false && !this.#game.sparring;
  }

  switchOn(isOn: boolean): void {
    setPreference('review-judge', isOn);
    this.stop();
    this.#game.run(() => this.judgeGame());
    this.#game.run(() => this.judgeHere());
  }

  get canDeepenGame(): boolean {
    return this.#level < DEEPEST_FOR_GAME;
  }

  get canDeepenPosition(): boolean {
    return this.#levelOf(this.#questionHere()) < DEEPEST_FOR_POSITION;
  }

  /** The candidates in the position on the board. */
  get opinionHere(): Opinion | undefined {
    if (this.#game.eventAhead) return undefined;
    const { job, node } = this.#questionHere();
    return job === 'judgeMove'
      ? this.opinionOf(node)
      : this.#answers[job].get(node)?.at(-1)?.opinion;
  }

  opinionOf(node: MoveNode): Opinion | undefined {
    return (
      this.assessments.get(node)?.opinion ?? this.#answers.judgeMove.get(node)?.at(-1)?.opinion
    );
  }

  async judgeGame(): Promise<void> {
    if (!this.isOn) return;
    const game = this.#game;
    const run = ++this.#gameRun;
    const say = (progress: string | undefined) => {
      if (run === this.#gameRun) this.progress = progress;
      game.host.requestUpdate();
    };
    const look = (node: MoveNode, level: number) => {
      if (run !== this.#gameRun) throw OVERTAKEN;
      const least = this.#leastLevels.get(node) ?? 0;
      return this.#ask(
        gameWorker,
        { job: 'judgeMove', node },
        Math.max(least, this.#level + level),
      );
    };
    try {
      say('Judging the moves…');
      const assessments = await analyse(game.study, {
        circumstances: (this.scale ??= await gameWorker.run((jobs) =>
          jobs.circumstances(game.text),
        )),
        winner: game.record.winner,
        look,
        onProgress: (done, total) =>
          say(done < total ? `Judging move ${done + 1} of ${total}…` : 'Taking a second look…'),
      });
      if (run === this.#gameRun) this.assessments = assessments;
    } catch (error) {
      if (error !== OVERTAKEN && run === this.#gameRun) throw error;
    } finally {
      say(undefined);
    }
  }

  deepenGame(): Promise<void> {
    this.#level++;
    return this.judgeGame();
  }

  /** Judges the position on the board, and then the move that led to it. */
  async judgeHere(): Promise<void> {
    if (!this.isOn) return;
    await this.#weighing(async (ask) => {
      const { node } = this.#game;
      await ask(this.#questionHere());
      // A move may have proved to be forced, which leaves the position to be asked about.
      await ask(this.#questionHere());
      if (node.parent) await ask({ job: 'judgeMove', node });
    });
  }

  deepenPosition(): Promise<void> {
    const question = this.#questionHere();
    const level = this.#levelOf(question) + 1;
    return this.#weighing(async (ask) => {
      await ask(question, level);
      if (question.job !== 'judgeMove') return;
      this.#leastLevels.set(question.node, level);
      this.#game.run(() => this.judgeGame());
    });
  }

  stop(): void {
    this.#gameRun++;
    this.#positionRun++;
    this.progress = undefined;
    this.isWeighing = false;
  }

  async #weighing(
    work: (ask: (question: Question, level?: number) => Promise<void>) => Promise<void>,
  ) {
    const run = ++this.#positionRun;
    const { study, host } = this.#game;
    const ask = async (question: Question, level = this.#level) => {
      if (run !== this.#positionRun) throw OVERTAKEN;
      if (study.stepAt(question.node).refusal) return;
      await this.#ask(positionWorker, question, level);
      host.requestUpdate();
    };
    this.isWeighing = true;
    host.requestUpdate();
    try {
      await new Promise((resolve) => setTimeout(resolve, SETTLE_MS));
      await work(ask);
    } catch (error) {
      if (error !== OVERTAKEN && run === this.#positionRun) throw error;
    } finally {
      if (run === this.#positionRun) this.isWeighing = false;
      host.requestUpdate();
    }
  }

  async #ask(worker: ViewWorker, { job, node }: Question, level: number): Promise<Finding> {
    const { study, text } = this.#game;
    const known = this.#answers[job].get(node) ?? [];
    this.#answers[job].set(node, known);
    const answer =
      known[level] ??
      (await worker.run<Finding | undefined>((jobs) =>
        jobs[job](text, addressOf(study, node), level),
      ));
    if (!answer) throw OVERTAKEN;
    return (known[level] = answer);
  }

  /** Where the game goes on, the move that was played is judged along with the position. */
  #questionHere(): Question {
    const { study, node } = this.#game;
    const [next] = node.children;
    const finding = next && this.#answers.judgeMove.get(next)?.at(-1);
    const isChoice = next && study.stepAt(next).move !== undefined && (!finding || finding.opinion);
    return isChoice ? { job: 'judgeMove', node: next } : { job: 'judgePosition', node };
  }

  #levelOf({ job, node }: Question): number {
    return (this.#answers[job].get(node)?.length ?? 1) - 1;
  }
}
