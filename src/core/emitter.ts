/** Tells listeners of events, in the order that they subscribed. */
export class Emitter<Event> {
  readonly #listeners = new Set<{ readonly hear: (event: Event) => void }>();

  /** Returns the function that unsubscribes. */
  subscribe(hear: (event: Event) => void): () => void {
    const listener = { hear };
    this.#listeners.add(listener);
    return () => void this.#listeners.delete(listener);
  }

  emit(event: Event): void {
    for (const { hear } of this.#listeners) {
      try {
        hear(event);
      } catch (error) {
        // Reported apart, as the DOM does, so that it cannot leave a change half made.
        queueMicrotask(() => {
          throw error;
        });
      }
    }
  }
}
