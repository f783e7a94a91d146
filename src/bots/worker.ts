/** A bot that thinks in a Web Worker: `serveBot` there, and `workerBot` on the page. */
import { expose, wrap, type Endpoint, type Remote } from 'comlink';
import { badArgument } from '../core/arguments.js';
import { GridwrightError } from '../core/error.js';
import { requireMethods } from '../core/game/contract.js';
import type { Game } from '../core/game/rules.js';
import { viewToMove, type Bot, type Budget, type Choice } from './bot.js';
import { Packer } from './portable.js';
import { replyWith, valueIn, type Reply } from './replies.js';

/** How long an aborted bot has to answer before its worker is ended. */
const GRACE_MS = 1000;
const EXAMPLE = "workerBot(game, () => new Worker(url, { type: 'module' }))";
/** A module that awaits something before it listens would lose what was sent to it earlier. */
const READY = 'ready';

/** What a worker exposes. States and moves are packed. */
interface Served {
  choose(id: number, view: unknown, budget: Budget): Promise<Reply<Choice<unknown>>>;
  abort(id: number): void;
}

/** What `workerBot` uses of a `Worker`. */
export interface BotWorker {
  postMessage(message: unknown): void;
  addEventListener(type: string, listener: EventListenerOrEventListenerObject): void;
  removeEventListener(type: string, listener: EventListenerOrEventListenerObject): void;
  terminate(): void;
}

/** Call it in a worker's module, to answer the `workerBot` of the same game on the page. */
export function serveBot<State, Move>(game: Game<State, Move>, bot: Bot<State, Move>): void {
  requireMethods(game, 'start', 'legalMoves');
  if (typeof bot?.choose !== 'function') {
    throw badArgument('A bot has choose()', bot, 'serveBot(game, mctsBot(game))');
  }
  const packer = new Packer(game);
  const searches = new Map<number, AbortController>();
  const served: Served = {
    async choose(id, view: State, budget) {
      const search = new AbortController();
      searches.set(id, search);
      const think = async () =>
        packer.pack(await bot.choose(packer.unpack(view), { ...budget, signal: search.signal }));
      return replyWith(think, 'bot-error').finally(() => searches.delete(id));
    },
    abort: (id) => searches.get(id)?.abort(),
  };
  expose(served);
  // oxlint-disable-next-line require-post-message-target-origin -- a worker takes no origin
  postMessage(READY);
}

/**
 * The bot that a worker serves. The worker is started by the first `choose`, and again after it
 * has failed or been closed. It is sent only the view of the player to move.
 */
export function workerBot<State, Move>(
  game: Game<State, Move>,
  start: () => BotWorker,
): Bot<State, Move> & { close(): void } {
  requireMethods(game, 'start', 'legalMoves');
  if (typeof start !== 'function') {
    throw badArgument('The worker is given as a function that starts it', start, EXAMPLE);
  }
  const packer = new Packer(game);
  let connection: Connection | undefined;
  return {
    name: 'worker',
    async choose(state, { signal, ...budget } = {}) {
      const view = packer.pack(viewToMove(game, state));
      for (;;) {
        if (!connection?.isOpen) connection = new Connection(start());
        const reply = await connection.ask(view, budget, signal);
        // oxlint-disable-next-line no-unsafe-type-assertion -- the worker serves the same game
        if (reply) return packer.unpack(valueIn(reply)) as Choice<Move>;
      }
    },
    close: () => connection?.end('The bot was closed.'),
  };
}

/** One worker, from its start until it fails or is ended. */
class Connection {
  isOpen = true;
  readonly #worker: BotWorker;
  readonly #served: Remote<Served>;
  readonly #ready: Promise<void>;
  /** For each question under way, what ends the wait for its answer. */
  readonly #waiting = new Map<number, (fault?: string) => void>();
  #isReady = false;
  #lastId = 0;

  constructor(worker: BotWorker & Endpoint) {
    this.#worker = worker;
    this.#served = wrap<Served>(worker);
    this.#ready = new Promise((resolve) => {
      worker.addEventListener('message', (event) => {
        this.#isReady ||= 'data' in event && event.data === READY;
        if (this.#isReady) resolve();
      });
    });
    worker.addEventListener('error', (event) => {
      const cause = 'message' in event ? String(event.message) : 'its module could not be loaded';
      this.end(`The bot's worker failed: ${cause}`);
    });
  }

  /** Gives `undefined` if the worker was ended for another question's sake, so a new one may answer. */
  async ask(view: unknown, budget: Budget, signal: AbortSignal | undefined) {
    const id = ++this.#lastId;
    let grace: ReturnType<typeof setTimeout> | undefined;
    const abort = () => {
      void this.#ready.then(() => this.#served.abort(id));
      grace = setTimeout(() => this.#giveUp(id), GRACE_MS);
    };
    try {
      return await new Promise<Reply<Choice<unknown>> | undefined>((resolve, reject) => {
        this.#waiting.set(id, (fault) =>
          fault === undefined
            ? resolve(undefined)
            : reject(new GridwrightError('bot-error', fault)),
        );
        this.#ready.then(async () => this.#served.choose(id, view, budget)).then(resolve, reject);
        if (signal?.aborted) abort();
        else signal?.addEventListener('abort', abort);
      });
    } finally {
      this.#waiting.delete(id);
      clearTimeout(grace);
      signal?.removeEventListener('abort', abort);
    }
  }

  end(fault?: string): void {
    this.isOpen = false;
    this.#worker.terminate();
    for (const stopWaiting of this.#waiting.values()) stopWaiting(fault);
  }

  /** A worker that is still loading has done nothing wrong, and is kept. */
  #giveUp(id: number): void {
    this.#waiting.get(id)?.('The bot did not stop when asked.');
    if (this.#isReady) this.end();
  }
}
