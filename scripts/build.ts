import { execFileSync } from 'node:child_process';
import { chmodSync, existsSync, rmSync } from 'node:fs';
import { createRequire } from 'node:module';
import { buildLexicon } from './build-lexicon.js';
import { buildWeb } from './build-web.js';

const compiler = createRequire(import.meta.url).resolve('typescript/bin/tsc');

// `npx gridwright` in a clone links the clone, and so asks for a build that is already there.
const { npm_command: command, npm_lifecycle_event: event } = process.env;
if (command === 'exec' && event === 'prepare' && existsSync('dist/apps/cli/main.js'))
  process.exit();

rmSync('dist', { recursive: true, force: true });
execFileSync(process.execPath, [compiler, '-p', 'tsconfig.build.json'], { stdio: 'inherit' });
chmodSync('dist/apps/cli/main.js', 0o755);
buildLexicon('dist');
await buildWeb();
