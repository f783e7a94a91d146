import { alphaBetaBot, randomBot } from '../../bots/index.js';
import { defineGame } from '../../index.js';
import { botJudge } from '../../records/index.js';
import { withCounting } from './bots/marking.js';
import { gtpBot } from './bots/gtp.js';
import { goBot } from './bots/search.js';
import { go, options } from './game.js';
import { sgfFormat } from './sgf/format.js';

/** The playouts of a usual look, times the points of the board. */
const JUDGED_POINTS = 60_000;

export default defineGame({
  name: 'go',
  title: 'Go',
  summary: 'Surround more of the board than your opponent',
  howToPlay: [
    'Take turns to put a stone on a crossing. Stones of one colour that are joined along the lines make a group.',
    'A group with no empty point beside it is captured. You may not retake a single stone at once if that would repeat the board.',
    'A stone may not be put where its own group would have no empty point beside it, unless it captures. A group that surrounds two separate eyes can therefore never be taken.',
    'Pass when nothing is left to gain. After two passes the stones that look dead, because they could not escape capture, are faded. Touch a group to change that, then accept the count. If you disagree, play on and capture them.',
    'You score the empty points that you surround, and your living stones. Under Japanese rules, the stones that you have taken count in place of your living ones. White adds komi for going second.',
  ],
  options,
  create: (chosen) => go(chosen),
  bots: {
    random: (game) => withCounting(game, randomBot(game)),
    alphabeta: (game) => withCounting(game, alphaBetaBot(game)),
    mcts: goBot,
  },
  strongestBot: 'mcts',
  // No level moves at random, since it would then mark dead stones at random too.
  levels: {
    beginner: { budget: { iterations: 10, timeMs: 500 } },
    novice: { budget: { iterations: 40, timeMs: 500 } },
    casual: { budget: { iterations: 120, timeMs: 1000 } },
    improver: { budget: { iterations: 300, timeMs: 1000 } },
    club: { budget: { iterations: 800, timeMs: 2000 } },
    advanced: { budget: { iterations: 2000, timeMs: 2000 } },
    expert: { budget: { iterations: 5000, timeMs: 3000 } },
    master: { budget: { timeMs: 5000 } },
  },
  engines: { gtp: (game, start) => gtpBot(game, start()) },
  notationHelp:
    'Type a point such as D4, or pass. After two passes, type a point to mark its group dead or alive, then accept, or play on.',
  records: sgfFormat,
  judge(game) {
    const { points, size } = game.start().board;
    const iterations = Math.ceil(JUDGED_POINTS / points.length);
    return {
      ...botJudge(game, goBot(game), { unit: 'points', bigLoss: Math.round(size) + 5, iterations }),
      name: 'the built-in Go bot',
      cannotTell: size > 9 ? 'The built-in Go bot cannot judge a board this large.' : undefined,
    };
  },
});
