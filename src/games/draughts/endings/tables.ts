import { packedEndings } from '../data/endings.generated.js';
import { unpackBytes } from '../data/packing.js';
import type { Board } from '../generator/board.js';
import { countBits } from '../generator/layout.js';
import { oncePerVariant, type Variant } from '../rules/variants.js';
import { materialOf, MOST_PIECES, Numbering } from './numbering.js';

/** What is known of the positions with one material, by their numbers. Final zeros are left off. */
export interface Ending {
  /** One more than the plies to the end of the game, or 0 for a draw. An odd count is a win. */
  readonly lengths: Uint8Array;
  /**
   * How many of those plies the winner need not fit into the running draw count, because it can
   * have the count started again. It is left out where one side has no king, and so no count runs.
   */
  readonly spared?: Uint8Array;
}

export const DRAWN = -1;

/** The solved endings of a variant. They say nothing of a position with a capture to make. */
export class EndingTables {
  readonly #numbering: Numbering;
  readonly #endings = new Map<number, Ending>();

  constructor({ name, size }: Variant) {
    this.#numbering = new Numbering(size);
    for (const [material, lengths, spared] of packedEndings[name]) {
      this.#endings.set(material, {
        lengths: unpackBytes(lengths),
        spared: spared === undefined ? spared : unpackBytes(spared),
      });
    }
  }

  covers(board: Board): boolean {
    const pieces = countBits(board.ownEven | board.foeEven, board.ownOdd | board.foeOdd);
    return pieces <= MOST_PIECES && this.#endings.has(materialOf(board));
  }

  /** The plies to the end with best play, or `DRAWN`, if the count allows `pliesLeft` more. */
  pliesToEnd(board: Board, pliesLeft: number): number {
    const ending = this.#endings.get(materialOf(board));
    const number = this.#numbering.numberOf(board);
    const plies = (ending?.lengths[number] ?? 0) - 1;
    return ending?.spared && plies - (ending.spared[number] ?? 0) > pliesLeft ? DRAWN : plies;
  }
}

/** The first call for a variant unpacks them, so it must not come on a move's time. */
export const endingTablesOf = oncePerVariant((variant) => new EndingTables(variant));
