import { html, nothing, type TemplateResult } from 'lit';
import { draftingHand } from '../../../core/board/scene-parts.js';
import { inFile, UnreadableFileError } from '../../../core/error.js';
import type { SeatAction, SeatView, SeenMove, SessionEvent } from '../../../session/types.js';
import { capitalise, count, listOf, withNames } from '../../../core/text/wording.js';
import { bindBoard } from '../../../view/element/bind-board.js';
import { GridBoard } from '../../../view/element/index.js';
import { localSeat, thrownByBot, type LocalSeat } from '../../../view/element/local-seat.js';
import { bytesOf, download } from '../shell/files.js';
import { describeError, isMissingPart } from '../shell/problem.js';
import { revealCurrent, View } from '../shell/view.js';
import { optionFiles } from '../storage/file-store.js';
import { named, namedView } from '../../../view/element/names.js';
import { SavedWork } from '../storage/saved-work.js';
import { preference, setPreference } from '../storage/stored-item.js';
import { facesAway, renderColumns, renderHowToPlay } from '../table/layout.js';
import { renderOffers, renderProposal } from '../table/offers.js';
import { wordsOf } from '../table/options-form.js';
import { renderResult } from '../table/result.js';
import { renderSheet } from '../table/sheet.js';
import { fileButton } from '../widgets/fields.js';
import { icon } from '../widgets/icons.js';
import { renderRecent } from '../widgets/recent.js';
import { ViewWorker } from '../worker/view-worker.js';
import { findHint, LocalGame } from './local-game.js';
import { SetupForm } from './setup-form.js';

/** The game on show, as the people at the screen may see it. */
interface Shown {
  readonly local: LocalGame;
  readonly view: SeatView;
  readonly moves: readonly SeenMove[];
}

