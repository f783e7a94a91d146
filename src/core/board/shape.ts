/**
 * The shape of a board, apart from what stands on it. Every shape is a list of cells and the
 * straight lines through them, so squares, hexagons and graphs answer the same questions.
 */
import { badArgument } from '../arguments.js';
import { GridwrightError } from '../error.js';
import { quote } from '../text/wording.js';
import { formatPosition, step, type Position } from './position.js';
import type { SceneBoard, SceneSquare } from './scene.js';

/** A place on a board. Cells are numbered from 0 in row order, and a hole has no number. */
export type Cell = number;

/** What stands on each cell: `EMPTY`, or a kind of piece, which by default is its player's number. */
export type Contents = readonly number[];

/** A cell that holds nothing. */
export const EMPTY = -1;

/** A piece that the viewer may not see. It is drawn face down. */
export const HIDDEN = -2;

/** A side of a board. Only a hexagon has the last four, which take the place of `left` and `right`. */
export type Side =
  'top' | 'bottom' | 'left' | 'right' | 'top-left' | 'top-right' | 'bottom-left' | 'bottom-right';

/** A board as it is drawn when empty. Its `squares` are its cells, in order. */
export interface BoardPart extends Omit<SceneBoard, 'pieces' | 'squares'> {
  readonly squares: readonly (SceneSquare & { readonly name: string })[];
}

/** What `squareBoard` and the other makers give a `Board`. */
export interface BoardPlan {
  readonly parts: readonly BoardPart[];
  /** Each straight line at its full length. Cells that follow each other in one are neighbours. */
  readonly lines: readonly (readonly Cell[])[];
  /** Each cell is a player's place at a table, and each viewer sees their own at the bottom. */
  readonly isSeated?: boolean;
  readonly sides?: Partial<Record<Side, readonly Cell[]>>;
}

const NO_CELLS: readonly Cell[] = [];

/** The cells of a board, their names and how they lie. It never changes, and all states share it. */
export class Board {
  readonly cells: readonly Cell[];
  /** @internal */
  readonly plan: BoardPlan;
  readonly #positions: readonly Position[];
  readonly #names: readonly string[];
  readonly #parts: readonly number[];
  readonly #byPosition: ReadonlyMap<string, Cell>;
  readonly #byName = new Map<string, Cell[]>();
  readonly #neighbours: Cell[][];
  readonly #rays: (readonly (readonly Cell[])[])[] = [];
  readonly #runs = new Map<number, { all: Cell[][]; through: Cell[][][] }>();
  readonly #steps = new Map<number, readonly (Cell | undefined)[]>();
  /** Each search for a group marks its cells with a new number, so nothing needs clearing. */
  readonly #marks: Float64Array;
  #mark = 0;

