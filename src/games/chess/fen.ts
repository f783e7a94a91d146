/** Positions as Forsyth–Edwards Notation. */
import { count, GridwrightError, quote } from '../../index.js';
import { between, only } from './attacks.js';
import {
  BISHOP,
  BLACK,
  boardWith,
  castlingsOf,
  colOf,
  cornerOf,
  isChess960,
  isStandard,
  kingOf,
  rightOf,
  EMPTY,
  forwardOf,
  isLight,
  KING,
  kindOf,
  kindOn,
  KNIGHT,
  moveOf,
  NOWHERE,
  opposite,
  passTurn,
  PAWN,
  pieceOn,
  play,
  QUEEN,
  rankFor,
  ROOK,
  rowOf,
  sideOf,
  SQUARES,
  squaresOf,
  WHITE,
  type Board,
  type Piece,
  type Square,
} from './board.js';
import { enPassantOf, threatsTo } from './generator.js';
import { FILES, kindLettered, letterOf, nameOf, piecesOn, sideName, squareNamed } from './names.js';
import type { ChessState } from './state.js';

export const START = 'rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1';
const LONGEST = 200;
/** Pieces in hand, promoted pieces, or counted checks. */
const OTHER_VARIANT = /^\S+(?:\[\w*\]|~)|\+\d/;

/** How to read a FEN. */
export interface FenOptions {
  /** With `chess960`, `K` and `Q` stand for the outermost rooks, wherever they and the king are. */
  readonly variant?: 'standard' | 'chess960';
  /** Told of castling rights that the pieces rule out, which are dropped. */
  readonly warn?: (message: string) => void;
}

const impossible = (message: string) => new GridwrightError('bad-position', message);

/** The start of Chess960 with this number, from 0 to 959. The standard start is 518. */
export function chess960Start(number: number): string {
  const rank = Array.from({ length: 8 }, () => '');
  const place = (letter: string, nth: number) => {
    rank[rank.flatMap((taken, col) => (taken ? [] : col))[nth] ?? 0] = letter;
  };
  rank[2 * (number % 4) + 1] = 'b';
  rank[2 * ((number >> 2) % 4)] = 'b';
  place('q', (number >> 4) % 6);
  const knightPairs = [0, 1, 2, 3].flatMap((first) =>
    [0, 1, 2, 3].slice(first).map((second) => [first, second]),
  );
  for (const nth of knightPairs[Math.floor(number / 96)] ?? []) place('n', nth);
  for (const letter of 'rkr') place(letter, 0);
  return START.replace('rnbqkbnr', rank.join('')).replace('RNBQKBNR', rank.join('').toUpperCase());
}

/** Reads a position. Throws `bad-position`, saying what is wrong, or `unsupported-variant`. */
export function parseFen(fen: string, { variant, warn }: FenOptions = {}): ChessState {
  if (typeof fen !== 'string') {
    throw new GridwrightError('bad-option', `A FEN is a string. Write: parseFen('${START}')`);
  }
  const text = fen.trim().replace(/\s+/g, ' ');
  if (text.length > LONGEST) throw impossible(`A FEN is one short line, like ${START}`);
  if (OTHER_VARIANT.test(text)) {
    const message =
      'This FEN is of a variant with pieces in hand or counted checks, which is not supported.';
    throw new GridwrightError('unsupported-variant', message);
  }
  const [
    ranks = '',
    turn = 'w',
    rights = '-',
    passed = '-',
    halfmoves = '0',
    moveNumber = '1',
    extra,
  ] = text.split(' ');
  const pieces = parseRanks(ranks);
  if (turn !== 'w' && turn !== 'b')
    throw impossible(`The side to move is w or b, not ${quote(turn)}.`);
  if (extra !== undefined)
    throw impossible(`A FEN has six fields, but this one goes on with ${quote(extra)}.`);
  const board = boardWith(pieces, turn === 'w' ? WHITE : BLACK);
  requireArmy(board, WHITE);
  requireArmy(board, BLACK);
  requirePossibleCheck(board);
  const isShuffled = variant === 'chess960' || (rights === 'KQkq' && hasMirroredCastlers(board));
  return {
    board: {
      ...board,
      rights: parseRights(board, rights, isShuffled, warn),
      passed: parsePassed(board, passed),
    },
    halfmoves: parseCount(halfmoves, 'The count of plies'),
    moveNumber: parseCount(moveNumber, 'The move number') || 1,
  };
}

