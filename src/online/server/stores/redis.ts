import { createAdapter } from '@socket.io/redis-streams-adapter';
import { Redis } from 'ioredis';
import { GridwrightError, messageOf, type Warning } from '../../../core/error.js';
import type { Store } from './store.js';

const UNFINISHED = 'gridwright:unfinished';
const logOf = (table: string) => `gridwright:table:${table}`;
const PATIENCE_MS = 2000;
const retryStrategy = (attempt: number) => Math.min(100 * attempt, 1000);

// Each script takes the log and the set of unfinished tables, then the table and the length expected.
const UNLESS_CHANGED = `if ARGV[2] ~= '' and redis.call('LLEN', KEYS[1]) ~= tonumber(ARGV[2]) then return 0 end`;
const APPEND = `${UNLESS_CHANGED}
  redis.call('RPUSH', KEYS[1], ARGV[3])
  if ARGV[4] == '' then redis.call('ZREM', KEYS[2], ARGV[1])
  else redis.call('ZADD', KEYS[2], ARGV[4], ARGV[1]) end
  return 1`;
const REMOVE = `${UNLESS_CHANGED}
  redis.call('DEL', KEYS[1])
  redis.call('ZREM', KEYS[2], ARGV[1])
  return 1`;
const POSTPONE = `${UNLESS_CHANGED}
  return redis.call('ZADD', KEYS[2], 'XX', ARGV[3], ARGV[1])`;

/** The adapter's client. It reads again the instant that a read fails, so its commands wait instead. */
class NewsClient extends Redis {
  readonly #url: string;
  readonly #copies: Redis[] = [];

  constructor(url: string) {
    super(url, { maxRetriesPerRequest: null, retryStrategy });
    this.#url = url;
    // The store's own client meets the same faults, and reports them.
    this.on('error', () => {});
  }

  override duplicate(): Redis {
    const copy = new NewsClient(this.#url);
    this.#copies.push(copy);
    return copy;
  }

  /** The adapter lets go of its reader after the next read, which never comes if Redis is down. */
  close(): void {
    for (const client of [this, ...this.#copies]) client.disconnect();
  }

  /** The adapter awaits neither what it publishes nor what it subscribes to, and either can fail. */
  override sendCommand(...args: Parameters<Redis['sendCommand']>): unknown {
    args[0].promise.catch(() => {});
    return super.sendCommand(...args);
  }
}

/** Tables in Redis, a list for each, which any number of processes share. */
export class RedisStore implements Store {
  readonly isShared = true;
  readonly #redis: Redis;
  readonly #publisher: NewsClient;

  private constructor(redis: Redis, publisher: NewsClient) {
    [this.#redis, this.#publisher] = [redis, publisher];
  }

  static async connect(url: string, warn: (warning: Warning) => void): Promise<RedisStore> {
    if (!/^rediss?:\/\/./.test(url) || !URL.canParse(url)) {
      throw new GridwrightError(
        'bad-option',
        'The address of Redis is like redis://127.0.0.1:6379.',
      );
    }
    // While Redis is away a move is refused at once. It must not wait, to be played much later.
    const redis = new Redis(url, {
      lazyConnect: true,
      enableOfflineQueue: false,
      autoResendUnfulfilledCommands: false,
      commandTimeout: PATIENCE_MS,
      retryStrategy,
    });
    let lastError: unknown;
    redis.on('error', (error) => (lastError = error));
    try {
      await redis.connect();
      await redis.zcard(UNFINISHED);
    } catch (error) {
      redis.disconnect();
      // Not the whole address, which may hold a password.
      throw new GridwrightError(
        'bad-store',
        `Cannot use Redis at ${new URL(url).host}: ${messageOf(lastError ?? error)}`,
      );
    }
    const settings = await redis.info().catch(() => '');
    if (/^aof_enabled:0/m.test(settings) || /^maxmemory_policy:allkeys/m.test(settings)) {
      const message =
        'This Redis can lose moves. Give it "appendonly yes", "appendfsync always" and "maxmemory-policy noeviction".';
      warn({ code: 'forgetful-store', message });
    }
    return new RedisStore(redis, new NewsClient(url));
  }

  /** Lets Socket.IO pass news between processes. */
  adapter(): ReturnType<typeof createAdapter> {
    return createAdapter(this.#publisher, {
      streamName: 'gridwright:news',
      channelPrefix: 'gridwright',
    });
  }

  /** Whether news would go out now, as opposed to piling up. */
  get canPublish(): boolean {
    return this.#publisher.status === 'ready';
  }

  append(table: string, length: number, entry: string, dueAt?: number): Promise<boolean> {
    return this.#run(APPEND, table, length, entry, dueAt ?? '');
  }

  read(table: string, from: number): Promise<string[]> {
    return this.#redis.lrange(logOf(table), from, -1);
  }

  remove(table: string, length: number): Promise<boolean> {
    return this.#run(REMOVE, table, length);
  }

  async postpone(table: string, dueAt: number, length?: number): Promise<void> {
    await this.#run(POSTPONE, table, length ?? '', dueAt);
  }

  due(now: number, most: number): Promise<string[]> {
    return this.#redis.zrangebyscore(UNFINISHED, '-inf', now, 'LIMIT', 0, most);
  }

  countUnfinished(): Promise<number> {
    return this.#redis.zcard(UNFINISHED);
  }

  async close(): Promise<void> {
    this.#publisher.close();
    this.#redis.disconnect();
  }

  async #run(script: string, table: string, ...values: (string | number)[]): Promise<boolean> {
    return (await this.#redis.eval(script, 2, logOf(table), UNFINISHED, table, ...values)) === 1;
  }
}
