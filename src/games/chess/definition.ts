import { defineGame } from '../../index.js';
import { botJudge } from '../../records/index.js';
import { chessEngine } from './engine/bot.js';
import { parseFen } from './fen.js';
import { chess, fenOf, options } from './game.js';
import { pgnFormat } from './pgn.js';
import { NOTATION_HELP } from './san.js';
import { uciBot } from './uci.js';

export default defineGame({
  name: 'chess',
  title: 'Chess',
  summary: 'Attack the king so that it cannot escape',
  howToPlay: [
    'White moves first. Move one piece each turn, and take an enemy piece by moving onto its square.',
    'Rooks move in straight lines, bishops diagonally, and the queen both ways, as far as the way is clear.',
    'Knights jump two squares one way and one to the side. The king steps to any square beside it.',
    'Pawns go one square forward, or two from where they start, and take one square diagonally forward. On the last rank a pawn becomes a queen, a rook, a bishop or a knight.',
    'A pawn that has just gone two squares may be taken by an enemy pawn as if it had gone one, on the very next move only. That is en passant.',
    'To castle, move the king two squares towards a rook, which jumps over it. Neither may have moved, the squares between them must be empty, and the king may not leave, cross or reach an attacked square.',
    'You may never leave your king under attack, which is check. A player who cannot get out of check is checkmated, and has lost.',
    'A player who has no legal move and is not in check is stalemated, which is a draw. So is a position that comes up three times, 50 moves each with no capture and no pawn moved, and a position in which nobody can give checkmate.',
    'In Chess960 the back rank starts shuffled. To castle, move the king onto its rook: both end where they would in standard chess.',
  ],
  options,
  create(chosen, host) {
    const { position, variant } = chosen;
    const warn = (message: string) =>
      host.warn({ code: 'stale-castling', message, option: 'position' });
    if (position) parseFen(fenOf(position, variant), { variant, warn });
    return chess(chosen);
  },
  bots: { alphabeta: chessEngine },
  engines: { uci: (game, start) => uciBot(game, start()) },
  notationHelp: NOTATION_HELP,
  records: pgnFormat,
  judge: (game) => ({
    ...botJudge(game, chessEngine(game), {
      unit: 'hundredths of a pawn',
      // With this, the engine's leads of two to four pawns give about the chances that Stockfish sees.
      bigLoss: 135,
      decided: 1000,
      iterations: 35_000,
    }),
    name: 'the built-in chess engine',
  }),
});
