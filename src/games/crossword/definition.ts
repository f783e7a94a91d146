import { alphaBetaBot } from '../../bots/alpha-beta.js';
import { randomBot } from '../../bots/bot.js';
import { mctsBot } from '../../bots/mcts.js';
import { GridwrightError } from '../../core/error.js';
import { defineGame } from '../../core/game/definition.js';
import type { GameOptions, OptionValues } from '../../core/game/options.js';
import type { Host } from '../../core/game/host.js';
import { capitalise } from '../../core/text/wording.js';
import { equityBot, greedyBot, noviceBot, simBot, withoutAvoidedWords } from './bots/bots.js';
import { crosswordJudge } from './bots/judge.js';
import { equipmentInCgp } from './cgp.js';
import { openLeaves, openLexicon, readTileSet } from './files.js';
import { crossword } from './game.js';
import { gcgFormat } from './gcg/record-format.js';
import { stemOf, type Lexicon } from './lexicon/lexicon.js';
import { formatPlay, notationHelp } from './notation.js';
import { racklessRules } from './rackless.js';
import { CHALLENGE_RULES } from './rules/challenge.js';
import { Equipment, onBoard } from './rules/equipment.js';
import { layoutNamed } from './rules/layouts.js';
import { isEnglish, nameOfTileSet, tileSetOfLexicon, tileSets } from './tiles/tile-sets.js';
import type { ChallengeGame, TileSet } from './types.js';

const COMMAND_EXAMPLE = `# put direction row col …
put horizontal 7 3 JOKER

# Every word is judged
put vertical 7 5 KWZ
put vertical 7 5 KING
print
`;

const options = {
  players: {
    type: 'integer',
    help: 'how many play; 2 unless the position has more',
    min: 2,
    max: 4,
  },
  lexicon: { type: 'file', help: 'your own words, as a list or a .kwg file' },
  tiles: {
    type: 'file',
    help: 'the tile set; English unless the lexicon is well known',
    choices: Object.keys(tileSets),
  },
  challenge: {
    type: 'choice',
    help: 'the challenge rule; void refuses a phony at once',
    choices: CHALLENGE_RULES,
    default: 'void',
  },
  ending: {
    type: 'choice',
    help: 'tournament gives whoever goes out twice the other rack, with two players',
    choices: ['standard', 'tournament'],
    default: 'standard',
    preferred: 'tournament',
  },
  board: {
    type: 'choice',
    help: '15 × 15, or super for 21 × 21',
    choices: ['standard', 'super'],
    default: 'standard',
  },
  leaves: { type: 'file', help: 'a .klv2 file of leave values, for the bots' },
  position: { type: 'text', help: 'a CGP line to start from' },
} as const satisfies GameOptions;

type Values = OptionValues<typeof options>;

export default defineGame({
  name: 'crossword',
  title: 'Crossword',
  summary: 'Seven tiles, words and premiums',
  options,
  create,
  async commandRules(values, host) {
    const game = await create(values, host);
    const equipment = new Equipment(game);
    return racklessRules(equipment, game.lexicon, equipment.read.state(game.start()).board);
  },
  commandExample: COMMAND_EXAMPLE,
  bots: {
    random: (game) => randomBot(withoutAvoidedWords(game)),
    alphabeta: (game) => alphaBetaBot(withoutAvoidedWords(game)),
    mcts: (game) => mctsBot(withoutAvoidedWords(game)),
    novice: noviceBot,
    greedy: (game) => greedyBot(game),
    equity: (game) => equityBot(game),
    sim: (game) => simBot(game),
  },
  strongestBot: 'sim',
  levels: {
    beginner: { bot: 'novice' },
    casual: { bot: 'greedy' },
    club: { bot: 'equity' },
    expert: { budget: { timeMs: 1500 } },
  },
  records: gcgFormat,
  judge: (game) => crosswordJudge(game),
  notationHelp,
  listMoves: (game, state, top) =>
    game.plays(state, top).map((play) => ({
      move: formatPlay(play),
      note: String(play.score),
      details: { score: play.score },
    })),
});

async function create(values: Values, host: Host): Promise<ChallengeGame> {
  const { players, position, challenge, ending } = values;
  const given = {
    layout: values.board === 'standard' ? undefined : layoutNamed(values.board),
    tileSet: values.tiles === undefined ? undefined : await readTileSet(host, values.tiles),
  };
  const { layout, tileSet: named } =
    position === undefined ? given : equipmentInCgp(position, given);
  const tileSet =
    named ?? onBoard(tileSetOfLexicon(stemOf(values.lexicon ?? '')) ?? tileSets.english, layout);
  const lexicon = (await openLexicon(host, values.lexicon))(tileSet);
  if (values.lexicon === undefined && !isEnglish(tileSet))
    requireEnglishWords(tileSet, lexicon, host);
  host.inform?.('lexicon', `${wordsIn(lexicon)} loaded.`);
  const leaves =
    values.leaves === undefined ? undefined : (await openLeaves(host, values.leaves))(tileSet);
  return crossword({ lexicon, leaves, layout, tileSet, players, position, challenge, ending });
}

function requireEnglishWords(tileSet: TileSet, lexicon: Lexicon, host: Host): void {
  const { alphabet } = lexicon;
  const advice = 'Give a word list or a .kwg file in their language as the "lexicon".';
  if (
    Object.keys(tileSet.letters).some((letter) => letter.length > 1 || !alphabet.includes(letter))
  ) {
    throw new GridwrightError(
      'bad-option',
      `The built-in words are English, and these tiles are not. ${advice}`,
    );
  }
  const name = nameOfTileSet(tileSet);
  if (!name) return;
  host.warn({
    code: 'other-lexicon',
    option: 'tiles',
    message: `The tiles are ${capitalise(name)}, but the ${wordsIn(lexicon)} loaded are the built-in English ones. ${advice}`,
  });
}

function wordsIn({ size }: Lexicon): string {
  return `${size.toLocaleString('en')} ${size === 1 ? 'word' : 'words'}`;
}
