export { formatFen, parseFen } from './fen.js';
export { draughts, type Draughts, type DraughtsOptions } from './game.js';
export type { DraughtsMove } from './move.js';
export type { DraughtsState } from './state.js';
export type { DraughtsVariant } from './variants.js';
