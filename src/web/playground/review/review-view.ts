import { proxy } from 'comlink';
import { html, nothing, type TemplateResult } from 'lit';
import { guard } from 'lit/directives/guard.js';
import { unsafeHTML } from 'lit/directives/unsafe-html.js';
import type { AnalysedStep } from '../../../records/analysis.js';
import { advantageChart } from '../../../report/chart.js';
import { count } from '../../../text/wording.js';
import { bytesOf } from '../shell/files.js';
import { describeProblem } from '../shell/problem.js';
import { View } from '../shell/view.js';
import { fileButton, selectField } from '../widgets/fields.js';
import { icon } from '../widgets/icons.js';
import { hasTiles } from '../widgets/move-mark.js';
import { revealCurrent } from '../widgets/scroll.js';
import { Stepper } from '../widgets/stepper.js';
import { ViewWorker } from '../worker/view-worker.js';
import { lengthOf, renderMoment, renderMoves } from './moments.js';
import type { Listing, Replay } from './record-file.js';
import { sampleRecords } from './samples.js';

const THOUGHT_PER_MOVE_MS = 150;
const CHART_WIDTH = 380;

interface OpenGame {
  readonly file: string;
  readonly listings: readonly Listing[];
  readonly index: number;
  readonly replay: Replay;
  /** Grows while the worker judges the moves. */
  readonly analysis: AnalysedStep[];
}

/** A PDN or GCG record to step through, with each move judged as you read. */
export class ReviewView extends View {
  readonly #stepper = new Stepper(this, 'move');
  readonly #worker = new ViewWorker('The analysis');
  #game: OpenGame | undefined;
  #flipped = false;
  #revealed = -1;

  override async openFiles([file]: readonly File[]): Promise<void> {
    if (!file) return;
    const bytes = await bytesOf(file);
    const listings = await this.#worker.run((jobs) => jobs.openRecords(file.name, bytes));
    await this.#pick(file.name, listings, 0);
  }

  protected override updated(): void {
    // Analysis redraws the list often, and must not pull it away from someone who is scrolling.
    if (this.#revealed !== this.#stepper.position) revealCurrent(this.querySelector('.log'));
    this.#revealed = this.#stepper.position;
  }

  protected renderView(): unknown {
    const game = this.#game;
    if (!game) return this.#renderInvitation();
    const { replay, analysis } = game;
    const { position } = this.#stepper;
    return html`<div class="columns">
      <section class="stage" aria-label="Board">
        ${renderMoment(replay, position, analysis[position - 1], this.#flipped && canFlip(replay))}
        ${replay.review ? this.#stepper.render() : html`<p class="card">This game has no board to show.</p>`}
      </section>
      <section class="card details">
        <h2>Moves <small>${progressOf(game)}</small></h2>
        ${renderChart(game, position)}
        ${renderMoves(replay, analysis, position, (ply) => this.#stepper.goTo(ply))}
      </section>
      ${this.#renderRecord(game)}
    </div>`;
  }

  #renderInvitation(): TemplateResult {
    const renderSample = ({ title, file, text }: (typeof sampleRecords)[number]) =>
      html`<button @click=${() => this.#open([new File([text], file)])}>${title}</button>`;
    return html`<section class="invitation">
      <h2>Drop a game record here</h2>
      <p>
        PDN for draughts, or GCG for crossword. Every move is checked and set beside the best one.
        The file stays on this computer.
      </p>
      ${fileButton('Open a record', (files) => this.#open(files))}
      <p class="aside">Or try one of ours:</p>
      <div class="row">${sampleRecords.map(renderSample)}</div>
    </section>`;
  }

  #renderRecord({ file, listings, index, replay }: OpenGame): TemplateResult {
    const { title, fault, warnings, review } = replay;
    const refused = listings.filter(({ isRefused }) => isRefused).length;
    const renderPicker = () =>
      selectField({
        label: 'Game',
        options: listings.map((listing, value) => ({
          value,
          title: `${value + 1}. ${listing.title}${listing.isRefused ? ' (refused)' : ''}`,
        })),
        value: index,
        onChange: (chosen) => void this.attempt(() => this.#pick(file, listings, chosen)),
      });
    const flip = () => this.attempt(() => (this.#flipped = !this.#flipped));
    return html`<section class="card source">
      <h2>${file} <small>${count(listings.length, 'game')}, ${refused} refused</small></h2>
      <div class="row">
        ${fileButton('Open another', (files) => this.#open(files))}
        ${canFlip(replay) ? html`<button @click=${flip}>${icon('flip')} Flip</button>` : nothing}
      </div>
      ${listings.length > 1 ? guard([listings, index], renderPicker) : nothing}
      <h3>${title}</h3>
      ${review?.comment ? html`<p>${review.comment}</p>` : nothing}
      ${fault ? html`<p class="fault">${describeProblem({ ...fault, file })}</p>` : nothing}
      ${warnings.map((warning) => html`<p class="aside">${describeProblem({ ...warning, file })}</p>`)}
    </section>`;
  }

  #open(files: readonly File[]): void {
    void this.attempt(() => this.openFiles(files));
  }

  async #pick(file: string, listings: readonly Listing[], index: number): Promise<void> {
    const replay = await this.#worker.run((jobs) => jobs.replay(index));
    if (!replay) return;
    const analysis: AnalysedStep[] = [];
    this.#game = { file, listings, index, replay, analysis };
    this.#stepper.resize(lengthOf(replay));
    this.#stepper.goTo(0);
    const onStep = proxy((step: AnalysedStep) => {
      analysis.push(step);
      this.requestUpdate();
    });
    await this.#worker.run((jobs) => jobs.analyse(index, THOUGHT_PER_MOVE_MS, onStep));
  }
}

/** Words on a board that is turned would read backwards. */
function canFlip({ review }: Replay): boolean {
  return review !== undefined && !review.steps.some(({ scene }) => hasTiles(scene));
}

function progressOf({ replay: { review }, analysis }: OpenGame): string {
  if (!review) return '';
  if (review.steps.length === 0) return 'None to judge.';
  if (analysis.length < review.steps.length) {
    return `Judging move ${analysis.length + 1} of ${review.steps.length}…`;
  }
  const mistakes = analysis.filter(({ isBigMistake }) => isBigMistake).length;
  return `${count(mistakes, 'big mistake')}. Losses are in ${review.unit}.`;
}

function renderChart({ replay: { review }, analysis }: OpenGame, position: number): unknown {
  if (!review?.steps.length) return nothing;
  const { players, bigLoss, steps } = review;
  const [plies, current] = [steps.length, Math.min(position, steps.length)];
  const chart = advantageChart({
    points: analysis,
    plies,
    players,
    bigLoss,
    current,
    width: CHART_WIDTH,
  });
  // `Markup` has already escaped the players' names.
  return html`<div class="chart">${unsafeHTML(chart.source)}</div>`;
}
