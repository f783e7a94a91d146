import type { Board } from './generator/board.js';
import { countBits } from './generator/layout.js';
import type { Variant } from './variants.js';

/** Material, in hundredths of a man, for the side to move. */
export function evaluate({ kingsFly }: Variant, board: Board): number {
  const worth = (even: number, odd: number) =>
    100 * countBits(even, odd) +
    (kingsFly ? 200 : 30) * countBits(even & board.kingsEven, odd & board.kingsOdd);
  return worth(board.ownEven, board.ownOdd) - worth(board.foeEven, board.foeOdd);
}
