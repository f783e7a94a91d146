/**
 * The legal moves, a set of squares at a time. A check narrows the squares that every piece may go
 * to, and a pin those of one piece. The referee reaches the same verdicts the plain way.
 */
import * as attacks from './attacks.js';
import * as chess from './board.js';
import type { Board, Move, Square } from './board.js';

// Local constants are compiled into the loops below, where imported ones would be looked up.
const { between, bishopAttacks, firstOf, kingAttacks, knightAttacks } = attacks;
const { only, pawnAttacks, rookAttacks, sizeOf } = attacks;
const { castlingMove, cornerOf, kingOf, moveOf, NOWHERE, play, PROMOTIONS, WHITE } = chess;
const NOT_FILE_A = ~0x01010101;
const NOT_FILE_H = ~0x80808080;

/** The sets of the board in hand, and six to work with. Reused, so that nothing is allocated. */
const sets = new Int32Array(26);
const [PAWNS, KNIGHTS, BISHOPS, ROOKS, KINGS, WHITES, BLACKS] = [0, 2, 4, 6, 8, 10, 12];
const [OWN, FOES, OCCUPIED, MOVERS, WANTED, ALLOWED] = [14, 16, 18, 20, 22, 24];
const get = (set: number, half: number) => sets[set + half] ?? 0;

export function legalMoves(board: Board): Move[] {
  const moves: Move[] = [];
  generate(board, moves);
  return moves;
}

/** The legal moves of one kind of piece to one square, found from that square where that is quicker. */
export function movesTo(board: Board, kind: number, to: Square): Move[] {
  if (kind === chess.PAWN || kind === chess.KING) {
    const isWanted = (move: Move) =>
      chess.toOf(move) === to && chess.kindOn(board, chess.fromOf(move)) === kind;
    const moves: Move[] = [];
    generate(board, moves, only(to, 0), only(to, 1), false);
    return moves.every(isWanted) ? moves : moves.filter(isWanted);
  }
  const king = load(board);
  const moves: Move[] = [];
  const end = to >> 5;
  if (get(OWN, end) & (1 << to)) return moves;
  const top = get(OCCUPIED, 0);
  const bottom = get(OCCUPIED, 1);
  const victim = get(FOES, end) & (1 << to);
  for (let half = 0; half < 2; half++) {
    const reach =
      (get(KNIGHTS, half) & knightAttacks(to, half)) |
      (kind & chess.BISHOP && get(BISHOPS, half) & bishopAttacks(to, half, top, bottom)) |
      (kind & chess.ROOK && get(ROOKS, half) & rookAttacks(to, half, top, bottom));
    for (let set = reach & get(OWN, half); set !== 0; set &= set - 1) {
      const from = firstOf(set, half);
      if (chess.kindOn(board, from) !== kind) continue;
      toggle(OCCUPIED, half, 1 << from);
      toggle(OCCUPIED, end, (1 << to) ^ victim);
      toggle(FOES, end, victim);
      if (isSafe(board.turn === WHITE, king)) moves.push(moveOf(from, to));
      toggle(FOES, end, victim);
      fill(OCCUPIED, top, bottom);
    }
  }
  return moves;
}

/** The captures and promotions, and with them a few moves that are neither. */
export function forcingMoves(board: Board): Move[] {
  const all = board.sets;
  const isWhite = board.turn === WHITE;
  const foes = isWhite ? BLACKS : WHITES;
  const foesTop = all[foes] ?? 0;
  const foesBottom = all[foes + 1] ?? 0;
  const top = foesTop | (isWhite ? ((all[PAWNS] ?? 0) & ~foesTop & 0xff00) >>> 8 : 0);
  const bottom = foesBottom | (isWhite ? 0 : ((all[PAWNS + 1] ?? 0) & ~foesBottom & 0xff0000) << 8);
  const moves: Move[] = [];
  generate(board, moves, top, bottom);
  return moves;
}

/** The square where a pawn can in fact be taken en passant. Only then is a position different. */
export function enPassantOf(board: Board): Square {
  const { passed, turn } = board;
  return passed !== NOWHERE && addEnPassant(turn === WHITE, load(board), passed) > 0
    ? passed
    : NOWHERE;
}

