import type { Assessment } from '../../records/hindsight.js';
import { signed } from '../../records/wording.js';
import { markup, type Markup } from './markup.js';

export interface AdvantageChart {
  /** One for each step of the main line. */
  readonly points: readonly Assessment[];
  readonly players: readonly string[];
  /** Sets the scale: a lead of more than eight big mistakes is drawn at the edge. */
  readonly bigLoss: number;
  /** How many steps in to draw a vertical line. */
  readonly current?: number;
  /** In the units of its text. A narrow column needs a narrow chart for the text to be legible. */
  readonly width?: number;
  readonly height?: number;
}

const MARGIN = 8;
const MISTAKES_TO_EDGE = 8;

/** An SVG chart of the advantage, edge to edge, in the text colour of the page around it. */
export function advantageChart(chart: AdvantageChart): Markup {
  const { points, players, bigLoss, current, width = 640, height = 200 } = chart;
  const largest = points.reduce((most, { advantage }) => Math.max(most, Math.abs(advantage)), 1);
  const edge = bigLoss * Math.min(MISTAKES_TO_EDGE, Math.ceil(largest / bigLoss));
  const middle = height / 2;
  const xOf = (steps: number) =>
    MARGIN + (steps / Math.max(points.length, 1)) * (width - 2 * MARGIN);
  const yOf = (value: number) =>
    middle - Math.max(-1, Math.min(1, value / edge)) * (middle - MARGIN);

  const curve = points.map(({ advantage }, index) => markup` L${xOf(index + 1)},${yOf(advantage)}`);
  const gridLines = [edge, 0, -edge].map((value) => markup`M0,${yOf(value)}H${width}`);
  const mistakes = points.map(
    ({ advantage, isBigMistake, isTurningPoint }, index) =>
      (isBigMistake || isTurningPoint) &&
      markup`<circle cx="${xOf(index + 1)}" cy="${yOf(advantage)}" r="${isTurningPoint ? 7 : 4}" fill="#d9382c"/>`,
  );
  const cursor =
    current !== undefined &&
    markup`<path d="M${xOf(current)},0 V${height}" stroke="currentColor"/>`;

  return markup`<svg viewBox="0 0 ${width} ${height}" role="img" font-size="13" fill="currentColor"
    aria-label="The advantage of ${players[0]} through the game">
    <path d="${gridLines}" stroke="currentColor" opacity=".25"/>
    <path d="M${MARGIN},${middle}${curve} V${middle} Z" fill="#2f7fd1" opacity=".18"/>
    <path d="M${MARGIN},${middle}${curve}" fill="none" stroke="#2f7fd1" stroke-width="2.5"
      stroke-linejoin="round"/>${mistakes}${cursor}
    <text x="${MARGIN + 4}" y="${MARGIN + 15}">${players[0]} ${signed(edge)}</text>
    <text x="${MARGIN + 4}" y="${height - MARGIN - 6}">${players.length === 2 ? players[1] : 'Others'} ${signed(edge)}</text>
  </svg>`;
}
