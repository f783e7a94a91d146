/** Opens a store. The server's packages are optional, so that the library alone installs no server or database. */
import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import type { Server } from 'socket.io';
import { GridwrightError, type Warning } from '../../../core/error.js';
import { isRecord } from '../../../core/json.js';
import { Peers } from '../peers.js';
import { DEFAULT_DATA_FILE, type Store } from './store.js';

const SQLITE = ['socket.io', 'libsql'];
const REDIS = ['socket.io', 'ioredis', '@socket.io/redis-streams-adapter'];

export async function openStore(
  { data, redis }: { readonly data?: string; readonly redis?: string },
  io: Server,
  warn: (warning: Warning) => void,
): Promise<{ store: Store; peers?: Peers }> {
  if (redis === undefined) {
    const { SqliteStore } = await import('./sqlite.js');
    return { store: new SqliteStore(data ?? DEFAULT_DATA_FILE) };
  }
  if (data !== undefined)
    throw new GridwrightError('bad-option', 'Tables are kept in a file or in Redis, not in both.');
  const store = await (await import('./redis.js')).RedisStore.connect(redis, warn);
  io.adapter(store.adapter());
  return { store, peers: new Peers(io, () => store.canPublish) };
}

/** Throws `missing-packages`, with the command that adds them. */
export function requirePackages(usesRedis: boolean): void {
  const missing = (usesRedis ? REDIS : SQLITE).filter((name) => !isInstalled(name));
  if (missing.length === 0) return;
  const manifest: unknown = JSON.parse(
    readFileSync(new URL('../../../../package.json', import.meta.url), 'utf8'),
  );
  const ranges =
    isRecord(manifest) && isRecord(manifest.peerDependencies) ? manifest.peerDependencies : {};
  // "socket.io@4" means much the same as the caret, which some shells would take for their own.
  const wanted = missing.map(
    (name) => `${name}@${String(ranges[name]).replace(/^\^(0\.\d+|\d+).*/, '$1')}`,
  );
  const isGlobal = /\/(lib|npm)\/node_modules\/gridwright\//.test(import.meta.url);
  const command = ['npm install', ...(isGlobal ? ['--global'] : []), ...wanted].join(' ');
  throw new GridwrightError(
    'missing-packages',
    `Hosting needs packages that the library does not install. Add them with: ${command}`,
  );
}

function isInstalled(name: string): boolean {
  try {
    return Boolean(createRequire(import.meta.url).resolve(name));
  } catch {
    return false;
  }
}
