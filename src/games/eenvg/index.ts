export {
  BadCoordinatesError,
  BadTargetError,
  GameOverError,
  NotAnIntegerError,
  NotInLineError,
  NotListedError,
  NotSquareError,
  SameStartError,
  type RoundError,
  type ScenarioError,
} from './errors.js';
export { parseScenario, type LoadedScenario, type ScenarioOptions } from './files.js';
export { eenvg } from './game.js';
export { Hunt, type Ending, type HuntResult, type Round } from './hunt.js';
export { Moves, type MoveNode } from './moves.js';
export { findOptimalPath, type OptimalPath } from './optimal.js';
export { randomScenario, type Scenario } from './scenario.js';
export { Robot } from './robot.js';
export { Stalker } from './stalker.js';
