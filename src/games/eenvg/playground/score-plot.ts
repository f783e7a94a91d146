import { html, svg, type TemplateResult } from 'lit';
import type { Run } from './runs.js';

const [WIDTH, HEIGHT] = [300, 190];
const [LEFT, RIGHT, TOP, BOTTOM] = [34, 290, 16, 164];

/** Each Robot's score round by round, against the target. `runs` are keyed by their CSS class. */
export function renderScorePlot(
  runs: ReadonlyMap<string, Run>,
  target: number,
  round: number,
): TemplateResult {
  const scores = Array.from(runs.values(), (run) => run.scores);
  const rounds = Math.max(1, ...scores.map(({ length }) => length - 1));
  const low = Math.min(0, target, ...scores.flat());
  const high = Math.max(1, target, ...scores.flat());
  const x = (index: number) => LEFT + ((RIGHT - LEFT) * index) / rounds;
  const y = (score: number) => BOTTOM - ((BOTTOM - TOP) * (score - low)) / (high - low);

  const drawLevel = (score: number, kind: string) =>
    svg`<path class=${kind} d="M${LEFT} ${y(score)}H${RIGHT}"/>
      <text x=${LEFT - 6} y=${y(score) + 4} text-anchor="end">${score}</text>`;
  const drawRun = ([name, run]: [string, Run]) => {
    const now = Math.min(round, run.scores.length - 1);
    const points = run.scores.map((score, index) => `${x(index)},${y(score)}`).join(' ');
    return svg`<g class=${name}><polyline points=${points}/>
      <circle cx=${x(now)} cy=${y(run.scores[now] ?? 0)} r="4.5"/></g>`;
  };
  const spoken = Array.from(runs, ([name, run]) => `${name}: ${run.scores.join(', ')}`).join('; ');

  return html`<svg
    class="score-plot"
    viewBox="0 0 ${WIDTH} ${HEIGHT}"
    role="img"
    aria-label="Score after each round. ${spoken}."
  >
    ${drawLevel(0, 'axis')} ${drawLevel(target, 'goal')}
    <text x=${LEFT + 4} y=${y(target) - 5}>target</text>
    <text x=${LEFT} y=${HEIGHT - 8}>start</text>
    <text x=${RIGHT} y=${HEIGHT - 8} text-anchor="end">round ${rounds}</text>
    ${Array.from(runs, drawRun).toReversed()}
  </svg>`;
}
