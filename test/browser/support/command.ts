/** The built command, for what passes between it and the page. */
import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { mkdirSync, mkdtempSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { createInterface } from 'node:readline';
import { onTestFinished } from 'vitest';
import { root } from './fixtures.js';

type Files = Record<string, string | Uint8Array>;

const MAIN = join(root, 'dist/apps/cli/main.js');

/** A project that has this package installed, and lasts as long as the test. */
export function folderWith(files: Files): string {
  const folder = mkdtempSync(join(tmpdir(), 'gridwright-'));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  mkdirSync(join(folder, 'node_modules'));
  symlinkSync(root, join(folder, 'node_modules/gridwright'), 'junction');
  for (const [name, content] of Object.entries(files)) {
    if (name.endsWith('/')) continue;
    mkdirSync(dirname(join(folder, name)), { recursive: true });
    writeFileSync(join(folder, name), content);
  }
  return folder;
}

export function runIn(files: Files, ...args: string[]) {
  return spawnSync(process.execPath, [MAIN, ...args], {
    cwd: folderWith(files),
    encoding: 'utf8',
    timeout: 120_000,
  });
}

/** Runs `gridwright serve` until the test ends, and gives its address. */
export async function serveIn(cwd: string, ...modules: string[]): Promise<string> {
  const server = spawn(process.execPath, [MAIN, 'serve', ...modules, '--port', '0', '--json'], {
    cwd,
  });
  onTestFinished(() => void server.kill());
  const [line] = await once(createInterface(server.stdout), 'line');
  const { url, message } = JSON.parse(line);
  if (!url) throw new Error(message);
  return url;
}
