/** `sim` at 200 ms a move against MAGPIE's static player on TWL06. `GAMES=100` shortens it. */
import { crossword, simBot } from 'gridwright/crossword';
import { loadLexicon } from 'gridwright/node';
import { magpieBot, magpieHome, magpieLexicon } from '../crossword/magpie.js';
import { match } from '../crossword/match.js';
import { report } from '../report.js';

const GAMES = Number(process.env.GAMES ?? 600);

if (magpieHome === undefined) {
  report('skipped', "set MAGPIE to a folder with that program's bin/ and data/");
} else {
  const game = crossword({ lexicon: loadLexicon(magpieLexicon('TWL06.kwg')) });
  const magpie = magpieBot(game, 'TWL06');
  const { summary } = await match(game, [simBot(game), magpie], GAMES, { timeMs: 200 }).finally(
    () => magpie.close?.(),
  );
  report('sim at 200 ms', summary);
}
