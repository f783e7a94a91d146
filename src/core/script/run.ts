import { badArgument } from '../arguments.js';
import { listPieces, type Writer } from '../board/board.js';
import { drawScene, type DiagramOptions } from '../board/diagram.js';
import type { Scene } from '../board/scene.js';
import { pieceName } from '../board/scene-words.js';
import { drawChance, rollOut } from '../game/chance.js';
import { requireMethods } from '../game/contract.js';
import { Random } from '../game/random.js';
import { isRefusal, type Refusal } from '../game/refusal.js';
import type { MoveDescription, Rules } from '../game/rules.js';
import {
  readLines,
  streamLines,
  type Line,
  type TextInput,
  type TextOptions,
  type TextStream,
} from '../text/lines.js';
import { printable } from '../text/wording.js';
import { parseCommand } from './command.js';

/** What became of one command. */
export type CommandResult<State, Move> = {
  /** Its line, counting blank and comment lines, and the text there. */
  readonly line: number;
  readonly source: string;
  /** The state after it, which is the state before it if it was refused. */
  readonly state: State;
} & (
  | Refusal
  | { readonly ok: true; readonly command: 'print'; readonly title: string; readonly scene: Scene }
  | (MoveDescription & { readonly ok: true; readonly command: 'move' | 'put'; readonly move: Move })
);

/** Referees a command file, a line at a time. A refused command changes nothing. */
export function* runScript<State, Move>(
  rules: Rules<State, Move>,
  input: TextInput,
  options?: TextOptions,
): Generator<CommandResult<State, Move>> {
  const referee = new Referee(rules);
  for (const line of readLines(input, options)) {
    const result = referee.run(line);
    if (result) yield result;
  }
}

/** `runScript` for input that arrives over time. */
export async function* streamScript<State, Move>(
  rules: Rules<State, Move>,
  input: TextStream,
  options?: TextOptions,
): AsyncGenerator<CommandResult<State, Move>> {
  const referee = new Referee(rules);
  for await (const line of streamLines(input, options)) {
    const result = referee.run(line);
    if (result) yield result;
  }
}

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

/** Unlike a `Match` it keeps no history, so a file of any length runs in the same memory. */
class Referee<State, Move> {
  readonly #rules: Rules<State, Move>;
  #state: State;
  #moves = 0;
  readonly #dice = new Random(0);

  constructor(rules: Rules<State, Move>) {
    requireMethods(rules, 'start');
    this.#rules = rules;
    this.#state = this.#rolled(rules.start(0));
  }

  run({ number: line, text: source }: Line): CommandResult<State, Move> | undefined {
    const [rules, state] = [this.#rules, this.#state];
    const command = parseCommand(rules, state, source);
    if (command === undefined) return undefined;
    if (isRefusal(command)) return { line, source, state, ...command };
    if (command.name === 'print') {
      const title = this.#moves === 0 ? 'At the start' : `After move ${this.#moves}`;
      return { line, source, state, ok: true, command: 'print', title, scene: rules.scene(state) };
    }

    const { name, move } = command;
    const refusal = rules.check(state, move);
    if (refusal) return { line, source, state, ...refusal };
    const { message, details } = rules.describeMove?.(state, move) ?? {
      message: rules.formatMove(state, move),
    };
    this.#state = this.#rolled(rules.apply(state, move));
    this.#moves++;
    return { line, source, state: this.#state, ok: true, command: name, move, message, details };
  }

  #rolled(state: State): State {
    return rollOut(this.#rules, state, (chances) => drawChance(chances, this.#dice)).state;
  }
}
