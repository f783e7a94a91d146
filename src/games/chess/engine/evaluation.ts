/**
 * How good a board is, in hundredths of a pawn. It is a sum of terms, each with one weight for a
 * full board and one for a bare one, blended by the pieces that are left.
 */
import * as attacks from '../attacks.js';
import * as chess from '../board.js';
import type { Board, Square } from '../board.js';
import * as armies from './army.js';
import { Army } from './army.js';
import { addPassedPawns, addStructure } from './pawns.js';

// Local constants are compiled into the loops below, where imported ones would be looked up.
const { bishopAttacks, firstOf, kingAttacks, knightAttacks, rookAttacks, sizeOf } = attacks;
const { distance, has, indexOf, WEIGHT_COUNT } = armies;
const { SETS, WHITE } = chess;
const { knights: KNIGHTS, bishops: BISHOPS, rooks: ROOKS } = SETS;
/** The kinds of piece, as they index the weights. */
const [KNIGHT, BISHOP, ROOK, QUEEN] = [0, 1, 2, 3];
const FORCE = Int32Array.of(3, 3, 5, 9);
/** Both sides' force at the start, and the force at which a board counts as bare. */
const [FULL, BARE] = [62, 6];
const [NOT_FILE_A, NOT_FILE_H, LIGHT] = [~0x01010101, ~0x80808080, 0xaa55aa55 | 0];

const MATERIAL = indexOf('material');
/** The four kinds' squares follow each other. */
const SQUARES = indexOf('knightSquares');
/** By the squares within reach that no pawn attacks. */
const MOBILITY = Int32Array.from(
  ['knightMoves', 'bishopMoves', 'rookMoves', 'queenMoves'] as const,
  indexOf,
);
const BISHOP_PAIR = indexOf('bishopPair');
/** For each pawn of its own side on a bishop's colour. */
const BISHOP_PAWNS = indexOf('bishopPawns');
const OUTPOST = indexOf('outpost');
/** A rook's file has no pawns, or only the other side's. */
const OPEN_FILE = indexOf('openFile');
/** By kind, for each square attacked in the king's zone. */
const KING_ATTACK = indexOf('kingAttack');
/** With a queen: by the pieces that attack the zone, and by the squares that only the king guards. */
const KING_ATTACKERS = indexOf('kingAttackers');
const KING_HOLES = indexOf('kingHoles');
const SAFE_CHECK = indexOf('safeCheck');
/** A piece attacked by a pawn, by a lesser piece, or after a pawn's step; a loose piece; a loose pawn. */
const THREATS = indexOf('threats');
const TEMPO = indexOf('tempo');

const [white, black] = [new Army(true), new Army(false)];

/** How good a board is for the side to move, with nothing about to be taken. */
export function evaluate(board: Board): number {
  const lead = whiteLead(board);
  const ahead = lead > 0 ? white : black;
  const behind = lead > 0 ? black : white;
  const value = (lead + Math.sign(lead) * hunt(ahead, behind)) * winningShare(board, ahead, behind);
  return (board.turn === WHITE ? value : 0 - value) | 0;
}

/** For fitting: White's surplus of each weight's term, and how the weights are then blended. */
export function termsOf(board: Board) {
  const ours = (white.amounts = new Int32Array(WEIGHT_COUNT));
  const theirs = (black.amounts = new Int32Array(WEIGHT_COUNT));
  const lead = whiteLead(board);
  white.amounts = black.amounts = undefined;
  const [ahead, behind] = lead > 0 ? [white, black] : [black, white];
  for (let index = 0; index < WEIGHT_COUNT; index++)
    ours[index] = (ours[index] ?? 0) - (theirs[index] ?? 0);
  return {
    amounts: ours,
    fullness: fullness() / (FULL - BARE),
    share: winningShare(board, ahead, behind),
    fixed: Math.sign(lead) * hunt(ahead, behind),
  };
}

const fullness = () => Math.max(BARE, Math.min(FULL, white.force + black.force)) - BARE;

function whiteLead(board: Board): number {
  const { sets, turn } = board;
  white.load(board);
  black.load(board);
  addStructure(white, black);
  addPieces(sets, white, black);
  addPieces(sets, black, white);
  addThreats(sets, white, black);
  addThreats(sets, black, white);
  addKingAttack(white, black);
  addKingAttack(black, white);
  addPassedPawns(white, black, turn === WHITE);
  addPassedPawns(black, white, turn !== WHITE);
  (turn === WHITE ? white : black).add(TEMPO, 1);
  const pair = (white.score - black.score) | 0;
  const full = (pair << 16) >> 16;
  const bare = (pair - full) >> 16;
  return ((full * fullness() + bare * (FULL - BARE - fullness())) / (FULL - BARE)) | 0;
}

