import { boardWith, type Board, type Piece } from '../generator/board.js';
import { rowOf, squaresOf, type Square } from '../generator/layout.js';
import { oncePerVariant } from './variants.js';

/** The usual start: men on every row but the middle two. */
export const startBoard = oncePerVariant(({ size, firstToMove }): Board => {
  const men = squaresOf(size).flatMap((square): [Square, Piece][] => {
    if (rowOf(square) < size / 2 - 1) return [[square, { color: 'black', type: 'man' }]];
    return rowOf(square) > size / 2 ? [[square, { color: 'white', type: 'man' }]] : [];
  });
  return boardWith(firstToMove, men);
});
