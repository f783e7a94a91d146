/** What is drawn across the cells of a board, under its pieces and over them. */
import { svg, type TemplateResult } from 'lit';
import type { Position } from '../../core/board/position.js';
import type { SceneAnnotation, SceneLink, ScenePiece } from '../../core/board/scene.js';
import type { Geometry, Point } from './geometry.js';
import { paintOf } from './pieces.js';
import { drawText } from './surface.js';

/** Something drawn over the board, such as a hint or a route. */
export interface BoardMark {
  readonly squares: readonly Position[];
  /** An `arrow`, the default, runs through the squares. An `outline` goes round each of them. */
  readonly shape?: 'arrow' | 'outline';
  /** Any CSS colour. The default is `--grid-accent`. */
  readonly color?: string;
  /** Tells two marks apart by more than colour. */
  readonly dashed?: boolean;
  /** Pieces or tiles to draw faintly where a move would put them. */
  readonly ghosts?: readonly ScenePiece[];
  /** A letter or a number for its last square, which tells candidates apart. */
  readonly label?: string;
}

const HEAD_LENGTH = 0.3;
/** A dashed arrow runs beside the centres, so that it never hides a solid one. */
const DASHED_OFFSET = 0.2;
const CORNERS = [
  { x: 0.26, y: -0.26 },
  { x: -0.26, y: -0.26 },
  { x: 0.26, y: 0.26 },
  { x: -0.26, y: 0.26 },
];
const LINK_COLORS = { ladder: 'green', chute: 'red', route: 'red', arrow: 'blue' };
const SIGNS = {
  triangle: 'M0-.28.25.16h-.5z',
  square: 'M-.2-.2h.4v.4h-.4z',
  circle: 'M0-.24a.24.24 0 1 0 .001 0z',
  cross: 'M-.2-.2.2.2M.2-.2-.2.2',
  danger: '',
};

/** What lies under the pieces: the board's links, and the glow of a piece in danger. */
export function drawLinks(geometry: Geometry): TemplateResult {
  const { links = [], annotations = [] } = geometry.board;
  const drawLink = ({ squares, shape = 'arrow', color = LINK_COLORS[shape] }: SceneLink) => {
    const drawHop = shape === 'ladder' ? ladderHop : shape === 'chute' ? chuteHop : arrowHop(0);
    const path = squares.map((square) => geometry.centreOf(square));
    return svg`<g class="link ${shape}" style="${paintOf(color)}">${drawHops(path, drawHop)}</g>`;
  };
  const glows = annotations
    .filter(({ shape }) => shape === 'danger')
    .map((square) => geometry.centreOf(square))
    .flatMap(({ x, y }) =>
      [0.5, 0.45, 0.4].map(
        (radius) => svg`<circle class="danger" cx="${x}" cy="${y}" r="${radius}"/>`,
      ),
    );
  return svg`<g class="links">${links.map(drawLink)}${glows}</g>`;
}

/** What lies over the pieces: the board's annotations, and as much of each mark as is on it. */
export function drawMarks(geometry: Geometry, marks: readonly BoardMark[]): TemplateResult {
  const { name, annotations = [] } = geometry.board;
  const paths = marks.map((mark) => ({
    ...mark,
    path: mark.squares.filter(({ area }) => area === name).map((on) => geometry.centreOf(on)),
    style: mark.color ? `color:${mark.color}` : '',
  }));
  const { cellHeight } = geometry;
  // Where pieces stand on crossings there is no square to go round, and records call this a circle.
  const rounding = geometry.board.crossings ? 0.45 : 0.12;
  const drawOutline = ({ x, y }: Point) =>
    svg`<rect x="${x - 0.45}" y="${y - cellHeight / 2 + 0.05}" width=".9" height="${cellHeight - 0.1}" rx="${rounding}"/>`;
  const drawn = paths.map(({ path, shape, style, dashed }) => {
    const isOutline = shape === 'outline' || path.length < 2;
    const hop = arrowHop(dashed ? DASHED_OFFSET : 0);
    return svg`<g class="${dashed ? 'dashed' : ''}" style="${style}">
      ${isOutline ? path.map(drawOutline) : legsOf(geometry, path).map((leg) => drawHops(leg, hop))}</g>`;
  });
  return svg`${annotations.map((annotation) => drawAnnotation(geometry, annotation))}
    <g class="marks">${drawn}${drawBadges(paths)}</g>`;
}

