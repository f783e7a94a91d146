/** A still picture of a scene, as SVG, in the artwork of the board element. */
import { svg, type TemplateResult } from 'lit';
import { includes } from '../../core/board/path.js';
import { boardsOf, handsOf, placed, slotsOf, SquareMap } from '../../core/board/scene-parts.js';
import { handTitle } from '../../core/board/scene-words.js';
import type { Scene, SceneHand } from '../../core/board/scene.js';
import type { Preview } from '../../records/preview.js';
import { Geometry, type Point } from '../art/geometry.js';
import { drawLinks, drawMarks } from '../art/marks.js';
import { drawDie, drawPiece, dressOf, paintOf, type DrawnPiece } from '../art/pieces.js';
import { layersOf } from '../art/stacks.js';
import { artStyles } from '../art/styles.js';
import { drawSurface, drawText, lookOf } from '../art/surface.js';
import { markup, trusted, type Markup } from './markup.js';

/** Every part is drawn this wide, one under another. */
const WIDTH = 10;
const TITLE_HEIGHT = 0.6;
const HAND_HEIGHT = 1.3;

/** The style sheet that a page with these pictures needs, once. */
export const boardImageStyle = trusted(
  `.board-image{--cell:40px;${artStyles.cssText.replaceAll(/\s+/g, ' ')}}`,
);

/** A move to draw over the board. */
export interface DrawnMove extends Preview {
  readonly color: string;
}

interface Part {
  readonly height: number;
  readonly drawing: unknown;
}

export function boardImage(scene: Scene, label: string, moves: readonly DrawnMove[]): Markup {
  const { dice = [] } = scene;
  const parts: Part[] = [
    ...boardsOf(scene).flatMap((board) => [
      ...heading(board.title),
      boardPart(scene, new Geometry(board), moves),
    ]),
    ...handsOf(scene).flatMap((hand) => [
      ...heading(handTitle(scene, hand)),
      handPart(scene, hand, moves),
    ]),
    ...(dice.length > 0 ? [row(dice.map(drawDie), 1)] : []),
  ];
  let top = 0;
  const stacked = parts.map(({ height, drawing }) => {
    top += height;
    return svg`<g transform="translate(0 ${top - height})">${drawing}</g>`;
  });
  return markup`<svg class="board-image" viewBox="0 0 ${WIDTH} ${top}" role="img" aria-label="${label}">
    <g class="themed">${markupOf(stacked)}</g></svg>`;
}

function heading(title: string | undefined): Part[] {
  const text = title && drawText(title, { x: WIDTH / 2, y: TITLE_HEIGHT / 2 }, 0.36);
  return text ? [{ height: TITLE_HEIGHT, drawing: svg`<g fill="currentColor">${text}</g>` }] : [];
}

function boardPart(scene: Scene, geometry: Geometry, moves: readonly DrawnMove[]): Part {
  const { board, box, cells } = geometry;
  const pieces = new SquareMap(placed(board, board.pieces));
  const ghosts = new SquareMap(moves.flatMap((move) => move.ghosts));
  const drawLayers = (standing: typeof pieces, classes?: string) =>
    cells
      .flatMap((cell) =>
        layersOf(geometry, cell, standing.all(cell)).map((layer) => ({ cell, ...layer })),
      )
      // A long piece lies under the pegs on all of its squares.
      .toSorted((one, other) => Number(!one.piece.reach) - Number(!other.piece.reach))
      .map(({ cell, piece, x, y, scale }) =>
        inBox({ x: cell.x + x, y: cell.y + y }, scale, pieceImage(scene, piece, classes)),
      );
  const labels = cells.map((cell) => {
    const { label, shade = '' } = cell;
    const shows = label && !pieces.has(cell) && board.layout !== 'points';
    return shows
      ? svg`<g class="${shade}" fill="var(--print)">${drawText(label, cell, 0.34)}</g>`
      : '';
  });
  const territory = cells.map(({ owner, x, y }) =>
    owner
      ? svg`<path class="face" style="${paintOf(owner)}" d="M${x - 0.18} ${y - 0.18}h.36v.36h-.36z"/>`
      : '',
  );
  const marks = moves.map(({ squares, ghosts: { length }, color }) => {
    return { squares, color, shape: length > 0 ? 'outline' : 'arrow' } as const;
  });
  const scale = WIDTH / box.width;
  return {
    height: box.height * scale,
    drawing: svg`<g class="${lookOf(board)}" transform="scale(${scale}) translate(${-box.x} ${-box.y})">
      ${drawSurface(geometry)}${drawLinks(geometry)}${labels}${drawLayers(pieces)}
      ${drawLayers(ghosts, 'ghost')}${territory}${drawMarks(geometry, marks)}</g>`,
  };
}

function handPart(scene: Scene, hand: SceneHand, moves: readonly DrawnMove[]): Part {
  const shown = slotsOf(hand).map((slot) => {
    const rings = moves
      .filter(({ squares }) => includes(squares, slot))
      .map(
        ({ color }) =>
          svg`<rect x="15" width="70" height="100" rx="6" fill="none" stroke="${color}" stroke-width="7"/>`,
      );
    return svg`${pieceImage(scene, slot)}${rings}`;
  });
  return row(shown, HAND_HEIGHT);
}

/** Things of 100 × 100 in a row, which overlap if they must. */
function row(drawings: readonly TemplateResult[], size: number): Part {
  const pitch = Math.min(size * 1.05, (WIDTH - size) / Math.max(drawings.length - 1, 1));
  const height = size + 0.2;
  const drawing = drawings.map((each, index) => {
    const x = WIDTH / 2 + (index - (drawings.length - 1) / 2) * pitch;
    return inBox({ x, y: height / 2 }, size, each);
  });
  return { height, drawing };
}

function pieceImage(scene: Scene, piece: DrawnPiece, more = ''): TemplateResult {
  const { classes, style } = dressOf(piece);
  return svg`<g class="${classes} ${more}" style="${style}">${drawPiece(piece, scene)}</g>`;
}

function inBox({ x, y }: Point, size: number, drawing: TemplateResult): TemplateResult {
  return svg`<g transform="translate(${x - size / 2} ${y - size / 2}) scale(${size / 100})">${drawing}</g>`;
}

/** A template of the artwork as text. Its attributes are all quoted, so escaping is enough. */
function markupOf(part: unknown): Markup {
  if (Array.isArray(part)) return markup`${part.map(markupOf)}`;
  if (isTemplate(part)) return markup(part.strings, ...part.values.map(markupOf));
  return markup`${typeof part === 'number' ? String(+part.toPrecision(4)) : String(part)}`;
}

function isTemplate(part: unknown): part is TemplateResult {
  return typeof part === 'object' && part !== null && 'strings' in part;
}
