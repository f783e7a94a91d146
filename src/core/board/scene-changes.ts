import { formatPosition } from './position.js';
import { kindOf, unstacked } from './scene-parts.js';
import type { Scene, ScenePiece } from './scene.js';

/** The pieces that stand somewhere on the main board in `after` where they did not in `before`. */
export function ghostsBetween(before: Scene, after: Scene): ScenePiece[] {
  return newPieces(before.pieces, after.pieces);
}

/** The pieces of `after` that are not in `before`, with stacks taken apart. */
export function newPieces(before: readonly ScenePiece[], after: readonly ScenePiece[]) {
  const keyOf = (piece: ScenePiece) => kindOf(piece) + formatPosition(piece);
  const unmatched = unstacked(before).map(keyOf);
  return unstacked(after).filter((piece) => {
    const index = unmatched.indexOf(keyOf(piece));
    if (index >= 0) unmatched.splice(index, 1);
    return index < 0;
  });
}
