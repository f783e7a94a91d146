/**
 * The engine against that of another build of this package, whose folder `RELEASE` names, at
 * 100 ms a move. `GAMES=20` gives shorter matches, and `VARIANTS=pool,czech` other ones.
 */
import { join, resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import * as ours from 'gridwright/draughts';
import { variantNamed } from '../../src/games/draughts/rules/variants.js';
import { contender, reportMatch, type Contender } from '../draughts/paired-match.js';
import { report } from '../report.js';

const { RELEASE, VARIANTS = 'international,english,russian', GAMES = 100 } = process.env;
const BUDGET = { timeMs: 100 };

/** The other build follows the game in its own states, which may differ from ours. */
function rival(build: typeof ours, variant: ours.DraughtsVariant): Contender {
  const game = build.draughts({ variant });
  const engine = build.draughtsEngine(game);
  return ({ history }, seed) => {
    const state = history.reduce((before, { move }) => game.apply(before, move), game.start());
    return engine.choose(state, { ...BUDGET, seed });
  };
}

if (RELEASE === undefined) {
  report('skipped', 'set RELEASE to the folder of another build');
} else {
  const entry = pathToFileURL(join(resolve(RELEASE), 'dist/games/draughts/index.js'));
  // oxlint-disable-next-line no-unsafe-type-assertion -- it is a build of this same package
  const build = (await import(entry.href)) as typeof ours;
  for (const { name: variant } of VARIANTS.split(',').map((name) => variantNamed(name))) {
    const game = ours.draughts({ variant });
    const engine = contender(ours.draughtsEngine(game), BUDGET);
    await reportMatch(variant, game, [engine, rival(build, variant)], Number(GAMES));
  }
}
