import {
  at,
  checkOptions,
  GridwrightError,
  isInside,
  makeGame,
  refuse,
  step,
} from '../../index.js';
import type { Game, GameOptions, Position } from '../../index.js';

export const options = {
  rows: { type: 'integer', default: 3, min: 1, max: 19, help: 'rows of the board' },
  cols: { type: 'integer', default: 3, min: 1, max: 19, help: 'columns of the board' },
  line: { type: 'integer', default: 3, min: 1, max: 19, help: 'marks in a row that win' },
} as const satisfies GameOptions;

/** A position in tic-tac-toe. */
export interface TicTacToeState {
  /** `X`, `O` or `.` for each square, in row order. */
  readonly cells: string;
  readonly turn: number;
  /** The squares of the line that won. */
  readonly won?: readonly number[];
}

const MARKS = ['X', 'O'];
const LOOKS = { X: { color: 'blue', glyph: 'X' }, O: { color: 'red', glyph: 'O' } };
const WAYS = [at(0, 1), at(1, 0), at(1, 1), at(1, -1)];

/** Tic-tac-toe, by default 3 × 3. `{ rows: 15, cols: 15, line: 5 }` is five in a row. */
export function ticTacToe(given?: {
  rows?: number;
  cols?: number;
  line?: number;
}): Game<TicTacToeState, Position> {
  const { rows, cols, line } = checkOptions('tic-tac-toe', options, given);
  const indexOf = ({ row, col }: Position) => row * cols + col;
  const squareOf = (index: number) => at(Math.floor(index / cols), index % cols);
  const squares = Array.from({ length: rows * cols }, (_, index) => squareOf(index));
  const isOnBoard = (square: Position) => isInside({ rows, cols }, square);
  const lines = squares
    .flatMap((first) =>
      WAYS.map((way) => Array.from({ length: line }, (_, far) => step(first, way, far))),
    )
    .filter((run) => run.every(isOnBoard))
    .map((run) => run.map(indexOf));
  const linesThrough = squares.map((_, index) => lines.filter((run) => run.includes(index)));
  if (lines.length === 0) {
    throw new GridwrightError('bad-option', `A line of ${line} does not fit on ${rows} × ${cols}.`);
  }

  return makeGame<TicTacToeState, Position>({
    name: 'tic-tac-toe',
    settings: { rows, cols, line },
    players: MARKS,
    start: () => ({ cells: '.'.repeat(rows * cols), turn: 0 }),
    legalMoves: ({ cells }) => squares.filter((_, index) => cells[index] === '.'),
    moveFromPath: (_, [square, second]) =>
      square && !second ? square : refuse('marks-stay', 'Marks never move. Choose one square.'),
    check({ cells }, square) {
      const extent = `Rows are 0 to ${rows - 1} and columns are 0 to ${cols - 1}.`;
      if (!isOnBoard(square)) return refuse('off-board', `That is off the board. ${extent}`);
      const mark = cells[indexOf(square)];
      return mark === '.'
        ? undefined
        : refuse('occupied', `That square already has an ${mark}.`, [square]);
    },
    apply({ cells: before, turn }, square) {
      const index = indexOf(square);
      const cells = before.slice(0, index) + MARKS[turn] + before.slice(index + 1);
      const won = linesThrough[index]?.find((run) =>
        run.every((cell) => cells[cell] === MARKS[turn]),
      );
      return { cells, turn: 1 - turn, won };
    },
    outcome({ cells, turn, won }) {
      if (won)
        return {
          winner: 1 - turn,
          reason: 'line',
          message: `${MARKS[1 - turn]} wins with ${line} in a row.`,
        };
      return cells.includes('.')
        ? undefined
        : { reason: 'full', message: 'Drawn: the board is full.' };
    },
    hash: ({ cells }) => cells,
    // A line that only one player has marks in is worth more the nearer it is to done.
    evaluate({ cells, turn }) {
      let value = 0;
      for (const run of lines) {
        let [mine, theirs] = [0, 0];
        for (const cell of run) {
          if (cells[cell] === MARKS[turn]) mine++;
          else if (cells[cell] !== '.') theirs++;
        }
        if (mine > 0 && theirs === 0) value += 2000 / 8 ** (line - mine - 1);
        if (theirs > 0 && mine === 0) value -= 1000 / 8 ** (line - theirs - 1);
      }
      return value;
    },
    scene: ({ cells, won = [] }) => ({
      rows,
      cols,
      pieces: squares.flatMap((square, index) => {
        const type = cells[index];
        return type === 'X' || type === 'O'
          ? { ...square, type, symbol: type, ...LOOKS[type] }
          : [];
      }),
      squares: won.map((index) => ({ ...squareOf(index), shade: 'good' })),
    }),
  });
}
