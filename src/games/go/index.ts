export { gtpBot } from './bots/gtp.js';
export { goBot } from './bots/search.js';
export { go, type GoGame, type GoOptions } from './game.js';
export type { GoRules } from './rule-sets.js';
export { readSgf, sgfFormat } from './sgf/format.js';
export type { GoMove, GoState } from './state.js';
