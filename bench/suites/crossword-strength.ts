/** `equity` against MAGPIE's static player. `GAMES=200` shortens it, and `LEXICA=FRA20` narrows it. */
import { crossword, equityBot } from 'gridwright/crossword';
import { loadLexicon } from 'gridwright/node';
import { magpieBot, magpieHome, magpieLexicon } from '../crossword/magpie.js';
import { match } from '../crossword/match.js';
import { report } from '../report.js';

const LEXICA = (process.env.LEXICA ?? 'TWL06,FRA20,DISC2').split(',');

if (magpieHome === undefined)
  report('skipped', "set MAGPIE to a folder with that program's bin/ and data/");
for (const name of magpieHome === undefined ? [] : LEXICA) {
  const game = crossword({ lexicon: loadLexicon(magpieLexicon(`${name}.kwg`)) });
  const magpie = magpieBot(game, name);
  const games = Number(process.env.GAMES ?? (name === 'TWL06' ? 3000 : 1000));
  const { summary } = await match(game, [equityBot(game), magpie], games).finally(() =>
    magpie.close?.(),
  );
  report(name === 'TWL06' ? name : `${name}, with estimated leaves`, summary);
}
