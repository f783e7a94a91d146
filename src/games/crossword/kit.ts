import { GridwrightError } from '../../base/error.js';
import type { JsonObject } from '../../base/json.js';
import { textSetting, type GameDefinition, type GameKit } from '../../kit/game-kit.js';
import type { Host } from '../../game/host.js';
import { equityBot } from './bots/equity.js';
import { greedyBot } from './bots/greedy.js';
import { simBot } from './bots/sim.js';
import { crossword } from './game.js';
import { formatGcg } from './gcg/format.js';
import { gcgFromMatch } from './gcg/from-match.js';
import { gcgFormat } from './gcg/record-format.js';
import { readLexicon } from './host-lexicon.js';
import { formatPlay, NOTATION_HELP } from './notation.js';
import { racklessRules } from './rackless.js';
import type { CrosswordMove, CrosswordState } from './types.js';

async function open(
  settings: JsonObject,
  host: Host,
): Promise<GameKit<CrosswordState, CrosswordMove>> {
  const { players } = settings;
  if (players !== undefined && typeof players !== 'number') {
    throw new GridwrightError('bad-option', 'The setting "players" should be a number.');
  }
  const position = textSetting(settings, 'position');
  const file = textSetting(settings, 'lexicon');
  const lexicon = await readLexicon(host, file);
  const game = crossword({ lexicon, players, position });
  return {
    game: file === undefined ? game : { ...game, settings: { ...game.settings, lexicon: file } },
    scriptRules: racklessRules(lexicon, game.start().board),
    bots: { greedy: () => greedyBot(game), equity: () => equityBot(game), sim: () => simBot(game) },
    strongestBot: 'sim',
    notationHelp: NOTATION_HELP,
    listMoves: (state, top) =>
      game.plays(state, top).map((play) => ({
        move: formatPlay(play),
        note: String(play.score),
        details: { score: play.score },
      })),
    writeRecord: (match, names) => formatGcg(gcgFromMatch(game, match, names)),
  };
}

const definition: GameDefinition = {
  settings: ['lexicon', 'position', 'players'],
  open,
  records: gcgFormat,
};

export default definition;
