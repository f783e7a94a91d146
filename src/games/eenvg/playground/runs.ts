import { html, svg, type TemplateResult } from 'lit';
import { formatPosition, type Position } from '../../../core/board/position.js';
import type { Scene } from '../../../core/board/scene.js';
import { describeEnding, describeRound, explainedScene } from '../explain.js';
import { replayed } from '../game.js';
import { Hunt, type Ending } from '../hunt.js';
import type { Scenario } from '../scenario.js';
import { count } from '../../../core/text/wording.js';

/** One Robot's whole game. Both lists start with how things stand before the first round. */
export interface Run {
  readonly cells: readonly Position[];
  readonly scores: readonly number[];
  readonly ending: Ending;
}

const ENDINGS: Readonly<Record<Ending, string>> = {
  'target-reached': 'Reaches the target',
  'no-positive-move': 'Runs out of treasure',
  'robot-hit-stalker': 'Runs into the Stalker',
  'stalker-caught-robot': 'Is caught',
};

/** Plays along `path`, and greedily where that ends. */
export function runOf(scenario: Scenario, path: readonly Position[] = []): Run {
  const hunt = new Hunt(scenario);
  const [cells, scores] = [[scenario.robot], [hunt.score]];
  let ending;
  while (!(ending = hunt.ending)) {
    const { robot, score } = hunt.playRound(path[hunt.rounds]);
    cells.push(robot);
    scores.push(score);
  }
  return { cells, scores, ending };
}

export function summaryOf({ scores, ending }: Run): string {
  return `${ENDINGS[ending]} after ${count(scores.length - 1, 'round')}. Score:\u00A0${scores.at(-1)}.`;
}

/** The board after the Robot has gone along `path`, and the last round in words. */
export function momentOf(
  scenario: Scenario,
  path: readonly Position[],
): { scene: Scene; story: string } {
  const hunt = replayed(scenario, path);
  const { rounds, ending } = hunt;
  const [robot, stalker] = [scenario.robot, scenario.stalker].map(formatPosition);
  const told =
    rounds === 0
      ? `Start. The Robot is on ${robot} and the Stalker on ${stalker}.`
      : `Round ${rounds}. ${describeRound(replayed(scenario, path.slice(0, -1)), hunt)}`;
  const scene = explainedScene(hunt);
  return {
    // Here the Stalker's cell is picked like any other, to edit it.
    scene: { ...scene, pieces: hunt.scene().pieces },
    story: ending ? `${told} ${describeEnding(hunt, ending)}` : told,
  };
}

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
