export { pieceName } from './scene-words.js'; // STUB
export { GamePiece } from './board.js'; // STUB
