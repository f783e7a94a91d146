import { drawScene, type DiagramOptions } from '../board/diagram.js';
import { listPieces, pieceName } from '../board/piece.js';
import type { Scene } from '../board/scene.js';
import { printable } from '../text/wording.js';

/** What `print` writes: a title, a diagram and the bracketed pieces. */
export function printout(title: string, scene: Scene, options?: DiagramOptions): string {
  // Commands name squares by number, whatever the game's own labels are.
  const diagram = drawScene({ ...scene, rowLabels: undefined, colLabels: undefined }, options);
  const pieces = scene.pieces.map((piece) => [piece, printable(pieceName(piece))] as const);
  return `${title}\n${diagram}${listPieces(pieces)}`;
}
