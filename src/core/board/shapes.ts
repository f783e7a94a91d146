/** The ways to make a `Board`: squares, hexagons, a graph, a card table, and several boards side by side. */
import { badArgument, requireOptions } from '../arguments.js';
import { GridwrightError } from '../error.js';
import { quote } from '../text/wording.js';
import {
  at,
  directions,
  formatPosition,
  gridOf,
  requireSize,
  step,
  type Position,
  type Size,
} from './position.js';
import type { SceneBoard, SceneSquare } from './scene.js';
import { Board, type BoardPart, type Cell, type Side } from './shape.js';

type Look = Omit<SceneBoard, keyof Size | 'pieces' | 'squares' | 'holes' | 'edges' | 'lines'>;

/** Names and looks, for a board of any shape. The members of a scene's board pass straight through. */
export interface BoardOptions extends Look {
  /** Where row 1 is. The default is `bottom`, as in chess, except among hexagons. */
  readonly firstRow?: 'top' | 'bottom';
  /** The names of the cells to leave out. */
  readonly holes?: readonly string[];
  /** A colour word for each side that belongs to a player. */
  readonly edges?: Partial<Record<Side, string>>;
  /** A cell's own `name`, `shade` or `label`. A name defaults to its column's label and its row's. */
  readonly square?: (position: Position) => Partial<SceneSquare> | undefined;
}

/** Options for `squareBoard`. */
export interface SquareBoardOptions extends BoardOptions {
  /** Which squares are neighbours, and which way lines run. The default is `directions.all`. */
  readonly directions?: readonly Position[];
  /** Light and dark squares, with a dark one at the bottom left. */
  readonly chequered?: boolean;
}

/** Options for `hexBoard`. */
export interface HexBoardOptions extends BoardOptions {
  /** The default is `rhombus`. */
  readonly shape?: 'rhombus' | 'hexagon';
}

/** Options for `graphBoard`. */
export interface GraphBoardOptions extends BoardOptions {
  /** Where each point lies, as `[x, y]` in widths of a piece, with y counting down. */
  readonly points?: Readonly<Record<string, readonly [x: number, y: number]>>;
}

/** How far out a cell lies toward each side. A side is the cells that lie farthest. */
type Outline = Partial<Record<Side, (position: Position) => number>>;

const ENDS: Outline = { top: ({ row }) => -row, bottom: ({ row }) => row };
const FOUR_SIDES: Outline = { ...ENDS, left: ({ col }) => -col, right: ({ col }) => col };
const SIX_SIDES: Outline = {
  ...ENDS,
  'top-left': ({ row, col }) => -row - col,
  'top-right': ({ col }) => col,
  'bottom-left': ({ col }) => -col,
  'bottom-right': ({ row, col }) => row + col,
};
const SIDES = [
  'top',
  'bottom',
  'left',
  'right',
  'top-left',
  'top-right',
  'bottom-left',
  'bottom-right',
] as const;
/** Places on a 3 × 3 table, counted in row order, going clockwise from the bottom. */
// prettier-ignore
const SEATS = [
  [7, 1], [7, 0, 2], [7, 3, 1, 5], [7, 3, 0, 2, 5], [7, 6, 0, 1, 2, 8], [7, 6, 3, 0, 2, 5, 8],
  [7, 6, 3, 0, 1, 2, 5, 8],
];
const HEX_AXES = [at(0, 1), at(1, 0), at(1, -1)];

/** A board of squares, named as in chess. `squareBoard(8)` is 8 × 8. */
export function squareBoard(rows: number, cols = rows, options: SquareBoardOptions = {}): Board {
  requireOptions(options, "squareBoard(8, 8, { firstRow: 'top' })");
  const { directions: ways = directions.all, chequered, ...rest } = options;
  const squares = gridOf(rows, cols).map(({ row, col }): SceneSquare => {
    return chequered
      ? { row, col, shade: (rows - row + col) % 2 ? 'dark' : 'light' }
      : { row, col };
  });
  const part = partOf({ rows, cols }, squares, rest);
  return boardOf(part, linesAlong(part, ways), FOUR_SIDES, options);
}