  /** @internal */
  constructor(plan: BoardPlan) {
    const { parts, lines } = plan;
    this.plan = plan;
    this.#positions = parts.flatMap(({ squares }, part) =>
      squares.map(({ row, col }) => ({ row, col, ...(part > 0 && { area: areaName(part) }) })),
    );
    this.#names = parts.flatMap(({ squares }) => squares.map(({ name }) => name));
    this.#parts = parts.flatMap(({ squares }, part) => squares.map(() => part));
    this.cells = [...this.#positions.keys()];
    this.#byPosition = new Map(this.#positions.map((at, cell) => [formatPosition(at), cell]));
    for (const [cell, name] of this.#names.entries()) {
      this.#byName.set(name.toLowerCase(), [...this.cellsNamed(name), cell]);
    }
    this.#neighbours = this.cells.map(() => []);
    for (const [one = 0, other = 0] of runsOf(lines, 2)) {
      if (this.#neighbours[one]?.includes(other)) continue;
      this.#neighbours[one]?.push(other);
      this.#neighbours[other]?.push(one);
    }
    this.#marks = new Float64Array(this.cells.length);
  }

  /** Contents with the named cells filled and the rest empty: `board.contents({ d4: 0, e4: 1 })`. */
  contents(pieces: Readonly<Record<string, number>> = {}): number[] {
    const contents = this.cells.map(() => EMPTY);
    for (const [name, piece] of Object.entries(pieces)) contents[this.cell(name)] = piece;
    return contents;
  }

  /** The cells that hold `piece`, in order. `board.find(cells, EMPTY)` lists the free ones. */
  find(contents: Contents, piece: number): Cell[] {
    const found: Cell[] = [];
    for (let cell = 0; cell < contents.length; cell++) {
      if (contents[cell] === piece) found.push(cell);
    }
    return found;
  }

  name(cell: Cell): string {
    return this.#names[cell] ?? noSuchCell(cell);
  }

  /** The cell with this name, in either case. Throws `off-board` if there is none. */
  cell(name: string): Cell {
    const [cell] = this.cellsNamed(name);
    if (cell !== undefined) return cell;
    throw new GridwrightError('off-board', `No cell of the board is named ${quote(name)}.`);
  }

  /** @internal Boards that stand side by side may each have a cell of one name. */
  cellsNamed(name: string): readonly Cell[] {
    return this.#byName.get(name.toLowerCase()) ?? NO_CELLS;
  }

  position(cell: Cell): Position {
    return this.#positions[cell] ?? noSuchCell(cell);
  }

  /** The cell at a position, or `undefined` in a hole or off the board. */
  cellAt(position: Position): Cell | undefined {
    return this.#byPosition.get(formatPosition(position));
  }

  /** Which of the boards given to `sideBySide` a cell is on, counting from 0. */
  part(cell: Cell): number {
    return this.#parts[cell] ?? noSuchCell(cell);
  }

  /** The cells next to `cell`, or else those that are one of `directions` away from it. */
  neighbours(cell: Cell, directions?: readonly Position[]): readonly Cell[] {
    if (!directions) return this.#neighbours[cell] ?? NO_CELLS;
    return directions.map((way) => this.step(cell, way)).filter((to) => to !== undefined);
  }

  /** The cell that is `direction` away, if there is one. `at(-1, 0)` is up, and `at(2, 1)` a leap. */
  step(cell: Cell, direction: Position): Cell | undefined {
    const key = direction.row * 2 ** 16 + direction.col;
    let steps = this.#steps.get(key);
    if (!steps) {
      steps = this.#positions.map((from) => this.cellAt(step(from, direction)));
      this.#steps.set(key, steps);
    }
    return steps[cell];
  }

  /** The cells from `cell`, which is left out, to the edge or to a hole. Pieces do not stop it. */
  ray(cell: Cell, direction: Position): Cell[] {
    const ray: Cell[] = [];
    let to = this.step(cell, direction);
    for (; to !== undefined && to !== cell; to = this.step(to, direction)) ray.push(to);
    return ray;
  }

  /** A ray for each way that a line leads out of `cell`. */
  rays(cell: Cell): readonly (readonly Cell[])[] {
    return (this.#rays[cell] ??= this.plan.lines
      .flatMap((line) => {
        const index = line.indexOf(cell);
        return index < 0 ? [] : [line.slice(0, index).toReversed(), line.slice(index + 1)];
      })
      .filter((ray) => ray.length > 0));
  }

  /** The cells from one to another, both included, or none if no line joins them. */
  span(from: Cell, to: Cell): readonly Cell[] {
    if (from === to) return [from];
    const ray = this.rays(from).find((cells) => cells.includes(to));
    return ray ? [from, ...ray.slice(0, ray.indexOf(to) + 1)] : NO_CELLS;
  }

  /** Every straight run of `length` cells, or only those that pass `through` a cell. */
  lines(length: number, through?: Cell): readonly (readonly Cell[])[] {
    let runs = this.#runs.get(length);
    if (!runs) {
      if (!Number.isInteger(length) || length < 1)
        throw badArgument('A length is a whole number from 1 up', length, 'board.lines(3)');
      const all = length === 1 ? this.cells.map((cell) => [cell]) : runsOf(this.plan.lines, length);
      runs = { all, through: this.cells.map(() => []) };
      for (const run of all) for (const cell of run) runs.through[cell]?.push(run);
      this.#runs.set(length, runs);
    }
    return through === undefined ? runs.all : (runs.through[through] ?? []);
  }

  /** Whether `cell` is one of `length` in a row that all hold the same kind of piece. */
  inLine(contents: Contents, cell: Cell, length: number): boolean {
    const piece = contents[cell];
    if (piece === EMPTY) return false;
    // Plain loops, since every move of a search may ask.
    runs: for (const run of this.lines(length, cell)) {
      for (const other of run) if (contents[other] !== piece) continue runs;
      return true;
    }
    return false;
  }

  /** `cell`, and all that are joined to it by neighbours with the same contents. */
  group(contents: Contents, cell: Cell): Cell[] {
    const mark = ++this.#mark;
    const group = [cell];
    this.#marks[cell] = mark;
    for (const member of group) {
      for (const next of this.neighbours(member)) {
        if (contents[next] !== contents[cell] || this.#marks[next] === mark) continue;
        this.#marks[next] = mark;
        group.push(next);
      }
    }
    return group;
  }

  /** The cells along one side. */
  side(side: Side): readonly Cell[] {
    const cells = this.plan.sides?.[side];
    if (cells) return cells;
    throw new GridwrightError('bad-option', `This board has no side called ${quote(side)}.`);
  }

  /** Whether the group of `cell` touches every one of `sides`. */
  connects(contents: Contents, cell: Cell, sides: readonly Side[]): boolean {
    this.group(contents, cell);
    return sides.every((side) => this.side(side).some((end) => this.#marks[end] === this.#mark));
  }
}

/** The `area` of the positions on a further board. */
export function areaName(part: number): string {
  return `board-${part + 1}`;
}

function runsOf(lines: BoardPlan['lines'], length: number): Cell[][] {
  return lines.flatMap((line) =>
    line.slice(length - 1).map((_, start) => line.slice(start, start + length)),
  );
}

function noSuchCell(cell: unknown): never {
  throw badArgument('A cell is one of the numbers in board.cells', cell, "board.cell('a1')");
}
