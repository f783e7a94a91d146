export { pastLimit } from '../core/limits.js';
export { decoderFor } from '../core/text/encoding.js';
export { readLineBlocks, readLines, type Line, type LineBlock } from '../core/text/lines.js';

export { botJudge } from './bot-judge.js';
export {
  withoutComments,
  type MatchFacts,
  type RecordedGame,
  type RecordFault,
  type RecordFormat,
} from './format.js';
export type { Candidate, Judge, Verdict } from './judge.js';
export { portableFormat, type PortableFormat } from './portable/format.js';
export { recordedGame, type ParsedGame } from './recorded-game.js';
export { Study, type Played, type Step, type StudyRules } from './study.js';
export { MoveNode, type Arrow, type NodeFields } from './tree.js';
