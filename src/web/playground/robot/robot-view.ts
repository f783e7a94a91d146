import { html, nothing, type TemplateResult } from 'lit';
import { guard } from 'lit/directives/guard.js';
import { pastLimit, playgroundLimits } from '../../../base/limits.js';
import { formatPosition, type Position } from '../../../board/position.js';
import { parseScenario } from '../../../games/eenvg/files.js';
import { replayed } from '../../../games/eenvg/game.js';
import type { Hunt } from '../../../games/eenvg/hunt.js';
import type { OptimalPath } from '../../../games/eenvg/optimal.js';
import { randomScenario } from '../../../games/eenvg/random-scenario.js';
import { assertScenario, scenarioJson, type Scenario } from '../../../games/eenvg/scenario.js';
import type { BoardMark } from '../../element/index.js';
import { bytesOf } from '../shell/files.js';
import { describeProblem } from '../shell/problem.js';
import { View } from '../shell/view.js';
import { cardsField, fileButton, numberField } from '../widgets/fields.js';
import { Stepper } from '../widgets/stepper.js';
import { ViewWorker } from '../worker/view-worker.js';
import { renderCellEditor } from './cell-editor.js';
import { runOf, summaryOf, type Run } from './runs.js';
import { renderScorePlot } from './score-plot.js';

type RobotName = 'greedy' | 'optimal';

const FIRST_SCENARIO = { size: 5, seed: 30 };
const SEARCH_MS = 3000;

