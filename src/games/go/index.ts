export { gtpBot } from './bots/gtp.js';
export { goBot } from './bots/search.js';
export { go, pieceAt, type GoGame, type GoOptions } from './game.js';
export type { GoRules } from './rule-sets.js';
export { readSgf } from './sgf/format.js';
export { formatSgf } from './sgf/write.js';
export type { GoMove, GoState } from './state.js';
