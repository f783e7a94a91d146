export { alphaBetaBot } from './alpha-beta.js';
export {
  randomBot,
  viewToMove,
  type Bot,
  type Budget,
  type Choice,
  type EngineProcess,
} from './bot.js';
export { Deadline } from './deadline.js';
export { eloInterval, scoreInterval, type Interval, type Tally } from './elo.js';
export { mctsBot } from './mcts.js';
export { playGame, type PlayedGame, type PlayGameOptions } from '../session/play-game.js';
export { serveBot, workerBot, type BotWorker } from './worker.js';
export {
  deepen,
  searchInSlices,
  TimeManager,
  type Ranking,
  type Rated,
  type RootSearch,
  type StoppableSearch,
} from './deepening.js';
export type { AlphaBetaOptions } from './alpha-beta/search.js';
export type { PlayoutOptions } from './mcts/playouts.js';
export { trainedBot } from './trained.js';
export { trainBot, type TrainingProgress, type TrainOptions } from './training/train.js';
