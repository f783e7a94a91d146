/** The far side of a `RefereeThread`. */
import { setPriority } from 'node:os';
import { parentPort, workerData } from 'node:worker_threads';
import { GridwrightError, messageOf, type Warning } from '../../core/error.js';
import { Referee } from './referee/referee.js';
import { callReferee, type Call, type Report, type ThreadData } from './threads.js';

/** In a long batch, answers go out this often, so that the store can start on them. */
const FLUSH_MS = 3;
/** Below the tables, but not so low that a busy machine starves a bot of its time. */
const BOT_NICENESS = 5;

// oxlint-disable-next-line no-unsafe-type-assertion -- threads.ts passes this
const { limits, running, judging, isForBots } = workerData as ThreadData;
const referee = new Referee({ limits, warn, judging });
let reports: Report[] = [];
let lastBatch = Promise.resolve();

// On Linux this lowers only the calling thread. Elsewhere it would slow the whole host.
if (isForBots && process.platform === 'linux') setPriority(BOT_NICENESS);
process.on('uncaughtException', (error) =>
  warn({ code: 'broken-game', message: `A game threw from a timer: ${messageOf(error)}` }),
);
parentPort?.on('message', (batch: string) => {
  // oxlint-disable-next-line no-unsafe-type-assertion -- threads.ts sends nothing else
  lastBatch = lastBatch.then(() => runAll(JSON.parse(batch) as Call[]));
});

async function runAll(calls: readonly Call[]): Promise<void> {
  let flushedAt = performance.now();
  for (const [id, method, args] of calls) {
    Atomics.store(running, 0, id);
    try {
      const result = await callReferee(referee, method, args);
      reports.push({ id, result });
    } catch (error) {
      const known = error instanceof GridwrightError ? error : undefined;
      const { code = 'broken-game', file, line, column } = known ?? {};
      reports.push({
        id,
        error: { code: String(code), message: messageOf(error), file, line, column },
      });
    }
    if (performance.now() - flushedAt < FLUSH_MS) continue;
    flush();
    flushedAt = performance.now();
  }
  flush();
  Atomics.store(running, 0, 0);
}

function warn(warning: Warning): void {
  const { code, message, file, line, column } = warning;
  reports.push({ warning: { code, message, file, line, column } });
  flush();
}

function flush(): void {
  if (reports.length === 0) return;
  const batch = `[${reports.map(serialise).join()}]`;
  reports = [];
  // oxlint-disable-next-line require-post-message-target-origin -- a port, not a window
  parentPort?.postMessage(batch);
}

/** A scene with a cycle or a BigInt in it fails its own call, and not the batch. */
function serialise(report: Report): string {
  try {
    return JSON.stringify(report);
  } catch (error) {
    const failure = { code: 'broken-game', message: messageOf(error) };
    return JSON.stringify({ ...report, result: undefined, error: failure });
  }
}
