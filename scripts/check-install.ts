/** Installs the package as a user would, outside the checkout, and tries what it promises. */
import assert from 'node:assert/strict';
import { execFileSync, spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { copyFileSync, existsSync, mkdirSync, readdirSync, writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import type { Page } from 'playwright-core';
import { scratchFolder } from '../bench/command.js';
import { launchChromium } from '../test/browser/support/chromium.js';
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

  await whileServing(folder, command, ['serve'], async (address) => {
    const script = /src="([^"]+\.js)"/.exec(await (await fetch(address)).text())?.[1];
    assert.ok(script, 'The playground page has no script.');
    assert.ok((await (await fetch(new URL(script, address))).text()).length > 100);
  });
}

async function whileServing(
  folder: string,
  command: string,
  args: readonly string[],
  use: (address: string) => Promise<void>,
): Promise<void> {
  const server = spawn(command, [...args, '--port', '0'], {
    cwd: folder,
    stdio: ['ignore', 'pipe', 'inherit'],
  });
  try {
    const greeting = String(
      await once(server.stdout, 'data', { signal: AbortSignal.timeout(60_000) }),
    );
    const address = /http:\/\/127\.0\.0\.1:\d+\//.exec(greeting)?.[0];
    assert.ok(address, `${args[0]} said: ${greeting}`);
    await use(address);
  } finally {
    server.kill();
  }
}

/** A user's own game in TypeScript, with an option, dice, a choice and three players. */
async function tryOwnGame(folder: string, command: string): Promise<void> {
  copyFileSync(join(checkout, 'examples/dice-race.ts'), join(folder, 'race.ts'));
  const check = `import { createGame } from 'gridwright';
    import { checkGame } from 'gridwright/testing';
    import race from './race.js';
    void createGame(race, { length: 6 }).then((game) => console.log(checkGame(game).games));\n`;
  writeFileSync(join(folder, 'check.ts'), check);
  assert.equal(run(folder, join(folder, 'node_modules/.bin/tsx'), 'check.ts'), '20\n');

  const gridwright = (line: string, input = '') =>
    execFileSync(command, line.split(' '), { cwd: folder, encoding: 'utf8', input, stdio: 'pipe' });
  assert.match(
    gridwright('arena ./race.ts mcts alphabeta random --games 3 --iterations 50 --json'),
    /"games":3/,
  );
  const play = 'play ./race.ts --set length=6 --iterations 50 --seed 1 --save match.json';
  assert.match(gridwright(play, 'roll\nrun\n'.repeat(20)), /(Red|Blue|Green) wins/);
  assert.match(gridwright('check match.json --module ./race.ts --json'), /"ok":true/);

  await whileServing(folder, command, ['serve', './race.ts'], async (address) => {
    const browser = await launchChromium();
    try {
      await playDiceRace(await browser.newPage(), address);
    } finally {
      await browser.close();
    }
  });
}

async function playDiceRace(page: Page, address: string): Promise<void> {
  await page.goto(address);
  await page.getByRole('radio', { name: /Dice race/ }).check();
  await page.getByRole('button', { name: 'Start game' }).click();
  await page.getByRole('button', { name: 'Roll' }).click();
  await page.getByRole('gridcell', { name: /legal destination/ }).click();
  // The two bots have had their turns once there is a second roll to make.
  await page.getByRole('button', { name: 'Roll' }).click();
  await page.getByRole('gridcell', { name: /legal destination/ }).waitFor();
}

/** From nothing to a published game, by the scripts that `new` writes. */
function tryNewProject(folder: string, command: string): void {
  run(folder, command, 'new', 'my-game', '--from', 'hex');
  const project = join(folder, 'my-game');
  run(project, 'npm', 'install', '--silent');
  run(project, 'npm', 'test');
  assert.match(run(project, 'npm', 'run', 'build'), /Wrote a site/);
}

/** The library alone brings no server or database, and `host` names the command that does. */
async function tryHost(folder: string, command: string): Promise<void> {
  for (const name of ['socket.io', 'libsql'])
    assert.ok(!existsSync(join(folder, 'node_modules', name)), name);
  const { status, stderr } = spawnSync(command, ['host'], {
    cwd: folder,
    encoding: 'utf8',
    timeout: 60_000,
  });
  const advice = /npm install [^\n[]+/.exec(stderr)?.[0];
  assert.ok(status === 2 && advice, `host said: ${stderr}`);
  run(folder, 'sh', '-c', `${advice} --silent`);
  await whileServing(folder, command, ['host'], async (address) => {
    const program = `import { joinTable, openTable } from 'gridwright/online';
      const mine = await openTable('${address}', { game: 'draughts', name: 'Player A' });
      const theirs = await joinTable(mine.invitation, { name: 'Player B' });
      console.log((await mine.playText('11-15')).ok);
      mine.close();
      theirs.close();`;
    assert.equal(run(folder, process.execPath, '--input-type=module', '--eval', program), 'true\n');
  });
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
  // Whoever imports gridwright/react has React's types.
  run(folder, 'npm', 'install', '--silent', source, '@types/react@19');
  const command = join(folder, 'node_modules/.bin/gridwright');
  await tryCommand(folder, command);
  compileConsumer(folder);
  await tryOwnGame(folder, command);
  await tryHost(folder, command);
  console.log(`Installed from ${name}: ok`);
}

run(checkout, 'npm', 'pack', '--silent', '--pack-destination', scratch);
const tarball = join(scratch, readdirSync(scratch)[0] ?? '');
runTool(checkout, 'publint', '--strict', tarball);
runTool(checkout, 'attw', tarball, '--profile', 'esm-only', '--format', 'table-flipped');

await tryInProject('npm pack', tarball);
// These take minutes, so they wait for a release.
if (process.env.GRIDWRIGHT_DEEP) {
  await tryInProject('git', `git+${pathToFileURL(checkout).href}`);

  const prefix = join(scratch, 'global');
  run(scratch, 'npm', 'install', '--silent', '--global', '--prefix', prefix, tarball);
  await tryCommand(scratch, join(prefix, 'bin/gridwright'));
  tryNewProject(scratch, join(prefix, 'bin/gridwright'));
  console.log('Installed globally: ok');
}
