import {
  checkOptions,
  GridwrightError,
  isInside,
  isRefusal,
  quote,
  refuse,
  type Game,
  type GameOptions,
  type Outcome,
  type Player,
  type Size,
} from '../../index.js';
import { EMPTY, Goban, LARGEST_SIZE } from './goban.js';
import { apply, describeMove, labelOf, legalMoves, wordMoves } from './moves.js';
import { editorFor, formatMove, parseMove, parsePoint, parsePosition } from './notation.js';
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
  /** For an oblong board, which then has `size` columns. */
  readonly rows?: number;
  /** The default is `chinese`. */
  readonly rules?: GoRules;
  /** Stones that Black starts with, up to 9. With 1, Black just moves first. */
  readonly handicap?: number;
  /** Points given to White. The default is that of the rules, or 0.5 with a handicap. */
  readonly komi?: number;
  /** Stones to start from, in place of a handicap's: `black D4 E5; white C3; white to play`. */
  readonly position?: string;
  /** For a variant of your own: how the game stands, given what the usual rules say. */
  readonly ending?: (state: GoState, usual: Outcome | undefined) => Outcome | undefined;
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
  rows: { type: 'integer', min: 2, max: LARGEST_SIZE, help: 'rows, if the board is not square' },
  position: {
    type: 'text',
    help: 'stones to start from, such as black D4 E5; white C3; white to play',
  },
} as const satisfies GameOptions;

const outcomeOf = (state: GoState) => state.outcome;

/** False for a variant, made with `ending` or by replacing a member, which engines would misjudge. */
export const hasUsualRules = (game: GoGame) =>
  game.outcome === outcomeOf && game.legalMoves === legalMoves && game.apply === apply;

/** The game of Go. Throws `bad-option` or `bad-position`. */
export function go(given: GoOptions = {}): GoGame {
  const { ending, ...plain } = given;
  const { size, rules, handicap, position, ...chosen } = checkOptions(
    'go',
    options,
    ending ? plain : given,
  );
  const komi = chosen.komi ?? (handicap > 0 ? 0.5 : ruleSets[rules].komi);
  const { rows = size } = chosen;
  const shape = { rows, cols: size };
  const { board, turn } =
    position === undefined ? withHandicap(shape, handicap) : parsePosition(shape, position);
  const start = setUp(
    { ...ruleSets[rules], komi, handicap: handicap < 2 ? 0 : handicap },
    board,
    turn,
  );
  return {
    name: 'go',
    players: ['Black', 'White'],
    settings: { size, ...(rows !== size && { rows }), komi, handicap, rules, position },
    editor: editorFor(shape),
    start: () => start,
    turn: (state) => state.turn,
    outcome: outcomeOf,
    legalMoves,
    check,
    apply,
    evaluate: estimateLead,
    parseMove,
    formatMove,
    describeMove,
    scene,
    pathOf: (_, move) => (typeof move === 'string' || move.confirms ? [] : [move]),
    moveFromPath: (_, [point, second]) =>
      point && !second ? point : refuse('stones-stay', 'Stones never move. Choose one point.'),
    buttonMoves: wordMoves,
    labelOf,
    ...(ending && endedBy(ending)),
  };
}

/** The members that follow an ending. Once the game is counted, it is over whatever that says. */
function endedBy(ending: NonNullable<GoOptions['ending']>): Partial<GoGame> {
  const outcome = (state: GoState) => ending(state, state.outcome) ?? state.outcome;
  const ended = (state: GoState): GoState => ({ ...state, outcome: outcome(state) });
  return {
    outcome,
    legalMoves: (state) => legalMoves(ended(state)),
    buttonMoves: (state) => wordMoves(ended(state)),
    check: (state, move) => check(ended(state), move),
  };
}

/** The stone on a point such as `D4`, if there is one. Throws `off-board` for no such point. */
export function pieceAt(
  state: GoState,
  name: string,
): { player: Player; type: 'stone' } | undefined {
  const { board } = state;
  const point = parsePoint(board, name);
  if (isRefusal(point) || !isInside(board, point)) {
    throw new GridwrightError('off-board', `There is no point ${quote(name)} on this board.`);
  }
  const player = board.get(board.pointAt(point));
  return player === EMPTY ? undefined : { player, type: 'stone' };
}

function withHandicap(size: Size, handicap: number) {
  const board = Goban.empty(size);
  if (handicap < 2) return { board, turn: 0 };
  const stones = handicapPoints(size, handicap);
  if (stones.length < handicap) {
    const most = Math.max(1, stones.length);
    throw new GridwrightError(
      'bad-option',
      `The handicap on ${size.cols} × ${size.rows} goes up to ${most}, not ${handicap}.`,
    );
  }
  for (const stone of stones) board.set(board.pointAt(stone), 0);
  return { board, turn: 1 };
}
