/** A capture's rank: one integer with a field for each priority, the weightiest on top. */
import type { Priority, Variant } from '../rules/variants.js';

export const ONE_PIECE = 1 << 24;
export const BY_KING = 1 << 23;
const ONE_KING = 1 << 18;

const FIELDS: Readonly<Record<Priority, number>> = {
  'most-pieces': 63 * ONE_PIECE,
  'by-king': BY_KING,
  'most-kings': BY_KING - ONE_KING,
  'earliest-king': ONE_KING - 1,
};

/** What it adds to the rank to take a king after `earlier` other pieces. */
export function kingTaken(earlier: number): number {
  return ONE_KING + (ONE_KING >> (earlier + 1));
}

export function piecesTaken(rank: number): number {
  return rank >> 24;
}

/** The fields of a rank that count in a variant. */
export function rankMask({ priorities }: Variant): number {
  return priorities.reduce((mask, priority) => mask | FIELDS[priority], 0);
}

/** The priority that decides between two ranks, if any does. */
export function decidingPriority(
  { priorities }: Variant,
  first: number,
  second: number,
): Priority | undefined {
  return priorities.find((priority) => ((first ^ second) & FIELDS[priority]) !== 0);
}
