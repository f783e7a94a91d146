import type { Board } from '../generator/board.js';
import { countBits, longDiagonal } from '../generator/layout.js';
import { CAPTURE, CROWNING, MAN_MOVE, type DrawRule, type Force } from './draws.js';
import { oncePerVariant, type Variant } from './variants.js';

const FORCE_BITS = 13;

/** Keeps the counts of a variant's draw rules, for the referee, the search and the tables alike. */
class DrawCounter {
  readonly rules: readonly DrawRule[];
  readonly #diagonal: readonly [even: number, odd: number];
  readonly #always: number;
  readonly #runningByForces = new Map<number, number>();

  constructor({ draws, size }: Variant) {
    this.rules = draws;
    this.#diagonal = longDiagonal(size);
    this.#always = this.rulesThat((rule) => !rule.runsIn);
  }

  /** A set of rules has a bit for each. */
  rulesThat(test: (rule: DrawRule) => boolean): number {
    return this.rules.reduce((set, rule, index) => set | (Number(test(rule)) << index), 0);
  }

  /** The set of rules whose counts run in a position. */
  runningIn(board: Board): number {
    const { ownEven, ownOdd, foeEven, foeOdd, kingsEven, kingsOdd } = board;
    const ownKings = (ownEven & kingsEven) | (ownOdd & kingsOdd);
    const foeKings = (foeEven & kingsEven) | (foeOdd & kingsOdd);
    if (ownKings === 0 || foeKings === 0) return this.#always;
    const own = this.#packForce(board, ownEven, ownOdd);
    const foe = this.#packForce(board, foeEven, foeOdd);
    const forces = (Math.max(own, foe) << FORCE_BITS) | Math.min(own, foe);
    return this.#runningByForces.get(forces) ?? this.#learn(forces);
  }

  /** The set of rules whose counts a move adds to. All others start again. */
  countedBy(before: Board, after: Board): number {
    const events = eventsOf(before, after);
    let counted = this.runningIn(before);
    for (let index = 0; index < this.rules.length; index++) {
      if (((this.rules[index]?.restartedBy ?? 0) & events) !== 0) counted &= ~(1 << index);
    }
    return counted;
  }

  #packForce({ kingsEven, kingsOdd }: Board, even: number, odd: number): number {
    const onDiagonal = (even & this.#diagonal[0]) | (odd & this.#diagonal[1]) ? 1 : 0;
    const kings = countBits(even & kingsEven, odd & kingsOdd);
    return (countBits(even, odd) << 7) | (kings << 1) | onDiagonal;
  }

  #learn(forces: number): number {
    const [stronger, weaker] = [unpackForce(forces >> FORCE_BITS), unpackForce(forces)];
    const running = this.rulesThat((rule) => rule.runsIn?.(stronger, weaker) ?? true);
    this.#runningByForces.set(forces, running);
    return running;
  }
}

export type { DrawCounter };
export const drawCounterOf = oncePerVariant((variant) => new DrawCounter(variant));

/** What the move between two positions did. It is 0 for a king's step, which alone can be undone. */
export function eventsOf(before: Board, after: Board): number {
  const captured = (before.foeEven ^ after.ownEven) | (before.foeOdd ^ after.ownOdd);
  const leftEven = (before.ownEven & ~before.kingsEven) ^ (after.foeEven & ~after.kingsEven);
  const leftOdd = (before.ownOdd & ~before.kingsOdd) ^ (after.foeOdd & ~after.kingsOdd);
  const events = captured === 0 ? 0 : CAPTURE;
  if ((leftEven | leftOdd) === 0) return events;
  return events | MAN_MOVE | (countBits(leftEven, leftOdd) === 1 ? CROWNING : 0);
}

function unpackForce(force: number): Force {
  return { pieces: (force >> 7) & 63, kings: (force >> 1) & 63, onLongDiagonal: (force & 1) === 1 };
}
