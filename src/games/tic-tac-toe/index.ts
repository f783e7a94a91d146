import { boardGame, checkOptions, defineGame, EMPTY, GridwrightError } from '../../index.js';
import { refuse, squareBoard, type Cell, type Contents, type Position } from '../../index.js';

/** A position in tic-tac-toe. */
export interface TicTacToeState {
  readonly cells: Contents;
  readonly turn: number;
  /** The line that won. */
  readonly won?: readonly Cell[];
}

const options = {
  rows: { type: 'integer', default: 3, min: 1, max: 19, help: 'rows of the board' },
  cols: { type: 'integer', default: 3, min: 1, max: 19, help: 'columns of the board' },
  line: { type: 'integer', default: 3, min: 1, max: 19, help: 'marks in a row that win' },
} as const;
const players = ['X', 'O'];
const fromZero = (length: number) => Array.from({ length }, (_, index) => String(index));

/** Tic-tac-toe, by default 3 × 3. `{ rows: 15, cols: 15, line: 5 }` is five in a row. */
export function ticTacToe(given?: { rows?: number; cols?: number; line?: number }) {
  const { rows, cols, line } = checkOptions('tic-tac-toe', options, given);
  const board = squareBoard(rows, cols, {
    rowLabels: fromZero(rows),
    colLabels: fromZero(cols),
    square: ({ row, col }) => ({ name: `${row},${col}` }),
  });
  if (board.lines(line).length === 0) {
    throw new GridwrightError('bad-option', `A line of ${line} does not fit on ${rows} × ${cols}.`);
  }

  return boardGame<TicTacToeState, Position>({
    name: 'tic-tac-toe',
    settings: { rows, cols, line },
    players,
    board,
    pieces: [
      { type: 'X', glyph: 'X', color: 'blue', player: 0 },
      { type: 'O', glyph: 'O', color: 'red', player: 1 },
    ],
    start: () => ({ cells: board.contents(), turn: 0 }),
    legalMoves: ({ cells }) => board.find(cells, EMPTY).map((cell) => board.position(cell)),
    pathOf: (_, square) => [square],
    moveFromPath: (_, [square, second]) =>
      square && !second ? square : refuse('marks-stay', 'Marks never move. Choose one square.'),
    check({ cells }, square) {
      const mark = cells[board.cellAt(square) ?? -1];
      if (mark === EMPTY) return undefined;
      const extent = `Rows are 0 to ${rows - 1} and columns are 0 to ${cols - 1}.`;
      if (mark === undefined) return refuse('off-board', `That is off the board. ${extent}`);
      return refuse('occupied', `That square already has an ${players[mark]}.`, [square]);
    },
    apply({ cells: before, turn }, { row, col }) {
      const cell = row * cols + col;
      const cells = before.with(cell, turn);
      const won = board.lines(line, cell).find((run) => run.every((at) => cells[at] === turn));
      return { cells, turn: 1 - turn, won };
    },
    outcome({ cells, turn, won }) {
      const winner = 1 - turn;
      if (won)
        return {
          winner,
          reason: 'line',
          message: `${players[winner]} wins with ${line} in a row.`,
        };
      return cells.includes(EMPTY)
        ? undefined
        : { reason: 'full', message: 'Drawn: the board is full.' };
    },
    // A line that only one player has marks in is worth more the nearer it is to done.
    evaluate({ cells, turn }) {
      let value = 0;
      for (const run of board.lines(line)) {
        let [mine, theirs] = [0, 0];
        for (const cell of run) {
          if (cells[cell] === turn) mine++;
          else if (cells[cell] !== EMPTY) theirs++;
        }
        if (mine > 0 && theirs === 0) value += 2000 / 8 ** (line - mine - 1);
        if (theirs > 0 && mine === 0) value -= 1000 / 8 ** (line - theirs - 1);
      }
      return value;
    },
    scene: ({ won }) => ({ highlight: won }),
  });
}

export default defineGame({
  name: 'tic-tac-toe',
  title: 'Tic-tac-toe',
  summary: 'Three in a row, or five on a larger board',
  howToPlay: [
    'X and O take turns to mark an empty square.',
    'The first to make a line, across, down or diagonally, wins. A full board is a draw.',
  ],
  options,
  create: ticTacToe,
  notationHelp: 'Type a row and a column, such as 1,1.',
});
