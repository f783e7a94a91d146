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
  promotionOf,
  SETS,
  type Piece,
  victimOf,
  WHITE,
  type Board,
  type Move,
  type Side,
  type Square,
} from './board.js';
import { canMove, enPassantOf, isInCheck } from './generator.js';
import { isLocked } from './locked.js';
import { sideName } from './names.js';

/** A position and as much of its past as the draws need. Read it with `pieceAt` or `formatFen`. */
export interface ChessState {
  /** @internal */
  readonly board: Board;
  /** @internal The last move and the state before it, unless that state can never come again. */
  readonly past?: { readonly state: ChessState; readonly move: Move };
  /** @internal The pieces that pawns have become in this game. */
  readonly promoted?: readonly Piece[];
  /** @internal Set on a ply of a version 1 save, which went on past locked pawns. */
  readonly formerDraws?: boolean;
  /** @internal Reached by such a ply, so that the game stands as it was saved. */
  readonly ignoresLock?: boolean;
  /** The plies since a pawn moved or a piece was taken. */
  readonly halfmoves: number;
  /** The number of the move being made, from 1. */
  readonly moveNumber: number;
}

/** When a game is drawn: as soon as a player could claim it, or only when the rules force it. */
export const DRAWS = {
  claimed: { repetitions: 3, moves: 50 },
  forced: { repetitions: 5, moves: 75 },
};
export type Draws = keyof typeof DRAWS;

export const playerOf = (side: number) => (side === WHITE ? 0 : 1);

export function stateAfter(state: ChessState, move: Move): ChessState {
  const { board, promoted, halfmoves, moveNumber } = state;
  const isQuiet = kindOn(board, fromOf(move)) !== PAWN && victimOf(board, move) === EMPTY;
  return {
    board: play(board, move),
    past: isQuiet ? { state, move } : undefined,
    promoted: promotionOf(move) ? [...(promoted ?? []), board.turn + promotionOf(move)] : promoted,
    ignoresLock: state.formerDraws,
    halfmoves: isQuiet ? halfmoves + 1 : 0,
    moveNumber: moveNumber + playerOf(board.turn),
  };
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
  const { sets } = board;
  const colour = side === WHITE ? SETS.white : SETS.black;
  const pawnsOrRooks = (half: number) =>
    (sets[colour + half] ?? 0) & ((sets[SETS.pawns + half] ?? 0) | (sets[SETS.rooks + half] ?? 0));
  if (pawnsOrRooks(0) || pawnsOrRooks(1)) return true;
  const others: Square[] = [];
  const own: Square[] = [];
  for (const square of SQUARES) {
    const kind = kindOn(board, square);
    if (kind === EMPTY || kind === KING) continue;
    (sideOf(pieceOn(board, square)) === side ? own : others).push(square);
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
    return isInCheck(board)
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
  if (timesSeen(state) >= repetitions) {
    return {
      reason: 'repetition',
      message: `Drawn: the same position has come up ${repetitions} times.`,
    };
  }
  if (halfmoves >= 2 * moves) {
    return {
      reason: 'move-limit',
      message: `Drawn after ${moves} moves each with no capture and no pawn moved.`,
    };
  }
  // These come last, so that a variant which does without them still has the other draws.
  if (!canMate(board, BLACK) && !canMate(board, WHITE)) {
    return {
      reason: 'insufficient-material',
      message: 'Drawn: neither side has the pieces to give checkmate.',
    };
  }
  if (state.formerDraws || state.ignoresLock || !isLocked(board)) return undefined;
  return {
    reason: 'dead-position',
    message: 'Drawn: the pawns are locked, and neither side can ever give checkmate.',
  };
}
