import { html, type LitElement, type ReactiveController, type TemplateResult } from 'lit';
import { live } from 'lit/directives/live.js';
import { icon, type IconName } from './icons.js';

const AUTO_PLAY_MS = 750;

/** A place in a sequence, from 0 (the start) to `length`, moved by buttons, keys or a timer. */
export class Stepper implements ReactiveController {
  readonly #host: LitElement;
  readonly #noun: string;
  #position = 0;
  #length = 0;
  #timer: ReturnType<typeof setInterval> | undefined;

  constructor(host: LitElement, noun: string) {
    this.#host = host;
    this.#noun = noun;
    host.addController(this);
  }

  get position(): number {
    return this.#position;
  }

  hostConnected(): void {
    window.addEventListener('keydown', this.#onKey);
  }

  hostDisconnected(): void {
    window.removeEventListener('keydown', this.#onKey);
    this.#pause();
  }

  /** Takes a new length, and keeps the place as far as it can. */
  resize(length: number): void {
    this.#length = length;
    this.#moveTo(this.#position);
  }

  goTo(position: number): void {
    this.#pause();
    this.#moveTo(position);
  }

  render(): TemplateResult {
    const [position, length, noun] = [this.#position, this.#length, this.#noun];
    // A disabled button would drop the focus of someone who has just stepped to the end.
    const button = (name: IconName, label: string, to: number, isIdle: boolean) =>
      html`<button aria-label=${label} aria-disabled=${isIdle} @click=${() => this.goTo(to)}>
        ${icon(name)}
      </button>`;
    const slide = ({ target }: Event) => {
      if (target instanceof HTMLInputElement) this.goTo(target.valueAsNumber);
    };
    const isPlaying = this.#timer !== undefined;
    return html`<div class="stepper">
      ${button('first', 'Go to the start', 0, position === 0)}
      ${button('previous', `Previous ${noun}`, position - 1, position === 0)}
      <button
        class="primary"
        aria-label=${isPlaying ? 'Pause' : 'Auto-play'}
        @click=${() => (isPlaying ? this.#pause() : this.#play())}
      >
        ${icon(isPlaying ? 'pause' : 'play')}
      </button>
      ${button('next', `Next ${noun}`, position + 1, position === length)}
      ${button('last', 'Go to the end', length, position === length)}
      <input
        type="range"
        aria-label="Go to a ${noun}"
        max=${length}
        .value=${live(String(position))}
        @input=${slide}
      />
      <span class="place">${position} / ${length}</span>
    </div>`;
  }

  #moveTo(position: number): void {
    this.#position = Math.min(Math.max(position, 0), this.#length);
    this.#host.requestUpdate();
  }

  #play(): void {
    const advance = () => {
      this.#moveTo(this.#position + 1);
      if (this.#position === this.#length || this.#host.hidden) this.#pause();
    };
    this.#timer = setInterval(advance, AUTO_PLAY_MS);
    if (this.#position === this.#length) this.#moveTo(0);
    else advance();
  }

  #pause(): void {
    clearInterval(this.#timer);
    this.#timer = undefined;
    this.#host.requestUpdate();
  }

  readonly #onKey = (event: KeyboardEvent): void => {
    const { key, target, altKey, metaKey, defaultPrevented } = event;
    // A list is left out: up and down still move through it, and it keeps the focus after a pick.
    const ownsArrows =
      target instanceof Element && target.matches('textarea, input:not([type=file])');
    if (this.#host.hidden || ownsArrows || defaultPrevented || altKey || metaKey) return;
    if (key !== 'ArrowLeft' && key !== 'ArrowRight') return;
    event.preventDefault();
    this.goTo(this.#position + (key === 'ArrowLeft' ? -1 : 1));
  };
}
