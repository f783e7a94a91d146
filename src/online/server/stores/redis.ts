import { createAdapter } from '@socket.io/redis-streams-adapter';
import { Redis } from 'ioredis';
import { GridwrightError, messageOf, type Warning } from '../../../core/error.js';
import { listOf } from '../../../core/text/wording.js';
import { OUTAGES_KEPT, parseOutage, type Indexes, type Outage, type Store } from './store.js';

const UNFINISHED = 'gridwright:unfinished';
const LISTED = 'gridwright:listed';
const LISTINGS = 'gridwright:listings';
const HEARTBEAT = 'gridwright:heartbeat';
const OUTAGES = 'gridwright:outages';
const logOf = (table: string) => `gridwright:table:${table}`;
const PATIENCE_MS = 2000;
const retryStrategy = (attempt: number) => Math.min(100 * attempt, 1000);
/** After a failover the old primary only reads, and its address leads to the new one. */
const reconnectOnError = ({ message }: Error) => message.includes('READONLY');

// Each of these takes the log, UNFINISHED, LISTED and LISTINGS, then the table and the length expected.
const UNLESS_CHANGED = `if ARGV[2] ~= '' and redis.call('LLEN', KEYS[1]) ~= tonumber(ARGV[2]) then return 0 end`;
const UNLIST = `redis.call('ZREM', KEYS[3], ARGV[1]) redis.call('HDEL', KEYS[4], ARGV[1])`;
const APPEND = `${UNLESS_CHANGED}
  redis.call('RPUSH', KEYS[1], unpack(ARGV, 6))
  if ARGV[3] == '' then redis.call('ZREM', KEYS[2], ARGV[1])
  else redis.call('ZADD', KEYS[2], ARGV[3], ARGV[1]) end
  if ARGV[4] == 'null' then ${UNLIST}
  elseif ARGV[4] ~= '' then
    redis.call('ZADD', KEYS[3], ARGV[5], ARGV[1])
    redis.call('HSET', KEYS[4], ARGV[1], ARGV[4])
  end
  return 1`;
const REMOVE = `${UNLESS_CHANGED}
  redis.call('DEL', KEYS[1])
  redis.call('ZREM', KEYS[2], ARGV[1])
  ${UNLIST}
  return 1`;
const POSTPONE = `${UNLESS_CHANGED}
  return redis.call('ZADD', KEYS[2], 'XX', ARGV[3], ARGV[1])`;
const BEAT = `local last = redis.call('GET', KEYS[1]) or '0'
  redis.call('SET', KEYS[1], ARGV[1])
  if ARGV[1] - last > tonumber(ARGV[2]) then
    redis.call('ZADD', KEYS[2], ARGV[1], last .. ' ' .. ARGV[1])
    redis.call('ZREMRANGEBYRANK', KEYS[2], 0, -${OUTAGES_KEPT + 1})
  end`;

/** The adapter's client. It reads again the instant that a read fails, so its commands wait instead. */
class NewsClient extends Redis {
  readonly #url: string;
  readonly #copies: Redis[] = [];

  constructor(url: string) {
    super(url, { maxRetriesPerRequest: null, retryStrategy, reconnectOnError });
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
      reconnectOnError,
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
    const risks = await risksOf(redis);
    if (risks.length > 0) {
      const message = `This Redis can lose moves. Give it ${listOf(risks.map((risk) => `"${risk}"`))}.`;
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

  append(
    table: string,
    length: number,
    entries: readonly string[],
    { dueAt, listing = '' }: Indexes,
  ): Promise<boolean> {
    return this.#run(APPEND, table, length, dueAt ?? '', String(listing), Date.now(), ...entries);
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

  async listed(most: number): Promise<[string, string][]> {
    const tables = await this.#redis.zrevrange(LISTED, 0, most - 1);
    const listings = tables.length > 0 ? await this.#redis.hmget(LISTINGS, ...tables) : [];
    return tables.flatMap((table, index) => (listings[index] ? [[table, listings[index]]] : []));
  }

  async heartbeat(now: number, gapMs: number, since: number): Promise<Outage[]> {
    await this.#redis.eval(BEAT, 2, HEARTBEAT, OUTAGES, now, gapMs);
    return (await this.#redis.zrangebyscore(OUTAGES, `(${since}`, '+inf')).map(parseOutage);
  }

  async close(): Promise<void> {
    this.#publisher.close();
    this.#redis.disconnect();
  }

  async #run(script: string, table: string, ...values: (string | number)[]): Promise<boolean> {
    const keys = [logOf(table), UNFINISHED, LISTED, LISTINGS];
    return (await this.#redis.eval(script, keys.length, ...keys, table, ...values)) === 1;
  }
}

/** The settings that it needs and lacks. Some providers forbid `CONFIG`, and then it cannot be told. */
async function risksOf(redis: Redis): Promise<string[]> {
  const info = await redis.info().catch(() => '');
  const sync: unknown = await redis.config('GET', 'appendfsync').catch(() => []);
  return [
    /^aof_enabled:0/m.test(info) && 'appendonly yes',
    /everysec|"no"/.test(JSON.stringify(sync)) && 'appendfsync always',
    /^maxmemory_policy:allkeys/m.test(info) && 'maxmemory-policy noeviction',
  ].filter((risk) => risk !== false);
}
