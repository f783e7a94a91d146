/** `npm run api` rewrites api-report.md from the build. With `--check` it compares instead. */
import { spawnSync } from 'node:child_process';
import { writeFileSync } from 'node:fs';
import { describeBrowser } from './browser.js';
import { describeCodes } from './codes.js';
import { describeFlags, describeJsonFields } from './command-line.js';
import { describeExports } from './exports.js';

const FILE = 'api-report.md';
const INTRODUCTION = `# API report

Every export, flag, JSON field and code of this release, so that a change to any of them shows in a
diff. \`npm run api\` writes this file. The manual says which of them you can rely on.`;

const { sections, undocumented } = describeExports();
const parts = [
  INTRODUCTION,
  ...sections,
  describeBrowser(),
  await describeFlags(),
  describeJsonFields(),
  describeCodes(),
];
const report = `${parts.join('\n\n')}\n`;

if (undocumented.length > 0) {
  console.error(`These exports need a doc comment: ${undocumented.join(', ')}`);
  process.exitCode = 1;
}
if (!process.argv.includes('--check')) writeFileSync(FILE, report);
else if (
  spawnSync('diff', ['-u', FILE, '-'], { input: report, stdio: ['pipe', 1, 2] }).status !== 0
) {
  console.error(`The API differs from ${FILE}. If that is meant, run: npm run api`);
  process.exitCode = 1;
}