export const canMove = (board: Board) => generate(board) > 0;

/** Asked after every move of a search, so it reads the board without taking it in hand. */
export function isInCheck(board: Board): boolean {
  const all = board.sets;
  const isWhite = board.turn === WHITE;
  const king = kingOf(board, board.turn);
  const top = (all[WHITES] ?? 0) | (all[BLACKS] ?? 0);
  const bottom = (all[WHITES + 1] ?? 0) | (all[BLACKS + 1] ?? 0);
  for (let half = 0; half < 2; half++) {
    const foes = all[(isWhite ? BLACKS : WHITES) + half] ?? 0;
    const bishops = foes & (all[BISHOPS + half] ?? 0);
    const rooks = foes & (all[ROOKS + half] ?? 0);
    const checkers =
      (pawnAttacks(isWhite, king, half) & (all[PAWNS + half] ?? 0)) |
      (knightAttacks(king, half) & (all[KNIGHTS + half] ?? 0)) |
      (kingAttacks(king, half) & (all[KINGS + half] ?? 0)) |
      (bishops && bishops & bishopAttacks(king, half, top, bottom)) |
      (rooks && rooks & rookAttacks(king, half, top, bottom));
    if (checkers & foes) return true;
  }
  return false;
}

export function countLeaves(board: Board, depth: number): number {
  if (depth === 1) return generate(board);
  let leaves = 0;
  for (const move of legalMoves(board)) leaves += countLeaves(play(board, move), depth - 1);
  return leaves;
}

/** The waiting side's pieces that attack a square, by default that of the mover's king. */
export function threatsTo(board: Board, square?: Square): Square[] {
  const king = load(board);
  const found: Square[] = [];
  for (let half = 0; half < 2; half++) {
    let set = attackers(board.turn === WHITE, square ?? king, half);
    for (; set !== 0; set &= set - 1) found.push(firstOf(set, half));
  }
  return found;
}

/** Takes a board in hand, and gives the square of the mover's king. */
function load(board: Board, wantedTop = ~0, wantedBottom = ~0): Square {
  const isWhite = board.turn === WHITE;
  for (let index = 0; index < OWN; index++) sets[index] = board.sets[index] ?? 0;
  for (let half = 0; half < 2; half++) {
    const own = get(isWhite ? WHITES : BLACKS, half);
    sets[OWN + half] = own;
    sets[FOES + half] = get(isWhite ? BLACKS : WHITES, half);
    sets[OCCUPIED + half] = own | get(FOES, half);
    sets[MOVERS + half] = own & ~get(KINGS, half);
    sets[WANTED + half] = sets[ALLOWED + half] = ~own & (half === 0 ? wantedTop : wantedBottom);
  }
  const half = get(OWN, 0) & get(KINGS, 0) ? 0 : 1;
  return firstOf(get(OWN, half) & get(KINGS, half), half);
}

/** This and each `add…` count the moves that they find, and list them too if given a list. */
function generate(
  board: Board,
  moves?: Move[],
  wantedTop = ~0,
  wantedBottom = ~0,
  withPieces = true,
): number {
  const isWhite = board.turn === WHITE;
  const king = load(board, wantedTop, wantedBottom);
  let isChecked = false;
  for (let half = 0; half < 2; half++) {
    for (let set = attackers(isWhite, king, half); set !== 0; set &= set - 1) {
      allowOnlyLine(king, firstOf(set, half));
      isChecked = true;
    }
  }
  let total = 0;
  for (let half = 0; half < 2; half++) {
    // The sliders that would give check if the mover's own pieces were not there.
    for (let set = sliders(king, half, FOES); set !== 0; set &= set - 1) {
      total += addPinned(isWhite, king, firstOf(set, half), moves);
    }
  }
  total += (withPieces ? addPieceMoves(moves) : 0) + addPawnMoves(isWhite, moves);
  if (board.passed !== NOWHERE) total += addEnPassant(isWhite, king, board.passed, moves);
  if (!isChecked && board.rights !== 0) total += addCastlings(board, king, moves);
  return total + addKingSteps(isWhite, king, moves);
}

