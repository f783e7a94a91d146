import { alphaBetaBot } from '../../bots/index.js';
import { defineGame } from '../../index.js';
import { botJudge } from '../../records/index.js';
import { chess, options } from './game.js';
import { pgnFormat } from './pgn.js';
import { NOTATION_HELP } from './san.js';
import { uciBot } from './uci.js';

export default defineGame({
  name: 'chess',
  title: 'Chess',
  summary: 'Attack the king so that it cannot escape',
  howToPlay: [
    'Rooks move in straight lines, bishops diagonally, and the queen both ways.',
    'Knights jump two squares one way and one to the side. The king steps to any square beside it.',
    'Pawns go one square forward, or two from where they start, and take diagonally. On the last rank a pawn becomes a queen, a rook, a bishop or a knight.',
    'To castle, move the king two squares towards a rook. Neither may have moved before.',
    'You may never leave your king under attack, which is check. A player who cannot get out of check has lost.',
  ],
  options,
  create: (chosen) => chess(chosen),
  levels: {
    beginner: { budget: { depth: 1, timeMs: 500 } },
    casual: { budget: { depth: 2, timeMs: 1000 } },
    club: { budget: { depth: 3, timeMs: 2000 } },
    expert: { budget: { timeMs: 3000 } },
  },
  engines: { uci: (game, start) => uciBot(game, start()) },
  notationHelp: NOTATION_HELP,
  records: pgnFormat,
  judge: (game) => ({
    ...botJudge(game, alphaBetaBot(game), {
      unit: 'hundredths of a pawn',
      bigLoss: 150,
      decided: 1000,
      iterations: 10_000,
    }),
    caveat:
      'The built-in chess bot sees only a few plies. For a verdict to rely on, analyze with a uci: bot.',
  }),
});
