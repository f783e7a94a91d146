/** One board of a scene, drawn in characters. */
import { printable } from '../text/wording.js';
import { at, type Position } from './position.js';
import {
  cellsOf,
  countOf,
  placed,
  SquareMap,
  squaresUnder,
  unstacked,
  type NamedBoard,
} from './scene-parts.js';
import { columnEnd, edgeLabels, SUIT_SIGNS } from './scene-words.js';
import type { LoosePiece, SceneLink, ScenePiece, SceneSquare } from './scene.js';

/** Options for `drawScene`. */
export interface DiagramOptions {
  /** Squares to put in brackets, such as those at fault. */
  readonly marks?: readonly Position[];
  /**
   * Colours the text of one square, with the spaces around it. `piece` is `undefined` where it is
   * empty, and the `owner` of a square on a coloured edge is that colour.
   */
  readonly paint?: (text: string, piece: LoosePiece | undefined, square?: SceneSquare) => string;
}

/** Lines of characters, one string for each column. Painted text is held by its first column. */
export type Canvas = string[][];

const SHADE_SIGNS = { cool: '~', cold: '=', warm: ':', hot: '#', good: '*', bad: '!', dark: '.' };
const ANNOTATION_SIGNS = { triangle: '△', square: '□', circle: '○', cross: '×', danger: '!' };
const ARROWS = ['↖↑↗', '← →', '↙↓↘'];
/** How many pieces a point shows before it gives their number. */
const POINT_HEIGHT = 5;

export function drawBoard(board: NamedBoard, options: DiagramOptions): Canvas {
  const canvas: Canvas = [];
  (board.layout === 'points' ? drawPoints : drawCells)(canvas, board, options);
  return canvas;
}

export function put(canvas: Canvas, { row, col }: Position, text: string, painted = text): void {
  while (canvas.length <= row) canvas.push([]);
  const line = canvas[row] ?? [];
  while (line.length < col) line.push(' ');
  for (let index = 0; index < text.length; index++) line[col + index] = index === 0 ? painted : '';
}

/** A piece in a few characters: `B`, `Q♠`, or `##` for one that is face down. */
export function symbolOf(piece: LoosePiece): string {
  const { symbol, glyph, color, type, shape, suit, faceDown } = piece;
  if (faceDown) return shape === 'card' ? '##' : '#';
  const face = shape === 'card' || shape === 'tile' ? type + (suit ? SUIT_SIGNS[suit] : '') : '';
  return symbol ?? glyph ?? (face || (color ?? type).charAt(0).toUpperCase());
}

/** Whether a link is a plain arrow that characters can draw. The others are listed in words. */
export function isDrawn({ layout }: NamedBoard, { shape = 'arrow', name, squares }: SceneLink) {
  const isStraight = hopsOf(squares).every(([from, to]) => {
    const [down, across] = [to.row - from.row, to.col - from.col];
    return down === 0 || across === 0 || Math.abs(down) === Math.abs(across);
  });
  return shape === 'arrow' && name === undefined && isStraight && layout !== 'points';
}

