import {
  checkOptions,
  isInside,
  isRefusal,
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
  kindOn,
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
import { evaluate, spoilsOf } from './evaluation.js';
import { formatFen, parseFen, START } from './fen.js';
import { canMove, countLeaves, legalMoves, threatsTo } from './generator.js';
import { kindName, kindNamed, nameOf, piecesOn, sideName, squareNamed } from './names.js';
import { whyIllegal } from './referee.js';
import { formatSan, labelOf, moveBetween, parseSan } from './san.js';
import { editor, sceneOf } from './scene.js';
import {
  canMate,
  enPassantOf,
  outcomeOf,
  playerOf,
  stateAfter,
  timesSeen,
  type ChessState,
} from './state.js';

/** A move, by the names of its squares. To castle is to move the king two squares. */
export interface ChessMove {
  readonly from: string;
  readonly to: string;
  /** `queen`, `rook`, `bishop` or `knight`. */
  readonly promotion?: string;
}

/** Options for `chess`. */
export interface ChessOptions {
  /** A FEN to start from, in place of the usual start. */
  readonly position?: string;
  /** `claimed`, the default, draws at 3 repetitions or 50 moves, and `forced` at 5 or 75. */
  readonly draws?: 'claimed' | 'forced';
}

type Plain = Game<ChessState, ChessMove>;
type Provided =
  'pathOf' | 'moveFromPath' | 'describeMove' | 'labelOf' | 'evaluate' | 'hash' | 'canWin';

/** The rules of chess. */
export interface Chess extends Omit<Plain, Provided>, Required<Pick<Plain, Provided>> {}

export const options = {
  position: { type: 'text', help: 'a FEN to start from' },
  draws: {
    type: 'choice',
    help: 'at 3 repetitions or 50 moves (claimed), or only at 5 or 75 (forced)',
    choices: ['claimed', 'forced'],
    default: 'claimed',
  },
} as const satisfies GameOptions;

/** Chess. Throws `bad-position` for an impossible FEN, and `unsupported-variant` for Chess960. */
export function chess(given?: ChessOptions): Chess {
  const { position, draws } = checkOptions('chess', options, given);
  const start = parseFen(position ?? START);
  const over = (state: ChessState) => {
    const outcome = outcomeOf(state, draws);
    return outcome && refuseAsOver(outcome);
  };
  const verdict = (found: Move | Refusal) => (isRefusal(found) ? found : unpack(found));

  return {
    name: 'chess',
    settings: {
      ...(position && { position: formatFen(start) }),
      ...(draws === 'forced' && { draws }),
    },
    players: ['White', 'Black'],

    start: () => start,
    turn: ({ board }) => playerOf(board.turn),
    outcome: (state) => outcomeOf(state, draws),
    legalMoves: (state) => (outcomeOf(state, draws) ? [] : richestFirst(state.board).map(unpack)),
    check: (state, move) =>
      over(state) ?? whyMalformed(move) ?? whyIllegal(state.board, pack(move)),
    apply: (state, move) => stateAfter(state, pack(move)),
    canWin: ({ board }, player) => canMate(board, player === 0 ? WHITE : BLACK),

    parseMove: (state, text) => over(state) ?? verdict(parseSan(state.board, text)),
    formatMove: ({ board }, move) => formatSan(board, pack(move)),
    moveFromPath: (state, path) => over(state) ?? verdict(moveAlong(state.board, path)),
    pathOf: (_state, { from, to }) => [from, to].map((name) => positionOf(squareNamed(name))),
    labelOf: ({ board }, move) => labelOf(board, pack(move)),
    describeMove: ({ board }, move) => describe(board, pack(move)),
    scene: ({ board }) => sceneOf(board),
    editor,

    evaluate: ({ board }) => evaluate(board),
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
    countLeaves: ({ board }, depth) => countLeaves(board, depth),
  };
}

function pack({ from, to, promotion }: ChessMove): Move {
  return moveOf(squareNamed(from), squareNamed(to), kindNamed(promotion));
}

export function unpack(move: Move): ChessMove {
  const [from, to] = [nameOf(fromOf(move)), nameOf(toOf(move))];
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
  const check = threatsTo(after).length === 0 ? '' : canMove(after) ? ' Check.' : ' Checkmate.';
  return {
    message: `${sideName(board.turn)} ${action}${promotion}.${check}`,
    details: { ...unpack(move) },
  };
}
