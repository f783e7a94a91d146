/** Builds dist/. With `--if-stale`, a build of these very sources is left as it is. */
import { execFileSync } from 'node:child_process';
import { createHash } from 'node:crypto';
import * as fs from 'node:fs';
import { createRequire } from 'node:module';
import { join } from 'node:path';

const INPUTS = ['src', 'scripts', 'package.json', 'tsconfig.json', 'tsconfig.build.json'];
const STAMP = 'dist/.sources';

function filesIn(path: string): string[] {
  if (!fs.statSync(path).isDirectory()) return [path];
  return fs.readdirSync(path).flatMap((name) => filesIn(join(path, name)));
}

async function build(): Promise<void> {
  const compiler = createRequire(import.meta.url).resolve('typescript/bin/tsc');
  fs.rmSync('dist', { recursive: true, force: true });
  execFileSync(process.execPath, [compiler, '-p', 'tsconfig.build.json'], { stdio: 'inherit' });
  fs.chmodSync('dist/apps/cli/main.js', 0o755);
  for (const file of filesIn('src').filter((name) => name.endsWith('.bot'))) {
    fs.cpSync(file, file.replace('src', 'dist'));
  }
  (await import('./build-lexicon.js')).buildLexicon('dist');
  await (await import('./build-web.js')).buildWeb();
}

const hash = createHash('sha1');
for (const file of INPUTS.flatMap(filesIn)) hash.update(file).update(fs.readFileSync(file));
const sources = hash.digest('hex');
const isCurrent = fs.existsSync(STAMP) && fs.readFileSync(STAMP, 'utf8') === sources;
if (!isCurrent || !process.argv.includes('--if-stale')) {
  await build();
  fs.writeFileSync(STAMP, sources);
}
