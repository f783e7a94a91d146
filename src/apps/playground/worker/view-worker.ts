import { wrap, type Remote } from 'comlink';
import { codeOf, LoadError } from '../shell/problem.js';
import { siteUrl } from '../site.js';
import './errors.js';
import type { Jobs } from './main.js';

interface Connection {
  readonly worker: Worker;
  readonly jobs: Remote<Jobs>;
  readonly failure: Promise<never>;
}

/** A view's own Web Worker, so that the page never freezes. It starts on first use. */
export class ViewWorker {
  readonly #part: string;
  #connection: Connection | undefined;

  /** `part` is what the person misses if it fails to load: "The bot". */
  constructor(part: string) {
    this.#part = part;
  }

  async run<Result>(job: (jobs: Remote<Jobs>) => Promise<Result>): Promise<Result> {
    const connection = (this.#connection ??= this.#connect());
    try {
      return await Promise.race([job(connection.jobs), connection.failure]);
    } catch (error) {
      if (codeOf(error) !== 'module-not-loaded') throw error;
      // A worker remembers that a module failed, but a new one asks for it again.
      connection.worker.terminate();
      if (this.#connection === connection) this.#connection = undefined;
      throw new LoadError(this.#part, 'the server did not send it');
    }
  }

  #connect(): Connection {
    const worker = new Worker(siteUrl('worker.js'), { type: 'module' });
    // A worker that fails to load answers no call, so its callers would wait for ever.
    const failure = new Promise<never>((_resolve, reject) => {
      worker.addEventListener('error', () =>
        reject(new LoadError(this.#part, 'its worker stopped', { isModule: true })),
      );
    });
    return { worker, jobs: wrap<Jobs>(worker), failure };
  }
}
