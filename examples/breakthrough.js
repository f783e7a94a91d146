import { at, boardGame, EMPTY, refuse, squareBoard } from 'gridwright';

/** @typedef {{ cells: number[], turn: number }} State */

const board = squareBoard(6, 6, { chequered: true });
const goals = [board.side('top'), board.side('bottom')];
const forward = [-1, 1].map((row) => [at(row, -1), at(row, 0), at(row, 1)]);

/** @type {(from: number, to: number) => boolean} */
const isStraight = (from, to) => board.position(from).col === board.position(to).col;

export default boardGame({
  name: 'breakthrough',
  players: ['White', 'Black'],
  board,
  /** @returns {State} */
  start: () => ({ cells: board.cells.map((n) => (n < 12 ? 1 : n < 24 ? EMPTY : 0)), turn: 0 }),
  legalMoves: ({ cells, turn }) =>
    board.find(cells, turn).flatMap((from) =>
      board
        .neighbours(from, forward[turn])
        .filter((to) => (isStraight(from, to) ? cells[to] === EMPTY : cells[to] !== turn))
        .map((to) => ({ from, to })),
    ),
  apply: ({ cells, turn }, { from, to }) => ({
    cells: cells.with(from, EMPTY).with(to, turn),
    turn: 1 - turn,
  }),
  outcome({ cells, turn }) {
    const hasArrived = goals[1 - turn]?.some((cell) => cells[cell] === 1 - turn);
    return hasArrived || !cells.includes(turn) ? { winner: 1 - turn } : undefined;
  },
  whyNot: ({ cells, turn }, { from, to }) =>
    cells[from] === turn &&
    cells[to] === 1 - turn &&
    isStraight(from, to) &&
    refuse('straight-capture', 'A stone takes only diagonally.'),
});
