/** `check` on a file of 19 × 19 games as a server writes them, and listing them without a replay. */
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { Match, Random } from 'gridwright';
import { formatSgf, go, readSgf } from 'gridwright/go';
import { scratchFolder, timeCommand } from '../command.js';
import { report, secondsFor } from '../report.js';

const [GAMES, DIFFERENT, MOVES] = [10_000, 100, 220];
const game = go({ rules: 'japanese' });
const random = new Random(1);

function randomRecord(): string {
  const match = new Match(game);
  // A refused stone is just not played.
  while (match.history.length < MOVES) match.play({ row: random.below(19), col: random.below(19) });
  return formatSgf(game, match, { players: ['Player A', 'Player B'], date: '2025-01-01' });
}

const text = Array.from({ length: DIFFERENT }, randomRecord)
  .join('')
  .repeat(GAMES / DIFFERENT);
const file = join(scratchFolder(), 'games.sgf');
writeFileSync(file, text);
const { seconds, peakMegabytes } = timeCommand(['check', file]);
const each = `${((1e6 * seconds) / GAMES / MOVES).toFixed(1)} µs a move`;
report(`check, ${GAMES} games`, `${seconds.toFixed(1)} s, ${each}, ${peakMegabytes.toFixed(0)} MB`);
const bytes = Buffer.from(text);
report('listing them', `${secondsFor(() => [...readSgf(bytes)]).toFixed(1)} s`);
