export { chessEngine } from './engine/bot.js';
export { formatFen, parseFen, type FenOptions } from './fen.js';
export {
  chess,
  pieceAt,
  type Chess,
  type ChessMove,
  type ChessOptions,
  type ChessPiece,
} from './game.js';
export { formatPgn, readPgn } from './pgn.js';
export type { ChessState } from './state.js';
export { uciBot } from './uci.js';
