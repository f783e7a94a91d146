/** A bot that thinks in a Web Worker: `serveBot` there, and `workerBot` on the page. */
import { badArgument } from '../core/arguments.js';
import { GridwrightError, messageOf } from '../core/error.js';
import { requireMethods } from '../core/game/contract.js';
import type { Game } from '../core/game/rules.js';
import { viewToMove, type Bot, type Budget, type Choice } from './bot.js';
import { Packer } from './portable.js';

/** How long an aborted bot has to answer before its worker is ended. */
const GRACE_MS = 1000;
const EXAMPLE = "workerBot(game, () => new Worker(url, { type: 'module' }))";

type Question<State> =
  | { readonly id: number; readonly view: State; readonly budget: Budget }
  | { readonly id: number; readonly abort: true };

type Answer<Move> =
  | 'ready'
  | { readonly id: number; readonly choice: Choice<Move> }
  | { readonly id: number; readonly code: string; readonly message: string };

/** What `workerBot` uses of a `Worker`. */
export interface BotWorker {
  postMessage(message: unknown): void;
  addEventListener(type: 'message' | 'error', listener: (event: object) => void): void;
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
  // oxlint-disable-next-line require-post-message-target-origin -- a worker takes no origin
  const send = (answer: Answer<Move>) => postMessage(answer);

  const answer = async (question: Question<State>) => {
    const { id } = question;
    if ('abort' in question) return searches.get(id)?.abort();
    const search = new AbortController();
    searches.set(id, search);
    try {
      const budget = { ...question.budget, signal: search.signal };
      send({ id, choice: packer.pack(await bot.choose(packer.unpack(question.view), budget)) });
    } catch (error) {
      const code = error instanceof GridwrightError ? String(error.code) : 'bot-error';
      send({ id, code, message: messageOf(error) });
    }
    return void searches.delete(id);
  };
  addEventListener('message', ({ data }: MessageEvent<Question<State>>) => void answer(data));
  send('ready');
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
  const link = new WorkerLink<State, Move>(start);
  const packer = new Packer(game);
  return {
    name: 'worker',
    async choose(state, { signal, ...budget } = {}) {
      return packer.unpack(await link.ask(packer.pack(viewToMove(game, state)), budget, signal));
    },
    close: () => link.failAll('The bot was closed.'),
  };
}

interface Waiting<State, Move> {
  readonly question: Question<State>;
  readonly signal: AbortSignal | undefined;
  readonly settle: (result: Choice<Move> | Error) => void;
}

class WorkerLink<State, Move> {
  readonly #start: () => BotWorker;
  readonly #waiting = new Map<number, Waiting<State, Move>>();
  #worker: BotWorker | undefined;
  /** A module that awaits something before it listens would lose what was sent to it earlier. */
  #isReady = false;
  #lastId = 0;

  constructor(start: () => BotWorker) {
    this.#start = start;
  }

  ask(view: State, budget: Budget, signal: AbortSignal | undefined): Promise<Choice<Move>> {
    const id = ++this.#lastId;
    return new Promise((resolve, reject) => {
      let grace: ReturnType<typeof setTimeout> | undefined;
      const abort = () => {
        this.#send({ id, abort: true });
        grace = setTimeout(() => this.#giveUp(id), GRACE_MS);
      };
      const settle = (result: Choice<Move> | Error) => {
        this.#waiting.delete(id);
        clearTimeout(grace);
        signal?.removeEventListener('abort', abort);
        if (result instanceof Error) reject(result);
        else resolve(result);
      };
      const question = { id, view, budget };
      this.#worker ??= this.#connect();
      this.#send(question);
      this.#waiting.set(id, { question, signal, settle });
      if (signal?.aborted) abort();
      else signal?.addEventListener('abort', abort);
    });
  }

  failAll(message: string): void {
    this.#disconnect();
    for (const { settle } of this.#waiting.values())
      settle(new GridwrightError('bot-error', message));
  }

  /** Ends a worker that does not heed an abort, and gives its other questions to a new one. */
  #giveUp(id: number): void {
    this.#waiting
      .get(id)
      ?.settle(new GridwrightError('bot-error', 'The bot did not stop when asked.'));
    if (!this.#isReady) return;
    this.#disconnect();
    if (this.#waiting.size > 0) this.#worker = this.#connect();
  }

  #connect(): BotWorker {
    const worker = this.#start();
    worker.addEventListener('message', (event) => {
      // oxlint-disable-next-line no-unsafe-type-assertion -- it comes from serveBot
      if (worker === this.#worker) this.#receive((event as MessageEvent<Answer<Move>>).data);
    });
    worker.addEventListener('error', (event) => {
      const cause = 'message' in event ? String(event.message) : 'its module could not be loaded';
      if (worker === this.#worker) this.failAll(`The bot's worker failed: ${cause}`);
    });
    return worker;
  }

  #disconnect(): void {
    this.#worker?.terminate();
    this.#worker = undefined;
    this.#isReady = false;
  }

  #receive(answer: Answer<Move>): void {
    if (answer === 'ready') {
      this.#isReady = true;
      for (const { question, signal } of this.#waiting.values()) {
        this.#send(question);
        if (signal?.aborted) this.#send({ id: question.id, abort: true });
      }
      return;
    }
    const waiting = this.#waiting.get(answer.id);
    waiting?.settle(
      'choice' in answer ? answer.choice : new GridwrightError(answer.code, answer.message),
    );
  }

  #send(question: Question<State>): void {
    // oxlint-disable-next-line require-post-message-target-origin -- a worker takes no origin
    if (this.#isReady) this.#worker?.postMessage(question);
  }
}