/** Writes the position of a state. It gives an en passant square only where the capture is legal. */
export function formatFen(state: ChessState): string {
  if (!state?.board?.sets) {
    const message = 'formatFen takes a chess state. Write: formatFen(match.state)';
    throw new GridwrightError('bad-option', message);
  }
  const { board, halfmoves, moveNumber } = state;
  const ranks = SQUARES.map((square) => symbolOf(pieceOn(board, square)) || '.')
    .join('')
    .replace(/.{8}(?!$)/g, '$&/')
    .replace(/\.+/g, (run) => String(run.length));
  const turn = board.turn === WHITE ? 'w' : 'b';
  return [
    ranks,
    turn,
    formatRights(board) || '-',
    nameOf(enPassantOf(board)) || '-',
    halfmoves,
    moveNumber,
  ].join(' ');
}

/** Chess960's rights are given by the rooks' files, so that the FEN tells which game it is of. */
function formatRights(board: Board): string {
  const byFile = isChess960(board);
  const lettersOf = (side: number) =>
    castlingsOf(board, side)
      .map(({ rook, wing }) => (byFile ? FILES.charAt(colOf(rook)) : wing.charAt(0)))
      .join('');
  return lettersOf(WHITE).toUpperCase() + lettersOf(BLACK);
}

export function symbolOf(piece: Piece): string {
  const letter = letterOf(kindOf(piece));
  return sideOf(piece) === WHITE ? letter : letter.toLowerCase();
}

function parseRanks(text: string): Piece[] {
  const ranks = text.split('/');
  if (ranks.length !== 8)
    throw impossible(`A FEN has 8 ranks with "/" between them, but this one has ${ranks.length}.`);
  return ranks.flatMap((rank, row) => {
    const pieces = Array.from(rank).flatMap((symbol) => {
      if (/[1-9]/.test(symbol)) return Array.from({ length: Number(symbol) }, () => EMPTY);
      if (kindLettered(symbol)) return kindLettered(symbol) + (symbol < 'a' ? WHITE : BLACK);
      throw impossible(
        `Rank ${8 - row} has ${quote(symbol)}, which is none of the pieces K, Q, R, B, N and P.`,
      );
    });
    if (pieces.length === 8) return pieces;
    throw impossible(
      `Rank ${8 - row}, ${quote(rank)}, has ${count(pieces.length, 'square')}, not 8.`,
    );
  });
}

function requireArmy(board: Board, side: number): void {
  const name = sideName(side);
  const total = (kind: number) => squaresOf(board, side + kind).length;
  if (total(KING) !== 1)
    throw impossible(
      `${name} has ${total(KING) ? `${total(KING)} kings` : 'no king'}, and must have one.`,
    );
  const stray = squaresOf(board, side + PAWN).find((square) => rowOf(square) % 7 === 0);
  if (stray !== undefined)
    throw impossible(`${name} has a pawn on ${nameOf(stray)}, where no pawn can stand.`);
  // A side starts with one bishop on each colour.
  const light = squaresOf(board, side + BISHOP).filter(isLight).length;
  const extras = [
    total(QUEEN) - 1,
    total(ROOK) - 2,
    total(KNIGHT) - 2,
    light - 1,
    total(BISHOP) - light - 1,
  ];
  const promoted = extras.reduce((sum, extra) => sum + Math.max(0, extra), 0);
  if (total(PAWN) + promoted <= 8) return;
  const also = promoted > 0 ? ` and ${count(promoted, 'promoted piece')}` : '';
  throw impossible(
    `${name} has ${count(total(PAWN), 'pawn')}${also}, but starts with only 8 pawns.`,
  );
}

function requirePossibleCheck(board: Board): void {
  const [mover, other] = [sideName(board.turn), sideName(opposite(board.turn))];
  const missed = threatsTo(passTurn(board));
  if (missed.some((square) => kindOn(board, square) === KING))
    throw impossible('The kings stand next to each other.');
  if (missed.length > 0) {
    throw impossible(
      `It is ${mover}'s turn, but ${other} is in check from ${piecesOn(board, ...missed)}.`,
    );
  }
  const checkers = threatsTo(board);
  if (checkers.length > 1 && !isDoubleCheck(board, checkers)) {
    throw impossible(
      `No move can put ${mover} in check from ${piecesOn(board, ...checkers)} at once.`,
    );
  }
}

