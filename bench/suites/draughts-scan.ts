/**
 * International draughts against Scan 2.0, whose folder `SCAN` names. `GAMES=20` gives shorter
 * matches, and `ONLY=depth` or `ONLY=time` one of the two.
 */
import { draughts, draughtsEngine } from 'gridwright/draughts';
import { contender, reportMatch } from '../draughts/paired-match.js';
import { startScan } from '../draughts/scan.js';
import { report } from '../report.js';

const { SCAN, ONLY = '', GAMES = 200 } = process.env;
const LIMITS = { 'depth 8': { depth: 8 }, 'time 100': { timeMs: 100 } };

if (SCAN === undefined) {
  report('skipped', 'set SCAN to the folder of Scan 2.0');
} else {
  const game = draughts({ variant: 'international' });
  const scan = await startScan(SCAN, game);
  for (const [limit, budget] of Object.entries(LIMITS)) {
    if (!limit.startsWith(ONLY)) continue;
    const ours = contender(draughtsEngine(game), budget);
    await reportMatch(limit, game, [ours, scan.contender(budget)], Number(GAMES));
  }
  scan.close();
}
