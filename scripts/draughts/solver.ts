// oxlint-disable no-non-null-assertion -- the arrays cover every position and move of an ending
import { materialOf, Numbering } from '../../src/games/draughts/endings/numbering.js';
import { emptyBoard, type Board } from '../../src/games/draughts/generator/board.js';
import { MoveGenerator } from '../../src/games/draughts/generator/generator.js';
import { evenBit, oddBit, squaresOf } from '../../src/games/draughts/generator/layout.js';
import { drawCounterOf } from '../../src/games/draughts/rules/draw-counter.js';
import type { Variant } from '../../src/games/draughts/rules/variants.js';

/** For the mover: 0 is a draw, and otherwise one more than a number of plies, negated if lost. */
type Verdict = number;

/** The positions with one material, by their numbers. */
export interface Solved {
  /** Whether a number belongs to a position with no capture to make. */
  readonly isQuiet: Uint8Array;
  /** Verdicts that count to the end of the game. */
  readonly toEnd: Int8Array;
  /** Verdicts that count to that or to a new start of the draw count, if one runs. */
  readonly toRestart?: Int8Array;
}

/** Moves lead to positions of the ending, or to one of this many that each stand for a verdict. */
const SETTLED = 256;
const settled = (verdict: Verdict) => verdict + SETTLED / 2;

interface Graph {
  readonly positions: number[];
  /** The moves of `positions[n]` are those from `firstMoves[n]` up to `firstMoves[n + 1]`. */
  readonly firstMoves: number[];
  readonly targets: number[];
  /** Where each move leads if a new start of the count ends the matter. */
  readonly countedTargets: number[];
}

/** Solves endings backwards from their last move. Each needs those that it can turn into. */
export class Solver {
  readonly solved = new Map<number, Solved>();
  readonly #variant: Variant;
  readonly #generator: MoveGenerator;
  readonly #numbering: Numbering;

  constructor(variant: Variant) {
    this.#variant = variant;
    this.#generator = new MoveGenerator(variant);
    this.#numbering = new Numbering(variant.size);
  }

  /** Solves a material with each side to move. */
  solve(material: number): void {
    const swapped = (material % 100) * 100 + Math.floor(material / 100);
    const starts = new Map<number, number>();
    let total = SETTLED;
    for (const each of new Set([material, swapped])) {
      starts.set(each, total);
      total += this.#numbering.countFor(each);
    }
    const isQuiet = new Uint8Array(total);
    const rule = this.#shortestRule(material);
    const graph = this.#graphOf(starts, isQuiet, rule);
    const toEnd = verdictsOf(graph, graph.targets, total);
    const toRestart = rule === undefined ? rule : this.#applyCount(graph, toEnd, rule);
    for (const [each, start] of starts) {
      const end = start + this.#numbering.countFor(each);
      this.solved.set(each, {
        isQuiet: isQuiet.subarray(start, end),
        toEnd: toEnd.subarray(start, end),
        toRestart: toRestart?.subarray(start, end),
      });
    }
  }

  /** No count gets anywhere while one side has only men to move. */
  #shortestRule(material: number): number | undefined {
    if (material < 1000 || material % 100 < 10) return undefined;
    const { draws, size } = this.#variant;
    const [board] = boardsWith(size, material);
    const running = drawCounterOf(this.#variant).runningIn(board!);
    const limits = draws.map(({ moves, isPositional }, rule) =>
      (running >> rule) & 1 && !isPositional ? moves : Infinity,
    );
    return limits.indexOf(Math.min(...limits));
  }

