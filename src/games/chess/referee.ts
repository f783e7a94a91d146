/** Why a move is illegal: the first rule that it breaks, in the order a player would notice them. */
import { capitalise, refuse, type Refusal } from '../../index.js';
import {
  BISHOP,
  castlingOf,
  colOf,
  EMPTY,
  forwardOf,
  fromOf,
  KING,
  kindOn,
  KNIGHT,
  moveOf,
  kingOf,
  isStandard,
  castlingMove,
  rightOf,
  opposite,
  passTurn,
  PAWN,
  pieceOn,
  play,
  positionOf,
  promotionOf,
  PROMOTIONS,
  QUEEN,
  rankFor,
  ROOK,
  rowOf,
  sideOf,
  targetOf,
  toOf,
  type Board,
  type Castling,
  type Move,
  type Square,
} from './board.js';
import { threatsTo } from './generator.js';
import { kindName, nameOf, piecesOn, sideName } from './names.js';

const WAYS: Readonly<Record<number, string>> = {
  [KING]: 'one square in any direction',
  [QUEEN]: 'along a rank, a file or a diagonal',
  [ROOK]: 'along a rank or a file',
  [BISHOP]: 'along a diagonal',
  [KNIGHT]: 'two squares one way and one to the side',
  [PAWN]:
    'one square forward, or two from where it starts, and takes one square diagonally forward',
};

const marks = (...squares: Square[]) => squares.map(positionOf);

export function whyIllegal(board: Board, move: Move): Refusal | undefined {
  const [from, to] = [fromOf(move), toOf(move)];
  const side = sideOf(pieceOn(board, from));
  if (side === EMPTY)
    return refuse('empty-square', `There is no piece on ${nameOf(from)}.`, marks(from));
  if (side !== board.turn) {
    const message = `It is ${sideName(board.turn)}'s turn, and ${piecesOn(board, from)} is ${sideName(side)}'s.`;
    return refuse('not-your-turn', message, marks(from));
  }
  const castling = castlingOf(board, move);
  if (castling) return whyNotCastle(board, castling) ?? wrongPromotion(board, move);
  return (
    wrongWay(board, from, to) ??
    obstacle(board, from, to) ??
    nothingToTake(board, from, to) ??
    dangerToKing(board, move) ??
    wrongPromotion(board, move)
  );
}

function wrongWay(board: Board, from: Square, to: Square): Refusal | undefined {
  const kind = kindOn(board, from);
  if (from !== to && fitsWay(board, from, to)) return undefined;
  const isCastling = kind === KING && pieceOn(board, to) === board.turn + ROOK;
  const advice =
    isCastling && isStandard(from, to)
      ? ' To castle, move the king two squares towards the rook.'
      : '';
  const message = `${capitalise(piecesOn(board, from))} cannot reach ${nameOf(to)}: a ${kindName(kind)} moves ${WAYS[kind]}.${advice}`;
  return refuse('out-of-reach', message, marks(from, to));
}

/** Whether the piece could make the move with nothing in its way. */
function fitsWay(board: Board, from: Square, to: Square): boolean {
  const kind = kindOn(board, from);
  const [rows, cols] = [Math.abs(rowOf(to) - rowOf(from)), Math.abs(colOf(to) - colOf(from))];
  if (kind === KING) return rows < 2 && cols < 2;
  if (kind === KNIGHT) return rows * cols === 2;
  if (kind !== PAWN)
    return (kind !== ROOK && rows === cols) || (kind !== BISHOP && rows * cols === 0);
  const [start, end] = [rankFor(board.turn, from), rankFor(board.turn, to)];
  return (end === start + 1 && cols < 2) || (start === 2 && end === 4 && cols === 0);
}

function obstacle(board: Board, from: Square, to: Square): Refusal | undefined {
  const blocker = kindOn(board, from) === KNIGHT ? to : firstOnTheWay(board, from, to);
  if (pieceOn(board, blocker) === EMPTY) return undefined;
  const isPush = kindOn(board, from) === PAWN && colOf(from) === colOf(to);
  const isOwn = sideOf(pieceOn(board, blocker)) === board.turn;
  if (blocker === to && !isPush && !isOwn) return undefined;
  const cannot = `${capitalise(piecesOn(board, from))} cannot reach ${nameOf(to)}`;
  if (blocker === to && isOwn) {
    const message = `${cannot}: ${sideName(board.turn)}'s own ${kindName(kindOn(board, to))} is there.`;
    return refuse('own-piece', message, marks(from, to));
  }
  const advice = blocker === to ? ', and a pawn takes only diagonally' : '';
  return refuse(
    'blocked',
    `${cannot}: ${piecesOn(board, blocker)} is in the way${advice}.`,
    marks(from, blocker),
  );
}

/** The first piece along a line, or else its last square. */
function firstOnTheWay(board: Board, from: Square, to: Square): Square {
  const step = 8 * Math.sign(rowOf(to) - rowOf(from)) + Math.sign(colOf(to) - colOf(from));
  let square = from + step;
  while (square !== to && pieceOn(board, square) === EMPTY) square += step;
  return square;
}

