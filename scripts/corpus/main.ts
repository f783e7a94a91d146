/** `npm run corpus -- FOLDER [--perft]` compares our answers with the known ones in a folder. */
import { parseArgs } from 'node:util';
import { checkClassic } from './classic.js';
import { checkCrossword } from './crossword.js';
import { checkDraughts, checkPerft } from './draughts.js';
import { checkCases } from './cases.js';

const { values, positionals } = parseArgs({
  options: { perft: { type: 'boolean' } },
  allowPositionals: true,
});
const [folder] = positionals;
if (folder === undefined) {
  console.error('Name a folder that holds examples/, positions/ and records/.');
  process.exit(2);
}

const tally = { passed: 0, failed: 0 };
for (const check of values.perft
  ? [checkPerft]
  : [checkClassic, checkDraughts, checkCrossword, checkCases]) {
  for await (const { name, mismatch } of check(folder)) {
    tally[mismatch === undefined ? 'passed' : 'failed']++;
    if (mismatch !== undefined) console.error(`${name}: ${mismatch}`);
  }
}
console.log(`corpus: ${tally.passed} passed, ${tally.failed} failed`);
if (tally.failed > 0 || tally.passed === 0) process.exitCode = 1;
