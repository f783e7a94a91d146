/** What a person needs to follow the game: what is coming, and what just happened. */
import { formatPosition, samePosition, type Position } from '../../core/board/position.js';
import type { Scene, SceneLink, SceneSquare } from '../../core/board/scene.js';
import type { Ending, Hunt } from './hunt.js';

const STEPS_SHOWN = 3;

export const HOW_TO_PLAY = [
  'You are the blue Robot. Reach the target score by landing on treasure. A negative cell costs you.',
  'Go any distance along a row, a column or a diagonal, to a cell that is still on your list. ' +
    'Each visit uses up an entry, and cells that are off the list are faint.',
  'Then the red Stalker follows the solid red arrow, and destroys the treasure that it leaves. Dashed arrows show its steps after that.',
  'If it lands on you, the game ends with a score of 0. The game also ends if you land on it, or when no treasure is in reach.',
];

/** The board with the Robot's list, the Stalker's coming steps, and a word about the Stalker. */
export function explainedScene(hunt: Hunt): Scene {
  const scene = hunt.scene();
  const listed = new Set(Array.from(hunt.robot.moves, formatPosition));
  const markList = (square: SceneSquare): SceneSquare =>
    listed.has(formatPosition(square))
      ? square
      : {
          ...square,
          shade: undefined,
          faint: true,
          description: `${square.description}, off the list`,
        };
  return {
    ...scene,
    squares: scene.squares?.map(markList),
    pieces: scene.pieces.map((piece) =>
      piece.type === 'stalker' ? { ...piece, fixed: true, description: aboutStalker(hunt) } : piece,
    ),
    links: stalkerLinks(hunt),
  };
}

/** The next step is the one that can catch her, so it stands out from those after it. */
function stalkerLinks(hunt: Hunt): SceneLink[] {
  const steps = comingSteps(hunt);
  const links: SceneLink[] = [
    {
      squares: [hunt.stalker.position, ...steps.slice(0, 1)],
      shape: 'arrow',
      name: "Stalker's next step",
    },
    { squares: steps, shape: 'route', name: "Stalker's way after that" },
  ];
  return links
    .map((link) => ({ ...link, color: 'red', squares: withoutPauses(link.squares) }))
    .filter(({ squares }) => squares.length > 1);
}

function withoutPauses(cells: readonly Position[]): Position[] {
  return cells.filter(
    (cell, index) => index === 0 || !samePosition(cell, cells[index - 1] ?? cell),
  );
}

function aboutStalker(hunt: Hunt): string {
  if (hunt.ending) return 'The Stalker moves by itself, and the game is over.';
  const from = hunt.stalker.position;
  const [next] = comingSteps(hunt);
  if (!next) return 'The Stalker has walked its whole route, and stays where it is.';
  if (samePosition(next, from))
    return 'The Stalker moves by itself. This round it stays where it is.';
  const step = `The Stalker moves by itself, and its next step is to ${formatPosition(next)}.`;
  return `${step} If the Robot is there, it catches her and she scores 0.`;
}

/** Both moves of the round that led from `before` to `after`. */
export function describeRound(before: Hunt, after: Hunt): string {
  const cell = after.robot.position;
  const robot = `The Robot moves to ${formatPosition(cell)}, worth ${before.board.getPiece(cell)}.`;
  if (after.ending === 'robot-hit-stalker' || after.ending === 'target-reached') return robot;
  const [from, to] = [before.stalker.position, after.stalker.position];
  if (samePosition(from, to)) return `${robot} The Stalker stays on ${formatPosition(to)}.`;
  const worth = before.board.getPiece(from);
  const loss = worth > 0 ? ` and destroys the ${worth} on ${formatPosition(from)}` : '';
  return `${robot} The Stalker moves to ${formatPosition(to)}${loss}.`;
}

/** How the game ended, and what that did to the score. */
export function describeEnding(hunt: Hunt, ending: Ending): string {
  const sentence = hunt.describe(ending);
  if (ending === 'robot-hit-stalker')
    return `${sentence} That ends the game, and she keeps her score.`;
  if (ending !== 'stalker-caught-robot') return sentence;
  return `${sentence} A catch scores 0, in place of her ${hunt.robot.score}.`;
}

function comingSteps({ ending, rounds, stalker }: Hunt): Position[] {
  return ending ? [] : stalker.route.slice(rounds, rounds + STEPS_SHOWN);
}
