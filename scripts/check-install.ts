/** Installs the package as a user would, outside the checkout, and tries what it promises. */
import assert from 'node:assert/strict';
import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdirSync, readdirSync, writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { scratchFolder } from '../bench/command.js';
import { subpaths } from './api-report/exports.js';

const checkout = resolve('.');
const scratch = scratchFolder();

function run(cwd: string, command: string, ...args: string[]): string {
  return execFileSync(command, args, {
    cwd,
    encoding: 'utf8',
    stdio: ['ignore', 'pipe', 'inherit'],
  });
}

function runTool(cwd: string, name: string, ...args: string[]): void {
  execFileSync(join(checkout, 'node_modules/.bin', name), args, { cwd, stdio: 'inherit' });
}

async function tryCommand(folder: string, command: string): Promise<void> {
  writeFileSync(join(folder, 'game.txt'), 'move 2 2 3 3\n');
  const gridwright = (line: string) => run(folder, command, ...line.split(' '));
  assert.equal(gridwright('checkers game.txt --json'), '{"line":1,"ok":true}\n');
  assert.match(gridwright('moves crossword --top 1 --json'), /"score":\d+/);
  assert.match(gridwright('arena crossword equity greedy --games 2 --jobs 2 --json'), /"games":2/);

  const server = spawn(command, ['serve', '--port', '0'], {
    cwd: folder,
    stdio: ['ignore', 'pipe', 'inherit'],
  });
  try {
    const greeting = String(
      await once(server.stdout, 'data', { signal: AbortSignal.timeout(60_000) }),
    );
    const address = /http:\/\/127\.0\.0\.1:\d+\//.exec(greeting)?.[0];
    assert.ok(address, `serve said: ${greeting}`);
    const script = /src="([^"]+\.js)"/.exec(await (await fetch(address)).text())?.[1];
    assert.ok(script, 'The playground page has no script.');
    assert.ok((await (await fetch(new URL(script, address))).text()).length > 1000);
  } finally {
    server.kill();
  }
}

/** With no Node types and no skipping of libraries, as in a strict browser project. */
function compileConsumer(folder: string): void {
  const imports = subpaths().map(([name], index) => `export * as part${index} from '${name}';\n`);
  const use = `import { Match } from 'gridwright';
    import { draughts } from 'gridwright/draughts';
    export const accepted: boolean = new Match(draughts()).playText('11-15').ok;\n`;
  writeFileSync(join(folder, 'consumer.mts'), imports.join('') + use);
  const strict = ['--strict', '--noUncheckedIndexedAccess', '--exactOptionalPropertyTypes'];
  runTool(
    folder,
    'tsc',
    ...strict,
    '--noEmit',
    '--module',
    'nodenext',
    '--target',
    'es2022',
    'consumer.mts',
  );
}

async function tryInProject(name: string, source: string): Promise<void> {
  const folder = join(scratch, name);
  mkdirSync(folder);
  writeFileSync(join(folder, 'package.json'), '{ "private": true }\n');
  run(folder, 'npm', 'install', '--silent', source);
  await tryCommand(folder, join(folder, 'node_modules/.bin/gridwright'));
  compileConsumer(folder);
  console.log(`Installed from ${name}: ok`);
}

run(checkout, 'npm', 'pack', '--silent', '--pack-destination', scratch);
const tarball = join(scratch, readdirSync(scratch)[0] ?? '');
runTool(checkout, 'publint', '--strict', tarball);
runTool(checkout, 'attw', tarball, '--profile', 'esm-only', '--format', 'table-flipped');

await tryInProject('npm pack', tarball);
await tryInProject('git', `git+${pathToFileURL(checkout).href}`);

const prefix = join(scratch, 'global');
run(scratch, 'npm', 'install', '--silent', '--global', '--prefix', prefix, tarball);
await tryCommand(scratch, join(prefix, 'bin/gridwright'));
console.log('Installed globally: ok');
