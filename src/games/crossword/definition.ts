import { defineGame } from '../../definition/definition.js';
import { equityBot } from './bots/equity.js';
import { greedyBot } from './bots/greedy.js';
import { simBot } from './bots/sim.js';
import { crossword } from './game.js';
import { gcgFormat } from './gcg/record-format.js';
import { readLexicon } from './host-lexicon.js';
import { formatPlay, NOTATION_HELP } from './notation.js';
import { racklessRules } from './rackless.js';

const COMMAND_EXAMPLE = `# put direction row col …
put horizontal 7 3 JOKER

# Every word is judged
put vertical 7 5 KWZ
put vertical 7 5 KING
print
`;

export default defineGame({
  name: 'crossword',
  title: 'Crossword',
  summary: 'Seven tiles, words and premiums',
  howToPlay: [
    'Lay tiles in one line, joined to those on the board. The first word covers the centre.',
    'Every word that is made scores, and all seven tiles at once earn 50 more.',
    'The game ends when the bag and one rack are empty. The higher score wins.',
  ],
  options: {
    players: {
      type: 'integer',
      help: 'how many play; 2 unless the position has more',
      min: 2,
      max: 4,
    },
    lexicon: { type: 'file', help: 'your own word list' },
    position: { type: 'text', help: 'a CGP line to start from' },
  },
  create: async ({ players, lexicon, position }, host) =>
    crossword({ lexicon: await readLexicon(host, lexicon), players, position }),
  async commandRules({ lexicon: file, position }, host) {
    const lexicon = await readLexicon(host, file);
    return racklessRules(lexicon, crossword({ lexicon, position }).start().board);
  },
  bots: { greedy: greedyBot, equity: equityBot, sim: simBot },
  strongestBot: 'sim',
  levels: {
    beginner: { bot: 'random' },
    casual: { bot: 'greedy' },
    club: { bot: 'equity' },
    expert: { budget: { timeMs: 1500 } },
  },
  records: gcgFormat,
  commandExample: COMMAND_EXAMPLE,
  notationHelp: NOTATION_HELP,
  listMoves: (game, state, top) =>
    game.plays(state, top).map((play) => ({
      move: formatPlay(play),
      note: String(play.score),
      details: { score: play.score },
    })),
});
