import { messageOf } from '../../../core/error.js';
import type { Player } from '../../../core/game/rules.js';
import { analyse, type Analysis } from '../../../records/analysis.js';
import type { Finding, Look, Opinion, Scale } from '../../../records/opinion.js';
import { addressOf, type Study } from '../../../records/study.js';
import type { MoveNode } from '../../../records/tree.js';
import { codeOf } from '../shell/problem.js';
import type { View } from '../shell/view.js';
import { askEngine, lentEngine } from '../site.js';
import { preference, setPreference } from '../storage/stored-item.js';
import { ViewWorker } from '../worker/view-worker.js';
import type { SentGame } from './game-text.js';
import type { RecordFile } from './record-file.js';

/** Levels of effort. Each takes about four times as long as the one before. */
const [DEEPEST_FOR_GAME, DEEPEST_FOR_POSITION] = [2, 3];
/** Someone who is stepping quickly wants no word on each position. */
const SETTLE_MS = 120;
const OVERTAKEN = new Error('Newer work has taken the place of this.');

/** Two, so that the position on the board need not wait for the rest of the game. */
const gameWorker = new ViewWorker('The judge');
export const positionWorker = new ViewWorker('The judge');

/** What the judge needs of the game on the board. */
interface JudgedGame {
  readonly host: Pick<View, 'requestUpdate' | 'notify'>;
  readonly file: RecordFile;
  readonly study: Study;
  readonly sent: SentGame;
  readonly node: MoveNode;
  readonly eventAhead: MoveNode | undefined;
  readonly winners: readonly Player[] | undefined;
  readonly sparring: object | undefined;
  readonly isOnShow: boolean;
  run(work: () => Promise<void>): void;
}

/** A move beside its rivals, or the position after a node. */
interface Question {
  readonly job: 'judgeMove' | 'judgePosition';
  readonly node: MoveNode;
}

/** For each node, its findings from the lightest look to the hardest. */
type Answers = Record<Question['job'], WeakMap<MoveNode, Finding[]>>;

/** What the judge has said of one open game. Nothing is asked twice. */
export class Judging {
  scale: Scale | undefined;
  /** Of the main line, once all of it is judged. */
  analysis: Analysis | undefined;
  /** What it is doing with the whole game, if anything. */
  progress: string | undefined;
  isWeighing = false;

  readonly #game: JudgedGame;
  #answers = noAnswers();
  /** The moves that the reader asked for a deeper look at. */
  readonly #leastLevels = new WeakMap<MoveNode, number>();
  #level = 0;
  #gameRun = new AbortController();
  #positionRun = new AbortController();
  #engineHasFailed = false;

  constructor(game: JudgedGame) {
    this.#game = game;
  }

  /** It rests while it is switched off, and while the reader plays a bot. */
  get isOn(): boolean {
    return preference('review-judge') !== false && !this.#game.sparring;
  }

  /** Whether it is on, and its figures are more than noise. */
  get canTell(): boolean {
    const { noVerdicts } = this.analysis ?? {};
    return this.isOn && noVerdicts !== 'cannot-tell' && noVerdicts !== 'unsteady';
  }

  switchOn(isOn: boolean): void {
    setPreference('review-judge', isOn);
    this.#restart();
  }

  get canDeepenGame(): boolean {
    return this.#level < DEEPEST_FOR_GAME;
  }

  get canDeepenPosition(): boolean {
    return this.#levelOf(this.#questionHere()) < DEEPEST_FOR_POSITION;
  }

