import { requireText } from '../../core/arguments.js';
import { formatPath, parsePath } from '../../core/board/path.js';
import { at, formatPosition, type Position } from '../../core/board/position.js';
import { refuse, type Refusal } from '../../core/game/refusal.js';
import type { Game } from '../../core/game/rules.js';
import { quote } from '../../core/text/wording.js';
import { describeEnding, describeRound, explainedScene } from './explain.js';
import { Hunt } from './hunt.js';
import { assertScenario, scenarioJson, type Scenario } from './scenario.js';

/**
 * EENVG as a game of one player, who picks the Robot's cells. Each state is a `Hunt` of its own,
 * so a move costs as much as the board is large: to play out a big scenario, use one `Hunt`.
 */
export function eenvg(scenario: Scenario): Game<Hunt, Position> {
  assertScenario(scenario);
  const apply = (hunt: Hunt, cell: Position) => replayed(scenario, [...hunt.robot.path(), cell]);
  return {
    name: 'eenvg',
    settings: { scenario: scenarioJson(scenario) },
    players: ['Robot'],
    start: () => new Hunt(scenario),
    turn: () => 0,
    legalMoves: (hunt) => (hunt.ending ? [] : hunt.robot.choices()),
    check(hunt, cell) {
      const error = hunt.objectionTo(cell);
      return error && refuse(error.code, error.message, error.code === 'game-over' ? [] : [cell]);
    },
    apply,
    outcome(hunt) {
      const { ending, score } = hunt;
      if (!ending) return undefined;
      const winner = ending === 'target-reached' ? 0 : undefined;
      return { winner, reason: ending, message: describeEnding(hunt, ending), scores: [score] };
    },
    evaluate: (hunt) => hunt.score - scenario.target,
    parseMove,
    formatMove: (_hunt, cell) => formatPath([cell]),
    scene: explainedScene,
    pathOf: (hunt, cell) => [hunt.robot.position, cell],
    moveFromPath,
    describeMove: (hunt, cell) => ({ message: describeRound(hunt, apply(hunt, cell)) }),
  };
}

/** A new game in which the Robot has gone along `path`. */
export function replayed(scenario: Scenario, path: readonly Position[]): Hunt {
  const hunt = new Hunt(scenario);
  for (const cell of path) hunt.playRound(cell);
  return hunt;
}

function parseMove(_hunt: Hunt, text: string): Position | Refusal {
  requireText(text, 'A move', "game.parseMove(state, '2,3')");
  const [cell, ...others] = parsePath(text) ?? [];
  if (cell && others.length === 0) return cell;
  return refuse('bad-notation', `${quote(text)} is not a cell. Write a row and a column: 2,3.`);
}

/** A path is the cell to go to, perhaps after the Robot's own. */
function moveFromPath(hunt: Hunt, path: readonly Position[]): Position | Refusal {
  const to = path.at(-1);
  const way = formatPath(path.slice(0, -1));
  if (to && (way === '' || way === formatPath([hunt.robot.position]))) return at(to.row, to.col);
  const message = `Only the Robot moves, from ${formatPosition(hunt.robot.position)} to one cell.`;
  return refuse('bad-arguments', message, path.slice(0, 1));
}
