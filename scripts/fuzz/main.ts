/** `npm run fuzz -- [inputs] [first seed]` mutates samples and feeds them to every reader. */
import { messageOf } from '../../src/core/error.js';
import { trial } from './fuzz.js';
import { allTargets } from './targets.js';

/** The samples are tiny, so an input that takes this much processor time has found runaway work. */
const TOO_SLOW_MS = 2000;
const SEEDS_BETWEEN_REPORTS = 100_000;

const [inputs = 1_000_000, firstSeed = 1] = process.argv.slice(2).map(Number);
const targets = await allTargets();
const kindsOfFault = new Set<string>();
let [accepted, faults, slowestMs] = [0, 0, 0];

for (let seed = firstSeed; seed < firstSeed + inputs; seed++) {
  const start = process.cpuUsage();
  const result = await trial(targets, seed);
  const tookMs = process.cpuUsage(start).user / 1000;
  slowestMs = Math.max(slowestMs, tookMs);
  if (result.accepted) accepted++;
  if (seed % SEEDS_BETWEEN_REPORTS === 0) console.log(`seed ${seed}`);

  const fault = result.fault ?? (tookMs > TOO_SLOW_MS ? new Error('Too slow.') : undefined);
  if (fault === undefined) continue;
  faults++;
  const kind = `${result.target.name}: ${messageOf(fault)}`;
  if (!kindsOfFault.has(kind))
    console.error(`seed ${seed}, ${kind}\n`, JSON.stringify(String(result.input)), fault);
  kindsOfFault.add(kind);
}
console.log(
  `${inputs} inputs, ${accepted} read, ${faults} faults, slowest ${slowestMs.toFixed(0)} ms`,
);
if (faults > 0) process.exitCode = 1;
