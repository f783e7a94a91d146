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
  type Update,
} from './protocol.js';

const DEFAULT_PATIENCE_MS = 30_000;
const RETRY_MS = 1000;

/** Whoever keeps a place at a table over this connection. */
export interface Listener {
  /** Takes the place again on a new socket, and says whether that worked. */
  rejoin(): Promise<boolean>;
  hear(update: Update): void;
  linkChanged(): void;
}

/** A socket to a host that mends itself, and asks again whatever a break left unanswered. */
export class Connection {
  listener: Listener | undefined;
  readonly #url: string;
  readonly #patienceMs: number;
  readonly #socket: Socket;
  /** Called whenever the connection is made, lost or closed. */
  readonly #waiters = new Set<() => void>();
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
      .on('update', (update: Update) => this.listener?.hear(update));
  }

  get isReady(): boolean {
    return this.#isReady;
  }

  /** Why it is closed for good, if it is. */
  get ending(): Refusal | undefined {
    return this.#ending;
  }

  /** Sends a request until it is answered, or until patience runs out. `take` hears the reply in its turn among the updates. */
  async ask<Type extends keyof Requests>(
    type: Type,
    request: Requests[Type],
    take?: (reply: Replies[Type]) => void,
  ): Promise<Reply<Type>> {
    const tooLong = refuseIfLong(request);
    if (tooLong) return tooLong;
    let isLate = false;
    const timer = setTimeout(() => {
      isLate = true;
      this.#wake(false);
    }, this.#patienceMs);
    try {
      for (;;) {
        if (this.#ending) return this.#ending;
        if (isLate)
          return refuse(
            'no-answer',
            'The host did not answer in time. It may have heard all the same.',
          );
        const reply = await (this.#isReady
          ? this.askOnce(type, request, take, () => isLate)
          : this.#nextChange());
        if (reply) return reply;
      }
    } finally {
      clearTimeout(timer);
    }
  }

  /** The reply, or `undefined` if the socket breaks first. */
  askOnce<Type extends keyof Requests>(
    type: Type,
    request: Requests[Type],
    take?: (reply: Replies[Type]) => void,
    givesUp = () => false,
  ): Promise<Reply<Type> | undefined> {
    return new Promise((resolve) => {
      const settle = (reply?: Reply<Type>) => {
        this.#waiters.delete(check);
        resolve(reply);
      };
      const check = () => (!this.#socket.connected || givesUp()) && settle();
      this.#waiters.add(check);
      this.#socket.emit('request', type, request, (reply: Reply<Type>) => {
        settle(reply);
        if (!isRefusal(reply)) take?.(reply);
      });
    });
  }

  close(reason: Refusal = refuse('closed', 'This connection has been closed.')): void {
    this.#ending ??= reason;
    clearTimeout(this.#retry);
    this.#socket.disconnect();
    this.#wake(true);
  }

  async #resume(): Promise<void> {
    const { id } = this.#socket;
    const isBack = (await this.listener?.rejoin()) ?? true;
    if (!this.#socket.connected || this.#socket.id !== id) return;
    if (isBack) {
      this.#isReady = this.#wasEverReady = true;
      this.#wake(true);
    } else this.#retry = setTimeout(() => void this.#resume(), RETRY_MS);
  }

  #drop(): void {
    // Socket.IO would send these on the next socket, before it has a seat.
    this.#socket.sendBuffer = [];
    clearTimeout(this.#retry);
    this.#isReady = false;
    this.#wake(true);
  }

  #failToConnect({ data }: Error & { readonly data?: unknown }): void {
    const refusal = isRefusal(data) ? data : undefined;
    if (!this.#wasEverReady || refusal?.code === 'wrong-protocol') {
      this.close(refusal ?? refuse('unreachable', `No host answers at ${this.#url}`));
    } else if (refusal) this.#retry = setTimeout(() => this.#socket.connect(), RETRY_MS);
  }

  #nextChange(): Promise<undefined> {
    return new Promise((resolve) => {
      const wake = () => {
        this.#waiters.delete(wake);
        resolve(undefined);
      };
      this.#waiters.add(wake);
    });
  }

  #wake(hasLinkChanged: boolean): void {
    for (const wake of this.#waiters) wake();
    if (hasLinkChanged) this.listener?.linkChanged();
  }
}

/** The reply, unless it is a refusal, which is thrown as an error with the same code. */
export function granted<Granted extends { readonly ok: true }>(reply: Granted | Refusal): Granted {
  if (reply.ok) return reply;
  throw new GridwrightError(reply.code, reply.message);
}
