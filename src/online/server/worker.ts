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
parentPort?.on('message', (calls: readonly Call[]) => {
  lastBatch = lastBatch.then(() => runAll(calls));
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
  const batch = reports;
  reports = [];
  if (batch.length > 0) post(batch);
}

/** A result with a function in it cannot be sent. That fails its own call, and not the batch. */
function post(batch: readonly Report[]): void {
  try {
    // oxlint-disable-next-line require-post-message-target-origin -- a port, not a window
    parentPort?.postMessage(batch);
  } catch (error) {
    const [first] = batch;
    if (batch.length > 1) for (const report of batch) post([report]);
    else if (first && 'id' in first)
      post([{ id: first.id, error: { code: 'broken-game', message: messageOf(error) } }]);
  }
}
