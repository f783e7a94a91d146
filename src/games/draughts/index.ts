export { draughtsEngine } from './engine/on-demand.js';
export { formatFen, parseFen } from './notation/fen.js';
export { draughts, type Draughts, type DraughtsOptions } from './game.js';
export { pieceAt, piecesOf, type DraughtsPiece } from './rules/state.js';
export type { DraughtsMove } from './rules/move.js';
export type { DraughtsState } from './rules/state.js';
export type { DraughtsVariant } from './rules/variants.js';
export {
  formatPdn,
  readPdn,
  type PdnFault,
  type PdnGame,
  type PdnItem,
  type PdnOptions,
} from './pdn/pdn.js';
