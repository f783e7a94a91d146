import { isRefusal, refuse } from '../../core/game/refusal.js';
import type { Rules } from '../../core/game/rules.js';
import type { Lexicon } from './lexicon/lexicon.js';
import { formatMove, parseMove } from './notation.js';
import { squaresOf, withTiles } from './rules/board.js';
import { checkWords } from './rules/challenge.js';
import type { Equipment } from './rules/equipment.js';
import { checkPlacement, newTiles, playFromPut } from './rules/placement.js';
import { boardScene } from './rules/scene.js';
import { describePlay, scorePlay } from './rules/scoring.js';
import type { Board, Play } from './types.js';

export interface RacklessState {
  readonly board: Board;
  readonly total: number;
}

/** The rules of a command file. Each play is judged and scored, with no racks, bag or turns. */
export function racklessRules(
  equipment: Equipment,
  lexicon: Lexicon,
  firstBoard: Board,
): Rules<RacklessState, Play> {
  return {
    name: 'crossword',
    start: () => ({ board: firstBoard, total: 0 }),
    check: ({ board }, play) =>
      checkPlacement(equipment, board, play) ?? checkWords(equipment, lexicon, board, play),
    apply: ({ board, total }, play) => ({
      board: withTiles(board, newTiles(board, play)),
      total: total + scorePlay(equipment, board, play).total,
    }),

    parseMove({ board }, text) {
      const move = parseMove(equipment, board, '??', text);
      if (isRefusal(move) || move.kind === 'play') return move;
      return refuse('bad-notation', 'Without racks there are only plays, such as 8D JOKER.');
    },
    formatMove: ({ board }, play) => formatMove(equipment, board, play),
    moveFromPut: ({ board }, put) => playFromPut(equipment, board, put),
    pathOf: ({ board }, play) => squaresOf(newTiles(board, play)),
    describeMove: ({ board }, play) => describePlay(equipment, board, play),
    scene: ({ board, total }) => boardScene(equipment, board, `Total score: ${total}.`),
  };
}
