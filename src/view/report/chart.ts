import type { Analysis } from '../../records/analysis.js';
import type { RecordFacts } from '../../records/format.js';
import { sideName, signed } from '../../records/wording.js';
import { markup, type Markup } from './markup.js';

export interface AdvantageChart {
  readonly facts: RecordFacts;
  readonly analysis: Analysis;
  /** How many steps in to draw a vertical line. */
  readonly current?: number;
  /** In the units of its text. A narrow column needs a narrow chart for the text to be legible. */
  readonly width?: number;
  readonly height?: number;
}

const MARGIN = 8;
/** A lead of more than this many big mistakes is drawn at the edge. */
const MISTAKES_TO_EDGE = 8;

/** An SVG chart of the advantage, edge to edge, in the text colour of the page around it. */
export function advantageChart(chart: AdvantageChart): Markup {
  const { facts, analysis, current, width = 640, height = 200 } = chart;
  const { scale } = analysis;
  const { bigLoss } = scale;
  const points = [...analysis.assessments.values()];
  const others = scale.sides.includes(2) ? '' : sideName(facts, scale, 1);
  const sides = [sideName(facts, scale, 0), others || 'Against'];
  const values = points.map(({ advantage = 0 }) => advantage);
  const largest = values.reduce((most, value) => Math.max(most, Math.abs(value)), 1);
  const edge = bigLoss * Math.min(MISTAKES_TO_EDGE, Math.ceil(largest / bigLoss));
  const middle = height / 2;
  const xOf = (steps: number) =>
    MARGIN + (steps / Math.max(points.length, 1)) * (width - 2 * MARGIN);
  const yOf = (value: number) =>
    middle - Math.max(-1, Math.min(1, value / edge)) * (middle - MARGIN);

  const curve = values.map((value, index) => markup` L${xOf(index + 1)},${yOf(value)}`);
  const gridLines = [edge, 0, -edge].map((value) => markup`M0,${yOf(value)}H${width}`);
  const mistakes = points.map(
    ({ advantage = 0, isBigMistake, isTurningPoint }, index) =>
      (isBigMistake || isTurningPoint) &&
      markup`<circle cx="${xOf(index + 1)}" cy="${yOf(advantage)}" r="${isTurningPoint ? 7 : 4}" fill="#d9382c"/>`,
  );
  const cursor =
    current !== undefined &&
    markup`<path d="M${xOf(current)},0 V${height}" stroke="currentColor"/>`;

  return markup`<svg viewBox="0 0 ${width} ${height}" role="img" font-size="13" fill="currentColor"
    aria-label="The advantage of ${sides[0]} through the game">
    <path d="${gridLines}" stroke="currentColor" opacity=".25"/>
    <path d="M${MARGIN},${middle}${curve} V${middle} Z" fill="#2f7fd1" opacity=".18"/>
    <path d="M${MARGIN},${middle}${curve}" fill="none" stroke="#2f7fd1" stroke-width="2.5"
      stroke-linejoin="round"/>${mistakes}${cursor}
    <text x="${MARGIN + 4}" y="${MARGIN + 15}">${sides[0]} ${signed(edge)}</text>
    <text x="${MARGIN + 4}" y="${height - MARGIN - 6}">${sides[1]} ${signed(edge)}</text>
  </svg>`;
}