/** Any game, among people and bots, kept in storage after every move. */
export class PlayView extends View {
  readonly #worker = new ViewWorker('The bot');
  readonly #board = new GridBoard();
  readonly #form = new SetupForm(this);
  readonly #work = new SavedWork<LocalGame>(this, 'play', {
    read: (data) => LocalGame.resume(this.#worker, data),
    show: (local) => this.#show(local),
  });
  #shown: Shown | undefined;
  #seat: LocalSeat | undefined;
  #leave: (() => void) | undefined;
  /** Why the stored game cannot be opened, where it needs a file that this browser lacks. */
  #missing: UnreadableFileError | undefined;
  #hint = '';
  /** Whether the screen is still with whoever moved last. */
  #isMoversScreen = false;
  #movesRevealed = 0;

  /** Carries on a saved match. Any other file is a record, which Review reads. */
  override async openFiles(files: readonly File[]): Promise<void> {
    const [file] = files;
    if (!file?.name.endsWith('.json')) return this.handTo('review', ...files);
    const opening = LocalGame.resume(this.#worker, await file.text());
    return this.#work.replace(opening.catch((error) => Promise.reject(inFile(file.name, error))));
  }

  protected override async start(): Promise<void> {
    this.#board.hideHints = preference('hideHints') === true;
    const listed = this.#form.listGames();
    const restore = async () => {
      try {
        await this.#work.restore(() => listed.then(() => this.#form.newGame(this.#worker)));
      } catch (error) {
        if (!(error instanceof UnreadableFileError)) throw error;
        this.#missing = error;
      }
    };
    optionFiles.addEventListener('write', () => this.#shown ?? this.attempt(restore));
    await restore();
  }

  /** A game that is out of sight waits: its clock does not run, and two tabs do not both move. */
  protected override sightChanged(): void {
    const local = this.#shown?.local;
    if (this.isInSight) local?.session.start();
    else local?.session.stop();
    if (!this.isInSight && local?.clock) this.#refresh(local);
  }

  protected override updated(): void {
    const moves = this.#shown?.moves.length ?? 0;
    if (moves !== this.#movesRevealed) revealCurrent(this.querySelector('.sheet'));
    this.#movesRevealed = moves;
  }

  protected renderView(): unknown {
    return renderColumns(
      'at-table',
      this.#shown?.view.scene,
      html`<section class="stage" aria-label="Board">${this.#board}</section>
        ${this.#shown ? this.#renderGame(this.#shown) : this.#renderMissing()}
        <section class="card source">
          ${this.#form.render(() => void this.attempt(() => this.#startNew()))}
          ${renderRecent(this, this.#work, 'Recent games')}
        </section>`,
    );
  }

  #renderMissing(): unknown {
    const name = this.#missing?.file;
    if (name === undefined) return nothing;
    const add = async ([file]: readonly File[]) =>
      file && optionFiles.write(name, await bytesOf(file));
    return html`<section class="card details">
      <h2>Your game needs ${name}</h2>
      <p role="alert">${describeError(this.#missing)}</p>
      ${fileButton(`Add ${name}`, (files) => void this.attempt(() => add(files)))}
    </section>`;
  }

  #renderGame(shown: Shown): TemplateResult {
    const { local, view, moves } = shown;
    const { session, opened, me, choices, people } = local;
    const { records } = opened.definition;
    const board = this.#board;
    const button = (label: unknown, action: () => unknown, isEnabled = true) =>
      html`<button ?disabled=${!isEnabled} @click=${() => this.attempt(action)}>${label}</button>`;
    const act = (action: SeatAction, player?: number) => {
      if (player !== undefined) session.act(player, action);
      this.#focusBoard();
    };
    const answerer = choices.findIndex((_, player) => !view.proposal?.agreed.includes(player));
    const canDraw = choices.length > 1 && choices.every((choice) => choice === undefined);
    const hasPlayed = moves.some(({ player }) => people.includes(player));
    const canHint = view.prompt !== undefined;
    // Going further back would put another player's rack on the screen.
    const canUndo =
      hasPlayed &&
      (local.sharesSecrets ? this.#isMoversScreen : !view.outcome || session.canUndo());
    const undo = () => {
      this.#board.refusal = session.refuseUndo();
      session.undo();
      this.#focusBoard();
    };
    const flip = () => {
      local.isTurned = !local.isTurned;
      this.#refresh(local);
    };
    const toggleHints = () => setPreference('hideHints', (board.hideHints = !board.hideHints));
    const review = () =>
      this.handTo('review', new File([local.save()], `${opened.game.name}.json`));
    // A record names every rack, so it would show the others' while they still matter.
    const canExport = moves.length > 0 && (!local.sharesSecrets || !!view.outcome);
    // Review shows each move as its player saw it, the bots' cards and ships included.
    const canReview = canExport && (!opened.game.view || people.length === 0 || !!view.outcome);

    return html`<section class="card details">
      ${renderResult(view, me)} ${renderProposal(view, answerer, (action) => act(action, answerer))}
      <div class="row tools">
        ${view.outcome ? button('Play again', () => this.#playAgain(local)) : button(html`${icon('hint')} Hint`, () => this.#showHint(shown), canHint)}
        ${button(html`${icon('undo')} Undo`, undo, canUndo)}
        ${view.scene.bottom === undefined ? nothing : button(html`${icon('flip')} Flip`, flip)}
      </div>
      <p class="hint" aria-live="polite">${this.#hint}</p>
      <div class="row heading">
        <h2>${titleOf(local)}</h2>
        <button class="to-form" @click=${() => this.#goToForm()}>New game…</button>
      </div>
      ${renderHowToPlay(opened.game.howToPlay ? opened.game : opened.definition, view.scene, choices.length === 1 || !hasPlayed)}
      ${renderSheet(moves, view, opened.game.players)}
      <div class="row tools">
        ${people.length > 0 ? renderOffers(view, canDraw ? ['draw'] : [], act, { people, onClose: () => this.#focusBoard() }) : nothing}
        ${button('Review', review, canReview)}
        ${button(html`${icon('download')} Download ${records?.extension.toUpperCase()}`, () => downloadGame(local), canExport)}
      </div>
      <label class="check">
        <input type="checkbox" .checked=${!board.hideHints} @change=${toggleHints} /> Show legal
        moves
      </label>
    </section>`;
  }

  async #startNew(next = this.#form.newGame(this.#worker)): Promise<void> {
    await this.#work.replace(next);
    window.scrollTo({ top: 0 });
    this.#focusBoard();
  }

  #playAgain({ opened, choices, clock, typed, engine }: LocalGame): Promise<void> {
    const next = new LocalGame(this.#worker, opened, { choices, clock, typed, engine });
    return this.#startNew(Promise.resolve(next));
  }

  #show(local: LocalGame): void {
    const { session, opened } = local;
    this.#leave?.();
    this.#form.suggest(local);
    local.onEngineFailed = (message) => this.notify({ message });
    this.#board.label = `${titleOf(local)} board`;
    if (this.isInSight) session.start();
    const seat = localSeat(session, () => {
      this.#isMoversScreen = false;
      this.#refresh(local);
    });
    this.#seat = seat;
    const view = () => withRecap(seat.view(), session.moves(local.me), !!opened.game.view);
    const unbind = bindBoard(this.#board, named({ ...seat, view }, opened.game.players));
    const unsubscribe = session.subscribe((event) => this.#follow(local, event));
    this.#leave = () => {
      unsubscribe();
      unbind();
      session.stop();
    };
    [this.#hint, this.#isMoversScreen] = ['', false];
    this.#refresh(local);
  }

  #follow(local: LocalGame, { type }: SessionEvent): void {
    const { session } = local;
    const thrown = thrownByBot(session);
    if (isMissingPart(thrown)) this.report(thrown, () => session.retry());
    if (type === 'move' || type === 'undo' || type === 'end') {
      [this.#hint, this.#isMoversScreen] = ['', type === 'move'];
    }
    if (type !== 'start') this.#refresh(local);
    else this.requestUpdate();
  }

  #refresh(local: LocalGame): void {
    const { session, me, isTurned } = local;
    const view = namedView(session.view(this.#seat?.viewer()), session.game.players);
    const moves = session.moves(me);
    this.#shown = { local, view, moves };
    this.#board.flipped = facesAway(view.scene, me ?? 0) !== isTurned;
    const names = listOf(view.seats.map(({ name }) => name));
    const title = `${titleOf(local)}: ${names}, ${count(moves.length, 'move')}`;
    this.#work.save(local.save(), moves.length > 0 ? title : undefined);
    this.requestUpdate();
  }

  async #showHint({ local, view, moves }: Shown): Promise<void> {
    const { state } = local.session.match;
    const isCurrent = () => this.#shown?.local === local && local.session.match.state === state;
    this.#hint = 'Looking for a good move…';
    this.requestUpdate();
    const { text, mark } = await findHint(local, view.viewer ?? 0).finally(
      () => isCurrent() && (this.#hint = ''),
    );
    if (!isCurrent()) {
      // Where players move at once, another may move while this one still waits for the hint.
      const now = this.#shown;
      const since = now?.local === local ? now.moves.slice(moves.length) : [];
      const isWaiting = since.length > 0 && since.every(({ player }) => player !== view.viewer);
      if (isWaiting && now?.view.prompt && now.view.viewer === view.viewer)
        await this.#showHint(now);
      return;
    }
    this.#hint = withNames(text, local.opened.game.players, view.seats);
    this.#board.refusal = undefined;
    this.#board.marks = [mark];
    this.#focusBoard();
    if (mark.squares.length > 0) return;
    // The board has nothing to show, and on a phone the words are below the screen.
    this.requestUpdate();
    await this.updateComplete;
    this.querySelector('.hint')?.scrollIntoView({ block: 'nearest' });
  }

  #goToForm(): void {
    this.querySelector('.source')?.scrollIntoView();
    this.querySelector<HTMLElement>('.games :checked')?.focus({ preventScroll: true });
  }

  #focusBoard(): void {
    this.#board.focus({ preventScroll: true });
  }
}