/** A board of hexagons with `size` along each side. Each row starts half a cell further right. */
export function hexBoard(size: number, options: HexBoardOptions = {}): Board {
  requireOptions(options, "hexBoard(5, { shape: 'hexagon' })");
  const { shape = 'rhombus', ...rest } = options;
  if (shape !== 'rhombus' && shape !== 'hexagon')
    throw badArgument('A shape is a rhombus or a hexagon', shape, "{ shape: 'hexagon' }");
  const isHexagon = shape === 'hexagon';
  const rows = isHexagon && Number.isInteger(size) ? 2 * size - 1 : size;
  const squares = gridOf(rows, rows).filter(
    ({ row, col }) => !isHexagon || Math.abs(row + col - (rows - 1)) < size,
  );
  const look = { layout: 'hexagons', firstRow: 'top', ...rest } as const;
  const part = partOf({ rows, cols: rows }, squares, look);
  return boardOf(part, linesAlong(part, HEX_AXES), isHexagon ? SIX_SIDES : FOUR_SIDES, options);
}

/**
 * Points joined by lines, each given as the names along it: `['a1 d1 g1', 'a1 a4 a7']`. Names such
 * as these place themselves, as on a chessboard. Any others need `points`.
 */
export function graphBoard(lines: readonly string[], options: GraphBoardOptions = {}): Board {
  if (!Array.isArray(lines) || !lines.every((line) => typeof line === 'string'))
    throw badArgument('The lines are a list of texts', lines, "graphBoard(['a1 b1 c1', 'b1 b2'])");
  requireOptions(options, "graphBoard(['x y'], { points: { x: [0, 0], y: [2, 0] } })");
  const { points, ...rest } = options;
  const named = lines.map((line: string) => line.trim().split(/\s+/));
  const squares = points ? placed(points) : onLattice(new Set(named.flat()), rest.firstRow);
  const size = {
    rows: 1 + Math.max(...squares.map(({ row }) => row)),
    cols: 1 + Math.max(...squares.map(({ col }) => col)),
  };
  requireSize(size);
  const labels = points && { rowLabels: [], colLabels: [] };
  const inRowOrder = squares.toSorted((one, other) => one.row - other.row || one.col - other.col);
  const part = partOf(size, inRowOrder, { layout: 'graph', ...labels, ...rest });
  const unjoined = new Board({ parts: [part], lines: [] });
  const joined = named.map((names) => names.map((name) => unjoined.cell(name)));
  const drawn = joined.map((line) => line.map((cell) => unjoined.position(cell)));
  return boardOf({ ...part, holes: undefined, lines: drawn }, joined, FOUR_SIDES, options);
}

/** A place for each of two to eight players to put a card. Cell `n` is in front of player `n`. */
export function cardTable(players: number): Board {
  const seats = Number.isInteger(players) && SEATS[players - 2];
  if (!seats) throw badArgument('A table seats 2 to 8 players', players, 'cardTable(4)');
  const squares = seats.map((place, player) => {
    return { name: String(player + 1), row: Math.floor(place / 3), col: place % 3 };
  });
  const look = { layout: 'graph', surface: 'felt', rowLabels: [], colLabels: [] } as const;
  return new Board({ parts: [{ rows: 3, cols: 3, ...look, squares }], lines: [], isSeated: true });
}

/** Several boards as one, whose cells are numbered on from each board to the next. */
export function sideBySide(...boards: readonly Board[]): Board {
  if (boards.length === 0 || !boards.every((board) => board instanceof Board))
    throw badArgument('sideBySide() takes boards', boards[0], 'sideBySide(sea, sea)');
  let first = 0;
  const lines = boards.flatMap(({ plan, cells }) => {
    const shifted = plan.lines.map((line) => line.map((cell) => first + cell));
    first += cells.length;
    return shifted;
  });
  return new Board({ parts: boards.flatMap(({ plan }) => plan.parts), lines });
}

