import { capitalise, listOf } from '../../../core/text/wording.js';
import { colorToMove, isKing, type Board } from '../generator/board.js';
import type { Square } from '../generator/layout.js';
import { geometryOf } from './geometry.js';
import type { Variant } from '../rules/variants.js';

/** "Black" or "White". */
export function moverName(board: Board): string {
  return capitalise(colorToMove(board));
}

/** "the man on 18", "the men on 18 and 26 and the king on 27". */
export function piecesOn(variant: Variant, board: Board, squares: readonly Square[]): string {
  const geometry = geometryOf(variant);
  const group = (kings: boolean, one: string, many: string) => {
    const names = squares
      .filter((square) => isKing(board, square) === kings)
      .map((square) => geometry.nameOf(square));
    return names.length === 0 ? [] : [`the ${names.length > 1 ? many : one} on ${listOf(names)}`];
  };
  return listOf([...group(false, 'man', 'men'), ...group(true, 'king', 'kings')]);
}
