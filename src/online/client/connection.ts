import { io, type Socket } from 'socket.io-client';
import { GridwrightError } from '../../core/error.js';
import { isRefusal, refuse, type Refusal } from '../../core/game/refusal.js';
import {
  PROTOCOL_VERSION,
  refuseIfLong,
  SOCKET_PATH,
  type Replies,
  type Reply,
  type Requests,
  type UpdateText,
} from './protocol.js';

const DEFAULT_PATIENCE_MS = 30_000;
const RETRY_MS = 1000;
const NO_ANSWER = refuse(
  'no-answer',
  'The host did not answer in time. It may have heard all the same.',
);

/** Whoever keeps a place at a table over this connection. */
export interface Listener {
  /** Takes the place again on a new socket, and says whether that worked. */
  rejoin(): Promise<boolean>;
  hear(update: UpdateText): void;
  linkChanged(): void;
}

/** A request that waits for its reply. */
interface Question {
  send(): void;
  giveUp(reason: Refusal): void;
}

/** A socket to a host that mends itself, and asks again whatever a break left unanswered. */
export class Connection {
  listener: Listener | undefined;
  readonly #url: string;
  readonly #patienceMs: number;
  readonly #socket: Socket;
  readonly #questions = new Set<Question>();
  #isReady = false;
  #wasEverReady = false;
  #ending: Refusal | undefined;
  #retry: ReturnType<typeof setTimeout> | undefined;

  constructor(url: string, patienceMs = DEFAULT_PATIENCE_MS) {
    const { origin, pathname } = new URL(SOCKET_PATH, url);
    [this.#url, this.#patienceMs] = [url, patienceMs];
    this.#socket = io(origin, {
      path: pathname,
      // Polling would need a load balancer to send each client back to the same process.
      transports: ['websocket'],
      auth: { protocol: PROTOCOL_VERSION },
      forceNew: true,
      reconnectionDelay: 100,
      reconnectionDelayMax: 2000,
    })
      .on('connect', () => void this.#resume())
      .on('connect_error', (error) => this.#failToConnect(error))
      .on('disconnect', () => this.#drop())
      .on('update', (update: UpdateText) => this.listener?.hear(update));
  }

  get isReady(): boolean {
    return this.#isReady;
  }

  /** Why it is closed for good, if it is. */
  get ending(): Refusal | undefined {
    return this.#ending;
  }

  /** Sends a request until it is answered, or until patience runs out. `take` hears the reply in its turn among the updates. */
  ask<Type extends keyof Requests>(
    type: Type,
    request: Requests[Type],
    take?: (reply: Replies[Type]) => void,
  ): Promise<Reply<Type>> {
    return new Promise((resolve) => {
      const refusal = refuseIfLong(request) ?? this.#ending;
      if (refusal) {
        resolve(refusal);
        return;
      }
      const settle = (reply: Reply<Type>) => {
        clearTimeout(timer);
        this.#questions.delete(question);
        resolve(reply);
        if (!isRefusal(reply)) take?.(reply);
      };
      const timer = setTimeout(settle, this.#patienceMs, NO_ANSWER);
      const question = { send: () => this.askOnce(type, request, settle), giveUp: settle };
      this.#questions.add(question);
      if (this.#isReady) question.send();
    });
  }

  /** If the socket breaks first, `hear` is never called. */
  askOnce<Type extends keyof Requests>(
    type: Type,
    request: Requests[Type],
    hear: (reply: Reply<Type>) => void,
  ): void {
    this.#socket.emit('request', type, request, hear);
  }

  close(reason: Refusal = refuse('closed', 'This connection has been closed.')): void {
    this.#ending ??= reason;
    clearTimeout(this.#retry);
    this.#socket.disconnect();
    for (const question of this.#questions) question.giveUp(this.#ending);
    this.listener?.linkChanged();
  }

  async #resume(): Promise<void> {
    const { id } = this.#socket;
    const isBack = (await this.listener?.rejoin()) ?? true;
    if (!this.#socket.connected || this.#socket.id !== id) return;
    if (isBack) {
      this.#isReady = this.#wasEverReady = true;
      for (const question of this.#questions) question.send();
      this.listener?.linkChanged();
    } else this.#retry = setTimeout(() => void this.#resume(), RETRY_MS);
  }

  #drop(): void {
    // Socket.IO would send these on the next socket, before it has a seat.
    this.#socket.sendBuffer = [];
    clearTimeout(this.#retry);
    this.#isReady = false;
    this.listener?.linkChanged();
  }

  #failToConnect({ data }: Error & { readonly data?: unknown }): void {
    const refusal = isRefusal(data) ? data : undefined;
    if (!this.#wasEverReady || refusal?.code === 'wrong-protocol') {
      this.close(refusal ?? refuse('unreachable', `No host answers at ${this.#url}`));
    } else if (refusal) this.#retry = setTimeout(() => this.#socket.connect(), RETRY_MS);
  }
}

/** The reply, unless it is a refusal, which is thrown as an error with the same code. */
export function granted<Granted extends { readonly ok: true }>(reply: Granted | Refusal): Granted {
  if (reply.ok) return reply;
  throw new GridwrightError(reply.code, reply.message);
}
