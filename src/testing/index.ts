export {
  checkGame,
  ConformanceError,
  type CheckGameOptions,
  type CheckGameProgress,
  type CheckGameReport,
} from './check-game.js';
