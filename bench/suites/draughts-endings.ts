/** Plays out sampled positions of the endgame tables. `POSITIONS=20` gives a shorter run. */
import { Random } from '../../src/core/game/random.js';
import { variants } from '../../src/games/draughts/rules/variants.js';
import { playOut, sampleEndings } from '../../test/draughts/endings.js';
import { report } from '../report.js';

const POSITIONS = Number(process.env.POSITIONS ?? 300);

for (const { name } of variants) {
  const random = new Random(1);
  const kept = { won: 0, drawn: 0 };
  for (const verdict of ['won', 'drawn'] as const) {
    for await (const game of sampleEndings(name, verdict, POSITIONS, random)) {
      const score = await playOut(game, random);
      if (score >= (verdict === 'won' ? 1 : 0.5)) kept[verdict]++;
    }
  }
  report(name, `${kept.won} of ${POSITIONS} wins made, ${kept.drawn} of ${POSITIONS} draws held`);
}
