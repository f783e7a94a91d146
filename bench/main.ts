/** `npm run bench [name…]` runs the suites whose names start so, each in a process of its own. */
import { spawnSync } from 'node:child_process';
import { readdirSync } from 'node:fs';
import { cpus } from 'node:os';
import { join } from 'node:path';

const folder = join(import.meta.dirname, 'suites');
const wanted = process.argv.slice(2);
const suites = readdirSync(folder).map((file) => file.replace(/\.ts$/, ''));
const chosen = suites.filter(
  (suite) => wanted.length === 0 || wanted.some((name) => suite.startsWith(name)),
);

if (chosen.length === 0) {
  console.error(`No such suite. There are: ${suites.join(', ')}.`);
  process.exit(2);
}
console.log(`${cpus().length} × ${cpus()[0]?.model}, Node ${process.version}`);
for (const suite of chosen) {
  console.log(`\n${suite}`);
  const { status } = spawnSync(process.execPath, ['--import', 'tsx', join(folder, `${suite}.ts`)], {
    stdio: 'inherit',
    env: { ...process.env, NODE_ENV: 'production' },
  });
  if (status !== 0) process.exitCode = 1;
}
