import {
  checkOptions,
  isInside,
  GridwrightError,
  isRefusal,
  quote,
  Random,
  type Outcome,
  type Player,
  refuse,
  refuseAsOver,
  type Game,
  type GameOptions,
  type MoveDescription,
  type Position,
  type Refusal,
} from '../../index.js';
import {
  BLACK,
  castlingOf,
  fromOf,
  kindOf,
  kindOn,
  pieceOn,
  sideOf,
  moveOf,
  NOWHERE,
  play,
  positionOf,
  promotionOf,
  SIZE,
  squareAt,
  targetOf,
  toOf,
  WHITE,
  type Board,
  type Move,
} from './board.js';
import { evaluate } from './engine/evaluation.js';
import { gainOf, spoilsOf } from './engine/exchange.js';
import { chess960Start, formatFen, parseFen, START } from './fen.js';
import {
  canMove,
  countLeaves,
  enPassantOf,
  forcingMoves,
  isInCheck,
  legalMoves,
} from './generator.js';
import { isLocked } from './locked.js';
import { kindName, kindNamed, nameOf, piecesOn, sideName, squareNamed } from './names.js';
import { whyIllegal } from './referee.js';
import { formatSan, labelOf, moveBetween, parseSan } from './san.js';
import { editor, sceneOf } from './scene.js';
import { canMate, outcomeOf, playerOf, stateAfter, timesSeen, type ChessState } from './state.js';

/** A move, by the names of its squares. To castle, the king moves two squares, or in Chess960 onto its rook. */
export interface ChessMove {
  readonly from: string;
  readonly to: string;
  /** `queen`, `rook`, `bishop` or `knight`. */
  readonly promotion?: string;
}

/** Options for `chess`. */
export interface ChessOptions {
  /** In `chess960` the seed shuffles the back rank, unless there is a `position`. */
  readonly variant?: 'standard' | 'chess960';
  /** A FEN to start from, in place of the usual start. In Chess960, also a start's number. */
  readonly position?: string;
  /** `claimed`, the default, draws at 3 repetitions or 50 moves, and `forced` at 5 or 75. */
  readonly draws?: 'claimed' | 'forced';
  /** For a variant of your own: how the game stands, given what the usual rules say. */
  readonly ending?: (state: ChessState, usual: Outcome | undefined) => Outcome | undefined;
}

/** A piece on the board. */
export interface ChessPiece {
  /** 0 for White and 1 for Black. */
  readonly player: Player;
  /** `king`, `queen`, `rook`, `bishop`, `knight` or `pawn`. */
  readonly type: string;
}

type Plain = Game<ChessState, ChessMove>;
type Provided =
  'pathOf' | 'moveFromPath' | 'describeMove' | 'labelOf' | 'evaluate' | 'hash' | 'canWin';

/** The rules of chess. */
export interface Chess extends Omit<Plain, Provided>, Required<Pick<Plain, Provided>> {}

export const options = {
  variant: {
    type: 'choice',
    help: 'the usual start, or a shuffled back rank (chess960)',
    choices: ['standard', 'chess960'],
    default: 'standard',
  },
  position: { type: 'text', help: 'a FEN to start from' },
  draws: {
    type: 'choice',
    help: 'at 3 repetitions or 50 moves (claimed), or only at 5 or 75 (forced)',
    choices: ['claimed', 'forced'],
    default: 'claimed',
  },
} as const satisfies GameOptions;

/** The members that decide play, of each game that `chess` has made with the usual endings. */
const usualRules = new WeakSet<object>();
const decidersOf = (game: Plain) =>
  (['outcome', 'legalMoves', 'apply'] as const).map((name) => game[name]);

/** False for a variant, made with `ending` or by replacing a member, which engines would misjudge. */
export const hasUsualRules = (game: Plain) =>
  decidersOf(game).every((rule) => usualRules.has(rule));

