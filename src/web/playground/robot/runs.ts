import type { Position } from '../../../board/position.js';
import { Hunt, type Ending } from '../../../games/eenvg/hunt.js';
import type { Scenario } from '../../../games/eenvg/scenario.js';
import { count } from '../../../text/wording.js';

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
