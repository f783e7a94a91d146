import { html, nothing, type TemplateResult } from 'lit';
import { guard } from 'lit/directives/guard.js';
import { SavedWork } from '../../../apps/playground/storage/saved-work.js';
import type { Position } from '../../../core/board/position.js';
import type { OptimalPath } from '../optimal.js';
import type { BoardMark } from '../../../view/element/index.js';
import { View } from '../../../apps/playground/shell/view.js';
import { cardsField, fileButton, numberField } from '../../../apps/playground/widgets/fields.js';
import { icon } from '../../../apps/playground/widgets/icons.js';
import { renderRecent } from '../../../apps/playground/widgets/recent.js';
import { Stepper } from '../../../apps/playground/widgets/stepper.js';
import { ViewWorker } from '../../../apps/playground/worker/view-worker.js';
import { randomScenario, type Scenario } from '../scenario.js';
import { cellListField, cellsIn, renderCellEditor } from './cell-editor.js';
import {
  draftJson,
  draftOf,
  drawableSize,
  edited,
  readDraft,
  titleOf,
  toggled,
  type Draft,
} from './draft.js';
import { downloadScenario, FileTray, renderTray, renderWarnings } from './file-tray.js';
import { momentOf, renderScorePlot, runOf, summaryOf, type Run } from './runs.js';

type RobotName = 'greedy' | 'optimal';

const FIRST_SCENARIO = { size: 5, seed: 30 };
const SEARCH_MS = 3000;

/** An EENVG scenario, played by the greedy and the optimal Robot side by side. */
export class RobotView extends View {
  readonly #work = new SavedWork(this, 'robot', {
    read: readDraft,
    show: (draft) => this.#showNew(draft),
  });
  readonly #stepper = new Stepper(this, 'round');
  readonly #worker = new ViewWorker('The optimal Robot');
  readonly #tray = new FileTray();
  readonly #runs = new Map<RobotName, Run>();
  #draft: Draft | undefined;
  #search: OptimalPath | undefined;
  #followed: RobotName = 'greedy';
  #cell: Position | undefined;
  #size = FIRST_SCENARIO.size;

  override async openFiles(files: readonly File[]): Promise<void> {
    await this.#tray.add(files);
    if (this.#tray.missing.length === 0) await this.#open(this.#tray.take());
    this.requestUpdate();
    await this.updateComplete;
    this.querySelector('.source .remark')?.scrollIntoView({ block: 'nearest' });
  }

  protected override start(): Promise<void> {
    return this.#work.restore(() =>
      draftOf(randomScenario(FIRST_SCENARIO.size, FIRST_SCENARIO.seed)),
    );
  }

  protected renderView(): unknown {
    const [draft, run] = [this.#draft, this.#runs.get(this.#followed)];
    if (!draft) return nothing;
    const { scenario } = draft;
    const round = this.#stepper.position;
    const { scene, story } = momentOf(scenario, run?.cells.slice(1, round + 1) ?? []);
    return html`<div class="columns">
      <section class="stage" aria-label="Board">
        <grid-board
          .scene=${guard([scenario, run, round], () => scene)}
          .marks=${this.#marks(round)}
          .message=${story}
          @grid-move=${({ detail }: HTMLElementEventMap['grid-move']) => this.#pick(detail.path[0])}
        ></grid-board>
        ${this.#stepper.render()}
      </section>
      <section class="card details">
        ${renderWarnings(draft)} ${this.#renderCell(draft)}
        <h2>Two Robots</h2>
        ${cardsField<RobotName>({
          label: 'Robot to follow',
          options: [
            { value: 'greedy', title: 'Greedy', note: this.#summaryOf('greedy') },
            { value: 'optimal', title: 'Optimal', note: this.#summaryOf('optimal') },
          ],
          value: this.#followed,
          onChange: (name) => void this.attempt(() => (this.#followed = name)),
        })}
        <h3>Score</h3>
        ${renderScorePlot(this.#runs, scenario.target, round)}
      </section>
      ${this.#renderScenario(draft)}
    </div>`;
  }

  #renderCell(draft: Draft): unknown {
    const cell = this.#cell;
    if (!cell) return nothing;
    return renderCellEditor(draft.scenario, cell, {
      edit: (change) => this.#edit(() => change),
      toggle: () => void this.attempt(() => this.#show(toggled(draft, cell))),
      close: () => this.#pick(undefined),
    });
  }

  #renderScenario({ scenario }: Draft): TemplateResult {
    const { board, moves, route, target } = scenario;
    const attempt = (action: () => unknown) => () => void this.attempt(action);
    const generate = () =>
      this.#open(draftOf(randomScenario(drawableSize(this.#size), Date.now())));
    const fillIn = () => this.#open(this.#tray.take(scenario));
    const open = (files: readonly File[]) => void this.attempt(() => this.openFiles(files));
    return html`<section class="card source">
      <h2>Scenario</h2>
      <p class="aside">
        The blue Robot gathers treasure along rows, columns and diagonals. Cells off her list are
        faint. The red Stalker walks the red route and destroys treasure. Pick a cell to edit it.
      </p>
      <div class="row">
        ${fileButton('Open files', open, { multiple: true })}
        <button @click=${() => downloadScenario(scenario)}>${icon('download')} Download</button>
      </div>
      ${renderTray(
        this.#tray,
        attempt(fillIn),
        attempt(() => this.#tray.clear()),
      )}
      <div class="row">
        ${numberField('Target', target, (value) => this.#edit(() => ({ target: value })))}
        ${numberField('Size', this.#size, (size) => void this.attempt(() => (this.#size = size)))}
        <button @click=${attempt(generate)}>Generate</button>
      </div>
      ${cellListField("The Robot's list", moves, (text) => this.#edit(() => ({ moves: cellsIn(text, board.length, 'The list') })))}
      ${cellListField("The Stalker's route", route, (text) => this.#edit(() => ({ route: cellsIn(text, board.length, 'The route') })))}
      ${renderRecent(this, this.#work, 'Recent scenarios')}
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

  #edit(change: () => Partial<Scenario>): void {
    void this.attempt(() => this.#draft && this.#show(edited(this.#draft, change())));
  }

  /** The steps go on until the longer game ends, so that both whole paths can be seen. */
  #addRun(name: RobotName, run: Run): void {
    this.#runs.set(name, run);
    this.#stepper.resize(
      Math.max(...Array.from(this.#runs.values(), ({ cells }) => cells.length - 1)),
    );
  }

  /** On a phone the board is far above the form. */
  async #open(draft: Draft): Promise<void> {
    await this.#work.replace(draft);
    window.scrollTo({ top: 0 });
  }

  #showNew(draft: Draft): void {
    this.#size = draft.scenario.board.length;
    this.#cell = undefined;
    this.#show(draft);
  }

  #show(draft: Draft): void {
    const greedy = runOf(draft.scenario);
    this.#draft = draft;
    this.#work.save(draftJson(draft), titleOf(draft));
    this.#runs.clear();
    this.#addRun('greedy', greedy);
    this.#stepper.goTo(0);
    this.#findOptimal();
  }

  #findOptimal(): void {
    const scenario = this.#draft?.scenario;
    if (!scenario) return;
    const show = (search: OptimalPath) => {
      if (this.#draft?.scenario !== scenario) return;
      this.#search = search;
      this.#addRun('optimal', runOf(scenario, search.path));
    };
    this.#worker
      .run((jobs) => jobs.findOptimalPath(scenario, SEARCH_MS))
      .then(show)
      .catch((error: unknown) => this.report(error, () => this.#findOptimal()));
  }
}
