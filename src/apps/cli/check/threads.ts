/** Checks a long file on several threads, and gives the verdicts in the file's order. */
import { Worker } from 'node:worker_threads';
import { wrap } from 'comlink';
import nodeEndpoint from 'comlink/dist/esm/node-adapter.mjs';
import { GridwrightError } from '../../../core/error.js';
import type { Line } from '../../../core/text/lines.js';
import type { RecordFormat } from '../../../records/format.js';
import type { RecordVerdict } from '../../../records/recorded-game.js';
import { nodeHost } from '../open-game.js';
import { piecesOf, verdictsIn } from './pieces.js';
import type { CheckPiece } from './worker.js';

/** Nearly all that a check allocates dies young, so a large nursery saves most collections. */
const RESOURCE_LIMITS = { maxYoungGenerationSizeMb: 48, maxOldGenerationSizeMb: 208 };
const PIECES_PER_THREAD = 3;

export interface ThreadPlan {
  /** A built-in game, and its format. */
  readonly name: string;
  readonly format: RecordFormat;
  readonly firstTag: RegExp;
  readonly jobs: number;
  readonly withDetails: boolean;
}

/** Gives the verdicts a piece at a time. */
export async function* checkOnThreads(
  lines: Generator<Line>,
  { name, format, firstTag, jobs, withDetails }: ThreadPlan,
): AsyncGenerator<Iterable<RecordVerdict>> {
  const threads = Array.from({ length: jobs }, () => new Thread(name));
  const pending: ReturnType<Thread['check']>[] = [];
  async function* finish(leaving: number) {
    for (const result of pending.splice(0, Math.max(0, pending.length - leaving))) {
      const { verdicts, failure } = await result;
      yield verdicts;
      if (failure) throw new GridwrightError(failure.code, failure.message, failure);
    }
  }
  try {
    const pieces = piecesOf(lines, firstTag);
    let next = pieces.next();
    for (; !next.done; next = pieces.next()) {
      const idlest = threads.reduce((one, other) => (other.waiting < one.waiting ? other : one));
      pending.push(idlest.check(next.value, withDetails));
      yield* finish(jobs * PIECES_PER_THREAD - 1);
    }
    yield* finish(0);
    yield verdictsIn(await format.open({}, nodeHost), next.value);
  } finally {
    lines.return(undefined);
    await Promise.all(threads.map((thread) => thread.stop()));
  }
}

class Thread {
  waiting = 0;
  readonly #worker: Worker;
  readonly #crash: Promise<never>;
  readonly #checkPiece;

  constructor(game: string) {
    const url = new URL('worker.js', import.meta.url);
    this.#worker = new Worker(url, { workerData: game, resourceLimits: RESOURCE_LIMITS });
    this.#crash = new Promise((_resolve, reject) => this.#worker.once('error', reject));
    this.#checkPiece = wrap<CheckPiece>(nodeEndpoint(this.#worker));
  }

  check(...piece: Parameters<CheckPiece>): Promise<ReturnType<CheckPiece>> {
    this.waiting++;
    const result = Promise.race([this.#checkPiece(...piece), this.#crash]);
    // A failure is met when its piece's turn comes.
    result.then(() => this.waiting--).catch(() => undefined);
    return result;
  }

  stop(): Promise<number> {
    return this.#worker.terminate();
  }
}
