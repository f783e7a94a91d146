export { greedyBot } from './bots/greedy.js';
export { formatCgp, parseCgp } from './cgp.js';
export { fetchLexicon } from './default-lexicon.js';
export { crossword, type CrosswordOptions } from './game.js';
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
