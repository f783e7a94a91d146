/** The board itself: its frame, its cells, and what is printed on them. */
import { svg, type TemplateResult } from 'lit';
import type { SceneBoard } from '../../core/board/scene.js';
import { HEX_ROW, through, type Cell, type Geometry, type Point } from './geometry.js';
import { paintOf } from './pieces.js';

const HEX_TIP = 0.5 / HEX_ROW;
/** The corners of a cell, clockwise from its upper left. */
const SQUARE = [
  [-0.5, -0.5],
  [0.5, -0.5],
  [0.5, 0.5],
  [-0.5, 0.5],
];
const HEXAGON = [
  [-0.5, -HEX_TIP / 2],
  [0, -HEX_TIP],
  [0.5, -HEX_TIP / 2],
  [0.5, HEX_TIP / 2],
  [0, HEX_TIP],
  [-0.5, HEX_TIP / 2],
];

/** The classes that give a board its colours. */
export function lookOf({ layout = 'squares', surface, crossings }: SceneBoard): string {
  const isWooden = crossings || layout === 'graph';
  const material = surface ?? (layout === 'points' ? 'felt' : isWooden ? 'wood' : 'paper');
  return `in-${layout} on-${material}${crossings ? ' crossings' : ''}`;
}

export function drawSurface(geometry: Geometry): TemplateResult {
  const { board, cells, box, field, labels, labelSize } = geometry;
  const outlines = (some: readonly Cell[]) =>
    some.map((cell) => `${through(cornersOf(geometry, cell))}z`).join('');
  const frame =
    board.layout === 'hexagons'
      ? svg`<path class="rim" d="${outlines(cells)}"/>`
      : svg`<rect class="rim" x="${box.x}" y="${box.y}" width="${box.width}" height="${box.height}" rx="${box.width * 0.018}"/>`;
  const hasCloth = board.layout === 'graph' || board.layout === 'points';
  const cloth = svg`<rect class="cloth" x="${field.x}" y="${field.y}" width="${field.width}" height="${field.height}"/>`;
  const shades = [...new Set(cells.map(({ shade }) => shade))].map((shade) => {
    const alike = cells.filter((cell) => cell.shade === shade);
    // Points that lines join are dots, and the others are places to lay a card or a piece.
    if (!shade && board.layout === 'graph' && board.lines) return '';
    return svg`<path class="cells ${shade ?? 'plain'}" d="${outlines(alike)}"/>`;
  });
  const dots = cells.filter(({ star }) => star ?? (board.layout === 'graph' && !!board.lines));
  const lines = board.lines?.map((line) => through(line.map((on) => geometry.centreOf(on))));
  return svg`${frame}${hasCloth ? cloth : drawEdges(geometry)}${shades}${hasCloth ? drawEdges(geometry) : ''}
    <path class="ruling" d="${board.crossings ? rulingOf(geometry) : ''}"/>
    <path class="printed" d="${lines?.join('') ?? ''}"/>
    ${dots.map(({ x, y }) => svg`<circle class="star" cx="${x}" cy="${y}" r=".1"/>`)}
    <g class="labels">${labels.map((label) => drawText(label.text, label, labelSize))}</g>`;
}

/** Text is drawn large and scaled down, since browsers round a small font size. */
export function drawText(text: string, { x, y }: Point, size: number): TemplateResult {
  return svg`<text transform="translate(${x} ${y}) scale(${size / 40})" y="14" font-size="40" text-anchor="middle">${text}</text>`;
}

function cornersOf(geometry: Geometry, cell: Cell): Point[] {
  const { layout } = geometry.board;
  let corners = layout === 'hexagons' ? HEXAGON : SQUARE;
  if (layout === 'graph') corners = SQUARE.map(([x = 0, y = 0]) => [x * 0.72, y]);
  if (layout === 'points') {
    const base = (-geometry.inwards(cell) * geometry.cellHeight) / 2;
    // The troughs of the two rows meet in the middle.
    const end = -base * 1.25;
    const far = cell.shade
      ? [[0, -base]]
      : [
          [0.5, end],
          [-0.5, end],
        ];
    const side = Math.sign(base);
    corners = [[-0.5, base], [0.5, base], ...far].map(([x = 0, y = 0]) => [x * side, y]);
  }
  return corners.map(([x = 0, y = 0]) => ({ x: cell.x + x, y: cell.y + y }));
}

/** A line from each crossing to the next one across, and to the next one down. */
function rulingOf({ cells }: Geometry): string {
  const taken = new Set(cells.map(keyOf));
  const joined = cells.flatMap(({ x, y }) =>
    [
      { x: x + 1, y },
      { x, y: y + 1 },
    ].map((next) => (taken.has(keyOf(next)) ? through([{ x, y }, next]) : '')),
  );
  return joined.join('');
}

/** Each half of an outer side of a cell takes the colour of the edge that it faces most. */
function drawEdges(geometry: Geometry): TemplateResult[] {
  const { board, cells } = geometry;
  const middle = meanOf(cells);
  const taken = new Set(cells.map(keyOf));
  const edges = (board.edges ?? []).map(({ color, squares }) => {
    const centres = squares.map((square) => geometry.centreOf(square));
    const { x, y } = meanOf(centres);
    const angle = Math.atan2(y - middle.y, x - middle.x);
    return { color, angle, keys: new Set(centres.map(keyOf)), path: '' };
  });
  for (const cell of cells) {
    const own = edges.filter(({ keys }) => keys.has(keyOf(cell)));
    const corners = own.length > 0 ? cornersOf(geometry, cell) : [];
    for (const [index, corner] of corners.entries()) {
      const side = [corner, corners.at(index - 1) ?? corner];
      const mid = meanOf(side);
      if (taken.has(keyOf({ x: 2 * mid.x - cell.x, y: 2 * mid.y - cell.y }))) continue;
      for (const end of side) {
        const way = Math.atan2(end.y + mid.y - 2 * cell.y, end.x + mid.x - 2 * cell.x);
        const [edge] = own.toSorted((a, b) => Math.cos(b.angle - way) - Math.cos(a.angle - way));
        if (edge) edge.path += through([mid, end]);
      }
    }
  }
  return edges.map(
    ({ color, path }) => svg`<path class="border" style="${paintOf(color)}" d="${path}"/>`,
  );
}

function meanOf(points: readonly Point[]): Point {
  const mean = (axis: 'x' | 'y') => points.reduce((sum, on) => sum + on[axis], 0) / points.length;
  return { x: mean('x'), y: mean('y') };
}

function keyOf({ x, y }: Point): string {
  return `${Math.round(x * 2)},${Math.round(y * 7)}`;
}
