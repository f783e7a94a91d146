/**
 * Lets work run one piece at a time. Between two pieces the event loop goes round, so the reply to
 * one is sent before the next can send an update that would overtake it.
 */
export class Turns {
  isBusy = false;
  readonly #waiting: (() => void)[] = [];
  readonly #next = () => {
    const start = this.#waiting.shift();
    this.isBusy = start !== undefined;
    start?.();
  };
  readonly #finish = () => void setImmediate(this.#next);

  take<Result>(work: () => Promise<Result>): Promise<Result> {
    const wasBusy = this.isBusy;
    this.isBusy = true;
    const result = wasBusy
      ? new Promise<void>((start) => this.#waiting.push(start)).then(work)
      : work();
    result.then(this.#finish, this.#finish);
    return result;
  }
}
