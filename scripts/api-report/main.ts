/** `npm run api` rewrites api-report.md from the build. With `--check` it compares instead. */
import { spawnSync } from 'node:child_process';
import { readFileSync, writeFileSync } from 'node:fs';
import { describeBrowser } from './browser.js';
import { describeCodes } from './codes.js';
import { describeFlags, describeJsonFields } from './command-line.js';
import { describeExports } from './exports.js';
import { missingFrom } from './released.js';

const FILE = 'api-report.md';
const RELEASED = 'test/fixtures/released/api-report.md';
const INTRODUCTION = `# API report

Everything here keeps working in every later release. \`npm run api\` writes this file, and CI fails
if it is out of date. A change may add to it, but must not remove or narrow anything.`;

const { sections, undocumented } = describeExports();
const parts = [
  INTRODUCTION,
  ...sections,
  describeBrowser(),
  describeFlags(),
  describeJsonFields(),
  describeCodes(),
];
const report = `${parts.join('\n\n')}\n`;

if (undocumented.length > 0) {
  console.error(`These exports need a doc comment: ${undocumented.join(', ')}`);
  process.exitCode = 1;
}
const missing = missingFrom(report, readFileSync(RELEASED, 'utf8'));
if (missing.length > 0) {
  console.error(`These were released, and must stay:\n${missing.join('\n')}`);
  process.exitCode = 1;
}
if (!process.argv.includes('--check')) writeFileSync(FILE, report);
else if (
  spawnSync('diff', ['-u', FILE, '-'], { input: report, stdio: ['pipe', 1, 2] }).status !== 0
) {
  console.error(`The API differs from ${FILE}. If that is meant, run: npm run api`);
  process.exitCode = 1;
}
