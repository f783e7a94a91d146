const SLICE_MS = 12;

/** Lets long work on the page's thread give way to drawing and to input. */
export class Slices {
  #end = performance.now() + SLICE_MS;

  get isSpent(): boolean {
    return performance.now() >= this.#end;
  }

  /** By a message, since a timer is slowed to a crawl in a tab that is out of sight. */
  async rest(): Promise<void> {
    const { port1, port2 } = new MessageChannel();
    await new Promise((resolve) => {
      port1.addEventListener('message', resolve);
      port1.start();
      port2.postMessage(null);
    });
    port1.close();
    this.#end = performance.now() + SLICE_MS;
  }
}
