export { equityBot } from './bots/equity.js';
export { greedyBot } from './bots/greedy.js';
export { simBot } from './bots/sim.js';
export { formatCgp, parseCgp } from './cgp.js';
export { fetchLexicon } from './default-lexicon.js';
export { crossword, type CrosswordOptions } from './game.js';
export { formatGcg } from './gcg/format.js';
export { gcgFromMatch } from './gcg/from-match.js';
export { readGcg, type GcgOptions } from './gcg/read.js';
export type { GcgAction, GcgEvent, GcgFault, GcgGame, GcgPragma } from './gcg/types.js';
export { Lexicon, type LexiconOptions } from './lexicon/lexicon.js';
export { englishTiles, standardLayout } from './rules/standard.js';
export type {
  CrosswordGame,
  CrosswordMove,
  CrosswordPosition,
  CrosswordState,
  EquipmentOptions,
  Layout,
  Play,
  ScoredPlay,
  TileSet,
} from './types.js';
