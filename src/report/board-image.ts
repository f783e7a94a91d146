import type { Position } from '../board/position.js';
import type { Scene, ScenePiece, SceneSquare } from '../board/scene.js';
import { markup, type Markup } from './markup.js';

const CELL = 40;
const EDGE = 22;
const PLAIN_SQUARE = '#f3ecdc';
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

export interface Outline {
  readonly squares: readonly Position[];
  readonly color: string;
  /** A second outline is dashed and drawn further in, so that both show on one square. */
  readonly dashed?: boolean;
}

/** A still picture of a scene, as SVG. */
export function boardImage(scene: Scene, label: string, outlines: readonly Outline[]): Markup {
  const [width, height] = [scene.cols * CELL, scene.rows * CELL];
  const edge = scene.rowLabels?.length === 0 ? 0 : EDGE;
  const rowLabels = (scene.rowLabels ?? []).map(
    (text, row) => markup`<text x="${-EDGE / 2}" y="${(row + 0.5) * CELL + 5}">${text}</text>`,
  );
  const colLabels = (scene.colLabels ?? []).map(
    (text, col) => markup`<text x="${(col + 0.5) * CELL}" y="-6">${text}</text>`,
  );
  const gridLines = [
    ...Array.from({ length: scene.rows + 1 }, (_, row) => markup`M0,${row * CELL}h${width}`),
    ...Array.from({ length: scene.cols + 1 }, (_, col) => markup`M${col * CELL},0v${height}`),
  ];
  return markup`<svg viewBox="${-edge} ${-edge} ${width + edge} ${height + edge}" role="img"
    aria-label="${label}" text-anchor="middle" font-size="14">
    <g fill="currentColor">${rowLabels}${colLabels}</g>
    <rect width="${width}" height="${height}" fill="${PLAIN_SQUARE}"/>
    ${(scene.squares ?? []).map((square) => inCell(square, drawSquare(square)))}
    <path d="${gridLines}" stroke="#0002"/>
    ${scene.pieces.map((piece) => inCell(piece, drawPiece(piece)))}
    ${outlines.map((outline) => outline.squares.map((at) => inCell(at, drawOutline(outline))))}
  </svg>`;
}

function inCell({ row, col }: Position, content: Markup): Markup {
  return markup`<g transform="translate(${col * CELL} ${row * CELL})">${content}</g>`;
}

function drawSquare({ shade, label }: SceneSquare): Markup {
  return markup`<rect width="40" height="40" fill="${shade ? SHADES[shade] : PLAIN_SQUARE}"/>
    <text x="20" y="25" fill="#000a">${label}</text>`;
}

function drawPiece({ shape, color, type, blank }: ScenePiece): Markup {
  if (shape === 'tile') {
    return markup`<rect x="2" y="2" width="36" height="36" rx="4" fill="#f6d98c" stroke="#a9832f"/>
      <text x="20" y="28" font-size="23" font-weight="700" fill="#2b2113">${blank ? type.toLowerCase() : type}</text>`;
  }
  const crown = markup`<path d="M11,26 9,14 16,19 20,11 24,19 31,14 29,26z" fill="#d9a520"/>`;
  return markup`<circle cx="20" cy="20" r="16" fill="${color}" stroke="#333"/>${shape === 'crowned' && crown}`;
}

function drawOutline({ color, dashed }: Outline): Markup {
  const inset = dashed ? 5 : 1.5;
  return markup`<rect x="${inset}" y="${inset}" width="${CELL - 2 * inset}" height="${CELL - 2 * inset}"
    rx="3" fill="none" stroke="${color}" stroke-width="3" stroke-dasharray="${dashed ? '6 3' : 'none'}"/>`;
}
