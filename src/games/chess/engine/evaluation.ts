/**
 * How good a board is, in hundredths of a pawn. It is a sum of terms, each with one weight for a
 * full board and one for a bare one, blended by the pieces that are left.
 */
import * as attacks from '../attacks.js';
import { BLACK, kingOf, SETS, WHITE, type Board, type Square } from '../board.js';
import { WEIGHTS } from './weights.js';

// Local constants are compiled into the loops below, where imported ones would be looked up.
const { bishopAttacks, firstOf, kingAttacks, knightAttacks, rookAttacks, sizeOf } = attacks;
const { pawns: PAWNS, knights: KNIGHTS, bishops: BISHOPS, rooks: ROOKS } = SETS;
/** The kinds, as they index the weights. */
const [PAWN, KNIGHT, BISHOP, ROOK, QUEEN, KING] = [0, 1, 2, 3, 4, 5];
/** What each kind adds to a board's fullness, and their sum at the start. */
const FULLNESS = [0, 1, 1, 2, 4, 0];
const FULL = 24;
const [NOT_FILE_A, NOT_FILE_H, LIGHT] = [~0x01010101, ~0x80808080, 0xaa55aa55];

type Term = keyof typeof WEIGHTS;
const TERMS = Object.values(WEIGHTS);
const [ON_FULL, ON_BARE] = [
  Int32Array.from(TERMS.flatMap(({ full }) => full)),
  Int32Array.from(TERMS.flatMap(({ bare }) => bare)),
];

/** Where a term's weights start. */
function indexOf(term: Term): number {
  const earlier = TERMS.slice(0, Object.keys(WEIGHTS).indexOf(term));
  return earlier.reduce((sum, { full }) => sum + full.length, 0);
}

const MATERIAL = indexOf('material');
const RANK = indexOf('rank');
const FILE = indexOf('file');
const CENTRE_PAWN = indexOf('centrePawn');
const PASSED = indexOf('passed');
const PASSED_BLOCKED = indexOf('passedBlocked');
const PASSED_KINGS = indexOf('passedKings');
const CONNECTED = indexOf('connected');
const WEAK_PAWN = indexOf('weakPawn');
const MOBILITY = indexOf('mobility');
const CRAMPED = indexOf('cramped');
const BISHOP_PAIR = indexOf('bishopPair');
const OUTPOST = indexOf('outpost');
const OPEN_FILE = indexOf('openFile');
const SHELTER = indexOf('shelter');
const KING_ATTACK = indexOf('kingAttack');
const KING_ATTACKERS = indexOf('kingAttackers');
const THREATS = indexOf('threats');
const TEMPO = indexOf('tempo');

/** What is known of one side. Reused, so that nothing is allocated. */
class Army {
  readonly isWhite: boolean;
  readonly own = new Int32Array(2);
  readonly pawnAttacks = new Int32Array(2);
  /** For each file, with a spare at each edge: a bit for each row that has a pawn. */
  readonly pawnRows = new Int32Array(10);
  king = 0;
  pawns = 0;
  bishops = 0;
  /** Knights and bishops count 3, rooks 5 and queens 9. */
  force = 0;

  constructor(isWhite: boolean) {
    this.isWhite = isWhite;
  }

  load(board: Board): void {
    const { sets } = board;
    const colour = this.isWhite ? SETS.white : SETS.black;
    this.king = kingOf(board, this.isWhite ? WHITE : BLACK);
    this.pawns = this.bishops = this.force = 0;
    for (let col = 1; col < 9; col++) this.pawnRows[col] = 0;
    for (let half = 0; half < 2; half++) {
      const own = (this.own[half] = sets[colour + half] ?? 0);
      const pawns = own & (sets[PAWNS + half] ?? 0);
      const others = (sets[colour + 1 - half] ?? 0) & (sets[PAWNS + 1 - half] ?? 0);
      const ahead = this.isWhite
        ? (pawns >>> 8) | (half === 0 ? others << 24 : 0)
        : (pawns << 8) | (half === 1 ? others >>> 24 : 0);
      this.pawnAttacks[half] = ((ahead & NOT_FILE_A) >>> 1) | ((ahead & NOT_FILE_H) << 1);
      for (let set = pawns; set !== 0; set &= set - 1) {
        const square = firstOf(set, half);
        this.pawnRows[(square & 7) + 1] = this.rowsOn(square & 7) | (1 << (square >> 3));
        this.pawns++;
      }
    }
  }

  rowsOn(col: number): number {
    return this.pawnRows[col + 1] ?? 0;
  }

  /** The rows in front of a square. */
  rowsAhead(square: Square): number {
    return this.isWhite ? (1 << (square >> 3)) - 1 : 0xfe << (square >> 3);
  }

