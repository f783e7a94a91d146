/** The terms for pawns: their structure, the shelter that they give, and those that are passed. */
import * as attacks from '../attacks.js';
import type { Square } from '../board.js';
import { distance, has, indexOf, offEdge, type Army } from './army.js';

const { firstOf } = attacks;

const MATERIAL = indexOf('material');
const PAWN_SQUARES = indexOf('pawnSquares');
const KING_SQUARES = indexOf('kingSquares');
/** By rank: a pawn with another beside it, and one that another guards. */
const ABREAST = indexOf('abreast');
const GUARDED = indexOf('guarded');
/** Isolated and backward, the same two on an open file, and doubled. */
const WEAK_PAWN = indexOf('weakPawn');
/** By the distance from the king to the nearest pawn ahead on a file, with none counted as the farthest. */
const SHELTER = indexOf('shelter');
const SIDE_SHELTER = indexOf('sideShelter');
const STORM = indexOf('storm');
const PASSED = indexOf('passed');
/** These three count more as the pawn advances. The distances are of its own king and the other. */
const PASSED_KINGS = indexOf('passedKings');
/** The square ahead is taken, attacked, or guarded. */
const PASSED_PATH = indexOf('passedPath');
const UNSTOPPABLE = indexOf('unstoppable');

/** Pawns and kings seldom move, so their score is kept: five words of key, and three of findings. */
const known = new Int32Array(8 << 13);

/** Adds all that depends on the pawns and kings alone, to armies with no score yet. */
export function addStructure(white: Army, black: Army): void {
  const whiteTop = white.pawns[0] ?? 0;
  const whiteBottom = white.pawns[1] ?? 0;
  const blackTop = black.pawns[0] ?? 0;
  const blackBottom = black.pawns[1] ?? 0;
  const kings = 64 * white.king + black.king;
  const key = mix(mix(mix(mix(kings, whiteTop), whiteBottom), blackTop), blackBottom);
  const slot = (key >>> 19) << 3;
  const isKnown =
    known[slot] === kings &&
    known[slot + 1] === whiteTop &&
    known[slot + 2] === whiteBottom &&
    known[slot + 3] === blackTop &&
    known[slot + 4] === blackBottom;
  if (isKnown && !white.amounts) {
    white.score = known[slot + 5] ?? 0;
    for (let half = 0; half < 2; half++) {
      white.passedPawns[half] = (known[slot + 6 + half] ?? 0) & (white.pawns[half] ?? 0);
      black.passedPawns[half] = (known[slot + 6 + half] ?? 0) & (black.pawns[half] ?? 0);
    }
    return;
  }
  addPawnsAndKing(white, black);
  addPawnsAndKing(black, white);
  known[slot] = kings;
  known[slot + 1] = whiteTop;
  known[slot + 2] = whiteBottom;
  known[slot + 3] = blackTop;
  known[slot + 4] = blackBottom;
  known[slot + 5] = white.score - black.score;
  for (let half = 0; half < 2; half++) {
    known[slot + 6 + half] = (white.passedPawns[half] ?? 0) | (black.passedPawns[half] ?? 0);
  }
}

const mix = (key: number, word: number) => Math.imul(key ^ (key >>> 15) ^ word, 0x9e3779b1);

function addPawnsAndKing(army: Army, foe: Army): void {
  for (let half = 0; half < 2; half++) {
    let passed = 0;
    for (let set = army.pawns[half] ?? 0; set !== 0; set &= set - 1) {
      if (addPawn(firstOf(set, half), army, foe)) passed |= set & -set;
    }
    army.passedPawns[half] = passed;
  }
  army.add(KING_SQUARES + army.placeOf(army.king), 1);
  const middle = offEdge(army.king & 7);
  for (let col = middle - 1; col <= middle + 1; col++) {
    army.add((col === middle ? SHELTER : SIDE_SHELTER) + gapTo(army.rowsOn(col), army), 1);
    army.add(STORM + gapTo(foe.rowsOn(col), army), 1);
  }
}

/** How far ahead of the king the nearest of these rows is: up to 4, or 5 if there is none. */
function gapTo(rows: number, army: Army): number {
  const row = army.king >> 3;
  const ahead = rows & (army.rowsAhead(army.king) | (1 << row));
  const nearest = 31 - Math.clz32(army.isWhite ? ahead : ahead & -ahead);
  return ahead === 0 ? 5 : Math.min(4, Math.abs(nearest - row));
}

/** Says whether the pawn is passed. */
function addPawn(square: Square, army: Army, foe: Army): boolean {
  const col = square & 7;
  const rank = army.rankOf(square);
  const ahead = army.rowsAhead(square);
  const beside = army.rowsOn(col - 1) | army.rowsOn(col + 1);
  const isOpposed = (foe.rowsOn(col) & ahead) !== 0;
  const isDoubled = (army.rowsOn(col) & ahead) !== 0;
  const next = square + (army.isWhite ? -8 : 8);
  army.add(MATERIAL, 1);
  army.add(PAWN_SQUARES + army.placeOf(square) - 4, 1);
  if (beside & (1 << (square >> 3))) army.add(ABREAST + rank - 1, 1);
  if (has(army.pawnAttacks, square)) army.add(GUARDED + rank - 1, 1);
  if (beside === 0) army.add(WEAK_PAWN + (isOpposed ? 0 : 2), 1);
  else if ((beside & ~ahead) === 0 && has(foe.pawnAttacks, next))
    army.add(WEAK_PAWN + (isOpposed ? 1 : 3), 1);
  if (isDoubled) army.add(WEAK_PAWN + 4, 1);
  if (isDoubled || isOpposed || (foe.rowsOn(col - 1) | foe.rowsOn(col + 1)) & ahead) return false;
  army.add(PASSED + rank - 1, 1);
  army.add(PASSED_KINGS, advanceOf(rank) * Math.min(5, distance(army.king, next)));
  army.add(PASSED_KINGS + 1, advanceOf(rank) * Math.min(5, distance(foe.king, next)));
  return true;
}

const advanceOf = (rank: number) => Math.max(0, rank - 2);

/** What stands in the way of the passed pawns. Both sides' attacks must be known. */
export function addPassedPawns(army: Army, foe: Army, isToMove: boolean): void {
  for (let half = 0; half < 2; half++) {
    for (let set = army.passedPawns[half] ?? 0; set !== 0; set &= set - 1) {
      const square = firstOf(set, half);
      const rank = army.rankOf(square);
      const next = square + (army.isWhite ? -8 : 8);
      const weight = (advanceOf(rank) * (rank - 1)) >> 1;
      if (has(foe.own, next)) army.add(PASSED_PATH, weight);
      else if (has(foe.attacks, next)) army.add(PASSED_PATH + 1, weight);
      if (has(army.attacks, next)) army.add(PASSED_PATH + 2, weight);
      if (foe.force > 0) continue;
      const goal = (square & 7) + (army.isWhite ? 0 : 56);
      if (Math.min(5, 7 - rank) < distance(foe.king, goal) - (isToMove ? 0 : 1))
        army.add(UNSTOPPABLE, 1);
    }
  }
}
