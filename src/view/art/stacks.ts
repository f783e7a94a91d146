/** How the pieces on one cell are laid out. */
import { countOf, unstacked } from '../../core/board/scene-parts.js';
import type { ScenePiece } from '../../core/board/scene.js';
import type { Cell, Geometry, Point } from './geometry.js';
import type { DrawnPiece } from './pieces.js';

/** A piece to draw, with `x` and `y` counted from the centre of its cell. */
export interface Layer extends Point {
  readonly piece: DrawnPiece;
  readonly scale: number;
}

/** A higher stack is drawn this high. Its number says the rest. */
const MOST_LAYERS = 4;
const LAYER_RISE = 0.08;

/** The layers of a cell, from the bottom up. */
export function layersOf(geometry: Geometry, cell: Cell, pieces: readonly ScenePiece[]): Layer[] {
  const { layout, stacks, cols } = geometry.board;
  const whole = (piece: ScenePiece): Layer => {
    const end = piece.end && geometry.centreOf(piece.end);
    const reach = end && { x: end.x - cell.x, y: end.y - cell.y };
    return { piece: { ...piece, reach }, x: 0, y: 0, scale: reach ? 1 : sizeOf(geometry, piece) };
  };
  const long = pieces.filter(({ end }) => end).map(whole);
  const pegs = pieces.filter(({ shape }) => shape === 'peg').map(whole);
  const others = pieces.filter(({ end, shape }) => !end && shape !== 'peg');
  const total = countOf(others);
  const counted = (piece: ScenePiece, isTop: boolean) =>
    isTop ? { ...piece, count: total } : piece;

  let layers: Layer[];
  if (layout === 'points') {
    const room = geometry.cellHeight - 1;
    const gap = Math.min(0.94, room / Math.max(total - 1, 1));
    // Men on the bar stand by the middle of the board.
    const isBar = !cell.shade && cell.col > 0 && cell.col < cols - 1;
    const way = geometry.inwards(cell) * (isBar ? -1 : 1);
    layers = unstacked(others).map((piece, index) => ({
      piece: counted(piece, index === total - 1 && total > geometry.cellHeight),
      x: 0,
      y: way * (index * gap - room / 2),
      scale: piece.shape === 'stone' ? 1 : 1.2,
    }));
  } else if (total > 1 && (stacks || others.length === 1)) {
    layers = unstacked(others)
      .slice(-MOST_LAYERS)
      .map((piece, index, { length }) => ({
        piece: counted(piece, index === length - 1),
        x: 0,
        y: ((length - 1) / 2 - index) * LAYER_RISE,
        scale: 0.92 * sizeOf(geometry, piece),
      }));
  } else if (others.length > 1) {
    const abreast = Math.ceil(Math.sqrt(others.length));
    const rows = Math.ceil(others.length / abreast);
    layers = others.map((piece, index) => ({
      piece,
      x: ((index % abreast) - (abreast - 1) / 2) / abreast,
      y: (Math.floor(index / abreast) - (rows - 1) / 2) / abreast,
      scale: 1.25 / abreast,
    }));
  } else layers = total > 0 ? others.map(whole) : [];
  return [...long, ...layers, ...pegs];
}

/** Stones fill a crossing, but leave a rim of any other cell in sight. */
function sizeOf({ board }: Geometry, { shape }: ScenePiece): number {
  if (shape === 'stone') return board.crossings ? 1 : board.layout === 'graph' ? 0.78 : 0.86;
  return board.layout === 'hexagons' && shape === 'tile' ? 0.75 : 1;
}