/**
 * A bot moves on before a sentence can be read. So what the board does not tell, such as a roll or
 * a challenge, is said along with the last move until a person moves again. In a game with secrets,
 * so is the person's own move: they did not know that their shot would sink a ship.
 */
function withRecap(view: SeatView, moves: readonly SeenMove[], hasSecrets: boolean): SeatView {
  const { lastMove, seats } = view;
  const since = moves.findLastIndex(({ player }) => seats[player]?.kind === 'person');
  if (!lastMove || since < 0) return view;
  // A word that is laid out has been scored before it is played.
  const isNews = hasSecrets && !draftingHand(view.scene);
  const earlier = moves
    .slice(since, -1)
    .filter(({ rolls, squares }, index) => rolls || !squares.length || (isNews && index === 0));
  const message = [...earlier, lastMove].map((move) => move.message).join(' ');
  return { ...view, lastMove: { ...lastMove, message } };
}

/** The game with what sets it apart, such as `Draughts, Russian` or `Go, Japanese rules`. */
function titleOf({ opened: { definition, game } }: LocalGame): string {
  const chosen = Object.entries(definition.options ?? {}).flatMap(([name, option]) => {
    const value = game.settings?.[name];
    const isUsual = value === option.default || value === option.preferred;
    const isOwn = option.type === 'choice' && typeof value === 'string' && !isUsual;
    if (!isOwn) return [];
    return capitalise(name === 'variant' ? value : `${value} ${wordsOf(name).toLowerCase()}`);
  });
  const namesTheGame = chosen[0]?.startsWith(definition.title);
  return (namesTheGame ? chosen : [definition.title, ...chosen]).join(', ');
}

/** As a record, or as a saved match if the game has no format of its own. */
function downloadGame(local: LocalGame): void {
  const { definition, game } = local.opened;
  const { match, status } = local.session;
  const facts = {
    players: status.seats.map(({ name }) => name),
    date: local.date,
    outcome: status.outcome,
    viewer: local.me,
  };
  const text = definition.records?.write(game, match, facts) ?? local.save();
  download(`${game.name}-${local.date}.${definition.records?.extension ?? 'json'}`, text);
}
