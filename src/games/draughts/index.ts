export { draughtsEngine } from './engine/engine.js';
export { formatFen, parseFen } from './fen.js';
export { draughts, type Draughts, type DraughtsOptions } from './game.js';
export type { DraughtsMove } from './move.js';
export type { DraughtsState } from './state.js';
export type { DraughtsVariant } from './variants.js';
export { formatPdn, readPdn, type PdnFault, type PdnGame, type PdnOptions } from './pdn/pdn.js';
export type { PdnItem } from './pdn/record.js';