  /** From 0 at the side's own end. */
  rankOf(square: Square): number {
    return this.isWhite ? 7 - (square >> 3) : square >> 3;
  }
}

const [white, black] = [new Army(true), new Army(false)];
/** The terms found so far, as pairs of a weight's index and how often it counts. */
const found = new Int32Array(1024);
const tally = { length: 0, fullness: 0, whiteEnd: 0 };

function add(index: number, amount = 1): void {
  found[tally.length++] = index;
  found[tally.length++] = amount;
}

/** The sum of the terms from `start` to `end`, blended by the board's fullness, times `FULL`. */
function total(start: number, end: number): number {
  let full = 0;
  let bare = 0;
  for (let at = start; at < end; at += 2) {
    const index = found[at] ?? 0;
    const amount = found[at + 1] ?? 0;
    full = (full + Math.imul(amount, ON_FULL[index] ?? 0)) | 0;
    bare = (bare + Math.imul(amount, ON_BARE[index] ?? 0)) | 0;
  }
  return full * tally.fullness + bare * (FULL - tally.fullness);
}

const whiteLead = () => (total(0, tally.whiteEnd) - total(tally.whiteEnd, tally.length)) / FULL;

/** How good a board is for the side to move, with nothing about to be taken. */
export function evaluate(board: Board): number {
  addTerms(board);
  const lead = whiteLead();
  const ahead = lead > 0 ? white : black;
  const behind = lead > 0 ? black : white;
  const value = (lead + Math.sign(lead) * hunt(ahead, behind)) * winningShare(board, ahead, behind);
  return (board.turn === WHITE ? value : -value) | 0;
}

/** For fitting: White's surplus of each weight's term, and how the weights are then blended. */
export function termsOf(board: Board) {
  addTerms(board);
  const amounts = new Float32Array(ON_FULL.length);
  for (let at = 0; at < tally.length; at += 2) {
    const [index = 0, amount = 0] = found.subarray(at);
    amounts[index] = (amounts[index] ?? 0) + (at < tally.whiteEnd ? amount : -amount);
  }
  const [ahead, behind] = whiteLead() > 0 ? [white, black] : [black, white];
  return { amounts, fullness: tally.fullness / FULL, share: winningShare(board, ahead, behind) };
}

/** Replaces the weights, in the order of `termsOf`, so that fitting can play with its latest. */
export function useWeights(full: ArrayLike<number>, bare: ArrayLike<number>): void {
  ON_FULL.set(full);
  ON_BARE.set(bare);
}

function addTerms(board: Board): void {
  white.load(board);
  black.load(board);
  tally.length = tally.fullness = 0;
  addArmy(board, white, black);
  tally.whiteEnd = tally.length;
  addArmy(board, black, white);
  tally.fullness = Math.min(tally.fullness, FULL);
}

function addArmy({ sets, turn }: Board, army: Army, foe: Army): void {
  if (army.isWhite === (turn === WHITE)) add(TEMPO);
  let kingAttackers = 0;
  for (let half = 0; half < 2; half++) {
    for (let set = army.own[half] ?? 0; set !== 0; set &= set - 1) {
      const square = firstOf(set, half);
      const kind = kindAt(sets, square);
      add(RANK + 8 * kind + army.rankOf(square));
      add(FILE + 4 * kind + Math.min(square & 7, 7 - (square & 7)));
      if (kind !== KING) add(MATERIAL + kind);
      if (kind === PAWN) addPawn(square, army, foe);
      else if (kind !== KING) kingAttackers += addPiece(sets, square, kind, army, foe);
    }
  }
  if (army.bishops > 1) add(BISHOP_PAIR);
  add(KING_ATTACKERS + Math.min(kingAttackers, 4));
  const middle = Math.max(1, Math.min(6, army.king & 7));
  for (let col = middle - 1; col <= middle + 1; col++) {
    const rows = army.rowsOn(col) & army.rowsAhead(army.king);
    const nearest = 31 - Math.clz32(army.isWhite ? rows : rows & -rows);
    add(SHELTER + (rows === 0 ? 0 : Math.min(3, Math.abs(nearest - (army.king >> 3)))));
  }
}

function kindAt(sets: Board['sets'], square: Square): number {
  const half = square >> 5;
  const bit = 1 << square;
  if ((sets[PAWNS + half] ?? 0) & bit) return PAWN;
  if ((sets[KNIGHTS + half] ?? 0) & bit) return KNIGHT;
  const isRook = (sets[ROOKS + half] ?? 0) & bit;
  if ((sets[BISHOPS + half] ?? 0) & bit) return isRook ? QUEEN : BISHOP;
  return isRook ? ROOK : KING;
}

