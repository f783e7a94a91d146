export { GridwrightError, UnreadableFileError, type Place, type Warning } from './core/error.js';
export type { Json, JsonObject } from './core/json.js';
export { limits } from './core/limits.js';
export { prepareToRead } from './core/text/encoding.js';
export type { TextInput, TextOptions, TextStream } from './core/text/lines.js';
export { capitalise, count, listOf, quote } from './core/text/wording.js';

export { boardGame, type BoardSketch, type BoardState } from './core/board/board-game.js';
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
} from './core/board/cards-and-dice.js';
export type { Hand, PieceKind, SceneExtras, Stacks } from './core/board/drawing.js';
export type { BoardMove } from './core/board/moves.js';
export {
  EMPTY,
  HIDDEN,
  type Board,
  type Cell,
  type Contents,
  type Side,
} from './core/board/shape.js';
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
} from './core/board/shapes.js';
export {
  EmptySquareError,
  GameBoard,
  GamePiece,
  OccupiedError,
  OffBoardError,
  type Printable,
  type Writer,
} from './core/board/board.js';
export { drawScene, type DiagramOptions } from './core/board/diagram.js';
export {
  at,
  directions,
  formatPosition,
  isInside,
  samePosition,
  step,
  type Position,
  type Size,
} from './core/board/position.js';
export type * from './core/board/scene.js';

export type { Roll } from './core/game/chance.js';
export { makeGame, type GameSketch } from './core/game/make-game.js';
export { Match, type MatchOptions, type Ply } from './core/game/match.js';
export { perft } from './core/game/perft.js';
export { Random } from './core/game/random.js';
export type { Host } from './core/game/host.js';
export {
  isRefusal,
  refuse,
  refuseAsOver,
  type MoveChoice,
  type Refusal,
} from './core/game/refusal.js';
export type {
  Chance,
  Game,
  Geometry,
  MoveDescription,
  Outcome,
  PerftOptions,
  Player,
  PositionEditor,
  Put,
  Rules,
  TallyRow,
  Transfer,
} from './core/game/rules.js';
export { standings, type Standing } from './core/game/standings.js';
export { parseSavedMatch, type SavedMatch } from './core/game/saved-match.js';

export {
  runScript,
  streamScript,
  type CommandResult,
  type PlayedScript,
} from './core/script/run.js';

export {
  defineGame,
  type AnyGame,
  type GameDefinition,
  type Level,
  type ListedMove,
} from './core/game/definition.js';
export { createGame } from './core/game/open.js';
export {
  checkOptions,
  type GameOption,
  type GameOptions,
  type OptionValues,
} from './core/game/options.js';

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
