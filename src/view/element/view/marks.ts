/** What is drawn across squares. One unit is a square, and (0,0) the centre of the first. */
import { html, nothing, svg, type TemplateResult } from 'lit';
import { at, samePosition, type Position } from '../../../core/board/position.js';
import type { Scene, SceneLink, ScenePiece } from '../../../core/board/scene.js';
import { paintOf } from './pieces.js';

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
const CORNERS = [at(-0.26, 0.26), at(-0.26, -0.26), at(0.26, 0.26), at(0.26, -0.26)];
const LINK_COLORS = { ladder: 'green', chute: 'red', route: 'red', arrow: 'blue' };

/** The scene's lines and links, which lie under the pieces, and the marks that lie over them. */
export function renderOverlays(scene: Scene, marks: readonly BoardMark[], flipped: boolean) {
  const { rows, cols, links = [] } = scene;
  const shown = ({ row, col }: Position) =>
    flipped ? at(rows - 1 - row, cols - 1 - col) : at(row, col);
  const layer = (name: string, content: unknown) =>
    html`<svg class=${name} viewBox="-.5 -.5 ${cols} ${rows}" aria-hidden="true">${content}</svg>`;

  const drawMark = ({ squares, shape, color, dashed }: BoardMark) => {
    const path = squares.map(shown);
    const isOutline = shape === 'outline' || path.length < 2;
    return svg`<g class=${dashed ? 'dashed' : ''} style=${color ? `color:${color}` : nothing}>
      ${isOutline ? path.map(drawOutline) : drawHops(path, arrowHop(dashed ? DASHED_OFFSET : 0))}</g>`;
  };
  const drawLink = ({ squares, shape = 'arrow', color = LINK_COLORS[shape] }: SceneLink) => {
    const drawHop = shape === 'ladder' ? ladderHop : shape === 'chute' ? chuteHop : arrowHop(0);
    return svg`<g class=${shape} style=${paintOf(color)}>${drawHops(squares.map(shown), drawHop)}</g>`;
  };
  const stars = scene.squares?.filter(({ star }) => star).map(shown) ?? [];
  return [
    layer('links', [
      scene.crossings ? drawRuling(rows, cols) : nothing,
      stars.map(({ row, col }) => svg`<circle class="star" cx=${col} cy=${row} r=".1"/>`),
      links.map(drawLink),
    ]),
    layer('marks', [marks.map(drawMark), drawBadges(marks, shown)]),
  ];
}

function drawRuling(rows: number, cols: number): TemplateResult {
  const across = `h${cols - 1}m${1 - cols} 1`.repeat(rows);
  const down = `v${rows - 1}m1 ${1 - rows}`.repeat(cols);
  return svg`<path class="ruling" d="M0 0${across}M0 0${down}"/>`;
}

function drawOutline({ row, col }: Position): TemplateResult {
  return svg`<rect x=${col - 0.45} y=${row - 0.45} width=".9" height=".9" rx=".12"/>`;
}

/** A label takes the free corner of its square that is furthest ahead of its arrow, and so hides nothing. */
function drawBadges(marks: readonly BoardMark[], shown: (square: Position) => Position) {
  const badges = marks.flatMap(({ squares, label, color }) => {
    const [end, from = end] = squares.slice(-2).map(shown).toReversed();
    return label && end && from ? { end, from, label, color } : [];
  });
  const taken: Position[] = [];
  return badges.map(({ end, from, label, color }) => {
    const ahead = ({ row, col }: Position) =>
      row * (end.row - from.row) + col * (end.col - from.col);
    const corners = CORNERS.toSorted((one, other) => ahead(other) - ahead(one)).map(
      ({ row, col }) => at(end.row + row, end.col + col),
    );
    const place = corners.find((corner) => !taken.some((one) => samePosition(one, corner))) ?? end;
    taken.push(place);
    return svg`<g class="badge" style=${color ? `color:${color}` : nothing}
      transform="translate(${place.col} ${place.row}) scale(.01)">
      <circle r="24"/><text y="12">${label}</text></g>`;
  });
}

/** `drawHop` draws from the origin to `length` along the x axis, and is turned into place. */
function drawHops(squares: readonly Position[], drawHop: (length: number) => TemplateResult) {
  return squares.slice(1).map((to, index) => {
    const from = squares[index] ?? to;
    const [down, across] = [to.row - from.row, to.col - from.col];
    const degrees = (Math.atan2(down, across) * 180) / Math.PI;
    const length = Math.hypot(down, across);
    return svg`<g transform="translate(${from.col} ${from.row}) rotate(${degrees})">
      ${length > 0 ? drawHop(length) : nothing}</g>`;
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
  return svg`<path d=${curve}/><path class="bed" d=${curve}/>
    <path class="head" d="M${length + 0.1} 0l-.42 .27v-.54z"/>`;
}
