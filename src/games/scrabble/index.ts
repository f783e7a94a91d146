import { badArgument, describeValue, requireText } from '../../core/arguments.js';
import { GameBoard, GamePiece, type Writer } from '../../core/board/board.js';
import {
  at,
  formatPosition,
  isPosition,
  offBoardMessage,
  step,
  type Position,
} from '../../core/board/position.js';
import { GridwrightError } from '../../core/error.js';
import { defineGame } from '../../core/game/definition.js';
import { isRefusal, refuse, type Refusal } from '../../core/game/refusal.js';
import type { Put, Rules } from '../../core/game/rules.js';
import { parsePutArguments } from '../../core/script/command.js';
import { playScript, type PlayedScript } from '../../core/script/run.js';
import type { TextInput } from '../../core/text/lines.js';
import { FIELD, plainCharacters } from '../../core/text/typed.js';
import { count, quote } from '../../core/text/wording.js';

type TileBoard = GameBoard<ScrabblePiece>;

const SIDE = 15;
const STEPS = { horizontal: at(0, 1), vertical: at(1, 0) };

/** A tile. It has no colour, and its type is a letter from A to Z. */
export class ScrabblePiece extends GamePiece<string, undefined> {
  /** Takes the letter in either case, and throws `bad-tile` for anything else. */
  constructor(letter: string) {
    if (!isTile(letter)) throw new GridwrightError('bad-tile', badTileMessage(letter));
    super(undefined, letter.toUpperCase());
  }
}

function isTile(text: string): boolean {
  return typeof text === 'string' && /^[A-Za-z]$/.test(text);
}

function badTileMessage(text: string): string {
  return `${typeof text === 'string' ? quote(text) : describeValue(text)} is not a tile: tiles are the letters A to Z.`;
}

/** Tile placement alone: no racks, scores or dictionary. A move is the arguments of a `put`. */
export const scrabbleRules: Rules<GameBoard<ScrabblePiece>, Put> = {
  name: 'scrabble',
  start: () => new GameBoard(SIDE, SIDE),
  parseMove(_board, text) {
    requireText(text, 'A move', "rules.parseMove(board, 'horizontal 7 7 CAT')");
    const put = parsePutArguments(
      plainCharacters(text)
        .replace(/^\s*put/i, '')
        .match(FIELD) ?? [],
    );
    return isRefusal(put) ? refuse('bad-notation', put.message) : put;
  },
  formatMove: (_board, { direction, start, tiles }) =>
    `${direction} ${start.row} ${start.col} ${tiles.toUpperCase()}`,
  check,
  apply(board, put) {
    const next = board.clone();
    for (const [index, square] of squaresOf(put).entries()) {
      next.replacePiece(new ScrabblePiece(put.tiles.charAt(index)), square);
    }
    return next;
  },
  scene: (board) => ({
    rows: board.rows,
    cols: board.cols,
    pieces: Array.from(board, ([{ row, col }, { type }]) => ({ row, col, type, shape: 'tile' })),
  }),
  pathOf: (_board, put) => squaresOf(put),
  moveFromPut: (_board, put) => put,
  describeMove: (_board, { direction, start, tiles }) => {
    const way = direction === 'horizontal' ? 'across' : 'down';
    return { message: `${tiles.toUpperCase()} goes ${way} from ${formatPosition(start)}.` };
  },
};

/** Runs a command file from the empty board. `print` writes to `out`. */
export function playScrabble(
  commands: TextInput,
  out?: Writer,
): PlayedScript<GameBoard<ScrabblePiece>> {
  return playScript(scrabbleRules, commands, out);
}

function squaresOf({ direction, start, tiles }: Put): Position[] {
  return Array.from({ length: tiles.length }, (_, index) => step(start, STEPS[direction], index));
}

function check(board: TileBoard, put: Put): Refusal | undefined {
  requirePut(put);
  const { direction, start, tiles } = put;
  if (tiles === '') return refuse('bad-arguments', 'put needs at least one tile.');
  for (const tile of tiles) if (!isTile(tile)) return refuse('bad-tile', badTileMessage(tile));
  if (!board.contains(start)) return refuse('off-board', offBoardMessage(board, start), [start]);

  const toEdge = [start, ...board.ray(start, STEPS[direction])];
  if (tiles.length > toEdge.length) {
    const fault = `${count(tiles.length, 'tile')} do not fit from ${formatPosition(start)}`;
    return refuse('does-not-fit', `${fault}: there is room for ${toEdge.length}.`, toEdge);
  }

  const squares = squaresOf(put);
  if (squares.some((square) => board.pieceAt(square)) || isEmpty(board)) return undefined;
  const message =
    'These tiles must cover one that is already on the board; touching is not enough.';
  return refuse('no-overlap', message, squares);
}

function requirePut(put: Put): void {
  if (isPosition(put?.start) && put.direction in STEPS && typeof put.tiles === 'string') return;
  const example = "{ direction: 'horizontal', start: at(7, 7), tiles: 'CAT' }";
  throw badArgument('A move is a direction, a start and tiles', put, example);
}

function isEmpty(board: TileBoard): boolean {
  return board[Symbol.iterator]().next().done === true;
}

const COMMAND_EXAMPLE = `# put direction row col …
put horizontal 7 5 BOARD
put vertical 4 8 SQUARE

# These two are refused
put horizontal 1 1 LOST
put horizontal 9 8 ELEPHANT

put horizontal 9 8 EDGE
print
`;

export default defineGame({
  name: 'scrabble',
  title: 'Scrabble',
  summary: 'Tile placement alone, from a command file',
  commandRules: () => scrabbleRules,
  commandExample: COMMAND_EXAMPLE,
});
