import { at, refuse } from 'gridwright';

/** @typedef {{ cells: number[], plies: number, winner?: number }} State */

const ROWS = 6;
const COLS = 7;
const EMPTY = -1;
const COLUMNS = [0, 1, 2, 3, 4, 5, 6];

/** The index of the lowest empty cell in a column. @param {State} state @param {number} col */
function landing({ cells }, col) {
  let index = (ROWS - 1) * COLS + col;
  while (index >= 0 && cells[index] !== EMPTY) index -= COLS;
  return index;
}

/** @type {(cells: number[], index: number, down: number, across: number) => number} */
function runFrom(cells, index, down, across) {
  const [next, col] = [index + down * COLS + across, (index % COLS) + across];
  const inside = col >= 0 && col < COLS && next >= 0 && next < cells.length;
  return inside && cells[next] === cells[index] ? 1 + runFrom(cells, next, down, across) : 0;
}

/** @type {import('gridwright').Game<State, number>} */
const connectFour = {
  name: 'connect-four',
  players: ['Red', 'Yellow'],
  start: () => ({ cells: Array.from({ length: ROWS * COLS }, () => EMPTY), plies: 0 }),
  turn: ({ plies }) => plies % 2,
  legalMoves: ({ cells, winner }) =>
    winner === undefined ? COLUMNS.filter((col) => cells[col] === EMPTY) : [],
  check(state, col) {
    if (connectFour.outcome(state)) return refuse('game-over', 'The game is over.');
    if (!COLUMNS.includes(col)) return refuse('off-board', 'Columns are numbered 0 to 6.');
    if (state.cells[col] === EMPTY) return undefined;
    return refuse('column-full', `Column ${col} is full.`, [at(0, col)]);
  },
  apply(state, col) {
    const [index, player] = [landing(state, col), state.plies % 2];
    const cells = state.cells.with(index, player);
    const four = (/** @type {number} */ down, /** @type {number} */ across) =>
      runFrom(cells, index, down, across) + runFrom(cells, index, -down, -across) >= 3;
    const won = four(0, 1) || four(1, 0) || four(1, 1) || four(1, -1);
    return { cells, plies: state.plies + 1, winner: won ? player : undefined };
  },
  outcome({ plies, winner }) {
    if (winner !== undefined) return { winner, reason: 'four', message: 'Four in a row wins.' };
    return plies === ROWS * COLS ? { reason: 'full', message: 'Drawn: no room.' } : undefined;
  },
  parseMove: (_, text) => (/^\d$/.test(text) ? +text : refuse('bad-notation', 'Type a column.')),
  formatMove: (_, col) => String(col),
  pathOf: (state, col) => [at(Math.floor(landing(state, col) / COLS), col)],
  moveFromPath: (_, path) => path.at(-1)?.col ?? EMPTY,
  scene: ({ cells }) => ({
    rows: ROWS,
    cols: COLS,
    pieces: cells.flatMap((player, index) => {
      const square = at(Math.floor(index / COLS), index % COLS);
      return player === EMPTY ? [] : { ...square, type: 'disc', color: player ? 'yellow' : 'red' };
    }),
  }),
};

export default connectFour;
