/** The far side of a `RefereeThread`. */
import { existsSync, readlinkSync } from 'node:fs';
import { basename } from 'node:path';
import { parentPort, workerData } from 'node:worker_threads';
import { GridwrightError, messageOf, type Warning } from '../../core/error.js';
import { callReferee, lowerPriority, type Call, type Report, type ThreadData } from './threads.js';

/** In a long batch, answers go out this often, so that the store can start on them. */
const FLUSH_MS = 3;
const THIS_THREAD = '/proc/thread-self';

// oxlint-disable-next-line no-unsafe-type-assertion -- threads.ts passes this
const { limits, running, judging, systemId, isForBots } = workerData as ThreadData;
// Only Linux gives each thread a priority of its own.
if (existsSync(THIS_THREAD))
  Atomics.store(systemId, 0, Number(basename(readlinkSync(THIS_THREAD))));
if (isForBots) lowerPriority(systemId);
// Not before, since loading this is most of the work of starting.
const { Referee } = await import('./referee/referee.js');
const referee = new Referee({ limits, warn, judging });
let reports: Report[] = [];
let lastBatch = Promise.resolve();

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

/** Not as JSON, which would quote every update again. */
function flush(): void {
  if (reports.length === 0) return;
  const batch = reports;
  reports = [];
  /* oxlint-disable require-post-message-target-origin -- a port, not a window */
  try {
    parentPort?.postMessage(batch);
  } catch {
    parentPort?.postMessage(batch.map(withoutFunctions));
  }
}

/** A game's options or its outcome may have some. A cycle fails its own call, and not the batch. */
function withoutFunctions(report: Report): unknown {
  try {
    return JSON.parse(JSON.stringify(report));
  } catch (error) {
    return {
      ...report,
      result: undefined,
      error: { code: 'broken-game', message: messageOf(error) },
    };
  }
}
