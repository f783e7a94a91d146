import { pieceName } from './piece.js';
import { formatPosition } from './position.js';
import type { Scene, ScenePiece } from './scene.js';

/** The pieces that stand somewhere in `after` where they did not in `before`. */
export function ghostsBetween(before: Scene, after: Scene): ScenePiece[] {
  const keyOf = (piece: ScenePiece) => pieceName(piece) + formatPosition(piece);
  const unmatched = before.pieces.map(keyOf);
  return after.pieces.filter((piece) => {
    const index = unmatched.indexOf(keyOf(piece));
    if (index >= 0) unmatched.splice(index, 1);
    return index < 0;
  });
}
