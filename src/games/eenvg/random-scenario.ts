import { describeValue } from '../../core/arguments.js';
import { GridwrightError } from '../../core/error.js';
import { limits, pastLimit } from '../../core/limits.js';
import { at } from '../../core/board/position.js';
import { Random } from '../../core/game/random.js';
import type { Scenario } from './scenario.js';

const LOWEST_WORTH = -4;
const HIGHEST_WORTH = 9;
const TARGET_SHARE = 0.5;

/** A `size` × `size` scenario with every cell listed and a target of half the treasure. */
export function randomScenario(size: number, seed: number): Scenario {
  if (!Number.isInteger(size) || size < 2) {
    const fault = `A scenario needs a size of 2 or more, not ${describeValue(size)}`;
    throw new GridwrightError(
      'bad-size',
      `${fault}.${typeof size === 'number' ? '' : ' Write: randomScenario(6, seed)'}`,
    );
  }
  if (size * size > limits.boardSquares) throw pastLimit(limits.boardSquares, 'squares');
  const random = new Random(seed);
  const cellNumber = (index: number) => at(Math.floor(index / size) % size, index % size);
  const worth = () => LOWEST_WORTH + random.below(HIGHEST_WORTH - LOWEST_WORTH + 1);

  const board = Array.from({ length: size }, () => Array.from({ length: size }, worth));
  const moves = Array.from({ length: size * size }, (_, index) => cellNumber(index));
  const treasure = board.flat().reduce((sum, value) => sum + Math.max(value, 0), 0);
  const robotIndex = random.below(moves.length);
  return {
    board,
    moves,
    route: Array.from({ length: 2 * size }, () => random.pick(moves)),
    robot: cellNumber(robotIndex),
    stalker: cellNumber(robotIndex + 1 + random.below(moves.length - 1)),
    target: Math.ceil(treasure * TARGET_SHARE),
  };
}