function addPieces(sets: Board['sets'], army: Army, foe: Army): void {
  for (let index = 0; index < 8; index++) army.pieceAttacks[index] = 0;
  for (let half = 0; half < 2; half++) {
    const own = army.own[half] ?? 0;
    const bishops = own & (sets[BISHOPS + half] ?? 0);
    const rooks = own & (sets[ROOKS + half] ?? 0);
    const knights = own & (sets[KNIGHTS + half] ?? 0);
    for (let set = knights | bishops | rooks; set !== 0; set &= set - 1) {
      const bit = set & -set;
      const kind = (bishops & bit ? BISHOP : KNIGHT) + (rooks & bit ? ROOK : KNIGHT);
      const square = firstOf(set, half);
      addReach(square, kind, army, foe);
      addPlace(square, kind, army, foe);
    }
  }
  if (army.bishops > 1) army.add(BISHOP_PAIR, 1);
}

function addReach(square: Square, kind: number, army: Army, foe: Army): void {
  const top = (army.own[0] ?? 0) | (foe.own[0] ?? 0);
  const bottom = (army.own[1] ?? 0) | (foe.own[1] ?? 0);
  let moves = 0;
  let nearKing = 0;
  for (let half = 0; half < 2; half++) {
    let reach = kind === KNIGHT ? knightAttacks(square, half) : 0;
    if (kind & BISHOP) reach = bishopAttacks(square, half, top, bottom);
    if (kind & ROOK) reach |= rookAttacks(square, half, top, bottom);
    const earlier = army.attacks[half] ?? 0;
    army.doubleAttacks[half] = (army.doubleAttacks[half] ?? 0) | (earlier & reach);
    army.attacks[half] = earlier | reach;
    army.pieceAttacks[2 * kind + half] = (army.pieceAttacks[2 * kind + half] ?? 0) | reach;
    moves += sizeOf(reach & ~((foe.pawnAttacks[half] ?? 0) | (army.pawns[half] ?? 0)));
    const inZone = reach & (foe.kingZone[half] ?? 0);
    for (let set = inZone; set !== 0; set &= set - 1) nearKing++;
  }
  army.add((MOBILITY[kind] ?? 0) + (kind === QUEEN ? moves >> 1 : moves), 1);
  if (nearKing === 0) return;
  army.add(KING_ATTACK + kind, nearKing);
  army.kingAttackers++;
}

function addPlace(square: Square, kind: number, army: Army, foe: Army): void {
  const col = square & 7;
  army.force += FORCE[kind] ?? 0;
  army.add(MATERIAL + 1 + kind, 1);
  army.add(SQUARES + 32 * kind + army.placeOf(square), 1);
  if (kind === QUEEN) army.queens++;
  else if (kind === ROOK) {
    if (army.rowsOn(col) === 0) army.add(OPEN_FILE + (foe.rowsOn(col) === 0 ? 0 : 1), 1);
  } else if (army.rankOf(square) > 2 && has(army.pawnAttacks, square)) {
    const chasers = (foe.rowsOn(col - 1) | foe.rowsOn(col + 1)) & army.rowsAhead(square);
    if (chasers === 0) army.add(OUTPOST + kind, 1);
  }
  if (kind !== BISHOP) return;
  const colour = LIGHT & (1 << square) ? LIGHT : ~LIGHT;
  army.bishops++;
  army.add(
    BISHOP_PAWNS,
    sizeOf((army.pawns[0] ?? 0) & colour) + sizeOf((army.pawns[1] ?? 0) & colour),
  );
}

function addThreats(sets: Board['sets'], army: Army, foe: Army): void {
  const { pieceAttacks } = army;
  for (let half = 0; half < 2; half++) {
    const foes = foe.own[half] ?? 0;
    const majors = foes & (sets[ROOKS + half] ?? 0);
    const diagonals = foes & (sets[BISHOPS + half] ?? 0);
    const pieces = majors | diagonals | (foes & (sets[KNIGHTS + half] ?? 0));
    const byPawns = pieces & (army.pawnAttacks[half] ?? 0);
    const byMinors = (pieceAttacks[half] ?? 0) | (pieceAttacks[2 * BISHOP + half] ?? 0);
    const byLesser = majors & (byMinors | (diagonals & (pieceAttacks[2 * ROOK + half] ?? 0)));
    const loose = (army.attacks[half] ?? 0) & ~(foe.attacks[half] ?? 0);
    const steps = safeSteps(army, foe, half);
    const beyond = army.isWhite
      ? (steps >>> 8) | (half === 0 ? safeSteps(army, foe, 1) << 24 : 0)
      : (steps << 8) | (half === 1 ? safeSteps(army, foe, 0) >>> 24 : 0);
    const afterStep = pieces & (((beyond & NOT_FILE_A) >>> 1) | ((beyond & NOT_FILE_H) << 1));
    addEach(army, THREATS, byPawns);
    addEach(army, THREATS + 1, byLesser);
    addEach(army, THREATS + 2, afterStep);
    addEach(army, THREATS + 3, loose & pieces);
    addEach(army, THREATS + 4, loose & (foe.pawns[half] ?? 0));
  }
}

