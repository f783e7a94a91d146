/** Where the parts of a board lie. One unit is the width of a cell. */
import { at, type Position } from '../../core/board/position.js';
import { cellsOf, placed, SquareMap, type NamedBoard } from '../../core/board/scene-parts.js';
import { columnEnd, edgeLabels } from '../../core/board/scene-words.js';
import type { SceneSquare } from '../../core/board/scene.js';

export interface Point {
  readonly x: number;
  readonly y: number;
}

/** A rectangle, by its upper left corner. */
export interface Box extends Point {
  readonly width: number;
  readonly height: number;
}

/** A square of the board, with its centre as `x` and `y`. */
export type Cell = SceneSquare & Point;

/** How far apart rows of hexagons are. */
export const HEX_ROW = Math.sqrt(3) / 2;
const POINT_LENGTH = 5;
const BETWEEN_POINTS = 1;

export class Geometry {
  readonly board: NamedBoard;
  /** Row by row, as they are seen. */
  readonly cells: readonly Cell[];
  readonly cellHeight: number;
  /** The playing surface. */
  readonly field: Box;
  /** All of the board, with its frame. */
  readonly box: Box;
  readonly labels: readonly (Point & { readonly text: string })[];
  readonly labelSize: number;
  readonly #squares: SquareMap<SceneSquare>;
  readonly #turn: number;

  constructor(board: NamedBoard, flipped = false) {
    const { layout } = board;
    this.board = board;
    this.#turn = flipped ? -1 : 1;
    this.#squares = new SquareMap(placed(board, board.squares));
    this.cellHeight = layout === 'points' ? POINT_LENGTH : 1;
    const cells = cellsOf(board).map((square) => ({
      ...this.#squares.get(square),
      ...square,
      ...this.centreOf(square),
    }));
    this.cells = flipped ? cells.toReversed() : cells;

    const padding = layout === 'hexagons' ? 0.3 : layout === 'graph' ? 0.1 : 0;
    const field = around(cells, 0.5 + padding, this.cellHeight / 2 + padding);
    const span = Math.max(field.width, field.height);
    const [thin, wide] = [span * 0.021, span * 0.044];
    this.field = field;
    this.labelSize = Math.min(span * 0.027, 0.5);
    this.labels = this.#placeLabels(wide / 2).filter(({ text }) => text !== '');
    const rim = around(cornersOf(field), layout === 'hexagons' ? 0 : thin);
    const written = this.labels.flatMap((label) => cornersOf(around([label], wide / 2)));
    this.box = around([...cornersOf(rim), ...written], 0);
  }

  centreOf({ row, col }: Position): Point {
    const { layout, name } = this.board;
    const square = layout === 'graph' ? this.#squares.get(at(row, col, name)) : undefined;
    const isHexagonal = layout === 'hexagons';
    const pitch = isHexagonal ? HEX_ROW : layout === 'points' ? POINT_LENGTH + BETWEEN_POINTS : 1;
    return {
      x: (square?.x ?? col + (isHexagonal ? row / 2 : 0)) * this.#turn,
      y: (square?.y ?? row * pitch) * this.#turn,
    };
  }

  /** Which way is inwards from the edge that a point starts at: 1 for down, and -1 for up. */
  inwards({ y }: Point): number {
    return y < this.field.y + this.field.height / 2 ? 1 : -1;
  }

  #placeLabels(gap: number) {
    const { board, cells, field } = this;
    const { rows, cols } = edgeLabels(board);
    const [left, top] = [field.x - gap, field.y - gap];
    if (board.layout === 'points') {
      const bottom = field.y + field.height + gap;
      return cells.map((cell) => {
        return { text: cell.label ?? '', x: cell.x, y: this.inwards(cell) > 0 ? top : bottom };
      });
    }
    if (board.layout === 'hexagons') {
      const all = cellsOf(board);
      const start = (row: number) => all.find((cell) => cell.row === row)?.col ?? 0;
      const beyond = ({ row, col }: Position) => at(row + Math.sign(row) * 0.35, col);
      return [
        ...cols.map((text, col) => ({ text, ...this.centreOf(beyond(columnEnd(all, col))) })),
        ...rows.map((text, row) => ({ text, ...this.centreOf(at(row, start(row) - 1.2)) })),
      ];
    }
    return [
      ...cols.map((text, col) => ({ text, x: col * this.#turn, y: top })),
      ...rows.map((text, row) => ({ text, x: left, y: row * this.#turn })),
    ];
  }
}

/** The smallest box that holds the points, with this much room at the sides and at the ends. */
export function around(points: readonly Point[], across: number, down = across): Box {
  const [xs, ys] = [points.map(({ x }) => x), points.map(({ y }) => y)];
  const [x, y] = [Math.min(...xs) - across, Math.min(...ys) - down];
  return { x, y, width: Math.max(...xs) + across - x, height: Math.max(...ys) + down - y };
}

function cornersOf({ x, y, width, height }: Box): Point[] {
  return [
    { x, y },
    { x: x + width, y: y + height },
  ];
}

/** SVG path data for a line through the points. */
export function through(points: readonly Point[]): string {
  return `M${points.map(({ x, y }) => `${+x.toFixed(3)} ${+y.toFixed(3)}`).join(' ')}`;
}