function drawCells(canvas: Canvas, board: NamedBoard, { marks, paint }: DiagramOptions): void {
  const cells = cellTexts(board, new SquareMap(marks));
  const labels = edgeLabels(board);
  const [rowLabels, colLabels] = [labels.rows.map(printable), labels.cols.map(printable)];
  const arrows = board.links?.filter((link) => isDrawn(board, link)) ?? [];
  const isHexagonal = board.layout === 'hexagons';
  const hasLines = board.layout === 'graph' || arrows.length + (board.lines?.length ?? 0) > 0;
  const width = Math.max(widthOf(cells.map(({ text }) => text)), widthOf(colLabels));
  // Lines need room between the cells, and hexagons a step that can be halved.
  const pitch = hasLines || isHexagonal ? 2 * Math.ceil((width + 3) / 2) : width + 2;
  const squares = new SquareMap(placed(board, board.squares));
  const unshifted = ({ row, col }: Position) => {
    const { x = col, y = row } = squares.get(at(row, col, board.name)) ?? {};
    return at(y * (hasLines ? 2 : 1), (isHexagonal ? x + y / 2 : x) * pitch);
  };
  const spots = cells.map(({ square }) => unshifted(square));
  const least = (axis: 'row' | 'col') =>
    spots.reduce((low, spot) => Math.min(low, spot[axis]), Infinity);
  const margin = widthOf(rowLabels);
  const left = least('col') - margin - 1;
  const top = least('row') - Math.min(colLabels.length, 1);
  const spotOf = (square: Position, indent = 0) => {
    const { row, col } = unshifted(square);
    return at(Math.round(row - top), Math.round(col - left) + indent);
  };

  const drawWay = (way: readonly Position[], hasHead: boolean) => {
    for (const [from, to] of hopsOf(way.map((square) => spotOf(square, width))))
      drawLine(canvas, from, to, hasHead);
  };
  for (const line of board.lines ?? []) drawWay(line, false);
  for (const arrow of arrows) drawWay(arrow.squares, true);
  // The labels of hexagons follow their slant.
  const slanted = isHexagonal ? cellsOf(board) : [];
  for (const [col, label] of colLabels.entries()) {
    const spot = spotOf(columnEnd(slanted, col), 1);
    put(canvas, at(isHexagonal ? spot.row : 0, spot.col), label.padStart(width));
  }
  for (const [row, label] of rowLabels.entries()) {
    const spot = spotOf(slanted.find((cell) => cell.row === row) ?? at(row, 0), -margin - 1);
    put(canvas, at(spot.row, isHexagonal ? spot.col : 0), label.padStart(margin));
  }
  for (const { square, text, piece, brackets } of cells) {
    const shown = `${brackets[0]}${text}${brackets[1]}`;
    const padded = hasLines ? shown : shown.padStart(width + 2);
    const spot = spotOf(square, hasLines ? width - 1 - (text.length >> 1) : 0);
    put(canvas, spot, padded, paint?.(padded, piece, square));
  }
}

/** What to write for each square, and the two characters around it. */
function cellTexts(board: NamedBoard, marked: SquareMap<Position>) {
  const spread = (piece: ScenePiece) => squaresUnder(piece).map((on) => ({ ...piece, ...on }));
  const pieces = new SquareMap(placed(board, board.pieces).flatMap(spread));
  const squares = new SquareMap(placed(board, board.squares));
  const annotations = new SquareMap(placed(board, board.annotations));
  const rim = board.edges?.flatMap((edge) => edge.squares.map((on) => ({ ...on, ...edge })));
  const edges = new SquareMap(placed(board, rim));
  const slopes = new SquareMap(placed(board, board.links?.flatMap(slopeOf)));
  // Where pieces stand on light squares too, those need a dot like the others.
  const usesLight = board.squares?.some(({ shade, name }) => shade === 'light' && name) ?? false;

  return cellsOf(board).map((position) => {
    const square: SceneSquare = squares.get(position) ?? position;
    const [piece, annotation] = [pieces.get(position), annotations.get(position)];
    const sign = annotation?.text ?? (annotation?.shape && ANNOTATION_SIGNS[annotation.shape]);
    const text = piece ? stackText(pieces.all(position)) : (sign ?? emptyText(square, usesLight));
    const after = (piece && sign?.charAt(0)) || slopes.get(position)?.arrow || ' ';
    return {
      square: { ...square, owner: square.owner ?? edges.get(position)?.color },
      text: printable(text),
      piece,
      brackets: marked.has(position) ? '[]' : piece?.dead ? '()' : ` ${after}`,
    };
  });
}

