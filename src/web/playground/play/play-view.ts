import { html, nothing, type TemplateResult } from 'lit';
import { GridwrightError } from '../../../base/error.js';
import { seedForTurn } from '../../../bots/bot.js';
import { isRefusal } from '../../../game/refusal.js';
import { GridBoard, playOn, type BoardPlay } from '../../element/index.js';
import { download } from '../shell/files.js';
import { Latest } from '../shell/latest.js';
import { View } from '../shell/view.js';
import { icon } from '../widgets/icons.js';
import { moveMark } from '../widgets/move-mark.js';
import { renderRecent } from '../widgets/recent.js';
import { revealCurrent } from '../widgets/scroll.js';
import { ViewWorker } from '../worker/view-worker.js';
import { HINT, type Strength } from './catalogue.js';
import { renderExchangeDialog } from './exchange-dialog.js';
import { renderScoreSheet } from './score-sheet.js';
import { renderSetup } from './setup-form.js';
import {
  FIRST_SETUP,
  namesOf,
  newSitting,
  resumeSitting,
  saveSitting,
  startsFlipped,
  titleOf,
  type Setup,
  type Sitting,
} from './sitting.js';

/** A game against a bot or a person, kept in storage after every move. */
export class PlayView extends View {
  readonly #work = this.savedWork('play', {
    read: resumeSitting,
    show: (sitting) => this.#sitDown(sitting),
  });
  readonly #worker = new ViewWorker('The bot');
  readonly #board = new GridBoard();
  readonly #latestHint = new Latest();
  #setup = FIRST_SETUP;
  #sitting: Sitting | undefined;
  #play: BoardPlay<unknown, unknown> | undefined;
  #isExchanging = false;

  protected override async start(): Promise<void> {
    await this.#work.restore(() => newSitting(FIRST_SETUP, Date.now()));
    if (this.#setup === FIRST_SETUP) this.#setup = this.#sitting ?? FIRST_SETUP;
  }

  protected override updated(): void {
    revealCurrent(this.querySelector('.sheet'));
    this.querySelector<HTMLDialogElement>('dialog:not([open])')?.showModal();
  }

  protected renderView(): unknown {
    const change = (part: Partial<Setup>) =>
      void this.attempt(() => (this.#setup = { ...this.#setup, ...part }));
    const rack = this.#board.scene?.rack;
    return html`<div class="columns">
        <section class="stage" aria-label="Board">${this.#board}</section>
        ${this.#sitting ? this.#renderGame(this.#sitting) : nothing}
        ${renderSetup(this.#setup, change, () => void this.attempt(() => this.#startNew()))}
      </div>
      ${
        this.#isExchanging && rack
          ? renderExchangeDialog(rack, (letters) => this.#exchange(letters))
          : nothing
      }`;
  }

  #renderGame(sitting: Sitting): TemplateResult {
    const { kit, match, offer, level, side } = sitting;
    const board = this.#board;
    const outcome = kit.game.outcome(match.state);
    const canUndo = match.history.some(({ before }) => !level || kit.game.turn(before) === side);
    const button = (label: unknown, isEnabled: boolean, action: () => unknown) =>
      html`<button ?disabled=${!isEnabled} @click=${() => this.attempt(action)}>${label}</button>`;
    const tileButtons = html`<div class="row">
      ${button('Exchange…', !board.readonly, () => (this.#isExchanging = true))}
      ${button('Pass', !board.readonly, () => this.#play?.playText('-'))}
    </div>`;
    const flip = () => (board.flipped = !board.flipped);
    const downloadLabel = html`${icon('download')} Download ${offer.extension?.toUpperCase()}`;

    return html`<section class="card details">
      <h2>${titleOf(sitting)}</h2>
      ${outcome ? html`<p class="outcome">${outcome.message}</p>` : nothing}
      <div class="row">
        ${button(html`${icon('hint')} Hint`, !board.readonly, () => this.#hint(sitting))}
        ${button(html`${icon('undo')} Undo`, canUndo, () => this.#play?.undo())}
        ${offer.hasSides ? button(html`${icon('flip')} Flip`, true, flip) : nothing}
      </div>
      ${board.scene?.rack ? tileButtons : nothing} ${renderScoreSheet(sitting)}
      ${offer.extension ? button(downloadLabel, match.canUndo, () => downloadRecord(sitting)) : nothing}
      ${renderRecent(this, this.#work, 'Recent games')}
    </section>`;
  }

  async #startNew(): Promise<void> {
    await this.#work.replace(newSitting(this.#setup, Date.now()));
    window.scrollTo({ top: 0 });
  }

  #sitDown(sitting: Sitting): void {
    const { kit, match, offer, level, side } = sitting;
    const strength = level && offer.levels?.[level];
    const keep = () => {
      this.#work.save(saveSitting(sitting), match.canUndo ? titleOf(sitting) : undefined);
      this.requestUpdate();
    };
    this.#play?.stop();
    this.#sitting = sitting;
    this.#board.label = `${titleOf(sitting)} board`;
    this.#board.flipped = startsFlipped(sitting);
    this.#play = playOn(this.#board, kit.game, {
      match,
      side,
      opponent: strength && { choose: () => this.#ask(sitting, strength) },
      onChange: keep,
    });
    keep();
  }

  async #ask({ kit, match }: Sitting, { bot, budget }: Strength): Promise<{ move: unknown }> {
    const [state, saved] = [match.state, match.save()];
    const seed = seedForTurn(match);
    const text = await this.#worker.run((jobs) => jobs.chooseMove(saved, bot, { ...budget, seed }));
    const move = kit.game.parseMove(state, text);
    if (isRefusal(move)) throw new GridwrightError('bad-notation', move.message);
    return { move };
  }

  async #hint(sitting: Sitting): Promise<void> {
    const [board, { game }, { state }] = [this.#board, sitting.kit, sitting.match];
    const { scene } = board;
    board.refusal = undefined;
    board.message = 'Looking for a good move…';
    const hint = await this.#latestHint.of(this.#ask(sitting, HINT));
    if (!hint || !scene || board.scene !== scene) return;
    const { move } = hint;
    const squares = game.pathOf?.(state, move) ?? [];
    const effect = game.describeMove?.(state, move).message ?? '';
    board.marks = [moveMark(scene, squares)];
    board.message = `Hint: ${game.formatMove(state, move)}. ${effect}`;
  }

  #exchange(letters: string): void {
    this.#isExchanging = false;
    if (letters !== '') this.#play?.playText(`-${letters}`);
    this.requestUpdate();
  }
}

function downloadRecord(sitting: Sitting): void {
  const { kit, match, offer } = sitting;
  const record = kit.definition.records?.write(kit.game, match, { players: namesOf(sitting) });
  if (record !== undefined) download(`${offer.name}.${offer.extension}`, record);
}