  #graphOf(starts: Map<number, number>, isQuiet: Uint8Array, rule = 0): Graph {
    const graph: Graph = { positions: [], firstMoves: [0], targets: [], countedTargets: [] };
    const { moves } = this.#generator;
    const counter = drawCounterOf(this.#variant);
    const isListed = new Uint8Array(isQuiet.length);
    const after = emptyBoard();
    for (const [material, start] of starts) {
      for (const board of boardsWith(this.#variant.size, material)) {
        const position = start + this.#numbering.numberOf(board);
        if (isListed[position]) continue;
        isListed[position] = 1;
        moves.length = 0;
        this.#generator.push(board);
        isQuiet[position] = Number(moves.length > 0 && !moves.isCapture(0));
        for (let move = 0; move < moves.length; move++) {
          this.#generator.play(board, move, after);
          const [target, counted] = this.#targetsOf(after, starts);
          const isCounted = (counter.countedBy(board, after) >> rule) & 1;
          graph.targets.push(target);
          graph.countedTargets.push(isCounted ? counted : -target);
        }
        graph.positions.push(position);
        graph.firstMoves.push(graph.targets.length);
      }
    }
    return graph;
  }

  #targetsOf(after: Board, starts: Map<number, number>): [toEnd: number, toRestart: number] {
    if ((after.ownEven | after.ownOdd) === 0) return [settled(-1), settled(-1)];
    const [material, number] = [materialOf(after), this.#numbering.numberOf(after)];
    const start = starts.get(material);
    if (start !== undefined) return [start + number, start + number];
    const { toEnd, toRestart } = this.solved.get(material)!;
    const verdict = toEnd[number]!;
    // A count that stops running here still needs one ply to spare, or the game is drawn first.
    return [settled(verdict), settled(toRestart?.[number] ?? Math.max(-2, Math.min(2, verdict)))];
  }

  /** Turns into draws the wins that the count cuts short. A negated target starts it again. */
  #applyCount(graph: Graph, toEnd: Int8Array, rule: number): Int8Array {
    const targets = graph.countedTargets.map((target) =>
      target < 0 ? settled(Math.sign(toEnd[-target]!)) : target,
    );
    const toRestart = verdictsOf(graph, targets, toEnd.length);
    const limit = 2 * this.#variant.draws[rule]!.moves;
    const tooSlow = graph.positions.filter(
      (position) => Math.abs(toRestart[position]!) > limit + 1,
    );
    if (tooSlow.length > 0 && graph.countedTargets.some((target) => -target >= SETTLED)) {
      throw new Error('A count that men restart cuts wins short, which this solver cannot follow.');
    }
    for (const position of tooSlow) toEnd[position] = toRestart[position] = 0;
    return toRestart;
  }
}

/** Each pass settles the positions that are one ply further from the end. */
function verdictsOf(graph: Graph, targets: readonly number[], total: number): Int8Array {
  const { positions, firstMoves } = graph;
  const verdicts = new Int8Array(total);
  for (let target = 0; target < SETTLED; target++) verdicts[target] = target - SETTLED / 2;
  const longestGiven = targets.reduce((most, to) => Math.max(most, Math.abs(verdicts[to]!)), 0);
  let open = positions.map((_, index) => index);
  for (let plies = 0, before = Infinity; open.length < before || plies <= longestGiven; plies++) {
    before = open.length;
    open = open.filter((index) => {
      let [wins, loses] = [false, true];
      for (let move = firstMoves[index]!; move < firstMoves[index + 1]! && !wins; move++) {
        const verdict = verdicts[targets[move]!]!;
        wins = verdict < 0 && -verdict <= plies;
        loses &&= verdict > 0 && verdict <= plies;
      }
      if (wins || loses) verdicts[positions[index]!] = wins ? plies + 1 : -plies - 1;
      return !wins && !loses;
    });
  }
  return verdicts;
}

/** Every position with a material and White to move, in one board that is written over. */
function* boardsWith(size: number, material: number): Generator<Board> {
  const squares = squaresOf(size);
  const pieces = [1000, 100, 10, 1].flatMap((unit) =>
    Array.from({ length: Math.floor(material / unit) % 10 }, () => unit),
  );
  const board = emptyBoard();
  const toggle = (piece: number, square: number) => {
    board[piece >= 100 ? 'ownEven' : 'foeEven'] ^= evenBit(square);
    board[piece >= 100 ? 'ownOdd' : 'foeOdd'] ^= oddBit(square);
    if (piece !== 1000 && piece !== 10) return;
    board.kingsEven ^= evenBit(square);
    board.kingsOdd ^= oddBit(square);
  };
  function* place(taken: readonly number[]): Generator<Board> {
    const piece = pieces[taken.length]!;
    const lowest = piece === pieces[taken.length - 1] ? taken.at(-1)! : 0;
    for (let index = lowest; index < squares.length; index++) {
      if (taken.includes(index)) continue;
      toggle(piece, squares[index]!);
      if (taken.length + 1 === pieces.length) yield board;
      else yield* place([...taken, index]);
      toggle(piece, squares[index]!);
    }
  }
  yield* place([]);
}
