import { refuseAsOver, type Refusal } from '../../../core/game/refusal.js';
import type { Outcome, Player } from '../../../core/game/rules.js';
import { capitalise } from '../../../core/text/wording.js';
import { drawCounterOf, eventsOf } from './draw-counter.js';
import { colorToMove, opposite, sameBoard, type Board } from '../generator/board.js';
import { countBits } from '../generator/layout.js';
import { boardAfter, hasMoves, type Route } from './routes.js';
import { moverName } from '../notation/wording.js';
import type { DraughtsVariant, Variant } from './variants.js';

/**
 * A position and as much of its past as the draws need. It is plain data. Read it through `scene`
 * or `formatFen`: its other members are private to this package, and left out of its declarations.
 */
export interface DraughtsState {
  readonly variant: DraughtsVariant;
  /** @internal An exported parameter list that destructures this breaks the declarations. */
  readonly board: Board;
  /** @internal The positions since a man moved or a piece was taken, which alone can come again. */
  readonly earlier: readonly Board[];
  /** @internal The plies counted towards each draw rule of the variant. */
  readonly drawCounts: readonly number[];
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
  const drawCounts = variant.draws.map((_, rule) =>
    (counted >> rule) & 1 ? (state.drawCounts[rule] ?? 0) + 1 : 0,
  );
  const earlier = eventsOf(before, board) === 0 ? [...state.earlier, before] : [];
  return { variant: state.variant, board, earlier, drawCounts };
}

/** The state with its draw counts as they were kept before they were corrected. */
export function withFormerCounts({ draws }: Variant, state: DraughtsState): DraughtsState {
  const { board, earlier } = state;
  const pieces = countBits(board.ownEven | board.foeEven, board.ownOdd | board.foeOdd);
  const drawCounts = state.drawCounts.map(
    (count, rule) => draws[rule]?.formerCount?.(count, pieces, earlier.length) ?? count,
  );
  return { ...state, drawCounts };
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
  const rule = variant.draws.find(
    ({ moves }, index) => (state.drawCounts[index] ?? 0) >= 2 * moves,
  );
  return (
    rule && { reason: 'move-limit', message: `Drawn after ${rule.moves} moves each ${rule.when}.` }
  );
}

/** The refusal that every move gets once the game has ended. */
export function gameOver(variant: Variant, state: DraughtsState): Refusal | undefined {
  const outcome = outcomeOf(variant, state);
  return outcome && refuseAsOver(outcome);
}
