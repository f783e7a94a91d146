import { printable } from '../text/wording.js';
import { isInside, type Position } from './position.js';
import type { Scene, ScenePiece } from './scene.js';

/** Options for `drawScene`. */
export interface DiagramOptions {
  /** Squares to put in brackets, such as those at fault. */
  readonly marks?: readonly Position[];
  /** Colours the text of one square. `piece` is `undefined` where it is empty. */
  readonly paint?: (text: string, piece: ScenePiece | undefined) => string;
}

/** Draws a scene as lines of text, with its row and column labels. */
export function drawScene(scene: Scene, { marks = [], paint }: DiagramOptions = {}): string {
  const byIndex = <Item extends Position>(items: readonly Item[]) =>
    new Map(
      items
        .filter((item) => isInside(scene, item))
        .map((item) => [item.row * scene.cols + item.col, item]),
    );
  const pieces = byIndex(scene.pieces);
  const squares = byIndex(scene.squares ?? []);
  const marked = byIndex(marks);

  const texts = Array.from({ length: scene.rows * scene.cols }, (_, index) => {
    const [piece, square] = [pieces.get(index), squares.get(index)];
    return printable(
      piece ? symbolOf(piece) : (square?.label ?? (square?.shade === 'light' ? ' ' : '.')),
    );
  });
  const rowLabels = (scene.rowLabels ?? numbersBelow(scene.rows)).map(printable);
  const colLabels = (scene.colLabels ?? numbersBelow(scene.cols)).map(printable);
  const width = Math.max(widthOf(texts), widthOf(colLabels));
  const margin = widthOf(rowLabels);

  const drawSquare = (text: string, index: number) => {
    const padding = ' '.repeat(width - text.length);
    const shown = paint?.(text, pieces.get(index)) ?? text;
    return marked.has(index) ? `${padding}[${shown}]` : `${padding} ${shown} `;
  };
  const drawn = texts.map(drawSquare);
  const lines = Array.from({ length: scene.rows }, (_, row) => {
    const cells = drawn.slice(row * scene.cols, (row + 1) * scene.cols);
    return `${(rowLabels[row] ?? '').padStart(margin)} ${cells.join('')}`;
  });
  if (colLabels.length > 0) {
    const heading = colLabels.map((label) => ` ${label.padStart(width)} `).join('');
    lines.unshift(`${' '.repeat(margin)} ${heading}`);
  }
  return lines.map((line) => `${line.trimEnd()}\n`).join('');
}

function symbolOf({ symbol, color, type }: ScenePiece): string {
  return symbol ?? (color ?? type).charAt(0).toUpperCase();
}

function numbersBelow(length: number): string[] {
  return Array.from({ length }, (_, index) => String(index));
}

function widthOf(texts: readonly string[]): number {
  return texts.reduce((widest, text) => Math.max(widest, text.length), 0);
}
