export { boardGame, type BoardSketch, type BoardState } from './board-game.js';
export {
  cardName,
  cards,
  deal,
  diceRolls,
  hideHands,
  rankOf,
  redeal,
  suitOf,
  trickWinner,
  type DiceRoll,
  type Suit,
} from './cards-and-dice.js';
export type { Hand, PieceKind, SceneExtras, Stacks } from './drawing.js';
export type { BoardMove } from './moves.js';
export { EMPTY, HIDDEN, type Board, type Cell, type Contents, type Side } from './shape.js';
export {
  cardTable,
  graphBoard,
  hexBoard,
  sideBySide,
  squareBoard,
  type BoardOptions,
  type GraphBoardOptions,
  type HexBoardOptions,
  type SquareBoardOptions,
} from './shapes.js';
