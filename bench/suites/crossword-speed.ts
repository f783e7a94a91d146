/** `equity` self-play on TWL06 beside MAGPIE's, as whole processes. `GAMES=200` shortens it. */
import { execFileSync } from 'node:child_process';
import { join } from 'node:path';
import { magpieHome, magpieLexicon, magpieSeconds } from '../crossword/magpie.js';
import { report } from '../report.js';

const GAMES = Number(process.env.GAMES ?? 2000);

if (magpieHome === undefined) {
  report('skipped', "set MAGPIE to a folder with that program's bin/ and data/");
} else {
  // It runs once before ours and once after, as a machine's speed drifts.
  const before = magpieSeconds(GAMES);
  const script = join(import.meta.dirname, '../crossword/self-play.js');
  const output = execFileSync(process.execPath, [script, magpieLexicon('TWL06.kwg'), `${GAMES}`]);
  const [seconds = NaN, megabytes = NaN] = String(output).split(' ').map(Number);
  const theirs = (2 * GAMES) / (before + magpieSeconds(GAMES));
  const ours = GAMES / seconds;
  report('MAGPIE with its word map', `${theirs.toFixed(0)} games a second`);
  const figure = `${ours.toFixed(0)} games a second, ${(ours / theirs).toFixed(2)}× MAGPIE`;
  report('equity', figure);
  report('peak memory', `${megabytes.toFixed(0)} MB`);
}
