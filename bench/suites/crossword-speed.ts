/** `equity` self-play on TWL06 beside MAGPIE's, as whole processes. `GAMES=200` shortens it. */
import { execFileSync } from 'node:child_process';
import { join } from 'node:path';
import { magpieHome, magpieLexicon, magpieSeconds } from '../crossword/magpie.js';
import { report } from '../report.js';

const GAMES = Number(process.env.GAMES ?? 2000);
const ROUNDS = 5;

if (magpieHome === undefined) {
  report('skipped', "set MAGPIE to a folder with that program's bin/ and data/");
} else {
  const script = join(import.meta.dirname, '../crossword/self-play.js');
  // A busy machine can halve either speed for some seconds, so they take turns.
  const rounds = Array.from({ length: ROUNDS }, () => {
    const theirs = GAMES / magpieSeconds(GAMES);
    const output = execFileSync(process.execPath, [script, magpieLexicon('TWL06.kwg'), `${GAMES}`]);
    const [seconds = NaN, megabytes = NaN] = String(output).split(' ').map(Number);
    return { theirs, ours: GAMES / seconds, megabytes };
  });
  const most = (figure: keyof (typeof rounds)[number]) =>
    Math.max(...rounds.map((round) => round[figure]));
  const [ours, theirs] = [most('ours'), most('theirs')];
  report('MAGPIE with its word map, at best', `${theirs.toFixed(0)} games a second`);
  const figure = `${ours.toFixed(0)} games a second, ${(ours / theirs).toFixed(2)}× MAGPIE`;
  report('equity, at best', figure);
  report('each round', rounds.map((round) => (round.ours / round.theirs).toFixed(2)).join(', '));
  report('peak memory', `${most('megabytes').toFixed(0)} MB`);
}
