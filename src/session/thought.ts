/** A bot's turn under way, which can be dropped at any moment. */
export class Thought {
  /** Settles when the work does, or as soon as it is dropped. */
  readonly done: Promise<unknown>;
  readonly #controller = new AbortController();

  constructor(work: (signal: AbortSignal) => Promise<void>) {
    const { signal } = this.#controller;
    const dropped = new Promise((resolve) => signal.addEventListener('abort', resolve));
    // Not at once, so that listeners hear of the last change before the bot holds the thread.
    const finished = Promise.resolve().then(() => (signal.aborted ? undefined : work(signal)));
    this.done = Promise.race([finished, dropped]);
  }

  drop(): void {
    this.#controller.abort();
  }
}
