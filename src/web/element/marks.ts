import { html, nothing, svg, type TemplateResult } from 'lit';
import { at, type Position, type Size } from '../../board/position.js';
import type { ScenePiece } from '../../board/scene.js';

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

const HEAD_LENGTH = 0.22;
/** A dashed arrow runs beside the centres, so that it never hides a solid one. */
const DASHED_OFFSET = 0.2;

export function renderMarks(marks: readonly BoardMark[], size: Size, flipped: boolean) {
  const shown = ({ row, col }: Position) =>
    flipped ? at(size.rows - 1 - row, size.cols - 1 - col) : at(row, col);
  const drawMark = ({ squares, shape, color, dashed }: BoardMark) => {
    const path = squares.map(shown);
    const isOutline = shape === 'outline' || path.length < 2;
    return svg`<g class=${dashed ? 'dashed' : ''} style=${color ? `color:${color}` : nothing}>
      ${isOutline ? drawOutlines(path) : drawArrow(path, dashed ? DASHED_OFFSET : 0)}</g>`;
  };
  return html`<svg class="marks" viewBox="-.5 -.5 ${size.cols} ${size.rows}" aria-hidden="true">
    ${marks.map(drawMark)}
  </svg>`;
}

function drawOutlines(squares: readonly Position[]): TemplateResult[] {
  return squares.map(
    ({ row, col }) => svg`<rect x=${col - 0.45} y=${row - 0.45} width=".9" height=".9" rx=".12"/>`,
  );
}

/** One arrow for each hop. Each stops short of the centres, where a square's text is. */
function drawArrow(squares: readonly Position[], offset: number): TemplateResult[] {
  return squares.slice(1).map((to, index) => {
    const from = squares[index] ?? to;
    const [down, across] = [to.row - from.row, to.col - from.col];
    const degrees = (Math.atan2(down, across) * 180) / Math.PI;
    const tip = Math.hypot(down, across) - 0.22;
    return svg`<g transform="translate(${from.col} ${from.row}) rotate(${degrees}) translate(0 ${offset})">
      <path class="shaft" d="M.26 0H${tip - HEAD_LENGTH}"/>
      <path class="head" d="M${tip} 0l${-HEAD_LENGTH} .12v-.24z"/></g>`;
  });
}
