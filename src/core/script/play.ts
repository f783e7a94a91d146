import { badArgument } from '../arguments.js';
import type { Writer } from '../board/board.js';
import type { Refusal } from '../game/refusal.js';
import type { Rules } from '../game/rules.js';
import type { TextInput } from '../text/lines.js';
import { runScript } from './run.js';
import { drawScene, type DiagramOptions } from '../board/diagram.js';
import { listPieces, pieceName } from '../board/piece.js';
import type { Scene } from '../board/scene.js';
import { printable } from '../text/wording.js';

/** The end of a command file: the board it leaves, and each command that was refused. */
export interface PlayedScript<Board> {
  readonly board: Board;
  readonly refusals: readonly (Refusal & { readonly line: number })[];
}

/** Runs a whole command file for rules whose state is a board. `print` writes to `out`. */
export function playScript<Board, Move>(
  rules: Rules<Board, Move>,
  commands: TextInput,
  out?: Writer,
): PlayedScript<Board> {
  if (out && typeof out.write !== 'function') {
    throw badArgument('The output has a write() method', out, 'process.stdout');
  }
  let board = rules.start();
  const refusals: (Refusal & { line: number })[] = [];
  for (const result of runScript(rules, commands)) {
    board = result.state;
    if (!result.ok) {
      const { ok, code, message, squares, line } = result;
      refusals.push({ ok, code, message, squares, line });
    } else if (result.command === 'print') {
      out?.write(printout(result.title, result.scene));
    }
  }
  return { board, refusals };
}

/** What `print` writes: a title, a diagram and the bracketed pieces. */
export function printout(title: string, scene: Scene, options?: DiagramOptions): string {
  // Commands name squares by number, whatever the game's own labels are.
  const diagram = drawScene({ ...scene, rowLabels: undefined, colLabels: undefined }, options);
  const pieces = scene.pieces.map((piece) => [piece, printable(pieceName(piece))] as const);
  return `${title}\n${diagram}${listPieces(pieces)}`;
}
