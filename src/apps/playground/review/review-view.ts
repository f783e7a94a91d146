import { html, nothing, type TemplateResult } from 'lit';
import { optionsAmong } from '../../../core/game/open.js';
import { titleOf } from '../../../records/format.js';
import { count } from '../../../core/text/wording.js';
import { loadSite, type Site } from '../site.js';
import { download } from '../shell/files.js';
import { forgetArguments, linkTo, type Route } from '../shell/routes.js';
import { View } from '../shell/view.js';
import { renderColumns } from '../table/layout.js';
import { fileButton } from '../widgets/fields.js';
import { icon } from '../widgets/icons.js';
import { renderRecent } from '../widgets/recent.js';
import { renderCandidates } from './candidates.js';
import { renderExplorer } from './explorer.js';
import './game-table.js';
import type { Listing } from './game-table.js';
import { allDefinitions } from './game-text.js';
import { renderInvitation } from './invitation.js';
import { packLink } from './link.js';
import { renderMoveList } from './move-list.js';
import { Navigator } from './navigator.js';
import type { OpenGame } from './open-game.js';
import { fileFromText } from './pasted.js';
import type { Hit } from './position-index.js';
import './position-setup.js';
import { renderReadingOptions } from './reading-options.js';
import { renderFacts, renderStory, renderUnseen } from './summary.js';
import { renderSparring, renderTools } from './tools.js';
import { Workspace, type Reading } from './workspace.js';