function sliders(target: Square, half: number, blockers: number): number {
  const top = get(blockers, 0);
  const bottom = get(blockers, 1);
  const bishops = get(BISHOPS, half) & get(FOES, half);
  const rooks = get(ROOKS, half) & get(FOES, half);
  return (
    (bishops && bishops & bishopAttacks(target, half, top, bottom)) |
    (rooks && rooks & rookAttacks(target, half, top, bottom))
  );
}

function attackers(isWhite: boolean, target: Square, half: number): number {
  const leapers =
    (pawnAttacks(isWhite, target, half) & get(PAWNS, half)) |
    (knightAttacks(target, half) & get(KNIGHTS, half)) |
    (kingAttacks(target, half) & get(KINGS, half));
  return (leapers & get(FOES, half)) | sliders(target, half, OCCUPIED);
}

function isSafe(isWhite: boolean, square: Square): boolean {
  return (attackers(isWhite, square, 0) | attackers(isWhite, square, 1)) === 0;
}

function allowOnlyLine(king: Square, foe: Square): void {
  for (let half = 0; half < 2; half++) {
    sets[ALLOWED + half] = get(ALLOWED, half) & (between(king, foe, half) | only(foe, half));
  }
}

function toggle(set: number, half: number, squares: number): void {
  sets[set + half] = get(set, half) ^ squares;
}

/** If one piece alone shields the king from `foe`, adds its moves and takes it from the movers. */
function addPinned(isWhite: boolean, king: Square, foe: Square, moves?: Move[]): number {
  const top = between(king, foe, 0) & get(OWN, 0);
  const bottom = between(king, foe, 1) & get(OWN, 1);
  if (sizeOf(top) + sizeOf(bottom) !== 1) return 0;
  const [restTop, restBottom] = [get(MOVERS, 0) ^ top, get(MOVERS, 1) ^ bottom];
  const [allowedTop, allowedBottom] = [get(ALLOWED, 0), get(ALLOWED, 1)];
  fill(MOVERS, top, bottom);
  allowOnlyLine(king, foe);
  const total = addPieceMoves(moves) + addPawnMoves(isWhite, moves);
  fill(MOVERS, restTop, restBottom);
  fill(ALLOWED, allowedTop, allowedBottom);
  return total;
}

function fill(set: number, top: number, bottom: number): void {
  sets[set] = top;
  sets[set + 1] = bottom;
}

function addPieceMoves(moves?: Move[]): number {
  let total = 0;
  for (let half = 0; half < 2; half++) {
    for (let set = get(MOVERS, half) & ~get(PAWNS, half); set !== 0; set &= set - 1) {
      const from = firstOf(set, half);
      for (let end = 0; end < 2; end++) {
        let targets = reachOf(from, end) & get(ALLOWED, end);
        total += sizeOf(targets);
        if (!moves) continue;
        for (; targets !== 0; targets &= targets - 1)
          moves.push(moveOf(from, firstOf(targets, end)));
      }
    }
  }
  return total;
}

function reachOf(from: Square, half: number): number {
  const top = get(OCCUPIED, 0);
  const bottom = get(OCCUPIED, 1);
  if (get(KNIGHTS, from >> 5) & (1 << from)) return knightAttacks(from, half);
  return (
    (get(BISHOPS, from >> 5) & (1 << from) && bishopAttacks(from, half, top, bottom)) |
    (get(ROOKS, from >> 5) & (1 << from) && rookAttacks(from, half, top, bottom))
  );
}