  /** The candidates in the position on the board. */
  get opinionHere(): Opinion | undefined {
    if (this.#game.eventAhead || !this.canTell) return undefined;
    const { job, node } = this.#questionHere();
    return job === 'judgeMove'
      ? this.opinionOf(node)
      : this.#answers[job].get(node)?.at(-1)?.opinion;
  }

  opinionOf(node: MoveNode): Opinion | undefined {
    if (!this.canTell) return undefined;
    const known = this.analysis?.assessments.get(node) ?? this.#answers.judgeMove.get(node)?.at(-1);
    return known?.opinion;
  }

  async judgeGame(): Promise<void> {
    if (!this.isOn) return;
    const game = this.#game;
    this.#gameRun.abort();
    const { signal } = (this.#gameRun = new AbortController());
    const say = (progress: string | undefined) => {
      if (!signal.aborted) this.progress = progress;
      game.host.requestUpdate();
    };
    const look = (node: MoveNode, { level, isDoubted }: Look) => {
      const least = this.#leastLevels.get(node) ?? 0;
      const deeper = { level: Math.max(least, this.#level + level), isDoubted };
      return this.#ask(gameWorker, { job: 'judgeMove', node }, deeper, signal);
    };
    say('Judging the moves…');
    await this.#unlessStopped(signal, async () => {
      const scale = this.scale ?? (await this.#askScale(signal));
      signal.throwIfAborted();
      this.scale = scale;
      const analysis = await analyse(game.study, {
        scale,
        winners: game.winners,
        look,
        onProgress: (done, total) =>
          say(done < total ? `Judging move ${done + 1} of ${total}…` : 'Taking a second look…'),
      });
      signal.throwIfAborted();
      this.analysis = analysis;
    }).finally(() => say(undefined));
  }

  deepenGame(): Promise<void> {
    this.#level++;
    return this.judgeGame();
  }

  /** Judges the position on the board, and then the move that led to it. */
  async judgeHere(): Promise<void> {
    if (!this.canTell) return;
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
    this.#gameRun.abort();
    this.#positionRun.abort();
    this.progress = undefined;
    this.isWeighing = false;
  }

  #restart(): void {
    this.stop();
    this.#game.run(() => this.judgeGame());
    this.#game.run(() => this.judgeHere());
  }

  async #weighing(
    work: (ask: (question: Question, level?: number) => Promise<void>) => Promise<void>,
  ) {
    this.#positionRun.abort();
    const { signal } = (this.#positionRun = new AbortController());
    const { study, host } = this.#game;
    const ask = async (question: Question, level = this.#level) => {
      if (study.stepAt(question.node).refusal) return;
      await this.#ask(positionWorker, question, { level }, signal);
      host.requestUpdate();
    };
    this.isWeighing = true;
    host.requestUpdate();
    await this.#unlessStopped(signal, async () => {
      await new Promise((resolve) => setTimeout(resolve, SETTLE_MS));
      await work(ask);
    }).finally(() => {
      if (!signal.aborted) this.isWeighing = false;
      host.requestUpdate();
    });
  }

  /** Work that was overtaken may fail as it likes. If the engine fails, our own judge takes over. */
  async #unlessStopped(signal: AbortSignal, work: () => Promise<void>): Promise<void> {
    try {
      await work();
    } catch (error) {
      if (signal.aborted || error === OVERTAKEN) return;
      if (codeOf(error) !== 'engine-failed') throw error;
      this.#changeJudge(true);
      this.#game.host.notify({
        message: `${messageOf(error)} The built-in engine takes its place.`,
        action: { label: 'Try it again', run: () => this.#changeJudge(false) },
      });
    }
  }

  /** Two judges have two scales, so nothing that the first has said can stand. */
  #changeJudge(engineHasFailed: boolean): void {
    this.#engineHasFailed = engineHasFailed;
    this.#answers = noAnswers();
    this.scale = this.analysis = undefined;
    if (this.#game.isOnShow) this.#restart();
  }

  async #hasEngine(): Promise<boolean> {
    return !this.#engineHasFailed && Boolean(await lentEngine(this.#game.file.definition.name));
  }

  async #askScale(signal: AbortSignal): Promise<Scale> {
    const { sent } = this.#game;
    return (await this.#hasEngine())
      ? askEngine({ job: 'scale', ...sent, address: [] }, signal)
      : gameWorker.run((jobs) => jobs.scale(sent));
  }

  async #ask(worker: ViewWorker, { job, node }: Question, look: Look, signal: AbortSignal) {
    const known = this.#answers[job].get(node) ?? [];
    this.#answers[job].set(node, known);
    const index = 2 * look.level + Number(look.isDoubted === true);
    const hasEngine = await this.#hasEngine();
    signal.throwIfAborted();
    if (known[index]) return known[index];
    const { study, sent } = this.#game;
    const address = [...addressOf(study, node)];
    const answer = hasEngine
      ? await askEngine<Finding>({ job, ...sent, address, look }, signal)
      : await worker.run((jobs) => jobs.judge(sent, job, address, look));
    if (!answer) throw OVERTAKEN;
    return (known[index] = answer);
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
    return Math.max(0, (this.#answers[job].get(node)?.length ?? 0) - 1) >> 1;
  }
}

function noAnswers(): Answers {
  return { judgeMove: new WeakMap(), judgePosition: new WeakMap() };
}
