export {
  checkGame,
  ConformanceError,
  type CheckGameOptions,
  type CheckGameReport,
} from './check-game.js';
