import type { AnalysedStep } from '../records/analysis.js';
import type { Review } from '../records/review.js';
import { boardImage } from './board-image.js';
import { advantageChart } from './chart.js';
import { markup, type Markup } from './markup.js';

const STYLE = markup`
  :root { color-scheme: light dark; font: 16px/1.5 system-ui, sans-serif; }
  body { max-width: 56rem; margin: 2rem auto; padding: 0 1rem; overflow-wrap: anywhere; }
  svg { display: block; width: 100%; }
  .mistakes { display: grid; gap: 2rem; grid-template-columns: repeat(auto-fill, minmax(18rem, 1fr)); }
  figure { margin: 0; }
  figcaption { margin-top: .5rem; }
  table { width: 100%; border-collapse: collapse; font-variant-numeric: tabular-nums; }
  th, td { padding: .25rem .5rem; text-align: left; border-bottom: 1px solid #8884; }
  :is(th, td):nth-child(n + 5) { text-align: right; }
  .big { background: #d9382c22; font-weight: 600; }`;

/** The analysis of a game as one page that loads nothing and runs nothing. */
export function analysisPage(
  title: string,
  review: Review,
  steps: readonly AnalysedStep[],
): string {
  const { players, unit, bigLoss } = review;
  const mistakes = steps.filter((step) => step.isBigMistake);
  return markup`<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'">
<title>${title}</title>
<style>${STYLE}</style>
</head>
<body>
<main>
<h1>${title}</h1>
<p>Figures are in ${unit}. A big mistake, a red dot on the chart, loses ${bigLoss} or more.</p>
${advantageChart({ points: steps, plies: steps.length, players, bigLoss })}
<h2>Big mistakes</h2>
<p>${mistakes.length === 0 ? 'There were none.' : 'The move played is in solid red, and the best in dashed green.'}</p>
<div class="mistakes">${mistakes.map((mistake) => figureFor(mistake, players))}</div>
<h2>Every move</h2>
<table>
<tr><th>Ply</th><th>Player</th><th>Played</th><th>Best</th><th>Loss</th><th>Advantage</th></tr>
${steps.map((step) => rowFor(step, players))}
</table>
</main>
</body>
</html>
`.source;
}

function figureFor(
  { ply, step, before, assessment }: AnalysedStep,
  players: readonly string[],
): Markup {
  const image = boardImage(before, `The board before ply ${ply}`, [
    { squares: step.squares, color: '#d9382c' },
    { squares: assessment?.bestSquares ?? [], color: '#0b7a3b', dashed: true },
  ]);
  return markup`<figure>${image}<figcaption>Ply ${ply}: ${players[step.player]} played
    <b>${step.move}</b>, which loses ${assessment?.loss}. Best was <b>${assessment?.best}</b>.
    <i>${step.comment?.replace(/\s+/g, ' ')}</i></figcaption></figure>`;
}

function rowFor(analysed: AnalysedStep, players: readonly string[]): Markup {
  const { ply, step, assessment, advantage, isBigMistake } = analysed;
  const cells = [
    ply,
    players[step.player],
    step.move,
    assessment?.best,
    assessment?.loss,
    advantage,
  ];
  return markup`<tr class="${isBigMistake && 'big'}">${cells.map((cell) => markup`<td>${cell}</td>`)}</tr>\n`;
}
