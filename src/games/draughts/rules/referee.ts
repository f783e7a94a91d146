/** The generator decides what is legal. The referee finds the words for what is not. */
import { refuse, type Refusal } from '../../../core/game/refusal.js';
import { listOf } from '../../../core/text/wording.js';
import { colorToMove, pieceOn, type Board } from '../generator/board.js';
import { type CaptureRoute, decidingPriority } from '../generator/captures.js';
import { colOf, rowOf, type Square } from '../generator/layout.js';
import { geometryOf, moverName, piecesOn } from '../notation/geometry.js';
import { formatInFull, formatRoute } from '../notation/moves.js';
import {
  captureRoutes,
  distinct,
  endOf,
  follows,
  routesMatching,
  spellsOut,
  squaresBetween,
  startOf,
  withPriority,
  type Route,
} from './routes.js';
import type { Variant } from './variants.js';

const MOST_NAMED = 4;

/** Judges moves in one position. It knows nothing of draws. */
export class Referee {
  readonly #variant: Variant;
  readonly #board: Board;

  constructor(variant: Variant, board: Board) {
    this.#variant = variant;
    this.#board = board;
  }

  /** The one legal move that a path of two or more squares stands for. */
  resolve(path: readonly Square[]): Route | Refusal {
    const matches = routesMatching(this.#variant, this.#board, path);
    const [first] = matches;
    if (!first) return this.whyIllegal(path);
    return matches.length === 1 || spellsOut(first, path) ? first : this.ambiguous(matches);
  }

  ambiguous(candidates: readonly Route[]): Refusal {
    const names = candidates.slice(0, MOST_NAMED).map((one) => formatInFull(this.#variant, one));
    if (candidates.length > MOST_NAMED) names.push(`${candidates.length - MOST_NAMED} more`);
    const message = `That capture is ambiguous: it could be ${listOf(names, 'or')}.`;
    return refuse('ambiguous-move', message, this.#marks(candidates));
  }

  /** Explains a path that matches no legal move. */
  whyIllegal(path: readonly Square[]): Refusal {
    const from = startOf({ squares: path });
    const piece = pieceOn(this.#board, from);
    if (!piece) {
      return refuse('empty-square', `There is no piece on ${this.#name(from)}.`, this.#at(from));
    }
    if (piece.color !== colorToMove(this.#board)) {
      const theirs = `${this.#pieces(from)} is ${piece.color}`;
      const message = `It is ${moverName(this.#board)}'s turn, and ${theirs}.`;
      return refuse('not-your-turn', message, this.#at(from));
    }
    const captures = captureRoutes(this.#variant, this.#board);
    const required = withPriority(this.#variant, captures);
    return (
      this.#stopsEarly(path, required) ??
      this.#outranked(path, captures, required) ??
      this.#stopsEarly(path, captures) ??
      this.#badHop(path, piece.type === 'king') ??
      this.#mustCapture(path, required)
    );
  }

  #outranked(
    path: readonly Square[],
    captures: readonly CaptureRoute[],
    required: CaptureRoute[],
  ): Refusal | undefined {
    const played = captures.find((route) => follows(this.#board, route, path));
    if (!played) return undefined;
    const must = (what: string) =>
      `${moverName(this.#board)} must ${what}: ${this.#offer(required)}.`;
    const marks = this.#marks(required);
    switch (decidingPriority(this.#variant, played.rank, required[0]?.rank ?? 0)) {
      case 'by-king':
        return refuse('must-capture-with-king', must('capture with a king'), marks);
      case 'most-kings':
        return refuse('must-capture-kings', must('take as many kings as possible'), marks);
      case 'earliest-king':
        return refuse('must-capture-kings', must('take a king as early as possible'), marks);
      default:
        return refuse('must-capture-most', must('take as many pieces as possible'), marks);
    }
  }

  #stopsEarly(path: readonly Square[], captures: readonly Route[]): Refusal | undefined {
    const end = endOf({ squares: path });
    const longer = captures.filter(({ squares, victims }) =>
      victims.slice(0, -1).some((_, hop) => {
        const begun = { squares: squares.slice(0, hop + 2), victims };
        return follows(this.#board, begun, path);
      }),
    );
    if (longer.length === 0) return undefined;
    const message = `The capture cannot stop on ${this.#name(end)}: ${this.#offer(longer)}.`;
    return refuse('incomplete-capture', message, this.#marks(longer));
  }

  /** Walks the path, looking for a hop that this piece could never make. */
  #badHop(path: readonly Square[], startsAsKing: boolean): Refusal | undefined {
    const { crownsMidCapture, size } = this.#variant;
    const farRow = this.#board.whiteToMove ? 0 : size - 1;
    const walk: Walk = { path, king: startsAsKing, taken: [] };
    let from = startOf({ squares: path });
    for (const to of path.slice(1)) {
      const refusal = this.#judgeHop(walk, from, to);
      if (refusal) return refusal;
      walk.king ||= crownsMidCapture && rowOf(to) === farRow;
      from = to;
    }
    return undefined;
  }

  #judgeHop(walk: Walk, from: Square, to: Square): Refusal | undefined {
    const { kingsFly, menCaptureBackwards } = this.#variant;
    const isOccupied = (square: Square) => square !== walk.path[0] && pieceOn(this.#board, square);
    const hop = `${this.#name(from)} to ${this.#name(to)}`;
    const ends = this.#at(from, to);
    const rows = rowOf(to) - rowOf(from);
    const distance = Math.abs(rows);
    if (distance === 0 || distance !== Math.abs(colOf(to) - colOf(from))) {
      return refuse('not-diagonal', `${hop} is not along a diagonal.`, ends);
    }
    if (isOccupied(to)) {
      return refuse('occupied', `There is already a piece on ${this.#name(to)}.`, this.#at(to));
    }
    const flies = walk.king && kingsFly;
    if (distance > 2 && !flies) {
      const reach = `a ${walk.king ? 'king' : 'man'} steps one square or jumps two`;
      return refuse('too-far', `${hop} is too far: ${reach}.`, ends);
    }
    const jumped = squaresBetween(from, to).filter(isOccupied);
    const backwards = !walk.king && (this.#board.whiteToMove ? rows > 0 : rows < 0);
    if (backwards && !(jumped.length > 0 && menCaptureBackwards)) {
      const verb = jumped.length > 0 ? 'capture' : 'move';
      return refuse('backward-move', `Men do not ${verb} backwards, as from ${hop}.`, ends);
    }
    if (jumped.length > 0) return this.#judgeJump(walk, hop, jumped);
    if (walk.path.length === 2 && (distance === 1 || flies)) return undefined;
    return refuse('nothing-to-jump', `There is nothing to jump from ${hop}.`, ends);
  }

  #judgeJump(walk: Walk, hop: string, jumped: readonly Square[]): Refusal | undefined {
    for (const square of jumped) {
      const piece = pieceOn(this.#board, square);
      const over = `${hop} jumps ${this.#pieces(square)}`;
      if (piece?.color === colorToMove(this.#board)) {
        const message = `${over}, which is ${moverName(this.#board)}'s own.`;
        return refuse('own-piece', message, this.#at(square));
      }
      if (walk.taken.includes(square)) {
        return refuse('already-captured', `${over} a second time.`, this.#at(square));
      }
      if (piece?.type === 'king' && !walk.king && !this.#variant.menCaptureKings) {
        return refuse('man-takes-king', `${over}, and men cannot take kings.`, this.#at(square));
      }
    }
    walk.taken.push(...jumped);
    if (jumped.length === 1) return undefined;
    const message = `${hop} jumps ${this.#pieces(...jumped)} at once, and a jump takes one piece.`;
    return refuse('too-far', message, this.#at(...jumped));
  }

  /** Every hop is sound, so the move passes up a capture, or lands where it cannot go on. */
  #mustCapture(path: readonly Square[], required: Route[]): Refusal {
    const [from = NaN, to = NaN] = path;
    const jumps = squaresBetween(from, to).some((square) => pieceOn(this.#board, square));
    const [mover, offer, marks] = [
      moverName(this.#board),
      this.#offer(required),
      this.#marks(required),
    ];
    return jumps
      ? refuse(
          'incomplete-capture',
          `${mover} must land where the capture goes on: ${offer}.`,
          marks,
        )
      : refuse('must-capture', `${mover} must capture: ${offer}.`, marks);
  }

  /** "15x22 takes the man on 18, or 14x23 takes the man on 18". */
  #offer(routes: Route[]): string {
    const moves = distinct(routes);
    const offers = moves.slice(0, MOST_NAMED).map((route) => {
      const move = formatRoute(this.#variant, this.#board, route);
      return `${move} takes ${this.#pieces(...route.victims)}`;
    });
    if (moves.length > MOST_NAMED) offers.push(`one of ${moves.length - MOST_NAMED} more`);
    return offers.join(', or ');
  }

  #marks(routes: readonly Route[]) {
    const squares = routes.flatMap((route) => [startOf(route), ...route.victims, endOf(route)]);
    return this.#at(...new Set(squares));
  }

  #at(...squares: Square[]) {
    return squares.map((square) => geometryOf(this.#variant).positionOf(square));
  }

  #name(square: Square): string {
    return geometryOf(this.#variant).nameOf(square);
  }

  #pieces(...squares: Square[]): string {
    return piecesOn(this.#variant, this.#board, squares);
  }
}

/** A piece part of the way along a path. */
interface Walk {
  readonly path: readonly Square[];
  readonly taken: Square[];
  king: boolean;
}
