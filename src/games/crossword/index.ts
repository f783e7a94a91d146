export { equityBot, greedyBot, simBot } from './bots/bots.js';
export { formatCgp, parseCgp } from './cgp.js';
export { fetchLexicon } from './files.js';
export { crossword } from './game.js';
export { formatGcg } from './gcg/entries.js';
export { gcgFromMatch } from './gcg/from-match.js';
export { readGcg, type GcgOptions } from './gcg/read.js';
export type { GcgAction, GcgEvent, GcgGame, GcgPragma } from './gcg/types.js';
export { Leaves } from './lexicon/leaves.js';
export { Lexicon, type LexiconOptions } from './lexicon/lexicon.js';
export { standardLayout, superLayout } from './rules/layouts.js';
export { parseTileSet } from './tiles/tile-file.js';
export { englishTiles, tileSets } from './tiles/tile-sets.js';
export type {
  ChallengeGame,
  ChallengeMove,
  ChallengeOptions,
  ChallengeRule,
  CrosswordGame,
  CrosswordMove,
  CrosswordOptions,
  CrosswordPosition,
  CrosswordState,
  Ending,
  EquipmentOptions,
  LastPlay,
  Layout,
  Play,
  ScoredPlay,
  TileSet,
} from './types.js';
