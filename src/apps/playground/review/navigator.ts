import { html, nothing, type LitElement, type ReactiveController, type TemplateResult } from 'lit';
import { revealCurrent } from '../shell/view.js';
import { preference, setPreference } from '../storage/stored-item.js';
import { Stepper } from '../widgets/stepper.js';
import { renderBoard } from './board.js';
import type { OpenGame } from './open-game.js';

/** How much of the list to keep in sight on each side of the current move. */
const CONTEXT_PX = 56;

/** The board with its controls. It keeps a stepper and the open game at one place. */
export class Navigator implements ReactiveController {
  readonly #host: LitElement;
  readonly #gameOnShow: () => OpenGame | undefined;
  readonly #stepper: Stepper;
  /** Where the stepper was left, which tells a step of its own from a move of the game. */
  #position = 0;
  #revealed: unknown;
  #isDrawing = false;

  constructor(host: LitElement, gameOnShow: () => OpenGame | undefined) {
    this.#host = host;
    this.#gameOnShow = gameOnShow;
    this.#stepper = new Stepper(host, 'move');
    host.addController(this);
  }

  hostConnected(): void {
    window.addEventListener('keydown', this.#onKey);
  }

  hostDisconnected(): void {
    window.removeEventListener('keydown', this.#onKey);
  }

  hostUpdate(): void {
    const [game, stepper] = [this.#gameOnShow(), this.#stepper];
    const stepped = stepper.position !== this.#position && game?.line[stepper.position];
    if (stepped) game?.goTo(stepped);
    const line = game?.line ?? [];
    this.#position = game ? line.indexOf(game.node) : 0;
    stepper.resize(Math.max(line.length - 1, 0));
    if (stepper.position !== this.#position) stepper.goTo(this.#position);
    this.#position = stepper.position;
  }

  hostUpdated(): void {
    const list = this.#host.querySelector('.move-list');
    const node = list && this.#gameOnShow()?.node;
    // The judge redraws the list often, and must not pull it away from someone who is scrolling.
    if (node === this.#revealed) return;
    this.#revealed = node;
    revealCurrent(list, CONTEXT_PX);
    if (list?.contains(document.activeElement)) {
      list.querySelector<HTMLElement>('[aria-current=true]')?.focus({ preventScroll: true });
    }
  }

  renderStage(game: OpenGame): TemplateResult {
    const choices = {
      flipped: preference('review-flipped') === true,
      drawing: this.#isDrawing,
    };
    return html`<section class="stage" aria-label="Board">
      ${renderBoard(game, choices)} ${this.#stepper.render()}
    </section>`;
  }

  renderSwitches({ study, state, judging, sparring }: OpenGame): TemplateResult {
    const toggle = (label: string, isOn: boolean, set: (isOn: boolean) => void) => {
      const press = () => {
        set(!isOn);
        this.#host.requestUpdate();
      };
      return html`<button aria-pressed=${isOn} @click=${press}>${label}</button>`;
    };
    const canFlip = study.rules.game.scene(state).bottom !== undefined;
    const isFlipped = preference('review-flipped') === true;
    return html`<div class="row switches">
      ${sparring ? nothing : toggle('Judge', judging.isOn, (isOn) => judging.switchOn(isOn))}
      ${toggle('Draw arrows', this.#isDrawing, (isOn) => (this.#isDrawing = isOn))}
      ${canFlip ? toggle('Flip', isFlipped, (isOn) => setPreference('review-flipped', isOn)) : nothing}
    </div>`;
  }

  /** Ctrl-Z undoes. Up and down go to the other moves that the tree has in place of the one in hand. */
  readonly #onKey = (event: KeyboardEvent): void => {
    const { key, target, defaultPrevented } = event;
    const game = this.#gameOnShow();
    const ownsArrows = target instanceof Element && target.matches('textarea, input, select');
    if (!game || this.#host.hidden || ownsArrows || defaultPrevented) return;
    const letter = (event.ctrlKey || event.metaKey) && key.toLowerCase();
    if (letter === 'z' || letter === 'y') {
      event.preventDefault();
      game.step(letter === 'y' || event.shiftKey ? 'redo' : 'undo');
      return;
    }
    const rivals = game.node.parent?.children ?? [];
    if (rivals.length < 2 || (key !== 'ArrowUp' && key !== 'ArrowDown')) return;
    event.preventDefault();
    const next = rivals.indexOf(game.node) + (key === 'ArrowUp' ? -1 : 1);
    game.goTo(rivals.at(next % rivals.length) ?? game.node);
  };
}
