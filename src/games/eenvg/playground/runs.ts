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