function partOf(size: Size, all: readonly SceneSquare[], options: BoardOptions): BoardPart {
  const { firstRow, holes = [], edges: _, square, ...look } = options;
  const { rows, cols } = size;
  const numberOf = (row: number) => String(firstRow === 'top' ? row + 1 : rows - row);
  const rowLabels = look.rowLabels ?? Array.from({ length: rows }, (_label, row) => numberOf(row));
  const colLabels = look.colLabels ?? Array.from({ length: cols }, (_label, col) => letters(col));
  const named = all.map((plain) => {
    const { row, col } = plain;
    const name = (colLabels[col] ?? letters(col)) + (rowLabels[row] ?? numberOf(row));
    const own = square?.(at(row, col));
    return { ...plain, ...own, name: own?.name ?? plain.name ?? name, row, col };
  });
  const whole = new Board({ parts: [{ ...size, squares: named }], lines: [] });
  const removed = new Set(holes.map((name) => whole.cell(name)));
  const squares = named.filter((_square, cell) => !removed.has(cell));
  const kept = new Set(squares.map(formatPosition));
  const gaps = gridOf(rows, cols).filter((position) => !kept.has(formatPosition(position)));
  return {
    ...size,
    ...look,
    rowLabels,
    colLabels,
    squares,
    ...(gaps.length > 0 && { holes: gaps }),
  };
}

function boardOf(part: BoardPart, lines: Cell[][], outline: Outline, options: BoardOptions): Board {
  const sides: Partial<Record<Side, Cell[]>> = {};
  for (const side of SIDES) {
    const reach = outline[side];
    if (!reach) continue;
    const reaches = part.squares.map(reach);
    const farthest = reaches.reduce((most, far) => Math.max(most, far), -Infinity);
    sides[side] = [...reaches.keys()].filter((cell) => reaches[cell] === farthest);
  }
  const board = new Board({ parts: [part], lines, sides });
  if (!options.edges) return board;
  const edges = SIDES.flatMap((side) => {
    const color = options.edges?.[side];
    return color ? { color, squares: board.side(side).map((cell) => board.position(cell)) } : [];
  });
  return new Board({ parts: [{ ...part, edges }], lines, sides });
}

/** The longest runs in each direction. A hole breaks a run in two. */
function linesAlong(part: BoardPart, ways: readonly Position[]): Cell[][] {
  const board = new Board({ parts: [part], lines: [] });
  const forward = ways.map((way) => ((way.row || way.col) > 0 ? way : step(at(0, 0), way, -1)));
  const axes = new Map(forward.map((way) => [formatPosition(way), way]));
  return [...axes.values()].flatMap((way) =>
    board.cells
      .filter((cell) => board.step(cell, step(at(0, 0), way, -1)) === undefined)
      .map((cell) => [cell, ...board.ray(cell, way)]),
  );
}

/** Points that share an x share a column, so that the arrow keys move as the eye expects. */
function placed(points: NonNullable<GraphBoardOptions['points']>): SceneSquare[] {
  const ranked = (axis: 0 | 1) =>
    [...new Set(Object.values(points).map((point) => point[axis]))].toSorted((a, b) => a - b);
  const [xs, ys] = [ranked(0), ranked(1)];
  const taken = new Set<string>();
  return Object.entries(points).map(([name, [x, y]]) => {
    if (!Number.isFinite(x + y) || taken.has(`${x},${y}`)) {
      throw new GridwrightError(
        'bad-option',
        `The point ${quote(name)} needs an [x, y] of its own.`,
      );
    }
    taken.add(`${x},${y}`);
    return { name, x, y, row: ys.indexOf(y), col: xs.indexOf(x) };
  });
}

function onLattice(names: ReadonlySet<string>, firstRow = 'bottom'): SceneSquare[] {
  const squares = Array.from(names, (name) => {
    if (/^[a-z][1-9]\d*$/.test(name)) {
      return { name, row: Number(name.slice(1)) - 1, col: name.charCodeAt(0) - 'a'.charCodeAt(0) };
    }
    const message = `${quote(name)} is not a name like a1, so say where it lies in { points }.`;
    throw new GridwrightError('bad-option', message);
  });
  const last = Math.max(...squares.map(({ row }) => row));
  return firstRow === 'top'
    ? squares
    : squares.map((point) => ({ ...point, row: last - point.row }));
}

/** a to z, then aa, ab and so on. */
function letters(col: number): string {
  const last = String.fromCharCode('a'.charCodeAt(0) + (col % 26));
  return col < 26 ? last : letters(Math.floor(col / 26) - 1) + last;
}
