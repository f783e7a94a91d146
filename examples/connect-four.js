import { at, refuse } from 'gridwright';

/** @typedef {{ cells: number[], plies: number, winner?: number }} State */

const ROWS = 6;
const COLS = 7;
const EMPTY = -1;
const COLUMNS = [0, 1, 2, 3, 4, 5, 6];
const LINES = [at(0, 1), at(1, 0), at(1, 1), at(1, -1)];

/** The index of the lowest empty cell in a column. @param {State} state @param {number} col */
function landing({ cells }, col) {
  let index = (ROWS - 1) * COLS + col;
  while (index >= 0 && cells[index] !== EMPTY) index -= COLS;
  return index;
}

/** @type {(cells: number[], index: number, down: number, across: number) => boolean} */
function hasFour(cells, index, down, across) {
  let length = 1;
  for (let way = -1; way <= 1; way += 2) {
    let [next, col] = [index, index % COLS];
    while ((col += way * across) >= 0 && col < COLS) {
      next += way * (down * COLS + across);
      if (next < 0 || next >= cells.length || cells[next] !== cells[index]) break;
      length++;
    }
  }
  return length >= 4;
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
    const index = landing(state, col);
    const cells = state.cells.slice();
    cells[index] = state.plies % 2;
    const won = LINES.some(({ row, col: across }) => hasFour(cells, index, row, across));
    return { cells, plies: state.plies + 1, winner: won ? cells[index] : undefined };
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
