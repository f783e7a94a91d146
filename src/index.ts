export { GridwrightError, UnreadableFileError, type Place, type Warning } from './base/error.js';
export type { Json, JsonObject } from './base/json.js';
export { limits } from './base/limits.js';
export type { TextInput, TextOptions, TextStream } from './text/lines.js';
export { capitalise, count, listOf, quote } from './text/wording.js';

export { GameBoard, type Printable, type Writer } from './board/board.js';
export { drawScene, type DiagramOptions } from './board/diagram.js';
export { EmptySquareError, OccupiedError, OffBoardError } from './board/errors.js';
export { GamePiece } from './board/piece.js';
export {
  at,
  directions,
  formatPosition,
  isInside,
  samePosition,
  step,
  type Position,
  type Size,
} from './board/position.js';
export type {
  Scene,
  SceneDie,
  SceneLink,
  ScenePanel,
  ScenePicture,
  ScenePiece,
  SceneSquare,
  SceneTile,
} from './board/scene.js';

export type { Roll } from './game/chance.js';
export { makeGame, type GameSketch } from './game/make-game.js';
export { Match, type MatchOptions, type Ply } from './game/match.js';
export { perft } from './game/perft.js';
export { Random } from './game/random.js';
export type { Host } from './game/host.js';
export { isRefusal, refuse, refuseAsOver, type MoveChoice, type Refusal } from './game/refusal.js';
export type {
  Chance,
  Game,
  LaidTile,
  MoveDescription,
  Outcome,
  PerftOptions,
  Player,
  PositionEditor,
  Put,
  Rules,
  TallyRow,
} from './game/rules.js';
export { parseSavedMatch, type SavedMatch } from './game/saved-match.js';

export type { PlayedScript } from './script/play.js';
export { runScript, streamScript, type CommandResult } from './script/run.js';

export {
  defineGame,
  type AnyGame,
  type GameDefinition,
  type Level,
  type ListedMove,
} from './definition/definition.js';
export { createGame } from './definition/open.js';
export {
  checkOptions,
  type GameOption,
  type GameOptions,
  type OptionValues,
} from './definition/options.js';

export { Session } from './session/session.js';
export type {
  Seat,
  SeatAction,
  SeatView,
  SeenMove,
  SessionEvent,
  SessionOptions,
  SessionStatus,
  TimeControl,
} from './session/types.js';
