import { html, LitElement, nothing, type TemplateResult } from 'lit';
import { live } from 'lit/directives/live.js';
import { at, samePosition, type Position } from '../../../core/board/position.js';
import type { Scene } from '../../../core/board/scene.js';
import { pieceName } from '../../../core/board/scene-words.js';
import type { AnyGame, GameDefinition } from '../../../core/game/definition.js';
import type { Player, PositionEditor } from '../../../core/game/rules.js';
import { capitalise } from '../../../core/text/wording.js';
import { Latest } from '../shell/latest.js';
import { describeError } from '../shell/problem.js';
import { renderOptions } from '../table/options-form.js';
import { selectField } from '../widgets/fields.js';
import { allDefinitions } from './game-text.js';
import { fileFromText, gameAt, type ChosenGame } from './pasted.js';

/** Where to begin: a game with its options, and what stands on its board. */
export interface SetupStart extends ChosenGame {
  readonly scene?: Scene;
  readonly turn?: Player;
}

interface Draft extends ChosenGame {
  readonly game: AnyGame;
  readonly scene: Scene;
  readonly turn: Player;
}

/** Takes a pasted position or record, or lets a position be built on the board. */
export class PositionSetup extends LitElement {
  declare from: SetupStart | undefined;
  declare onOpen: (file: File) => Promise<void>;
  declare onCancel: () => void;

  readonly #latest = new Latest();
  #definitions: readonly GameDefinition[] = [];
  #draft: Draft | undefined;
  #text = '';
  /** Whether the text is the person's own, which neither a touch nor a change of game may wipe. */
  #isTyped = false;
  #problem = '';
  /** An index into the editor's pieces. */
  #brush = 0;

  protected override createRenderRoot(): HTMLElement {
    return this;
  }

