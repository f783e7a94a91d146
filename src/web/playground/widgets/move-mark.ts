import type { Position } from '../../../board/position.js';
import type { Scene } from '../../../board/scene.js';
import type { BoardMark } from '../../element/index.js';

/** Marks a move that is not played: pieces travel along an arrow, but tiles are only laid. */
export function moveMark(scene: Scene, squares: readonly Position[]): BoardMark {
  return { squares, shape: hasTiles(scene) ? 'outline' : 'arrow' };
}

export function hasTiles({ rack, pieces }: Scene): boolean {
  return rack !== undefined || pieces.some(({ shape }) => shape === 'tile');
}