function addPawn(square: Square, army: Army, foe: Army): void {
  const col = square & 7;
  const rank = army.rankOf(square);
  const ahead = army.rowsAhead(square);
  const beside = army.rowsOn(col - 1) | army.rowsOn(col + 1);
  if (col === 3 || col === 4) add(CENTRE_PAWN + rank - 1);
  if (beside & (1 << (square >> 3)) || has(army.pawnAttacks, square)) add(CONNECTED + rank - 1);
  else if (beside === 0) add(WEAK_PAWN);
  else if ((beside & ~ahead) === 0) add(WEAK_PAWN + 1);
  if (army.rowsOn(col) & ahead) add(WEAK_PAWN + 2);
  if ((army.rowsOn(col) | foe.rowsOn(col - 1) | foe.rowsOn(col) | foe.rowsOn(col + 1)) & ahead)
    return;
  const next = square + (army.isWhite ? -8 : 8);
  const advance = Math.max(0, rank - 2);
  add(PASSED + rank - 1);
  if (has(foe.own, next)) add(PASSED_BLOCKED, advance);
  add(PASSED_KINGS, advance * distance(army.king, next));
  add(PASSED_KINGS + 1, advance * distance(foe.king, next));
}

/** Gives 1 if the piece bears on the squares round the other king. */
function addPiece(sets: Board['sets'], square: Square, kind: number, army: Army, foe: Army) {
  const top = (army.own[0] ?? 0) | (foe.own[0] ?? 0);
  const bottom = (army.own[1] ?? 0) | (foe.own[1] ?? 0);
  let moves = 0;
  let nearKing = 0;
  for (let half = 0; half < 2; half++) {
    const reach =
      kind === KNIGHT
        ? knightAttacks(square, half)
        : (kind === ROOK ? 0 : bishopAttacks(square, half, top, bottom)) |
          (kind === BISHOP ? 0 : rookAttacks(square, half, top, bottom));
    const unguarded = reach & ~(foe.pawnAttacks[half] ?? 0);
    const foes = foe.own[half] ?? 0;
    moves += sizeOf(unguarded & ~(army.own[half] ?? 0));
    nearKing += sizeOf(reach & kingAttacks(foe.king, half));
    if (kind < ROOK && reach & foes & (sets[ROOKS + half] ?? 0)) add(THREATS + 1);
    if (unguarded & foes) add(THREATS + 2, sizeOf(unguarded & foes));
  }
  add(MOBILITY + kind - 1, moves - 4);
  if (moves < 3) add(CRAMPED + kind - 1, 3 - moves);
  if (nearKing > 0) add(KING_ATTACK + kind - 1, nearKing);
  if (has(foe.pawnAttacks, square)) add(THREATS);
  const col = square & 7;
  if (kind === ROOK && army.rowsOn(col) === 0) add(OPEN_FILE + (foe.rowsOn(col) === 0 ? 0 : 1));
  const canBeChased = (foe.rowsOn(col - 1) | foe.rowsOn(col + 1)) & army.rowsAhead(square);
  if (kind < ROOK && !canBeChased && has(army.pawnAttacks, square)) add(OUTPOST + kind - 1);
  if (kind === BISHOP) army.bishops++;
  army.force += kind === QUEEN ? 9 : kind === ROOK ? 5 : 3;
  tally.fullness += FULLNESS[kind] ?? 0;
  return nearKing > 0 ? 1 : 0;
}

/** How much of its lead a side keeps: some endings are drawn although a side is well ahead. */
function winningShare({ sets }: Board, ahead: Army, behind: Army): number {
  const hasOnlyKnights = ahead.force === 6 && ahead.bishops === 0;
  if (ahead.pawns === 0 && (ahead.force - behind.force <= 3 || hasOnlyKnights)) {
    return ahead.force < 5 ? 0 : 0.125;
  }
  if (ahead.force + behind.force !== 6 || ahead.bishops * behind.bishops !== 1) return 1;
  const onLight = sizeOf((sets[BISHOPS] ?? 0) & LIGHT) + sizeOf((sets[BISHOPS + 1] ?? 0) & LIGHT);
  return onLight === 1 ? 0.5 : 1;
}

/** A king with no pawns left is mated at the edge, with the other king near. */
function hunt(ahead: Army, behind: Army): number {
  if (behind.pawns > 0 || ahead.force - behind.force < 4) return 0;
  const outwards = Math.abs(2 * (behind.king & 7) - 7) + Math.abs(2 * (behind.king >> 3) - 7);
  return 8 * outwards + 16 * (7 - distance(ahead.king, behind.king));
}

const has = (set: Int32Array, square: Square) => ((set[square >> 5] ?? 0) & (1 << square)) !== 0;

function distance(one: Square, other: Square): number {
  return Math.max(Math.abs((one & 7) - (other & 7)), Math.abs((one >> 3) - (other >> 3)));
}
