/** A game's past, as far as it matters, and the ways that a game ends. */
import type { Outcome } from '../../index.js';
import {
  BISHOP,
  BLACK,
  EMPTY,
  fromOf,
  isLight,
  KING,
  kindOn,
  KNIGHT,
  NOWHERE,
  opposite,
  PAWN,
  pieceOn,
  play,
  QUEEN,
  sideOf,
  SQUARES,
  targetOf,
  toOf,
  WHITE,
  type Board,
  type Move,
  type Side,
  type Square,
} from './board.js';
import { canMove, legalMoves, threatsTo } from './generator.js';
import { sideName } from './names.js';

/** A position and as much of its past as the draws need. Read it through `scene` or `formatFen`. */
export interface ChessState {
  /** @internal */
  readonly board: Board;
  /** @internal The last move and the state before it, unless that state can never come again. */
  readonly past?: { readonly state: ChessState; readonly move: Move };
  /** The plies since a pawn moved or a piece was taken. */
  readonly halfmoves: number;
  /** The number of the move being made, from 1. */
  readonly moveNumber: number;
}

/** When a game is drawn: as soon as a player could claim it, or only when the rules force it. */
const DRAWS = {
  claimed: { repetitions: 3, moves: 50 },
  forced: { repetitions: 5, moves: 75 },
};
export type Draws = keyof typeof DRAWS;

export const playerOf = (side: number) => (side === WHITE ? 0 : 1);

export function stateAfter(state: ChessState, move: Move): ChessState {
  const { board, halfmoves, moveNumber } = state;
  const isQuiet = kindOn(board, fromOf(move)) !== PAWN && pieceOn(board, toOf(move)) === EMPTY;
  return {
    board: play(board, move),
    past: isQuiet ? { state, move } : undefined,
    halfmoves: isQuiet ? halfmoves + 1 : 0,
    moveNumber: moveNumber + playerOf(board.turn),
  };
}

/** The square where a pawn can in fact be taken en passant. Only then is a position different. */
export function enPassantOf(board: Board): Square {
  if (board.passed === NOWHERE) return NOWHERE;
  const canTake = legalMoves(board, board.passed).some(
    (move) => targetOf(board, move) !== toOf(move),
  );
  return canTake ? board.passed : NOWHERE;
}

export function timesSeen(state: ChessState): number {
  const { sets, rights } = state.board;
  let times = 1;
  for (let past = state.past?.state.past; past; past = past.state.past?.state.past) {
    const { board } = past.state;
    const isSame = board.rights === rights && board.sets.every((set, at) => set === sets[at]);
    if (isSame && enPassantOf(board) === NOWHERE) times++;
  }
  return times;
}

/** Whether some series of legal moves could end in mate by `side`, going by the pieces alone. */
export function canMate(board: Board, side: Side): boolean {
  const others: Square[] = [];
  const own: Square[] = [];
  for (const square of SQUARES) {
    const kind = kindOn(board, square);
    if (kind === EMPTY || kind === KING) continue;
    const isOwn = sideOf(pieceOn(board, square)) === side;
    if (isOwn && kind !== KNIGHT && kind !== BISHOP) return true;
    (isOwn ? own : others).push(square);
  }
  const [first] = own;
  if (first === undefined) return false;
  // A lone knight, or bishops of one colour, mate only a king that its own pieces hem in.
  const helps = (square: Square) =>
    kindOn(board, first) === KNIGHT
      ? kindOn(board, square) !== QUEEN
      : kindOn(board, square) < BISHOP ||
        (kindOn(board, square) === BISHOP && isLight(square) !== isLight(first));
  return own.slice(1).some(helps) || others.some(helps);
}

export function outcomeOf(state: ChessState, draws: Draws): Outcome | undefined {
  const { board, halfmoves } = state;
  const { repetitions, moves } = DRAWS[draws];
  if (!canMove(board)) {
    const winner = opposite(board.turn);
    return threatsTo(board).length > 0
      ? {
          winner: playerOf(winner),
          reason: 'checkmate',
          message: `${sideName(winner)} wins by checkmate.`,
        }
      : {
          reason: 'stalemate',
          message: `Drawn by stalemate: ${sideName(board.turn)} has no move, and is not in check.`,
        };
  }
  if (!canMate(board, BLACK) && !canMate(board, WHITE)) {
    return {
      reason: 'insufficient-material',
      message: 'Drawn: neither side has the pieces to give checkmate.',
    };
  }
  if (timesSeen(state) >= repetitions) {
    return {
      reason: 'repetition',
      message: `Drawn: the same position has come up ${repetitions} times.`,
    };
  }
  if (halfmoves < 2 * moves) return undefined;
  return {
    reason: 'move-limit',
    message: `Drawn after ${moves} moves each with no capture and no pawn moved.`,
  };
}
