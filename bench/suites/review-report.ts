/** How `analyze --html` grows with variations side by side, and with thousands of mistakes. */
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { scratchFolder, timeCommand } from '../command.js';
import { report } from '../report.js';

const folder = scratchFolder();

function analyze(name: string, text: string, ...flags: string[]) {
  const file = join(folder, name);
  writeFileSync(file, text);
  const args = ['analyze', file, '--html', join(folder, 'page.html'), ...flags];
  return timeCommand(args, { heapMegabytes: 256 });
}

const [few = NaN, many = NaN] = [10_000, 40_000].map((count) => {
  const text = `1. e4 ${'(1. d4) '.repeat(count)}e5 *\n`;
  return analyze('wide.pgn', text, '--bot', 'alphabeta', '--depth', '1').seconds;
});
report('40,000 variations of one move', `${(many / few).toFixed(1)}× the time of 10,000`);

const passes = '>A: ABCDEFG - +0 0\n>B: AEINRST - +0 0\n'.repeat(2000);
const { peakMegabytes } = analyze(
  'long.gcg',
  `#player1 A A\n#player2 B B\n${passes}`,
  '--iterations',
  '1',
);
report('a GCG of 4,000 passes, in a 256 MB heap', `peak ${peakMegabytes.toFixed(0)} MB`);
