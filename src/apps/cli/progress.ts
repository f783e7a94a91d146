import cliProgress from 'cli-progress';
import { setBeforeTerminalWrite, stderr } from './terminal.js';

const QUIET_MS = 400;

/** A bar on standard error that shows only in a terminal, and only once the work proves long. */
export class Progress {
  readonly #total: number;
  readonly #showFrom = performance.now() + QUIET_MS;
  readonly #bar = new cliProgress.SingleBar(
    { format: '{bar} {percentage}% {note}', barsize: 30, clearOnComplete: true, linewrap: true },
    cliProgress.Presets.shades_classic,
  );

  constructor(total: number) {
    this.#total = total;
  }

  update(done: number, note: string): void {
    if (!stderr.isFancy || this.#total === 0 || performance.now() < this.#showFrom) return;
    if (this.#bar.isActive) {
      this.#bar.update(done, { note });
      return;
    }
    this.#bar.start(this.#total, done, { note });
    setBeforeTerminalWrite(() => this.hide());
  }

  /** Clears the bar. The next update brings it back. */
  hide(): void {
    setBeforeTerminalWrite(undefined);
    this.#bar.stop();
  }
}