/** A study board for the records of any game: find a game, read it, and try things in it. */
export class ReviewView extends View {
  readonly #workspace = new Workspace(this, ({ isNew, file }) =>
    isNew && file.games[1] ? this.#list({ query: '' }) : this.#go('board'),
  );
  readonly #navigator = new Navigator(this, () =>
    this.#screen === 'board' ? this.#workspace.reading?.game : undefined,
  );
  #screen: 'board' | 'list' | 'setup' = 'board';
  #listing: Listing = { query: '' };
  #isExploring = false;
  #engines: Site['engines'];
  /** The link that was last asked for, where it could not be copied. */
  #link: string | undefined;

  constructor() {
    super();
    window.addEventListener('paste', (event) => this.#takePaste(event));
  }

  override async openFiles([file]: readonly File[]): Promise<void> {
    if (file) await this.#workspace.openFile(file);
  }

  override async openRoute({ args }: Route): Promise<void> {
    forgetArguments();
    await this.#workspace.openLink(args);
  }

  protected override async start(): Promise<void> {
    // Fetched while the reader looks for a file. A failure is reported when one is opened.
    allDefinitions().catch(() => {});
    this.#engines = (await loadSite()).engines;
    await this.#workspace.work.restore();
  }

  protected override updated(): void {
    const { file } = this.#workspace.reading ?? {};
    if (!file || !this.#isExploring || file.positions.waiting.length === 0) return;
    const goOn = () => this.#isExploring && this.#workspace.reading?.file === file;
    file.positions
      .build(goOn, () => this.requestUpdate())
      .then(
        (isDone) => isDone && this.requestUpdate(),
        (error: unknown) => {
          this.#isExploring = false;
          this.report(error, () => (this.#isExploring = true));
        },
      );
  }

  protected renderView(): unknown {
    const { reading, progress } = this.#workspace;
    const working = progress ? html`<p class="working">${progress}</p>` : nothing;
    if (this.#screen === 'setup') return this.#renderSetup(reading);
    if (!reading) return html`${working}${renderInvitation(this.#open, () => this.#go('setup'))}`;
    // The table stays while a game is read, so that it keeps its search and its order.
    return html`${working}${this.#renderList(reading)}${this.#screen === 'board' ? this.#renderBoard(reading) : nothing}`;
  }

  #renderBoard(reading: Reading): unknown {
    const { file, index, game, listed } = reading;
    const record = (file.notes.has(index) && file.games[index]) || listed;
    const engine = this.#engines?.[file.definition.name];
    const scene = game && game.study.rules.game.scene(game.state);
    return renderColumns(
      'studying',
      scene,
      html`<p class="headline" aria-hidden="true">${titleOf(record)} <b>${record.result}</b></p>
        ${game ? this.#navigator.renderStage(game) : html`<p class="card stage">This game has no board to show.</p>`}
        ${game && renderUnseen(game)}
        <div class="panes">
          ${
            game &&
            html`<section class="card details">
              ${game.sparring ? renderSparring(game) : nothing}
              ${game.judging.canTell ? renderCandidates(game) : nothing} ${renderMoveList(game)}
              ${renderTools(game)}
            </section>`
          }
          <div class="side">
            <section class="card" aria-label="Game">
              ${file.games.length > 1 ? this.#renderTurner(reading) : nothing}
              ${renderFacts(record, file.source.name, game)}
              ${game?.judging.isOn ? renderStory(game) : nothing}
            </section>
            ${
              game &&
              html`<section class="card trying" aria-label="Try things">
                ${this.#navigator.renderSwitches(game)}
                ${game.sparring ? nothing : renderSparring(game, engine)}
                ${file.games.length > 1 ? this.#renderExplorer(game) : nothing}
              </section>`
            }
            <section class="card" aria-label="File">${this.#renderFile(reading)}</section>
          </div>
        </div>`,
    );
  }

  #renderTurner({ file, index }: Reading): TemplateResult {
    const turn = (name: 'previous' | 'next', label: string, to: number) =>
      html`<button
        class="quiet"
        aria-label=${label}
        aria-disabled=${!file.games[to]}
        @click=${() => file.games[to] && this.#pick(to)}
      >
        ${icon(name)}
      </button>`;
    return html`<div class="turner">
      ${turn('previous', 'Previous game', index - 1)}
      <button
        class="all-games"
        @click=${() => this.#list({ query: this.querySelector('game-table')?.query ?? '' })}
      >
        Game ${index + 1} of ${file.games.length}
      </button>
      ${turn('next', 'Next game', index + 1)}
    </div>`;
  }

  #renderExplorer(game: OpenGame): TemplateResult {
    const toggle = ({ target }: Event) => {
      this.#isExploring = target instanceof HTMLDetailsElement && target.open;
      this.requestUpdate();
    };
    const list = (hits: readonly Hit[]) =>
      this.#list({ query: '', hits: new Map(hits.map(({ index, steps }) => [index, steps])) });
    return html`<details class="explorer" ?open=${this.#isExploring} @toggle=${toggle}>
      <summary>Games with this position</summary>
      ${this.#isExploring ? renderExplorer(game, list) : nothing}
    </details>`;
  }

  #renderFile(reading: Reading): TemplateResult {
    const { file, index, game } = reading;
    const saveFile = async () => download(file.downloadName(), await file.contents());
    const saveGame = async () =>
      download(file.downloadName(`-${index + 1}`), await file.textAt(index));
    return html`${this.#renderFileName(reading)}
      <div class="row">
        <button @click=${() => this.attempt(saveFile)}>${icon('download')} Download</button>
        ${file.games.length > 1 ? html`<button @click=${() => this.attempt(saveGame)}>This game only</button>` : nothing}
        ${game && html`<button @click=${() => this.attempt(() => this.#share(game))}>Copy link</button>`}
        ${fileButton('Open another', this.#open)}
        <button @click=${() => this.#go('setup')}>Paste or set up</button>
      </div>
      ${this.#link ? html`<label class="field"><span>Link to this position</span><input readonly .value=${this.#link} /></label>` : nothing}
      <div>
        ${renderReadingOptions(file, (settings) => void this.attempt(() => this.#workspace.reread(settings)))}
        ${renderRecent(this, this.#workspace.work, 'Recent files')}
      </div>`;
  }

  #renderFileName({ file: { source, games, list } }: Reading): TemplateResult {
    const refused = games.filter(({ check }) => check?.fault).length;
    const checked = list.checked < games.length ? ` of ${list.checked} checked so far` : '';
    const show = () =>
      refused > 1
        ? this.#list({ query: 'refused' })
        : this.#pick(games.findIndex(({ check }) => check?.fault));
    const verdict =
      refused > 0
        ? html`<button class="link fault" @click=${show}>${refused} refused</button>`
        : '0 refused';
    return html`<h2>
      ${source.name} <small>${count(games.length, 'game')}, ${verdict}${checked}</small>
    </h2>`;
  }

  #renderList(reading: Reading): unknown {
    const { file, index } = reading;
    if (file.games.length < 2) return nothing;
    const { hits } = this.#listing;
    const pick = (chosen: number) => this.#pick(chosen, hits?.get(chosen));
    const isShown = this.#screen === 'list';
    const heading = html`<div class="heading">
      ${this.#renderFileName(reading)}
      <button @click=${() => this.#go('board')}>Back to the board</button>
    </div>`;
    const narrowed = html`<p>
      Only games that reach the position on the board.
      <button class="link" @click=${() => this.#list({ query: '' })}>Show all</button>
    </p>`;
    return html`<section class="card game-list" ?hidden=${!isShown}>
      ${isShown ? heading : nothing} ${hits ? narrowed : nothing}
      <game-table
        .games=${file.games}
        .current=${index}
        .listing=${this.#listing}
        .onPick=${pick}
      ></game-table>
    </section>`;
  }

  #renderSetup(reading: Reading | undefined): TemplateResult {
    const [game, definition] = [reading?.game, reading?.file.definition];
    const rules = game?.study.rules.game;
    const from = rules &&
      definition && {
        definition,
        options: optionsAmong(definition, rules.settings ?? {}),
        scene: rules.scene(game.state),
        turn: rules.turn(game.state),
      };
    return html`<position-setup
      .from=${from}
      .onOpen=${(file: File) => this.openFiles([file])}
      .onCancel=${() => this.#go('board')}
    ></position-setup>`;
  }

  readonly #open = (files: readonly File[]): void => void this.attempt(() => this.openFiles(files));

  #pick(index: number, steps?: number): Promise<void> {
    return this.attempt(async () => {
      await this.#workspace.pick(index, steps);
      this.#go('board');
    });
  }

  #list(listing: Listing): void {
    this.#listing = listing;
    this.#go('list');
  }

  #go(screen: 'board' | 'list' | 'setup'): void {
    const hasChanged = screen !== this.#screen;
    this.#screen = screen;
    this.#link = undefined;
    this.requestUpdate();
    // What had the focus has gone with the screen before.
    if (hasChanged) void this.updateComplete.then(() => this.#focusScreen());
  }

  #focusScreen(): void {
    const first = {
      board: '.move-list [aria-current=true]',
      list: '.game-list .heading > button',
      setup: 'textarea',
    };
    scrollTo(0, 0);
    // A screen that is an element of its own has only now drawn the board that is to be fitted.
    this.requestUpdate();
    this.querySelector<HTMLElement>(first[this.#screen])?.focus({ preventScroll: true });
  }

  async #share(game: OpenGame): Promise<void> {
    const link = linkTo('review', ...(await packLink(game.linked)));
    try {
      await navigator.clipboard.writeText(link);
      this.notify({
        message: 'Copied a link to this position, with the game and your notes.',
        isCalm: true,
      });
    } catch {
      // Only a page on HTTPS or on this computer has a clipboard.
      this.#link = link;
    }
  }

  #takePaste({ target, clipboardData }: ClipboardEvent): void {
    const text = clipboardData?.getData('text/plain');
    if (this.hidden || !text || (target instanceof Element && target.matches('textarea, input')))
      return;
    void this.attempt(async () => this.openFiles([await fileFromText(text)]));
  }
}
