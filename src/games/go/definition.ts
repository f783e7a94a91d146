import { alphaBetaBot, randomBot } from '../../bots/index.js';
import { defineGame } from '../../index.js';
import { botJudge } from '../../records/index.js';
import { withCounting } from './bots/counting.js';
import { gtpBot } from './bots/gtp.js';
import { goBot } from './bots/search.js';
import { go, options } from './game.js';
import { sgfFormat } from './sgf/format.js';

export default defineGame({
  name: 'go',
  title: 'Go',
  summary: 'Surround more of the board than your opponent',
  howToPlay: [
    'Take turns to put a stone on a crossing. Stones of one colour that are joined along the lines make a group.',
    'A group with no empty point beside it is captured. You may not retake a single stone at once if that would repeat the board.',
    'Pass when nothing is left to gain. After two passes, mark the groups that cannot escape as dead, and accept the count.',
    'You score your living stones and the points that they surround. White adds komi for going second.',
  ],
  options,
  create: (chosen) => go(chosen),
  bots: {
    random: (game) => withCounting(game, randomBot(game)),
    alphabeta: (game) => withCounting(game, alphaBetaBot(game)),
    mcts: goBot,
  },
  strongestBot: 'mcts',
  levels: {
    beginner: { budget: { iterations: 30, timeMs: 500 } },
    casual: { budget: { iterations: 400, timeMs: 1000 } },
    club: { budget: { iterations: 3000, timeMs: 2000 } },
    expert: { budget: { timeMs: 4000 } },
  },
  engines: { gtp: (game, start) => gtpBot(game, start()) },
  notationHelp:
    'Type a point such as D4, or pass. After two passes, type a point to mark its group dead or alive, then accept, or play on.',
  records: sgfFormat,
  judge(game) {
    const { size } = game.start().board;
    const scale = { unit: 'points', bigLoss: size + 5, iterations: Math.ceil(30_000 / size ** 2) };
    const caveat =
      'The built-in Go bot is a beginner. For a verdict to rely on, analyze with a gtp: bot.';
    return { ...botJudge(game, goBot(game), scale), caveat };
  },
});
