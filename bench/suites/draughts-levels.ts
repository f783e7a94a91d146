/** Each level against the one below it. `GAMES` and `VARIANTS` are as for `draughts-release`. */
import { randomBot } from 'gridwright/bots';
import { fallibleEngine } from '../../dist/games/draughts/engine/fallible.js';
import { levels } from '../../dist/games/draughts/engine/levels.js';
import { draughts, draughtsEngine } from 'gridwright/draughts';
import { variantNamed } from '../../src/games/draughts/rules/variants.js';
import { contender, reportMatch } from '../draughts/paired-match.js';

const { VARIANTS = 'english,international', GAMES = 100 } = process.env;
/** A small part of what Expert searches in its time, so its step is at least the one measured. */
const EXPERT_NODES = 30_000;

for (const { name: variant } of VARIANTS.split(',').map((name) => variantNamed(name))) {
  const game = draughts({ variant });
  let [nameBelow, below] = ['random', contender(randomBot(game))];
  for (const [name, { bot, budget }] of Object.entries(levels)) {
    const level =
      bot === 'fallible'
        ? contender(fallibleEngine(game), { depth: budget?.depth })
        : contender(draughtsEngine(game), { iterations: EXPERT_NODES });
    await reportMatch(
      `${variant}, ${name} against ${nameBelow}`,
      game,
      [level, below],
      Number(GAMES),
    );
    [nameBelow, below] = [name, level];
  }
}
