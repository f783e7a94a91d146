import type { GameBoard } from '../../core/board/board.js';
import { directions, formatPosition, step } from '../../core/board/position.js';
import { defineGame } from '../../core/game/definition.js';
import { refuse, refuseAsOver, type Refusal } from '../../core/game/refusal.js';
import type { Game, Outcome } from '../../core/game/rules.js';
import { capitalise } from '../../core/text/wording.js';
import {
  checkersRules,
  checkersRules as rules,
  describe,
  jumpedSquare,
  moveFromPath,
  parseMove,
  pathOf,
  requireMove,
  type CheckerColor,
  type CheckerPiece,
  type CheckersMove,
} from './rules.js';

/** A game of checkers between two players. */
export interface CheckersState {
  readonly board: GameBoard<CheckerPiece>;
  readonly turn: CheckerColor;
  readonly pliesSinceCapture: number;
}

const PLIES_TO_DRAW = 80;
const PIECE_VALUE = 100;

/** Kings-only checkers as people and bots play it: black starts, and the colours alternate. */
export function checkers(): Game<CheckersState, CheckersMove> {
  return {
    name: 'checkers',
    players: ['Black', 'Red'],
    start: () => ({ board: rules.start(), turn: 'black', pliesSinceCapture: 0 }),
    turn: ({ turn }) => (turn === 'black' ? 0 : 1),
    legalMoves: (state) => (state.pliesSinceCapture < PLIES_TO_DRAW ? [...movesOf(state)] : []),
    outcome,
    check,
    apply: ({ board, turn, pliesSinceCapture }, move) => ({
      board: rules.apply(board, move),
      turn: opposite(turn),
      pliesSinceCapture: jumpedSquare(move) ? 0 : pliesSinceCapture + 1,
    }),
    evaluate,
    hash,
    parseMove: (_state, text) => parseMove(text),
    formatMove: ({ board }, move) => rules.formatMove(board, move),
    scene: ({ board }) => ({ ...rules.scene(board), bottom: 1 }),
    pathOf: (_state, move) => pathOf(move),
    moveFromPath: (_state, path) => moveFromPath(path),
    describeMove: ({ board }, move) => ({ message: describe(board, move) }),
  };
}

function opposite(color: CheckerColor): CheckerColor {
  return color === 'black' ? 'red' : 'black';
}

function* movesOf({ board, turn }: CheckersState): Generator<CheckersMove> {
  for (const [from, piece] of board) {
    if (piece.color !== turn) continue;
    for (const direction of directions.diagonal) {
      const neighbour = board.pieceAt(step(from, direction));
      if (neighbour?.color === turn) continue;
      const to = step(from, direction, neighbour ? 2 : 1);
      if (board.contains(to) && !board.pieceAt(to)) yield { from, to };
    }
  }
}

function outcome(state: CheckersState): Outcome | undefined {
  if (movesOf(state).next().done) {
    const message = `${capitalise(opposite(state.turn))} wins: ${capitalise(state.turn)} cannot move.`;
    return { winner: state.turn === 'black' ? 1 : 0, reason: 'no-moves', message };
  }
  if (state.pliesSinceCapture < PLIES_TO_DRAW) return undefined;
  return { reason: 'move-limit', message: `Drawn: ${PLIES_TO_DRAW} plies without a capture.` };
}

function check(state: CheckersState, move: CheckersMove): Refusal | undefined {
  requireMove(move);
  const ended = outcome(state);
  if (ended) return refuseAsOver(ended);
  const piece = state.board.pieceAt(move.from);
  if (piece && piece.color !== state.turn) {
    const fault = `The piece on ${formatPosition(move.from)} is ${piece.color}`;
    return refuse('not-your-turn', `${fault}, and it is ${capitalise(state.turn)}'s turn.`, [
      move.from,
    ]);
  }
  return rules.check(state.board, move);
}

/** Material, and a small pull to the middle so that the two sides meet. */
function evaluate({ board, turn }: CheckersState): number {
  let total = 0;
  for (const [{ row, col }, piece] of board) {
    const fromEdge = Math.min(row, board.rows - 1 - row) + Math.min(col, board.cols - 1 - col);
    total += (piece.color === turn ? 1 : -1) * (PIECE_VALUE + fromEdge);
  }
  return total;
}

function hash({ board, turn, pliesSinceCapture }: CheckersState): string {
  const codes = Array.from(board, ([{ row, col }, { color }]) => {
    return 2 * (row * board.cols + col) + (color === turn ? 1 : 0);
  });
  return turn + String.fromCharCode(pliesSinceCapture, ...codes);
}

const COMMAND_EXAMPLE = `# move row col row col
move 2 2 3 3
move 5 5 4 4
move 3 3 5 5

# These three are refused
move 2 0 3 0
move 0 0 2 2
mvoe 6 6 4 4

move 6 6 4 4
print
`;

export default defineGame({
  name: 'checkers',
  title: 'Checkers',
  summary: 'Kings only, one jump a turn',
  howToPlay: [
    'A piece steps one square along any diagonal, or jumps an enemy piece and takes it.',
    'Nobody has to jump, and a turn has one jump at most.',
    'A player who cannot move loses.',
  ],
  create: checkers,
  commandRules: () => checkersRules,
  commandExample: COMMAND_EXAMPLE,
  notationHelp: 'Type the row and column of both squares, as in 2,2-3,3 or 2 2 3 3.',
});