/** On points, each two squares are the step of one man. Each is drawn a little further in than the last. */
function legsOf(geometry: Geometry, path: readonly Point[]): (readonly Point[])[] {
  if (geometry.board.layout !== 'points' || path.length % 2 > 0) return [path];
  return Array.from({ length: path.length / 2 }, (_, leg) =>
    path
      .slice(2 * leg, 2 * leg + 2)
      .map((point) => ({ x: point.x, y: point.y + geometry.inwards(point) * leg * 0.6 })),
  );
}

/** It is in the ink of the piece under it. On an empty cell, it clears the lines behind its text. */
function drawAnnotation(geometry: Geometry, annotation: SceneAnnotation): TemplateResult {
  const { row, col, shape, text = '' } = annotation;
  const piece = geometry.board.pieces.findLast((on) => on.row === row && on.col === col);
  const { x, y } = geometry.centreOf(annotation);
  return svg`<g class="sign" transform="translate(${x} ${y})" style="${piece?.color ? paintOf(piece.color) : ''}">
    ${text && !piece ? svg`<circle r=".36"/>` : ''}<path d="${shape ? SIGNS[shape] : ''}"/>
    ${text && drawText(text, { x: 0, y: 0 }, Math.min(0.6, 1.1 / text.length))}</g>`;
}

/** A label takes the free corner of its square that is furthest ahead of its arrow, and so hides nothing. */
function drawBadges(marks: readonly { path: Point[]; label?: string; style: string }[]) {
  const taken: Point[] = [];
  return marks.map(({ path, label, style }) => {
    const [end, from = end] = path.slice(-2).toReversed();
    if (!label || !end || !from) return '';
    const ahead = ({ x, y }: Point) => x * (end.x - from.x) + y * (end.y - from.y);
    const place =
      CORNERS.toSorted((one, other) => ahead(other) - ahead(one))
        .map(({ x, y }) => ({ x: end.x + x, y: end.y + y }))
        .find((corner) => !taken.some(({ x, y }) => x === corner.x && y === corner.y)) ?? end;
    taken.push(place);
    return svg`<g class="badge" style="${style}">
      <circle cx="${place.x}" cy="${place.y}" r=".24"/>${drawText(label, place, 0.34)}</g>`;
  });
}

/** `drawHop` draws from the origin to `length` along the x axis, and is turned into place. */
function drawHops(path: readonly Point[], drawHop: (length: number) => TemplateResult) {
  return path.slice(1).map((to, index) => {
    const from = path[index] ?? to;
    const [down, across] = [to.y - from.y, to.x - from.x];
    const degrees = (Math.atan2(down, across) * 180) / Math.PI;
    const length = Math.hypot(down, across);
    return svg`<g transform="translate(${from.x} ${from.y}) rotate(${degrees})">
      ${length > 0 ? drawHop(length) : ''}</g>`;
  });
}

/** An arrow stops short of the centres, where a square's text is. */
function arrowHop(offset: number) {
  return (length: number) => {
    const tip = length - 0.2;
    return svg`<path class="shaft" d="M.26 ${offset}H${tip - HEAD_LENGTH}"/>
      <path class="head" d="M${tip} ${offset}l${-HEAD_LENGTH} .17v-.34z"/>`;
  };
}

function ladderHop(length: number): TemplateResult {
  return svg`<path class="rungs" d="M.12 0H${length}"/><path d="M0-.14H${length}M0 .14H${length}"/>`;
}

function chuteHop(length: number): TemplateResult {
  const bend = Math.min(length / 4, 0.9);
  const end = length - HEAD_LENGTH;
  const curve = `M0 0C${end * 0.3} ${bend} ${end * 0.5} 0 ${end} 0`;
  return svg`<path d="${curve}"/><path class="bed" d="${curve}"/>
    <path class="head" d="M${length + 0.1} 0l-.42 .27v-.54z"/>`;
}