/** A second check is always uncovered, so it is a slider's, and not on the line of the first. */
function isDoubleCheck(board: Board, [one = NOWHERE, other = NOWHERE, third]: Square[]): boolean {
  const [king = NOWHERE] = squaresOf(board, board.turn + KING);
  const isFromBothEnds = between(one, other, king >> 5) & only(king, king >> 5);
  const hasSlider = [one, other].some((square) => kindOn(board, square) >= BISHOP);
  return third === undefined && hasSlider && !isFromBothEnds;
}

function parseRights(board: Board, text: string, isShuffled: boolean, warn: FenOptions['warn']) {
  if (text === '-') return 0;
  if (!/^[KQA-H]{1,4}$/i.test(text)) {
    throw impossible(
      `The castling rights are "-", some of KQkq, or the rooks' files, not ${quote(text)}.`,
    );
  }
  const isAnywhere = isShuffled || /[A-H]/i.test(text);
  /** By side and wing, since each has one rook at most. */
  const rights = new Map<string, number>();
  let stale = '';
  for (const letter of text) {
    const side = letter < 'a' ? WHITE : BLACK;
    const king = kingOf(board, side);
    const rook = rookNamed(board, side, letter.toLowerCase());
    if (rook === undefined || !(isAnywhere || isStandard(king, rook))) stale += letter;
    else rights.set(`${side} ${rook > king}`, rightOf(rook));
  }
  if (stale) {
    warn?.(
      `The FEN gives the castling rights ${quote(stale)}, but the king or the rook is not on its starting square, so they are dropped.`,
    );
  }
  return [...rights.values()].reduce((all, right) => all | right, 0);
}

/** Both kings stand between their rooks on the same three files, as at any start of Chess960. */
function hasMirroredCastlers(board: Board): boolean {
  // With the king at home and pieces developed, it is likelier that two rooks have just moved.
  const isDeveloped = SQUARES.slice(0, 8).some((square) => pieceOn(board, square) === EMPTY);
  if (isDeveloped && colOf(kingOf(board, WHITE)) === 4) return false;
  const [white = [], black = []] = [WHITE, BLACK].map((side) => [
    kingOf(board, side),
    rookNamed(board, side, 'k'),
    rookNamed(board, side, 'q'),
  ]);
  return black.every((square, index) => square !== undefined && white[index] === square + 56);
}

/** The rook on a file of the king's back rank, or for `k` and `q` the outermost on that wing. */
function rookNamed(board: Board, side: number, letter: string): Square | undefined {
  const [king, row] = [kingOf(board, side), rowOf(cornerOf(side))];
  if (rowOf(king) !== row) return undefined;
  const rooks = squaresOf(board, side + ROOK).filter((square) => rowOf(square) === row);
  if (letter === 'k') return rooks.findLast((rook) => rook > king);
  if (letter === 'q') return rooks.find((rook) => rook < king);
  return rooks.find((rook) => FILES[colOf(rook)] === letter);
}

function parsePassed(board: Board, text: string): Square {
  if (text === '-') return NOWHERE;
  const [square, forward, other] = [squareNamed(text), forwardOf(board.turn), opposite(board.turn)];
  const isPossible =
    rankFor(board.turn, square) === 6 &&
    pieceOn(board, square - forward) === other + PAWN &&
    pieceOn(board, square) + pieceOn(board, square + forward) === EMPTY &&
    // With the pawn put back, the mover's king was not under attack.
    threatsTo(play(passTurn(board), moveOf(square - forward, square + forward))).length === 0;
  if (isPossible) return square;
  throw impossible(
    `The en passant square is ${quote(text)}, but no pawn of ${sideName(other)}'s can just have passed over it.`,
  );
}

function parseCount(text: string, what: string): number {
  if (/^\d{1,6}$/.test(text)) return Number(text);
  throw impossible(`${what} is a whole number of up to six digits, not ${quote(text)}.`);
}