/** All the pawns move at once: a shift by 8 is a step along the file, and by 1 a step aside. */
function addPawnMoves(isWhite: boolean, moves?: Move[]): number {
  const forward = isWhite ? -8 : 8;
  const home = isWhite ? 1 : 0;
  const homePawns = get(MOVERS, home) & get(PAWNS, home);
  let total = 0;
  for (let half = 0; half < 2; half++) {
    const pawns = get(MOVERS, half) & get(PAWNS, half);
    const crossing = half === home ? 0 : isWhite ? homePawns << 24 : homePawns >>> 24;
    const ahead = (isWhite ? pawns >>> 8 : pawns << 8) | crossing;
    const empty = ~get(OCCUPIED, half);
    const onThirdRank = half === home ? ahead & empty & (isWhite ? 0xff00 : 0xff0000) : 0;
    const twoAhead = isWhite ? onThirdRank >>> 8 : onThirdRank << 8;
    const free = empty & get(ALLOWED, half);
    const victims = get(FOES, half) & get(ALLOWED, half);
    total +=
      addPawnsTo(ahead & free, half, forward, moves) +
      addPawnsTo(twoAhead & free, half, 2 * forward, moves) +
      addPawnsTo(((ahead & NOT_FILE_A) >>> 1) & victims, half, forward - 1, moves) +
      addPawnsTo(((ahead & NOT_FILE_H) << 1) & victims, half, forward + 1, moves);
  }
  return total;
}

function addPawnsTo(targets: number, half: number, step: number, moves?: Move[]): number {
  if (targets === 0) return 0;
  const promoting = targets & (half === 0 ? 0xff : 0xff << 24);
  for (let set = moves ? targets : 0; set !== 0; set &= set - 1) {
    const to = firstOf(set, half);
    if (promoting & (1 << to))
      moves?.push(...PROMOTIONS.map((kind) => moveOf(to - step, to, kind)));
    else moves?.push(moveOf(to - step, to));
  }
  return sizeOf(targets) + (promoting && 3 * sizeOf(promoting));
}

/** Two pawns leave one rank at once, which no pin foresees, so the move is tried out. */
function addEnPassant(isWhite: boolean, king: Square, passed: Square, moves?: Move[]): number {
  const half = passed >> 5;
  const victim = 1 << (isWhite ? passed + 8 : passed - 8);
  let total = 0;
  let set = pawnAttacks(!isWhite, passed, half) & get(OWN, half) & get(PAWNS, half);
  for (; set !== 0; set &= set - 1) {
    const from = firstOf(set, half);
    const change = (1 << from) | (1 << passed) | victim;
    toggle(OCCUPIED, half, change);
    toggle(FOES, half, victim);
    if (isSafe(isWhite, king)) total += add(moveOf(from, passed), moves);
    toggle(OCCUPIED, half, change);
    toggle(FOES, half, victim);
  }
  return total;
}

function addCastlings({ turn, rights }: Board, king: Square, moves?: Move[]): number {
  const [corner, half] = [cornerOf(turn), king >> 5];
  let total = 0;
  for (let set = turn === WHITE ? rights & 0xff : rights >> 8; set !== 0; set &= set - 1) {
    const rook = corner + firstOf(set, 0);
    const kingTo = corner + (rook > king ? 6 : 2);
    const rookTo = corner + (rook > king ? 5 : 3);
    const both = (1 << king) | (1 << rook);
    let walk = between(king, kingTo, half) | (1 << kingTo);
    if ((walk | between(rook, rookTo, half) | (1 << rookTo)) & get(OCCUPIED, half) & ~both)
      continue;
    // Lifted, since in Chess960 the rook may be all that shields the king's last square.
    toggle(OCCUPIED, half, both);
    while (walk !== 0 && isSafe(turn === WHITE, firstOf(walk, half))) walk &= walk - 1;
    toggle(OCCUPIED, half, both);
    if (walk === 0) total += add(castlingMove(king, rook), moves);
  }
  return total;
}

function addKingSteps(isWhite: boolean, king: Square, moves?: Move[]): number {
  // Lifted, or it would shield the squares behind it.
  toggle(OCCUPIED, king >> 5, 1 << king);
  let total = 0;
  for (let half = 0; half < 2; half++) {
    for (let set = kingAttacks(king, half) & get(WANTED, half); set !== 0; set &= set - 1) {
      const to = firstOf(set, half);
      if (isSafe(isWhite, to)) total += add(moveOf(king, to), moves);
    }
  }
  return total;
}

function add(move: Move, moves?: Move[]): number {
  moves?.push(move);
  return 1;
}
