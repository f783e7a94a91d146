import { badArgument } from '../../../core/arguments.js';
import type { Position } from '../../../core/board/position.js';
import { refuseAsOver, type Refusal } from '../../../core/game/refusal.js';
import type { Outcome, Player } from '../../../core/game/rules.js';
import { capitalise } from '../../../core/text/wording.js';
import { colorToMove, opposite, pieceOn, sameBoard, type Board } from '../generator/board.js';
import { geometryOf, moverName } from '../notation/geometry.js';
import { drawCounterOf, eventsOf } from './draw-counter.js';
import { countBits } from '../generator/layout.js';
import { boardAfter, hasMoves, type Route } from './routes.js';
import { variantNamed, type DraughtsVariant, type Variant } from './variants.js';

/**
 * A position and as much of its past as the draws need. It is plain data. Read it through `scene`,
 * `piecesOf` or `formatFen`: its other members are private to this package, and left out of its declarations.
 */
export interface DraughtsState {
  readonly variant: DraughtsVariant;
  /** @internal An exported parameter list that destructures this breaks the declarations. */
  readonly board: Board;
  /** @internal The positions since a man moved or a piece was taken, which alone can come again. */
  readonly earlier: readonly Board[];
  /** @internal The plies counted towards each draw rule of the variant. */
  readonly drawCounts: readonly number[];
  /** @internal The next move is from an old save, whose draws were counted in another way. */
  readonly formerDraws?: true;
}

export function stateFrom({ name, draws }: Variant, board: Board): DraughtsState {
  return { variant: name, board, earlier: [], drawCounts: draws.map(() => 0) };
}

export function stateAfter(variant: Variant, state: DraughtsState, route: Route): DraughtsState {
  return stateReaching(variant, state, boardAfter(variant, state.board, route));
}

/** The state after the move that leads to `board`. */
export function stateReaching(variant: Variant, state: DraughtsState, board: Board): DraughtsState {
  const before = state.board;
  const counted = drawCounterOf(variant).countedBy(before, board);
  const counts = drawCountsOf(variant, state);
  const drawCounts = variant.draws.map((_, rule) =>
    (counted >> rule) & 1 ? (counts[rule] ?? 0) + 1 : 0,
  );
  const earlier = eventsOf(before, board) === 0 ? [...state.earlier, before] : [];
  return { variant: state.variant, board, earlier, drawCounts };
}

/** Where an old save goes on past a limit, its counts are those that it was played with. */
function drawCountsOf({ draws }: Variant, state: DraughtsState): readonly number[] {
  const { board, earlier, drawCounts, formerDraws } = state;
  if (!formerDraws || !limitReached(draws, drawCounts)) return drawCounts;
  const pieces = countBits(board.ownEven | board.foeEven, board.ownOdd | board.foeOdd);
  return drawCounts.map(
    (count, rule) => draws[rule]?.formerCount?.(count, pieces, earlier.length) ?? count,
  );
}

function limitReached(draws: Variant['draws'], counts: readonly number[]) {
  return draws.find(({ moves }, index) => (counts[index] ?? 0) >= 2 * moves);
}

export function playerToMove({ firstToMove }: Variant, board: Board): Player {
  return colorToMove(board) === firstToMove ? 0 : 1;
}

export function playerNames({ firstToMove }: Variant): string[] {
  return [firstToMove, opposite(firstToMove)].map(capitalise);
}

export function timesSeenBefore(state: DraughtsState): number {
  const { board, earlier } = state;
  return earlier.reduce((times, other) => times + Number(sameBoard(board, other)), 0);
}

export function outcomeOf(variant: Variant, state: DraughtsState): Outcome | undefined {
  const { board } = state;
  if (!hasMoves(variant, board)) {
    const winner = 1 - playerToMove(variant, board);
    const lacks = (board.ownEven | board.ownOdd) === 0 ? 'pieces' : 'move';
    const message = `${playerNames(variant)[winner]} wins: ${moverName(board)} has no ${lacks} left.`;
    return { winner, reason: 'no-moves', message };
  }
  if (timesSeenBefore(state) >= 2) {
    return { reason: 'repetition', message: 'Drawn: the same position has come up three times.' };
  }
  const rule = limitReached(variant.draws, drawCountsOf(variant, state));
  return (
    rule && { reason: 'move-limit', message: `Drawn after ${rule.moves} moves each ${rule.when}.` }
  );
}

export function isDrawn(variant: Variant, state: DraughtsState): boolean {
  return timesSeenBefore(state) >= 2 || limitReached(variant.draws, state.drawCounts) !== undefined;
}

/** The refusal that every move gets once the game has ended. */
export function gameOver(variant: Variant, state: DraughtsState): Refusal | undefined {
  const outcome = outcomeOf(variant, state);
  return outcome && refuseAsOver(outcome);
}

/** A piece on the board. */
export interface DraughtsPiece {
  /** 0 for the side that moves first. */
  readonly player: Player;
  readonly type: 'man' | 'king';
  /** Its name in the variant's notation: `15`, `c3`. */
  readonly square: string;
}

/** Every piece, in the order of the squares' numbers. */
export function piecesOf(state: DraughtsState): DraughtsPiece[] {
  if (!state?.variant)
    throw badArgument('Pieces are read from a state', state, 'piecesOf(match.state)');
  const variant = variantNamed(state.variant);
  const geometry = geometryOf(variant);
  return geometry.squares.flatMap((square) => {
    const piece = pieceOn(state.board, square);
    if (!piece) return [];
    const player = piece.color === variant.firstToMove ? 0 : 1;
    return { player, type: piece.type, square: geometry.nameOf(square) };
  });
}

/** The piece on a square, which is given by its number, its coordinates or its row and column. */
export function pieceAt(
  state: DraughtsState,
  where: string | number | Position,
): DraughtsPiece | undefined {
  const pieces = piecesOf(state);
  const geometry = geometryOf(variantNamed(state.variant));
  const isName = typeof where !== 'object';
  const square = isName ? geometry.squareNamed(String(where)) : geometry.squareAt(where);
  if (square !== undefined) return pieces.find((piece) => piece.square === geometry.nameOf(square));
  if (isName) throw badArgument(`In this variant, ${geometry.extent}`, where, 'pieceAt(state, 15)');
  return undefined;
}
