/** A position as a user's own rules read it. */
import { badArgument } from '../../core/arguments.js';
import type { Position } from '../../core/board/position.js';
import type { Player } from '../../core/game/rules.js';
import { pieceOn } from './generator/board.js';
import { geometryOf } from './notation/geometry.js';
import type { DraughtsState } from './rules/state.js';
import { variantNamed } from './rules/variants.js';

/** A piece on the board. */
export interface DraughtsPiece {
  /** 0 for the side that moves first. */
  readonly player: Player;
  readonly type: 'man' | 'king';
  /** Its name in the variant's notation: `15`, `c3`. */
  readonly square: string;
}

/** Every piece, in the order of the squares' numbers. */
export function piecesOf(state: DraughtsState): DraughtsPiece[] {
  if (!state?.variant)
    throw badArgument('Pieces are read from a state', state, 'piecesOf(match.state)');
  const variant = variantNamed(state.variant);
  const geometry = geometryOf(variant);
  return geometry.squares.flatMap((square) => {
    const piece = pieceOn(state.board, square);
    if (!piece) return [];
    const player = piece.color === variant.firstToMove ? 0 : 1;
    return { player, type: piece.type, square: geometry.nameOf(square) };
  });
}

/** The piece on a square, which is given by its number, its coordinates or its row and column. */
export function pieceAt(
  state: DraughtsState,
  where: string | number | Position,
): DraughtsPiece | undefined {
  const pieces = piecesOf(state);
  const geometry = geometryOf(variantNamed(state.variant));
  const isName = typeof where !== 'object';
  const square = isName ? geometry.squareNamed(String(where)) : geometry.squareAt(where);
  if (square !== undefined) return pieces.find((piece) => piece.square === geometry.nameOf(square));
  if (isName) throw badArgument(`In this variant, ${geometry.extent}`, where, 'pieceAt(state, 15)');
  return undefined;
}
