import type { Position } from '../../../board/position.js';
import type { Scene } from '../../../board/scene.js';
import type { BoardMark } from '../../element/index.js';

/** Marks a move that is not played: pieces travel along an arrow, but tiles are only laid. */
export function moveMark(scene: Scene, squares: readonly Position[]): BoardMark {
  const hasTiles = scene.rack !== undefined || scene.pieces.some(({ shape }) => shape === 'tile');
  return { squares, shape: hasTiles ? 'outline' : 'arrow' };
}
