import { at, makeGame, refuse } from 'gridwright';

/** @typedef {{ cells: number[], turn: number, winner?: number }} State */

// Cells count up each column in turn. A seventh cell on top stays empty, so no line wraps round.
const EMPTY = -1;
const COLUMNS = [0, 1, 2, 3, 4, 5, 6];
const STEPS = [1, 6, 7, 8];

/** @type {(cell: number) => import('gridwright').Position} */
const squareOf = (cell) => at(5 - (cell % 7), Math.floor(cell / 7));
/** @type {(state: State, col: number) => boolean} */
const isOpen = ({ cells }, col) => cells[7 * col + 5] === EMPTY;
/** @type {(cells: number[], cell: number, step: number) => number} */
const run = (cells, cell, step) =>
  cell + step >= 0 && cells[cell + step] === cells[cell] ? 1 + run(cells, cell + step, step) : 0;

export default makeGame({
  name: 'connect-four',
  players: ['Red', 'Yellow'],
  /** @returns {State} */
  start: () => ({ cells: Array.from({ length: 49 }, () => EMPTY), turn: 0 }),
  legalMoves: (state) => COLUMNS.filter((col) => isOpen(state, col)),
  allMoves: COLUMNS,
  check(state, col) {
    if (!COLUMNS.includes(col)) return refuse('off-board', 'Columns are numbered 0 to 6.');
    if (isOpen(state, col)) return undefined;
    return refuse('column-full', `Column ${col} is full.`, [at(0, col)]);
  },
  apply({ cells: before, turn }, col) {
    const cell = before.indexOf(EMPTY, 7 * col);
    const cells = before.with(cell, turn);
    const won = STEPS.some((step) => run(cells, cell, step) + run(cells, cell, -step) >= 3);
    return { cells, turn: 1 - turn, winner: won ? turn : undefined };
  },
  outcome(state) {
    if (state.winner !== undefined) return { winner: state.winner };
    return COLUMNS.some((col) => isOpen(state, col)) ? undefined : { reason: 'full' };
  },
  pathOf: ({ cells }, col) => [squareOf(cells.indexOf(EMPTY, 7 * col))],
  moveFromPath: (_, path) => path.at(-1)?.col ?? EMPTY,
  scene: ({ cells }) => ({
    rows: 6,
    cols: 7,
    pieces: cells.flatMap((player, cell) =>
      player === EMPTY ? [] : { ...squareOf(cell), type: 'disc', color: player ? 'yellow' : 'red' },
    ),
  }),
});