  protected override firstUpdated(): void {
    void this.#attempt(async () => {
      this.#definitions = (await allDefinitions()).filter(({ options }) => options?.position);
      const [definition] = this.#definitions;
      const isKnown = this.from && this.#definitions.includes(this.from.definition);
      const start = isKnown ? this.from : definition && { definition, options: {} };
      if (start) await this.#lay(start);
    });
  }

  protected override render(): unknown {
    const draft = this.#draft;
    const type = ({ target }: Event) => {
      if (!(target instanceof HTMLTextAreaElement)) return;
      this.#text = target.value;
      this.#isTyped = target.value.trim() !== '';
      this.requestUpdate();
      if (draft && this.#isTyped) void this.#layTyped(draft, target.value);
    };
    // What is pasted should replace the position that is there.
    const selectAll = ({ target }: Event) =>
      target instanceof HTMLTextAreaElement && target.select();
    const open = () =>
      this.#attempt(async () => this.onOpen(await fileFromText(this.#text, draft)));
    return html`<div class="columns">
      <section class="stage" aria-label="Board">${draft && this.#renderBoard(draft)}</section>
      <section class="card details">
        <h2>Paste or set up a position</h2>
        ${draft?.game.editor && !this.#isTyped ? this.#renderPalette(draft, draft.game.editor) : nothing}
        <label class="field">
          <span>A position, moves, or a whole record</span>
          <textarea
            rows="3"
            spellcheck="false"
            placeholder=${capitalise(draft?.definition.options?.position?.help ?? '')}
            .value=${live(this.#text)}
            @input=${type}
            @focus=${selectAll}
          ></textarea>
        </label>
        <p class="fault" role="alert">${this.#problem}</p>
        <div class="row">
          <button class="primary" @click=${open}>Study it</button>
          <button @click=${this.onCancel}>Cancel</button>
        </div>
        ${draft && this.#renderChoices(draft)}
      </section>
    </div>`;
  }

  #renderBoard(draft: Draft): TemplateResult {
    const { game, scene } = draft;
    const squares = Array.from({ length: scene.rows * scene.cols }, (_, index) => [
      at(Math.floor(index / scene.cols), index % scene.cols),
    ]);
    const touch = ({ detail }: CustomEvent<{ path: readonly Position[] }>) =>
      this.#touch(draft, detail.path);
    const advice = this.#isTyped
      ? 'Empty the text to set up a position on the board.'
      : 'Touch a square to put the chosen piece there, and again to take it off.';
    return html`<grid-board
      hide-hints
      .readonly=${!game.editor || this.#isTyped}
      .scene=${{ ...scene, panels: undefined, caption: undefined, rack: undefined }}
      .paths=${squares}
      .message=${game.editor ? advice : ''}
      @grid-move=${touch}
    ></grid-board>`;
  }

  #renderChoices({ definition, options }: Draft): TemplateResult {
    const choose = (start: SetupStart) => void this.#attempt(() => this.#lay(start));
    const others = Object.entries(definition.options ?? {}).filter(([name]) => name !== 'position');
    const defaults = Object.fromEntries(others.map(([name, option]) => [name, option.default]));
    return html`${selectField({
      label: 'Game',
      options: this.#definitions.map((each) => ({ value: each, title: each.title })),
      value: definition,
      onChange: (chosen) => choose({ definition: chosen, options: {} }),
    })}
    ${renderOptions({ options: Object.fromEntries(others) }, { ...defaults, ...options }, (chosen) => choose({ definition, options: chosen }))}`;
  }

  #renderPalette(draft: Draft, { pieces }: PositionEditor): TemplateResult {
    const { game, scene, turn } = draft;
    return html`<div class="row">
      ${selectField({
        label: 'Piece',
        options: pieces.map((piece, value) => ({ value, title: capitalise(pieceName(piece)) })),
        value: this.#brush,
        onChange: (brush) => (this.#brush = brush),
      })}
      ${selectField({
        label: 'To move',
        options: game.players.map((title, value) => ({ value, title })),
        value: turn,
        onChange: (chosen) => this.#show({ ...draft, turn: chosen }),
      })}
      <button @click=${() => this.#show({ ...draft, scene: { ...scene, pieces: [] } })}>
        Clear
      </button>
    </div>`;
  }

  #touch(draft: Draft, [square]: readonly Position[]): void {
    const { game, scene } = draft;
    const brush = game.editor?.pieces[this.#brush];
    if (!square || !brush) return;
    // A chequered game that names only its dark squares uses no others.
    const { name, shade } = scene.squares?.find((each) => samePosition(each, square)) ?? {};
    if (shade === 'light' && name === undefined) return;
    const there = scene.pieces.find((piece) => samePosition(piece, square));
    const others = scene.pieces.filter((piece) => piece !== there);
    const isSame = there && pieceName(there) === pieceName(brush);
    const pieces = isSame ? others : [...others, { ...brush, row: square.row, col: square.col }];
    const inOrder = pieces.toSorted((one, other) => one.row - other.row || one.col - other.col);
    this.#show({ ...draft, scene: { ...scene, pieces: inOrder } });
  }

  async #lay({ definition, options, scene, turn }: SetupStart): Promise<void> {
    const game = await this.#latest.of(gameAt({ definition, options }));
    if (!game) return;
    const start = game.start();
    const [shown, mover] = game.editor ? [scene, turn] : [];
    this.#brush = 0;
    const laid = { scene: shown ?? game.scene(start), turn: mover ?? game.turn(start) };
    this.#show({ definition, options, game, ...laid }, this.#isTyped);
  }

  /** Shows the text on the board, if it is a position. */
  async #layTyped(draft: Draft, text: string): Promise<void> {
    const game = await gameAt(draft, text.trim()).catch(() => undefined);
    if (!game || text !== this.#text || draft !== this.#draft) return;
    const start = game.start();
    this.#draft = { ...draft, scene: game.scene(start), turn: game.turn(start) };
    this.requestUpdate();
  }

  #show(draft: Draft, keepsText = false): void {
    this.#draft = draft;
    this.#isTyped = keepsText;
    if (!keepsText) this.#text = draft.game.editor?.position(draft.scene.pieces, draft.turn) ?? '';
    this.#problem = '';
    this.requestUpdate();
  }

  async #attempt(action: () => Promise<void>): Promise<void> {
    this.#problem = await action().then(() => '', describeError);
    this.requestUpdate();
  }
}

customElements.define('position-setup', PositionSetup);
