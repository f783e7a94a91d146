import { at, Random, type Player, type Position, type Size } from '../../index.js';

/** A point holds the number of the player whose stone is on it, or else one of these. */
export const EMPTY = 2;
export const EDGE = 3;
export const LARGEST_SIZE = 19;
export const NO_LIBERTY = 0;
export const MANY_LIBERTIES = -1;

const MOST_CELLS = (LARGEST_SIZE + 2) ** 2;
const random = new Random(0);
/** A number for each stone on each point, small enough that a whole board adds up exactly. */
const STONE_KEYS = Float64Array.from({ length: 2 * MOST_CELLS }, () => random.below(2 ** 42));

// Shared by every walk over a group, since playouts make millions of them.
const reachedIn = new Float64Array(MOST_CELLS);
const waiting = new Int32Array(MOST_CELLS);
let walk = 0;

/**
 * The stones on a board, and how they capture. A point is an index into rows that have a border
 * around them, so that every point has four neighbours.
 */
export class Goban {
  readonly rows: number;
  readonly cols: number;
  /** What to add to a point to reach the one below. */
  readonly width: number;
  /** Every point, in row order. */
  readonly points: readonly number[];
  /** What to add to a point to reach each of its neighbours. */
  readonly steps: readonly number[];
  readonly cells: Uint8Array;
  /** Equal for boards with the same stones. */
  key = 0;

  private constructor(like: Pick<Goban, 'rows' | 'cols' | 'points' | 'steps'>, cells: Uint8Array) {
    this.rows = like.rows;
    this.cols = like.cols;
    this.width = like.cols + 2;
    this.points = like.points;
    this.steps = like.steps;
    this.cells = cells;
  }

  static empty({ rows, cols }: Size): Goban {
    const width = cols + 2;
    const points: number[] = [];
    const cells = new Uint8Array(width * (rows + 2)).fill(EDGE);
    for (let row = 1; row <= rows; row++) {
      for (let col = 1; col <= cols; col++) points.push(row * width + col);
      cells.fill(EMPTY, row * width + 1, row * width + cols + 1);
    }
    return new Goban({ rows, cols, points, steps: [-width, -1, 1, width] }, cells);
  }

  /** The lines each way of a square board with as many points. */
  get size(): number {
    return Math.sqrt(this.points.length);
  }

  clone(): Goban {
    const copy = new Goban(this, this.cells.slice());
    copy.key = this.key;
    return copy;
  }

  pointAt({ row, col }: Position): number {
    return (row + 1) * this.width + col + 1;
  }

  positionOf(point: number): Position {
    const { width } = this;
    return at(Math.floor(point / width) - 1, (point % width) - 1);
  }

  get(point: number): number {
    return this.cells[point] ?? EDGE;
  }

  /** Changes one point, and captures nothing. */
  set(point: number, content: number): void {
    this.key += keyOf(point, content) - keyOf(point, this.get(point));
    this.cells[point] = content;
  }

  /** The points joined to `start` by points that are `alike`: by default, its group of stones. */
  group(start: number, alike = (point: number) => this.get(point) === this.get(start)): number[] {
    const members = [start];
    reachedIn[start] = ++walk;
    for (const member of members) {
      for (const step of this.steps) {
        const next = member + step;
        if (reachedIn[next] === walk || !alike(next)) continue;
        reachedIn[next] = walk;
        members.push(next);
      }
    }
    return members;
  }

  /** The `group` of each of `starts`, with none given twice. */
  groups(starts: readonly number[], alike?: (point: number) => boolean): number[][] {
    const seen = new Set<number>();
    return starts.flatMap((start) => {
      if (seen.has(start)) return [];
      const members = this.group(start, alike);
      for (const member of members) seen.add(member);
      return [members];
    });
  }

  /** The one liberty of the group on `start`, or else `NO_LIBERTY` or `MANY_LIBERTIES`. */
  soleLiberty(start: number): number {
    const { cells, steps } = this;
    const color = cells[start];
    let liberty = NO_LIBERTY;
    waiting[0] = start;
    reachedIn[start] = ++walk;
    for (let height = 1; height > 0;) {
      const member = waiting[--height] ?? 0;
      for (let side = 0; side < 4; side++) {
        const next = member + (steps[side] ?? 0);
        if (cells[next] === EMPTY && next !== liberty) {
          if (liberty !== NO_LIBERTY) return MANY_LIBERTIES;
          liberty = next;
        } else if (cells[next] === color && reachedIn[next] !== walk) {
          reachedIn[next] = walk;
          waiting[height++] = next;
        }
      }
    }
    return liberty;
  }

  /** Plays a stone, and returns those that leave the board: its captures, or else its own group. */
  place(point: number, player: Player): number[] {
    const removed: number[] = [];
    this.set(point, player);
    for (const step of this.steps) {
      if (this.get(point + step) === 1 - player) this.#removeIfSmothered(point + step, removed);
    }
    if (removed.length === 0) this.#removeIfSmothered(point, removed);
    return removed;
  }

  #removeIfSmothered(start: number, removed: number[]): void {
    if (this.soleLiberty(start) !== NO_LIBERTY) return;
    for (const point of this.group(start)) {
      this.set(point, EMPTY);
      removed.push(point);
    }
  }
}

function keyOf(point: number, content: number): number {
  return content === EMPTY ? 0 : (STONE_KEYS[2 * point + content] ?? 0);
}