/** An EENVG scenario, played by the greedy and the optimal Robot side by side. */
export class RobotView extends View {
  readonly #work = this.savedWork('robot', {
    read: drawableScenario,
    show: (scenario) => void this.attempt(() => this.#show(scenario)),
  });
  readonly #stepper = new Stepper(this, 'round');
  readonly #worker = new ViewWorker('The optimal Robot');
  readonly #runs = new Map<RobotName, Run>();
  #scenario: Scenario | undefined;
  #search: OptimalPath | undefined;
  #followed: RobotName = 'greedy';
  #cell: Position | undefined;
  #size = FIRST_SCENARIO.size;

  override async openFiles(files: readonly File[]): Promise<void> {
    const contents = files.map(async (file) => [file.name, await bytesOf(file)] as const);
    const { scenario, warnings } = parseScenario(Object.fromEntries(await Promise.all(contents)));
    for (const warning of warnings) this.notify({ message: describeProblem(warning) });
    await this.#show(scenario);
  }

  protected override async start(): Promise<void> {
    await this.#work.restore(() => randomScenario(FIRST_SCENARIO.size, FIRST_SCENARIO.seed));
  }

  protected renderView(): unknown {
    const [scenario, run] = [this.#scenario, this.#runs.get(this.#followed)];
    if (!scenario) return nothing;
    const round = this.#stepper.position;
    const path = run?.cells.slice(1, round + 1) ?? [];
    const hunt = replayed(scenario, path);
    return html`<div class="columns">
      <section class="stage" aria-label="Board">
        <grid-board
          .scene=${guard([scenario, run, round], () => hunt.scene())}
          .marks=${this.#marks(round)}
          .message=${storyOf(hunt)}
          @grid-move=${({ detail }: HTMLElementEventMap['grid-move']) => this.#pick(detail.path[0])}
        ></grid-board>
        ${this.#stepper.render()}
      </section>
      <section class="card details">
        <h2>Two Robots</h2>
        ${cardsField<RobotName>({
          label: 'Robot to follow',
          options: [
            { value: 'greedy', title: 'Greedy', note: this.#summaryOf('greedy') },
            { value: 'optimal', title: 'Optimal', note: this.#summaryOf('optimal') },
          ],
          value: this.#followed,
          onChange: (name) => this.#follow(name),
        })}
        <h3>Score</h3>
        ${renderScorePlot(this.#runs, scenario.target, round)}
      </section>
      ${this.#renderScenario(scenario)}
    </div>`;
  }

  #renderScenario(scenario: Scenario): TemplateResult {
    const edit = (change: Partial<Scenario>) =>
      void this.attempt(() => this.#show({ ...scenario, ...change }));
    const generate = () => this.#show(randomScenario(drawableSize(this.#size), Date.now()));
    const open = (files: readonly File[]) => void this.attempt(() => this.openFiles(files));
    return html`<section class="card source">
      <h2>Scenario</h2>
      <p class="aside">
        The Robot (R) gathers treasure along rows, columns and diagonals. The Stalker (S) walks a
        fixed route and destroys it.
      </p>
      ${fileButton('Open the six files', open, { multiple: true })}
      <div class="row">
        ${numberField('Size', this.#size, (size) => void this.attempt(() => (this.#size = size)))}
        <button @click=${() => this.attempt(generate)}>Generate</button>
      </div>
      ${numberField('Target', scenario.target, (target) => edit({ target }))}
      ${renderCellEditor(scenario, this.#cell, edit)}
    </section>`;
  }

  #marks(round: number): BoardMark[] {
    const paths = Array.from(this.#runs, ([name, { cells }]) => ({
      squares: cells.slice(0, round + 1),
      color: `var(--${name}-on-board)`,
      dashed: name === 'greedy',
    }));
    const picked = this.#cell ? [{ squares: [this.#cell] }] : [];
    return [...paths.filter(({ squares }) => squares.length > 1).toReversed(), ...picked];
  }

  #summaryOf(name: RobotName): string {
    const [run, search] = [this.#runs.get(name), this.#search];
    if (!run) return 'Searching…';
    if (name === 'greedy' || !search) return summaryOf(run);
    if (search.solvable === false) return 'No path reaches the target, so she plays greedily.';
    if (search.solvable === null) return 'Found no win in the time allowed, so she plays greedily.';
    return `${summaryOf(run)} ${search.proven ? 'No win is shorter.' : 'A shorter win may exist.'}`;
  }

  #pick(cell: Position | undefined): void {
    this.#cell = cell;
    this.requestUpdate();
  }

  #follow(name: RobotName): void {
    this.#followed = name;
    this.requestUpdate();
  }

  /** The steps go on until the longer game ends, so that both whole paths can be seen. */
  #addRun(name: RobotName, run: Run): void {
    this.#runs.set(name, run);
    this.#stepper.resize(
      Math.max(...Array.from(this.#runs.values(), ({ cells }) => cells.length - 1)),
    );
  }

  async #show(candidate: Scenario): Promise<void> {
    const scenario = drawableScenario(candidate);
    this.#scenario = scenario;
    this.#work.save(scenarioJson(scenario));
    if (this.#cell && Math.max(this.#cell.row, this.#cell.col) >= scenario.board.length) {
      this.#cell = undefined;
    }
    this.#runs.clear();
    this.#addRun('greedy', runOf(scenario));
    this.#stepper.goTo(0);

    const search = await this.#worker.run((jobs) => jobs.findOptimalPath(scenario, SEARCH_MS));
    if (this.#scenario !== scenario) return;
    this.#search = search;
    this.#addRun('optimal', runOf(scenario, search.path));
  }
}

function drawableScenario(value: unknown): Scenario {
  assertScenario(value);
  drawableSize(value.board.length);
  return value;
}

function drawableSize(size: number): number {
  if (size > playgroundLimits.scenarioSize) {
    throw pastLimit(playgroundLimits.scenarioSize, 'rows on a board in the playground');
  }
  return size;
}

function storyOf(hunt: Hunt): string {
  const { rounds, robot, stalker, ending } = hunt;
  const places = `The Robot is on ${formatPosition(robot.position)} and the Stalker on ${formatPosition(stalker.position)}.`;
  return `${rounds === 0 ? 'Start' : `Round ${rounds}`}. ${ending ? hunt.describe(ending) : places}`;
}
