export { pieceAt, piecesOf, type DraughtsPiece } from './rules/state.js'; // STUB
