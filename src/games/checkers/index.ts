export { checkers, type CheckersState } from './game.js';
export { CheckerPiece, type CheckerColor } from './piece.js';
export { checkersRules, initCheckers, playCheckers, type CheckersMove } from './rules.js';
