import { at, boardGame, EMPTY, refuse, squareBoard } from 'gridwright';

/** @typedef {{ cells: number[], turn: number, winner?: number }} State */

const COLUMNS = [0, 1, 2, 3, 4, 5, 6];
const board = squareBoard(6, 7, {
  rowLabels: [],
  colLabels: COLUMNS.map(String),
  square: ({ row, col }) => ({ name: `row ${row} column ${col}` }),
});

/** The lowest free cell of a column. @type {(cells: number[], cell: number) => number} */
const landing = (cells, cell) => (cells[cell + 7] === EMPTY ? landing(cells, cell + 7) : cell);

export default boardGame({
  name: 'connect-four',
  players: ['Red', 'Yellow'],
  board,
  pieces: { type: 'disc' },
  /** @returns {State} */
  start: () => ({ cells: board.contents(), turn: 0 }),
  // A move is a column, which is also the number of the cell at its top.
  legalMoves: ({ cells }) => COLUMNS.filter((col) => cells[col] === EMPTY),
  allMoves: COLUMNS,
  whyNot: (_, col) =>
    COLUMNS.includes(col)
      ? refuse('column-full', `Column ${col} is full.`, [at(0, col)])
      : refuse('off-board', 'Columns are numbered 0 to 6.'),
  apply({ cells: before, turn }, col) {
    const cell = landing(before, col);
    const cells = before.with(cell, turn);
    return { cells, turn: 1 - turn, winner: board.inLine(cells, cell, 4) ? turn : undefined };
  },
  outcome({ cells, winner }) {
    if (winner !== undefined) return { winner };
    return cells.includes(EMPTY) ? undefined : { reason: 'full' };
  },
  pathOf: ({ cells }, col) => (COLUMNS.includes(col) ? [board.position(landing(cells, col))] : []),
  moveFromPath: (_, path) => path.at(-1)?.col ?? -1,
});
