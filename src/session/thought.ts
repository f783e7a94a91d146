/** A bot's turn under way, which can be dropped at any moment. */
export class Thought {
  /** Settles when the work does, or as soon as it is dropped. */
  readonly done: Promise<unknown>;
  readonly #controller = new AbortController();
  #settle = () => {};

  constructor(work: (signal: AbortSignal) => Promise<void>) {
    const { signal } = this.#controller;
    // Not at once, so that listeners hear of the last change before the bot holds the thread.
    const finished = Promise.resolve().then(() => (signal.aborted ? undefined : work(signal)));
    this.done = new Promise<void>((resolve, reject) => {
      this.#settle = resolve;
      finished.then(resolve, reject);
    });
  }

  drop(): void {
    this.#settle();
    this.#controller.abort();
  }
}
