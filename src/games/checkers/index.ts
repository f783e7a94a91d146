export { checkers, type CheckersState } from './game.js';
export {
  CheckerPiece,
  checkersRules,
  initCheckers,
  playCheckers,
  type CheckerColor,
  type CheckersMove,
} from './rules.js';
