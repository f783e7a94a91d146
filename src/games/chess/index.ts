export { formatFen, parseFen } from './fen.js';
export { chess, type Chess, type ChessMove, type ChessOptions } from './game.js';
export { formatPgn, readPgn } from './pgn.js';
export type { ChessState } from './state.js';
export { uciBot } from './uci.js';
