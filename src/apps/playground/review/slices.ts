const SLICE_MS = 12;
const REPORT_MS = 300;

/** Lets long work on the page's thread give way to drawing and to input. */
export class Slices {
  #end = performance.now() + SLICE_MS;
  #nextReport = performance.now() + REPORT_MS;
  readonly #report: () => void;

  /** `report` is called now and then, since a redraw after every slice would slow the work. */
  constructor(report: () => void) {
    this.#report = report;
  }

  get isSpent(): boolean {
    return performance.now() >= this.#end;
  }

  /** By a message, since a timer is slowed to a crawl in a tab that is out of sight. */
  async rest(): Promise<void> {
    if (performance.now() >= this.#nextReport) {
      this.#report();
      this.#nextReport = performance.now() + REPORT_MS;
    }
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