function nothingToTake(board: Board, from: Square, to: Square): Refusal | undefined {
  if (kindOn(board, from) !== PAWN || colOf(from) === colOf(to)) return undefined;
  if (pieceOn(board, targetOf(board, moveOf(from, to))) !== EMPTY) return undefined;
  const beside = to - forwardOf(board.turn);
  if (rankFor(board.turn, from) === 5 && pieceOn(board, beside) === opposite(board.turn) + PAWN) {
    const message = `${capitalise(piecesOn(board, beside))} could be taken en passant only just after moving two squares.`;
    return refuse('en-passant-expired', message, marks(from, beside));
  }
  const message = `${capitalise(piecesOn(board, from))} moves diagonally only to take, and ${nameOf(to)} is empty.`;
  return refuse('nothing-to-take', message, marks(from, to));
}

function dangerToKing(board: Board, move: Move): Refusal | undefined {
  const [from, to] = [fromOf(move), toOf(move)];
  const threats = threatsTo(passTurn(play(board, move)));
  if (threats.length === 0) return undefined;
  if (kindOn(board, from) === KING) {
    const message = `The king cannot go to ${nameOf(to)}, which ${attack(board, threats)}.`;
    return refuse('into-check', message, marks(to, ...threats));
  }
  const king = kingOf(board, board.turn);
  const checkers = threatsTo(board);
  const unanswered = threats.filter((square) => checkers.includes(square));
  if (unanswered.length > 0) {
    const remedy = checkers.length > 1 ? 'only the king may move' : 'this move does not stop it';
    const message = `${sideName(board.turn)} is in check from ${piecesOn(board, ...checkers)}, and ${remedy}.`;
    return refuse('in-check', message, marks(king, ...checkers));
  }
  const message =
    targetOf(board, move) === to
      ? `${capitalise(piecesOn(board, from))} is pinned to the king by ${piecesOn(board, ...threats)}.`
      : `Taking en passant would expose the king to ${piecesOn(board, ...threats)}.`;
  return refuse('pinned', message, marks(from, king, ...threats));
}

export function whyNotCastle(board: Board, castling: Castling): Refusal | undefined {
  const { wing, king, rook, kingTo, rookTo } = castling;
  const cannot = `${sideName(board.turn)} cannot castle`;
  if ((board.rights & rightOf(rook)) === 0) {
    const cause =
      kindOn(board, king) !== KING
        ? 'the king has moved'
        : pieceOn(board, rook) !== board.turn + ROOK
          ? `there is no ${sideName(board.turn).toLowerCase()} rook on ${nameOf(rook)}`
          : `the king or the rook on ${nameOf(rook)} has moved before`;
    const squares = marks(kingOf(board, board.turn), rook);
    return refuse('castling-lost', `${cannot} ${wing}: ${cause}.`, squares);
  }
  const blocker = [...walk(king, kingTo), ...walk(rook, rookTo)].find(
    (square) => square !== king && square !== rook && pieceOn(board, square) !== EMPTY,
  );
  if (blocker !== undefined) {
    const message = `${cannot} ${wing}: ${piecesOn(board, blocker)} is in the way.`;
    return refuse('blocked', message, marks(king, blocker));
  }
  const after = passTurn(play(board, castlingMove(king, rook)));
  const steps = [
    { place: 'out of check on', square: king, on: board },
    ...walk(king, kingTo)
      .slice(1, -1)
      .map((square) => ({ place: 'through', square, on: board })),
    { place: 'into check on', square: kingTo, on: after },
  ];
  for (const { place, square, on } of steps) {
    const threats = threatsTo(on, square);
    if (threats.length === 0) continue;
    const message = `${cannot} ${place} ${nameOf(square)}, which ${attack(board, threats)}.`;
    return refuse('castling-in-check', message, marks(square, ...threats));
  }
  return undefined;
}

/** The squares along a rank, with both ends. */
function walk(from: Square, to: Square): Square[] {
  return Array.from({ length: Math.abs(to - from) + 1 }, (_, n) => from + n * Math.sign(to - from));
}

function wrongPromotion(board: Board, move: Move): Refusal | undefined {
  const [from, to, kind] = [fromOf(move), toOf(move), promotionOf(move)];
  const promotes = kindOn(board, from) === PAWN && rankFor(board.turn, to) === 8;
  if (promotes ? PROMOTIONS.includes(kind) : kind === 0) return undefined;
  const message = promotes
    ? `A pawn that reaches ${nameOf(to)} must become a queen, a rook, a bishop or a knight.`
    : 'Only a pawn that reaches the last rank is promoted.';
  return refuse('bad-promotion', message, marks(from, to));
}

function attack(board: Board, threats: readonly Square[]): string {
  return `${piecesOn(board, ...threats)} ${threats.length > 1 ? 'attack' : 'attacks'}`;
}
