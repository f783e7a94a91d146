/** A modest evaluation, in hundredths of a pawn: material, placement, and what can be won at once. */
import {
  BISHOP,
  BLACK,
  colOf,
  EMPTY,
  KING,
  kindOf,
  kindOn,
  KNIGHT,
  moveOf,
  passTurn,
  PAWN,
  pieceOn,
  play,
  promotionOf,
  QUEEN,
  rankFor,
  ROOK,
  rowOf,
  sideOf,
  SQUARES,
  targetOf,
  toOf,
  WHITE,
  type Board,
  type Move,
  type Square,
} from './board.js';
import { legalMoves, threatsTo } from './generator.js';

const WORTH: Readonly<Record<number, number>> = {
  [PAWN]: 100,
  [KNIGHT]: 320,
  [BISHOP]: 330,
  [ROOK]: 500,
  [QUEEN]: 950,
  [KING]: 10_000,
};
/** With less than this on the board, pawns aside, the kings come out and the pawns run. */
const ENDGAME = 2600;

const worthOf = (kind: number) => WORTH[kind] ?? 0;

/** How good a board is for the side to move. */
export function evaluate(board: Board): number {
  const pieces = SQUARES.map((square) => pieceOn(board, square));
  const force = pieces.reduce(
    (sum, piece) => sum + (piece & (PAWN | KING) ? 0 : worthOf(kindOf(piece))),
    0,
  );
  const isEndgame = force < ENDGAME;
  let lead = 0;
  for (const square of SQUARES) {
    const piece = pieces[square] ?? EMPTY;
    if (piece === EMPTY) continue;
    const value = worthOf(kindOf(piece)) + placement(piece, square, isEndgame);
    lead += sideOf(piece) === board.turn ? value : -value;
  }
  if (isEndgame && Math.abs(lead) > 300) {
    // The side that is well ahead needs its king near the other to give mate.
    const [one, other] = [pieces.indexOf(WHITE + KING), pieces.indexOf(BLACK + KING)];
    lead -=
      6 *
      Math.sign(lead) *
      (Math.abs(rowOf(one) - rowOf(other)) + Math.abs(colOf(one) - colOf(other)));
  }
  return lead + legalMoves(board).reduce((best, move) => Math.max(best, gainOf(board, move)), 0);
}

function placement(piece: number, square: Square, isEndgame: boolean): number {
  const rank = rankFor(sideOf(piece), square);
  /** From 0 on the a-file and the h-file to 3 in the middle. */
  const inwards = Math.min(colOf(square), 7 - colOf(square));
  const centre = inwards + Math.min(rank - 1, 8 - rank);
  switch (kindOf(piece)) {
    case PAWN:
      return isEndgame ? 4 * (rank - 2) ** 2 : (inwards * inwards - 1) * Math.min(rank - 2, 2) * 2;
    case KNIGHT:
      return 8 * centre - (rank === 1 ? 10 : 0);
    case BISHOP:
      return 4 * centre - (rank === 1 ? 15 : 0);
    case ROOK:
      return 3 * inwards + (rank === 7 ? 20 : 0);
    case KING:
      return isEndgame ? 10 * centre : -25 * rank - (inwards === 3 || colOf(square) === 5 ? 35 : 0);
    default:
      return isEndgame ? 2 * centre : 0;
  }
}

/** The material that a move wins before any reply. */
export function spoilsOf(board: Board, move: Move): number {
  return worthOf(kindOn(board, targetOf(board, move))) + worthOf(promotionOf(move));
}

/**
 * What a move wins once both sides have taken on its square for as long as it pays, each with its
 * least piece. A search that stops in the middle of an exchange would otherwise be misled.
 */
function gainOf(board: Board, move: Move): number {
  const spoils = spoilsOf(board, move);
  if (spoils === 0) return 0;
  const after = play(board, move);
  const [least] = threatsTo(passTurn(after), toOf(move)).toSorted(
    (one, other) => kindOn(after, one) - kindOn(after, other),
  );
  return spoils - (least === undefined ? 0 : Math.max(0, gainOf(after, moveOf(least, toOf(move)))));
}
