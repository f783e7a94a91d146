import { wrap, type Remote } from 'comlink';
import { UnreadableFileError } from '../../../base/error.js';
import type { Jobs } from './jobs.js';

/** A Web Worker that thinks, so that the page never freezes. It starts on first use. */
export class Engine {
  #connection: { readonly jobs: Remote<Jobs>; readonly failure: Promise<never> } | undefined;

  run<Result>(job: (jobs: Remote<Jobs>) => Promise<Result>): Promise<Result> {
    const { jobs, failure } = (this.#connection ??= this.#connect());
    return Promise.race([job(jobs), failure]);
  }

  #connect() {
    const worker = new Worker(new URL('./jobs.ts', import.meta.url), { type: 'module' });
    // A worker that fails to load answers no call, so its callers would wait for ever.
    const failure = new Promise<never>((_resolve, reject) => {
      worker.addEventListener('error', () => {
        worker.terminate();
        this.#connection = undefined;
        reject(new UnreadableFileError('worker', 'the server did not send it'));
      });
    });
    return { jobs: wrap<Jobs>(worker), failure };
  }
}
