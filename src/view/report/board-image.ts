import type { Position } from '../../core/board/position.js';
import type { Scene, ScenePiece, SceneSquare } from '../../core/board/scene.js';
import type { Preview } from '../../records/preview.js';
import { markup, type Markup } from './markup.js';

const CELL = 40;
const EDGE = 22;
const PLAIN_SQUARE = '#f3ecdc';
const WOOD = '#e3bd74';
const SHADES = {
  light: '#f0e2c4',
  dark: '#b08a5e',
  cool: '#c5e0ee',
  cold: '#7db4dc',
  warm: '#f4c7c0',
  hot: '#e98a7b',
  good: '#cfe8c9',
  bad: '#f2cfcb',
};

/** A move to draw over the board. */
export interface DrawnMove extends Preview {
  readonly color: string;
}

/** A still picture of a scene, as SVG. */
export function boardImage(scene: Scene, label: string, moves: readonly DrawnMove[]): Markup {
  const [width, height] = [scene.cols * CELL, scene.rows * CELL];
  const edge = scene.rowLabels?.length === 0 ? 0 : EDGE;
  const rowLabels = (scene.rowLabels ?? []).map(
    (text, row) => markup`<text x="${-EDGE / 2}" y="${(row + 0.5) * CELL + 5}">${text}</text>`,
  );
  const colLabels = (scene.colLabels ?? []).map(
    (text, col) => markup`<text x="${(col + 0.5) * CELL}" y="-6">${text}</text>`,
  );
  return markup`<svg viewBox="${-edge} ${-edge} ${width + edge} ${height + edge}" role="img"
    aria-label="${label}" text-anchor="middle" font-size="14">
    <g fill="currentColor">${rowLabels}${colLabels}</g>
    <rect width="${width}" height="${height}" fill="${scene.crossings ? WOOD : PLAIN_SQUARE}"/>
    ${(scene.squares ?? []).map((square) => inCell(square, drawSquare(square)))}
    ${drawGrid(scene)}
    ${scene.pieces.map((piece) => inCell(piece, drawPiece(scene, piece)))}
    ${moves.map((move) => drawMove(scene, move))}
  </svg>`;
}

function inCell({ row, col }: Position, content: Markup): Markup {
  return markup`<g transform="translate(${col * CELL} ${row * CELL})">${content}</g>`;
}

function drawGrid({ rows, cols, crossings }: Scene): Markup {
  const inset = crossings ? CELL / 2 : 0;
  const lines = (squares: number, line: (offset: number) => Markup) =>
    Array.from({ length: crossings ? squares : squares + 1 }, (_, at) => line(at * CELL + inset));
  return markup`<path stroke="${crossings ? '#0009' : '#0002'}" d="${[
    lines(rows, (y) => markup`M${inset},${y}H${cols * CELL - inset}`),
    lines(cols, (x) => markup`M${x},${inset}V${rows * CELL - inset}`),
  ]}"/>`;
}

function drawSquare({ shade, label, star }: SceneSquare): Markup {
  return markup`${[
    shade && markup`<rect width="40" height="40" fill="${SHADES[shade]}"/>`,
    star && markup`<circle cx="20" cy="20" r="4"/>`,
    label && markup`<text x="20" y="25" fill="#000a">${label}</text>`,
  ]}`;
}

function drawPiece({ pictures }: Scene, piece: ScenePiece): Markup {
  const { shape, color = 'gray', type, blank, glyph } = piece;
  const ink = color === 'black' ? '#eee' : '#222';
  const picture = pictures?.[type];
  if (picture?.body) {
    const { body, lines, spots, size = 100 } = picture;
    return markup`<svg width="40" height="40" viewBox="0 0 ${size} ${size}" stroke-width="${size / 35}" stroke-linejoin="round">
      ${body.map((part) => markup`<path d="${part}" fill="${color}" stroke="#222"/>`)}
      <path d="${lines}" fill="none" stroke="${ink}"/><path d="${spots}" fill="${ink}"/></svg>`;
  }
  if (glyph) return markup`<text x="20" y="31" font-size="30" fill="${color}">${glyph}</text>`;
  if (shape === 'tile') {
    return markup`<rect x="2" y="2" width="36" height="36" rx="4" fill="#f6d98c" stroke="#a9832f"/>
      <text x="20" y="28" font-size="${type.length > 1 ? 17 : 23}" font-weight="700" fill="#2b2113">${blank ? type.toLowerCase() : type}</text>`;
  }
  return markup`<circle cx="20" cy="20" r="17" fill="${color}" stroke="#333"/>${[
    shape === 'crowned' &&
      markup`<path d="M11,26 9,14 16,19 20,11 24,19 31,14 29,26z" fill="#d9a520"/>`,
    shape === 'token' &&
      markup`<text x="20" y="25" fill="${ink}">${type.slice(0, 1).toUpperCase()}</text>`,
  ]}`;
}

function drawMove(scene: Scene, { squares, ghosts, color }: DrawnMove): Markup {
  const [from, to] = squares.slice(-2);
  if (ghosts.length > 0 || !from || !to) {
    const outline = markup`<rect x="1.5" y="1.5" width="37" height="37" rx="4" fill="none" stroke="${color}" stroke-width="3"/>`;
    return markup`<g opacity=".8">${ghosts.map((ghost) => inCell(ghost, drawPiece(scene, ghost)))}</g>
      ${squares.map((square) => inCell(square, outline))}`;
  }
  const points = squares.map(
    ({ row, col }) => markup`${(col + 0.5) * CELL},${(row + 0.5) * CELL} `,
  );
  const degrees = (Math.atan2(to.row - from.row, to.col - from.col) * 180) / Math.PI;
  return markup`<g opacity=".85" fill="${color}">
    <polyline points="${points}" fill="none" stroke="${color}" stroke-width="6" stroke-linejoin="round"/>
    <path d="M9,0 -9,10 -9,-10z" transform="translate(${points.at(-1)}) rotate(${degrees})"/></g>`;
}
