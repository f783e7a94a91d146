/** The server's packages are optional, so that the library alone installs no server or database. */
import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { GridwrightError } from '../../core/error.js';
import { isRecord } from '../../core/json.js';

const SQLITE = ['socket.io', 'libsql'];
const REDIS = ['socket.io', 'ioredis', '@socket.io/redis-streams-adapter'];

/** Throws `missing-packages`, with the command that adds them. */
export function requirePackages(usesRedis: boolean): void {
  const missing = (usesRedis ? REDIS : SQLITE).filter((name) => !isInstalled(name));
  if (missing.length === 0) return;
  const manifest: unknown = JSON.parse(
    readFileSync(new URL('../../../package.json', import.meta.url), 'utf8'),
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
