/** Times the built command on generated files. */
import { spawnSync } from 'node:child_process';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';

export const commandPath = join(import.meta.dirname, '../dist/apps/cli/main.js');

const REPORT_PEAK = `data:text/javascript,import { writeSync } from 'node:fs';
  process.on('exit', () => writeSync(3, String(process.resourceUsage().maxRSS)));`;

export interface CommandCost {
  readonly seconds: number;
  readonly peakMegabytes: number;
}

/** Runs the command with its output thrown away, and throws unless it exits with `status`. */
export function timeCommand(
  args: readonly string[],
  { heapMegabytes, status = 0 }: { heapMegabytes?: number; status?: number } = {},
): CommandCost {
  const heap = heapMegabytes === undefined ? [] : [`--max-old-space-size=${heapMegabytes}`];
  const start = performance.now();
  const run = spawnSync(
    process.execPath,
    [...heap, '--import', REPORT_PEAK, commandPath, ...args],
    {
      stdio: ['ignore', 'ignore', 'ignore', 'pipe'],
    },
  );
  const seconds = (performance.now() - start) / 1000;
  if (run.status !== status) {
    throw new Error(`gridwright ${args.join(' ')} ended with ${run.status ?? run.signal}.`);
  }
  return { seconds, peakMegabytes: Number(run.output[3]?.toString()) / 1024 };
}

/** A folder that is removed when the process ends. */
export function scratchFolder(): string {
  const folder = mkdtempSync(join(tmpdir(), 'gridwright-'));
  process.on('exit', () => rmSync(folder, { recursive: true, force: true }));
  return folder;
}