/** The square on which a ladder or a chute starts points the way that it goes. */
function slopeOf({ shape, squares }: SceneLink) {
  const [from, to] = [squares[0], squares.at(-1)];
  const slopes = shape === 'ladder' || shape === 'chute';
  return from && to && slopes ? [{ ...from, arrow: arrowTo(from, to) }] : [];
}

/** `B3` for a stack of three. A long piece shows only where nothing stands on it. */
function stackText(pieces: readonly ScenePiece[]): string {
  const short = pieces.filter(({ end }) => !end);
  const shown = short.length > 0 ? short : pieces;
  return shown.map((piece) => symbolOf(piece) + (countOf([piece]) > 1 ? piece.count : '')).join('');
}

function emptyText({ owner, label, star, shade = 'dark' }: SceneSquare, usesLight: boolean) {
  if (owner) return owner.charAt(0).toLowerCase();
  return label ?? (star ? '+' : shade === 'light' ? (usesLight ? '.' : ' ') : SHADE_SIGNS[shade]);
}

function drawLine(canvas: Canvas, from: Position, to: Position, hasHead: boolean): void {
  const [down, across] = [to.row - from.row, to.col - from.col];
  const stroke = down === 0 ? '─' : across === 0 ? '│' : down * across > 0 ? '╲' : '╱';
  const steps = Math.abs(down || across);
  // In a row, the cells themselves take up a character on each side.
  const clearance = down === 0 ? 2 : 1;
  for (let taken = clearance; taken <= steps - clearance; taken++) {
    const row = Math.round(from.row + (down * taken) / steps);
    const col = Math.round(from.col + (across * taken) / steps);
    put(canvas, at(row, col), hasHead && taken === steps - clearance ? arrowTo(from, to) : stroke);
  }
}

function arrowTo(from: Position, to: Position): string {
  return ARROWS[Math.sign(to.row - from.row) + 1]?.charAt(Math.sign(to.col - from.col) + 1) ?? '';
}

/** Each point is a column that grows from its edge, with its label outside. */
function drawPoints(canvas: Canvas, board: NamedBoard, { marks, paint }: DiagramOptions): void {
  const pieces = new SquareMap(unstacked(placed(board, board.pieces)));
  const squares = new SquareMap(placed(board, board.squares));
  const marked = new SquareMap(marks);
  const labelOf = (square: Position) => printable(squares.get(square)?.label ?? '');
  const cells = cellsOf(board);
  const symbols = board.pieces.map((piece) => printable(symbolOf(piece)));
  const width = Math.max(widthOf([...cells.map(labelOf), ...symbols]), 2);

  for (const position of cells) {
    const [stack, square] = [pieces.all(position), squares.get(position)];
    const write = (depth: number, text: string, piece?: LoosePiece, brackets = '  ') => {
      const row = position.row === 0 ? depth : 2 * POINT_HEIGHT + 2 - depth;
      const cell = `${brackets[0]}${text}${brackets[1]}`.padStart(width + 2);
      const painted = paint?.(cell, piece, depth > 0 ? square : undefined);
      put(canvas, at(row, position.col * (width + 2)), cell, painted);
    };
    write(0, labelOf(position), undefined, marked.has(position) ? '[]' : '  ');
    for (let depth = 1; depth <= POINT_HEIGHT; depth++) {
      const piece = stack[depth - 1];
      const isCount = depth === POINT_HEIGHT && stack.length > POINT_HEIGHT;
      const empty = square?.shade === 'dark' ? ':' : square?.shade ? '.' : '│';
      const text = isCount ? String(stack.length) : piece && printable(symbolOf(piece));
      write(depth, text ?? empty, piece);
    }
  }
}

function hopsOf(squares: readonly Position[]): (readonly [Position, Position])[] {
  return squares.slice(1).map((to, index) => [squares[index] ?? to, to]);
}

export function widthOf(texts: readonly { readonly length: number }[]): number {
  return texts.reduce((widest, text) => Math.max(widest, text.length), 0);
}
