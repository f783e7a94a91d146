import { badArgument, requireText } from '../../core/arguments.js';
import { GameBoard, GamePiece, type Writer } from '../../core/board/board.js';
import { formatPath, parsePath } from '../../core/board/path.js';
import {
  at,
  formatPosition,
  gridOf,
  isPosition,
  offBoardMessage,
  type Position,
} from '../../core/board/position.js';
import type { Scene, SceneSquare } from '../../core/board/scene.js';
import { refuse, type Refusal } from '../../core/game/refusal.js';
import type { Rules } from '../../core/game/rules.js';
import { playScript, type PlayedScript } from '../../core/script/run.js';
import type { TextInput } from '../../core/text/lines.js';
import { capitalise, count, quote } from '../../core/text/wording.js';

/** The two sides of a checker board. */
export type CheckerColor = 'red' | 'black';

/** A red or black man or king. */
export class CheckerPiece extends GamePiece<'man' | 'king', CheckerColor> {
  constructor(color: CheckerColor, type: 'man' | 'king' = 'man') {
    requireText(color, 'A colour', "new CheckerPiece('red', 'king')");
    super(color, type);
  }

  /** The king of this colour. Nothing turns a king back into a man. */
  crowned(): CheckerPiece {
    return this.type === 'king' ? this : new CheckerPiece(this.color, 'king');
  }
}

/** One step or one jump. */
export interface CheckersMove {
  readonly from: Position;
  readonly to: Position;
}

type CheckerBoard = GameBoard<CheckerPiece>;

const SIDE = 8;
const HOME_ROWS = 3;

const SQUARES: readonly SceneSquare[] = gridOf(SIDE, SIDE).map(({ row, col }) => {
  return { row, col, shade: (row + col) % 2 === 0 ? 'dark' : 'light' };
});

/** A board with twelve black kings on rows 0–2 and twelve red kings on rows 5–7. */
export function initCheckers(): GameBoard<CheckerPiece> {
  const board = new GameBoard<CheckerPiece>(SIDE, SIDE);
  for (const square of SQUARES.filter(({ shade }) => shade === 'dark')) {
    if (square.row < HOME_ROWS) board.putPiece(new CheckerPiece('black', 'king'), square);
    if (square.row >= SIDE - HOME_ROWS) board.putPiece(new CheckerPiece('red', 'king'), square);
  }
  return board;
}

/** Kings-only checkers as command files play it: either colour may move at any time. */
export const checkersRules: Rules<GameBoard<CheckerPiece>, CheckersMove> = {
  name: 'checkers',
  settings: { turns: false },
  start: initCheckers,
  parseMove: (_board, text) => parseMove(text),
  formatMove: (_board, move) => formatPath(pathOf(move)),
  check,
  apply,
  scene,
  pathOf: (_board, move) => pathOf(move),
  moveFromPath: (_board, path) => moveFromPath(path),
  describeMove: (board, move) => ({ message: describe(board, move) }),
};

/** Runs a command file from the starting board. `print` writes to `out`. */
export function playCheckers(
  commands: TextInput,
  out?: Writer,
): PlayedScript<GameBoard<CheckerPiece>> {
  return playScript(checkersRules, commands, out);
}

export function pathOf({ from, to }: CheckersMove): Position[] {
  return [from, to];
}

export function parseMove(text: string): CheckersMove | Refusal {
  requireText(text, 'A move', "rules.parseMove(state, '2,2-3,3')");
  const path = parsePath(text.replace(/^\s*move/i, ''));
  if (path?.length === 2) return moveFromPath(path);
  return refuse('bad-notation', `${quote(text)} is not a move. Write two squares, as in 2,2-3,3.`);
}

export function moveFromPath(path: readonly Position[]): CheckersMove | Refusal {
  const [from, to] = path;
  if (from && to && path.length === 2) return { from, to };
  const fault = `A move is one step or one jump, so it names 2 squares, not ${path.length}`;
  return refuse('bad-arguments', `${fault}. Write: move r1 c1 r2 c2`);
}

export function requireMove(move: CheckersMove): void {
  if (isPosition(move?.from) && isPosition(move.to)) return;
  throw badArgument('A move is two positions', move, '{ from: at(2, 2), to: at(3, 3) }');
}

/** The square that a move passes over, if it is a jump. */
export function jumpedSquare({ from, to }: CheckersMove): Position | undefined {
  if (Math.abs(to.row - from.row) !== 2) return undefined;
  return at((from.row + to.row) / 2, (from.col + to.col) / 2);
}

export function describe(board: CheckerBoard, move: CheckersMove): string {
  const mover = capitalise(board.getPiece(move.from).color);
  const route = `from ${formatPosition(move.from)} to ${formatPosition(move.to)}`;
  const jumped = jumpedSquare(move);
  if (!jumped) return `${mover} steps ${route}.`;
  const taken = `${board.getPiece(jumped).toString()} on ${formatPosition(jumped)}`;
  return `${mover} jumps ${route} and takes the ${taken}.`;
}

function check(board: CheckerBoard, move: CheckersMove): Refusal | undefined {
  requireMove(move);
  const { from, to } = move;
  const outside = [from, to].find((square) => !board.contains(square));
  if (outside) return refuse('off-board', offBoardMessage(board, outside), [outside]);

  const piece = board.pieceAt(from);
  if (!piece) {
    return refuse('empty-square', `There is no piece on ${formatPosition(from)} to move.`, [from]);
  }
  const blocker = board.pieceAt(to);
  if (blocker) {
    const fault = `${formatPosition(to)} holds a ${blocker.toString()}`;
    return refuse('occupied', `${fault}, and a piece must land on an empty square.`, [to]);
  }

  const distance = Math.abs(to.row - from.row);
  if (distance !== Math.abs(to.col - from.col)) {
    const fault = `${formatPosition(to)} is not on a diagonal from ${formatPosition(from)}`;
    return refuse('not-diagonal', `${fault}, and pieces only move diagonally.`, [from, to]);
  }
  if (distance > 2) {
    const fault = `${formatPosition(to)} is ${count(distance, 'square')} away`;
    return refuse('too-far', `${fault}, and a piece steps 1 or jumps 2.`, [from, to]);
  }
  const jumped = jumpedSquare(move);
  return jumped && checkJump(board, piece, jumped);
}

function checkJump(board: CheckerBoard, piece: CheckerPiece, over: Position): Refusal | undefined {
  const victim = board.pieceAt(over);
  if (victim && victim.color !== piece.color) return undefined;
  const rule = `a jump must pass over a ${piece.color === 'red' ? 'black' : 'red'} piece`;
  return victim
    ? refuse('own-piece', `${formatPosition(over)} is ${piece.color} too, and ${rule}.`, [over])
    : refuse('nothing-to-jump', `${formatPosition(over)} is empty, and ${rule}.`, [over]);
}

function apply(board: CheckerBoard, move: CheckersMove): CheckerBoard {
  const next = board.clone();
  next.movePiece(move.from, move.to);
  const jumped = jumpedSquare(move);
  if (jumped) next.removePiece(jumped);
  return next;
}

function scene(board: CheckerBoard): Scene {
  return {
    rows: board.rows,
    cols: board.cols,
    squares: SQUARES,
    pieces: Array.from(board, ([{ row, col }, { color, type }]) => {
      return { row, col, color, type, shape: type === 'king' ? 'crowned' : 'disc' };
    }),
  };
}
