export { boardGame, type BoardSketch } from './board-game.js';
export { cards, deal, hideHands, rankOf, redeal, suitOf, type Suit } from './cards.js';
export type { Hand, PieceKind, SceneExtras, Stacks } from './drawing.js';
export type { BoardMove } from './moves.js';
export { EMPTY, HIDDEN, type Board, type Cell, type Contents, type Side } from './shape.js';
export {
  graphBoard,
  hexBoard,
  sideBySide,
  squareBoard,
  type BoardOptions,
  type GraphBoardOptions,
  type HexBoardOptions,
  type SquareBoardOptions,
} from './shapes.js';
