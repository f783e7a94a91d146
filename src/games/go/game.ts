import { checkOptions, GridwrightError, refuse, type Game, type GameOptions } from '../../index.js';
import { Goban, LARGEST_SIZE } from './goban.js';
import { apply, describeMove, legalMoves, wordMoves } from './moves.js';
import { formatMove, parseMove } from './notation.js';
import { editorFor, parsePosition } from './position.js';
import { check } from './referee.js';
import { handicapPoints, RULE_SET_NAMES, ruleSets, type GoRules } from './rule-sets.js';
import { scene } from './scene.js';
import { estimateLead } from './score.js';
import { setUp, type GoMove, type GoState } from './state.js';

/** A game of Go. */
export type GoGame = Game<GoState, GoMove>;

/** Options for `go`. */
export interface GoOptions {
  /** Lines each way, from 2 to 19. The default is 19. */
  readonly size?: number;
  /** The default is `chinese`. */
  readonly rules?: GoRules;
  /** Stones that Black starts with, up to 9. With 1, Black just moves first. */
  readonly handicap?: number;
  /** Points given to White. The default is that of the rules, or 0.5 with a handicap. */
  readonly komi?: number;
  /** Stones to start from, in place of a handicap's: `black D4 E5; white C3; white to play`. */
  readonly position?: string;
}

export const options = {
  size: {
    type: 'integer',
    default: 19,
    preferred: 9,
    min: 2,
    max: LARGEST_SIZE,
    help: 'lines each way',
  },
  rules: {
    type: 'choice',
    default: 'chinese',
    choices: RULE_SET_NAMES,
    help: 'ko, suicide and scoring',
  },
  handicap: { type: 'integer', default: 0, min: 0, max: 9, help: 'stones that Black starts with' },
  komi: { type: 'number', min: -361, max: 361, help: 'points for White, if not the usual' },
  position: {
    type: 'text',
    help: 'stones to start from, such as black D4 E5; white C3; white to play',
  },
} as const satisfies GameOptions;

const LABELS = { pass: 'Pass', accept: 'Accept the count', 'play on': 'Play on' };

/** The game of Go. Throws `bad-option` or `bad-position`. */
export function go(given?: GoOptions): GoGame {
  const { size, rules, handicap, position, ...chosen } = checkOptions('go', options, given);
  const komi = chosen.komi ?? (handicap > 0 ? 0.5 : ruleSets[rules].komi);
  const { board, turn } =
    position === undefined ? withHandicap(size, handicap) : parsePosition(size, position);
  const start = setUp(
    { ...ruleSets[rules], komi, handicap: handicap < 2 ? 0 : handicap },
    board,
    turn,
  );
  return {
    name: 'go',
    players: ['Black', 'White'],
    settings: { size, komi, handicap, rules, position },
    editor: editorFor(size),
    start: () => start,
    turn: (state) => state.turn,
    outcome: (state) => state.outcome,
    legalMoves,
    check,
    apply,
    evaluate: estimateLead,
    parseMove,
    formatMove,
    describeMove,
    scene,
    pathOf: (_, move) => (typeof move === 'string' ? [] : [move]),
    moveFromPath: (_, [point, second]) =>
      point && !second ? point : refuse('stones-stay', 'Stones never move. Choose one point.'),
    buttonMoves: wordMoves,
    labelOf: (state, move) => (typeof move === 'string' ? LABELS[move] : formatMove(state, move)),
  };
}

function withHandicap(size: number, handicap: number) {
  const board = Goban.empty(size);
  if (handicap < 2) return { board, turn: 0 };
  const stones = handicapPoints(size, handicap);
  if (stones.length < handicap) {
    const most = Math.max(1, stones.length);
    throw new GridwrightError(
      'bad-option',
      `The handicap on ${size} × ${size} goes up to ${most}, not ${handicap}.`,
    );
  }
  for (const stone of stones) board.set(board.pointAt(stone), 0);
  return { board, turn: 1 };
}
