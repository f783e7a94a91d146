import { markup, type Markup } from './markup.js';

export interface AdvantageChart {
  /** How far player 0 is ahead after each ply so far. */
  readonly points: readonly { readonly advantage: number; readonly isBigMistake: boolean }[];
  /** The length of the game, which is more than the points while analysis goes on. */
  readonly plies: number;
  readonly players: readonly string[];
  /** Sets the scale: a lead of more than eight big mistakes is drawn at the edge. */
  readonly bigLoss: number;
  /** A ply to mark with a vertical line. */
  readonly current?: number;
  /** In the units of its text. A narrow column needs a narrow chart for the text to be legible. */
  readonly width?: number;
}

const [HEIGHT, LEFT, MARGIN] = [220, 52, 18];
const MISTAKES_TO_EDGE = 8;

/** An SVG chart of the advantage, in the text colour of the page around it. */
export function advantageChart({
  points,
  plies,
  players,
  bigLoss,
  current,
  width = 640,
}: AdvantageChart): Markup {
  const largest = points.reduce((most, { advantage }) => Math.max(most, Math.abs(advantage)), 1);
  const edge = bigLoss * Math.min(MISTAKES_TO_EDGE, Math.ceil(largest / bigLoss));
  const [right, bottom, middle] = [width - MARGIN, HEIGHT - MARGIN, HEIGHT / 2];
  const xOf = (ply: number) => LEFT + (ply / Math.max(plies, 1)) * (right - LEFT);
  const yOf = (value: number) =>
    middle - Math.max(-1, Math.min(1, value / edge)) * (middle - MARGIN);

  const curve = points.map(({ advantage }, index) => markup` L${xOf(index + 1)},${yOf(advantage)}`);
  const gridLines = [edge, 0, -edge].map(
    (value) => markup`
    <path d="M${LEFT},${yOf(value)} H${right}" stroke="currentColor" opacity=".25"/>
    <text x="${LEFT - 6}" y="${yOf(value) + 4}" text-anchor="end">${value > 0 && '+'}${value}</text>`,
  );
  const mistakes = points.map(
    ({ advantage, isBigMistake }, index) =>
      isBigMistake &&
      markup`<circle cx="${xOf(index + 1)}" cy="${yOf(advantage)}" r="5" fill="#d9382c"/>`,
  );
  const cursor =
    current !== undefined &&
    markup`<path d="M${xOf(current)},${MARGIN} V${bottom}" stroke="currentColor"/>`;

  return markup`<svg viewBox="0 0 ${width} ${HEIGHT}" role="img" font-size="13" fill="currentColor"
    aria-label="The advantage of ${players[0]} after each of ${plies} plies">${gridLines}
    <path d="M${LEFT},${middle}${curve} V${middle} Z" fill="#2f7fd1" opacity=".18"/>
    <path d="M${LEFT},${middle}${curve}" fill="none" stroke="#2f7fd1" stroke-width="2.5"
      stroke-linejoin="round"/>${mistakes}${cursor}
    <text x="${LEFT + 6}" y="${MARGIN + 16}">${players[0]} ahead</text>
    <text x="${LEFT + 6}" y="${bottom - 7}">${players.length === 2 ? players[1] : 'Others'} ahead</text>
    <text x="${right}" y="${HEIGHT - 3}" text-anchor="end">ply ${plies}</text>
  </svg>`;
}
