/** Each level against the one below it. `ROWS` picks games or levels, as in `ROWS=draughts`. */
import { createBot, levelsOf } from '../../dist/bots/roster.js';
import { CONNECT_FOUR, HEX_7, MORRIS, open, REVERSI, type Measured } from '../bots/games.js';
import { contender, isWanted, reportMatch } from '../bots/match.js';

const DRAUGHTS = ['english', 'international'].map((variant): Measured => ({
  label: `Draughts (${variant})`,
  name: 'draughts',
  options: { variant },
}));

for (const measured of [CONNECT_FOUR, HEX_7, REVERSI, MORRIS, ...DRAUGHTS]) {
  const opened = await open(measured);
  const names = ['random', ...levelsOf(opened.definition).keys()];
  for (const [index, below] of names.slice(0, -1).entries()) {
    const name = names[index + 1];
    const label = `${measured.label}, ${name} against ${below}`;
    if (!isWanted(label)) continue;
    const levelCalled = (level?: string) => contender(createBot(opened, level));
    await reportMatch(label, opened.game, [levelCalled(name), levelCalled(below)]);
  }
}
