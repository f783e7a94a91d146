/** Each level against the one below it. `GAMES` and `VARIANTS` are as for `draughts-release`. */
import { fallibleEngine, levels } from '../../src/games/draughts/engine/levels.js';
import { draughts, draughtsEngine } from '../../src/games/draughts/index.js';
import { variantNamed } from '../../src/games/draughts/rules/variants.js';
import { randomBot } from '../../src/bots/index.js';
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