/** Chess. Throws `bad-position` for an impossible FEN. */
export function chess(given: ChessOptions = {}): Chess {
  const { ending, ...plain } = given;
  const { variant, position, draws } = checkOptions('chess', options, ending ? plain : given);
  const isShuffled = variant === 'chess960' && position === undefined;
  const start = parseFen(fenOf(position ?? START, variant), { variant });
  const outcome = (state: ChessState) => {
    const usual = outcomeOf(state, draws);
    // With no move to make, the game is over whatever a variant says.
    return ending ? (ending(state, usual) ?? (canMove(state.board) ? undefined : usual)) : usual;
  };
  const over = (state: ChessState) => {
    const ended = outcome(state);
    return ended && refuseAsOver(ended);
  };
  const verdict = (found: Move | Refusal) => (isRefusal(found) ? found : unpack(found));

  const game: Chess = {
    name: 'chess',
    settings: {
      ...(variant === 'chess960' && { variant }),
      ...(position && { position: formatFen(start) }),
      ...(draws === 'forced' && { draws }),
    },
    players: ['White', 'Black'],

    start: (seed = 0, random) =>
      isShuffled ? parseFen(chess960Start((random ?? new Random(seed)).below(960))) : start,
    turn: ({ board }) => playerOf(board.turn),
    outcome,
    legalMoves: (state) => (outcome(state) ? [] : richestFirst(state.board).map(unpack)),
    check: (state, move) =>
      over(state) ?? whyMalformed(move) ?? whyIllegal(state.board, pack(move)),
    apply: (state, move) => stateAfter(state, pack(move)),
    canWin: ({ board, formerDraws }, player) =>
      ending !== undefined ||
      (canMate(board, player === 0 ? WHITE : BLACK) && (!!formerDraws || !isLocked(board))),

    parseMove: (state, text) => over(state) ?? verdict(parseSan(state.board, text)),
    formatMove: ({ board }, move) => formatSan(board, pack(move)),
    moveFromPath: (state, path) => over(state) ?? verdict(moveAlong(state.board, path)),
    pathOf: (_state, { from, to }) => [from, to].map((name) => positionOf(squareNamed(name))),
    labelOf: ({ board }, move) => labelOf(board, pack(move)),
    describeMove: ({ board, moveNumber }, move) => ({
      ...describe(board, pack(move)),
      number: moveNumber,
    }),
    scene: sceneOf,
    editor,

    // A general search stops in the middle of exchanges, so the best of them is counted in.
    evaluate: ({ board }) =>
      evaluate(board) + Math.max(0, ...forcingMoves(board).map((move) => gainOf(board, move))),
    hash(state) {
      const { board, halfmoves } = state;
      return [
        board.sets,
        board.turn,
        board.rights,
        enPassantOf(board),
        halfmoves,
        timesSeen(state),
      ].join();
    },
    countLeaves: ending ? undefined : ({ board }, depth) => countLeaves(board, depth),
  };
  if (!ending) for (const rule of decidersOf(game)) usualRules.add(rule);
  return game;
}

/** The piece on a square such as `e4`, if there is one. Throws `off-board` for no such square. */
export function pieceAt(state: ChessState, square: string): ChessPiece | undefined {
  const { board } = state;
  if (squareNamed(square) === NOWHERE) {
    const message = `There is no square ${quote(square)}: the board runs from a1 to h8.`;
    throw new GridwrightError('off-board', message);
  }
  const piece = pieceOn(board, squareNamed(square));
  return piece ? { player: playerOf(sideOf(piece)), type: kindName(kindOf(piece)) } : undefined;
}

/** The FEN that a `position` stands for. */
export function fenOf(position: string, variant: ChessOptions['variant']): string {
  if (variant !== 'chess960' || !/^\s*\d+\s*$/.test(position)) return position;
  if (Number(position) < 960) return chess960Start(Number(position));
  throw new GridwrightError('bad-position', 'The starts of Chess960 are numbered from 0 to 959.');
}

export function pack({ from, to, promotion }: ChessMove): Move {
  return moveOf(squareNamed(from), squareNamed(to), kindNamed(promotion));
}

export function unpack(move: Move): ChessMove {
  const from = nameOf(fromOf(move));
  const to = nameOf(toOf(move));
  return promotionOf(move) ? { from, to, promotion: kindName(promotionOf(move)) } : { from, to };
}

/** Alpha-beta prunes most when the best move comes early, and that is often a capture. */
function richestFirst(board: Board): Move[] {
  return legalMoves(board)
    .map((move) => ({ move, spoils: spoilsOf(board, move) }))
    .toSorted((one, other) => other.spoils - one.spoils)
    .map(({ move }) => move);
}

function whyMalformed(move: ChessMove): Refusal | undefined {
  const hasSquares = squareNamed(move?.from) !== NOWHERE && squareNamed(move.to) !== NOWHERE;
  if (hasSquares && (move.promotion === undefined || kindNamed(move.promotion))) return undefined;
  const example = "{ from: 'e7', to: 'e8', promotion: 'queen' }";
  return refuse('bad-arguments', `A move names two squares from a1 to h8, as in ${example}.`);
}

function moveAlong(board: Board, path: readonly Position[]): Move | Refusal {
  const [from, to] = path;
  if (!from || !to || path.length > 2) {
    return refuse('bad-arguments', 'A move is a square to leave and a square to reach.', path);
  }
  const outside = path.filter((square) => !isInside(SIZE, square));
  if (outside.length > 0)
    return refuse('off-board', 'The board has rows and columns 0 to 7.', outside);
  return moveBetween(board, squareAt(from), squareAt(to));
}

function describe(board: Board, move: Move): MoveDescription {
  const [from, to, target] = [fromOf(move), toOf(move), targetOf(board, move)];
  const [mover, after] = [kindName(kindOn(board, from)), play(board, move)];
  const castling = castlingOf(board, move);
  const action = castling
    ? `castles ${castling.wing}`
    : kindOn(board, target)
      ? `takes ${piecesOn(board, target)} with ${piecesOn(board, from)}${target === to ? '' : ', en passant'}`
      : `moves the ${mover} from ${nameOf(from)} to ${nameOf(to)}`;
  const promotion = promotionOf(move) ? `, and gets a ${kindName(promotionOf(move))}` : '';
  const check = !isInCheck(after) ? '' : canMove(after) ? ' Check.' : ' Checkmate.';
  return {
    message: `${sideName(board.turn)} ${action}${promotion}.${check}`,
    details: { ...unpack(move) },
  };
}