function addEach(army: Army, index: number, squares: number): void {
  for (let set = squares; set !== 0; set &= set - 1) army.add(index, 1);
}

/** The empty squares ahead of the pawns that the side guards and no pawn attacks. */
function safeSteps(army: Army, foe: Army, half: number): number {
  const barred = (army.own[half] ?? 0) | (foe.own[half] ?? 0) | (foe.pawnAttacks[half] ?? 0);
  return army.pawnSteps(half) & (army.attacks[half] ?? 0) & ~barred;
}

function addKingAttack(army: Army, foe: Army): void {
  const top = (army.own[0] ?? 0) | (foe.own[0] ?? 0);
  const bottom = (army.own[1] ?? 0) | (foe.own[1] ?? 0);
  const { pieceAttacks } = army;
  let holes = 0;
  /** A bit for each kind that can give check where it cannot be taken. */
  let checks = 0;
  for (let half = 0; half < 2; half++) {
    const weak = kingAttacks(foe.king, half) & ~(foe.doubleAttacks[half] ?? 0);
    const unguarded = ~(foe.attacks[half] ?? 0) | (weak & (army.doubleAttacks[half] ?? 0));
    const safe = unguarded & ~(army.own[half] ?? 0);
    const diagonals = safe & bishopAttacks(foe.king, half, top, bottom);
    const lines = safe & rookAttacks(foe.king, half, top, bottom);
    if (safe & knightAttacks(foe.king, half) & (pieceAttacks[half] ?? 0)) checks |= 1 << KNIGHT;
    if (diagonals & (pieceAttacks[2 * BISHOP + half] ?? 0)) checks |= 1 << BISHOP;
    if (lines & (pieceAttacks[2 * ROOK + half] ?? 0)) checks |= 1 << ROOK;
    if ((diagonals | lines) & (pieceAttacks[2 * QUEEN + half] ?? 0)) checks |= 1 << QUEEN;
    holes += sizeOf(weak & (army.attacks[half] ?? 0));
  }
  for (; checks !== 0; checks &= checks - 1) army.add(SAFE_CHECK + firstOf(checks, 0), 1);
  if (army.queens === 0) return;
  army.add(KING_ATTACKERS + Math.min(army.kingAttackers, 5), 1);
  army.add(KING_HOLES + Math.min(holes, 4), 1);
}

const pawnCount = ({ pawns }: Army) => sizeOf(pawns[0] ?? 0) + sizeOf(pawns[1] ?? 0);

/** How much of its lead a side keeps: some endings are drawn although a side is well ahead. */
function winningShare({ sets }: Board, ahead: Army, behind: Army): number {
  const pawns = pawnCount(ahead);
  const isClose = ahead.force - behind.force <= 3;
  const hasOnlyKnights = ahead.force === 6 && ahead.bishops === 0;
  if (pawns === 0 && (isClose || hasOnlyKnights)) return ahead.force < 5 ? 0 : 0.125;
  if (ahead.force + behind.force === 6 && ahead.bishops * behind.bishops === 1) {
    const onLight = sizeOf((sets[BISHOPS] ?? 0) & LIGHT) + sizeOf((sets[BISHOPS + 1] ?? 0) & LIGHT);
    if (onLight === 1) return 0.5;
  }
  return isClose && behind.force > 0 ? Math.min(1, 0.625 + pawns / 8) : 1;
}

/** A king with no pawns left is mated at the edge, with the other king near. */
function hunt(ahead: Army, behind: Army): number {
  if (ahead.force - behind.force < 4 || pawnCount(behind) > 0) return 0;
  const outwards = Math.abs(2 * (behind.king & 7) - 7) + Math.abs(2 * (behind.king >> 3) - 7);
  return 8 * outwards + 16 * (7 - distance(ahead.king, behind.king));
}
