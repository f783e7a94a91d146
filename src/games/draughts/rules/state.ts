import { refuseAsOver, type Refusal } from '../../../game/refusal.js';
import type { Outcome, Player } from '../../../game/rules.js';
import { capitalise } from '../../../text/wording.js';
import type { Force } from './draws.js';
import { colorToMove, isKing, opposite, sameBoard, type Board } from '../generator/board.js';
import { countBits } from '../generator/layout.js';
import { boardAfter, endOf, hasMoves, startOf, type Route } from './routes.js';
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
  const before = state.board;
  const board = boardAfter(variant, before, route);
  const captured = route.victims.length > 0;
  const manMoved = !isKing(before, startOf(route));
  const happened = { 'man-move': manMoved, crowning: manMoved && isKing(board, endOf(route)) };
  const drawCounts = variant.draws.map(({ restartedBy, runsIn }, rule) => {
    const restarts = captured || (restartedBy !== undefined && happened[restartedBy]);
    if (restarts || runsIn?.(...forcesOn(before)) === false) return 0;
    return (state.drawCounts[rule] ?? 0) + 1;
  });
  const earlier = captured || manMoved ? [] : [...state.earlier, before];
  return { variant: state.variant, board, earlier, drawCounts };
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

/** How many more king moves bring a draw by one of the counts that are running. */
export function pliesUntilDraw({ draws }: Variant, state: DraughtsState): number {
  const { board, drawCounts } = state;
  const left = draws.map(({ moves, runsIn }, rule) =>
    runsIn?.(...forcesOn(board)) === false ? Infinity : 2 * moves - (drawCounts[rule] ?? 0),
  );
  return Math.min(...left);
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

function forcesOn(board: Board): [stronger: Force, weaker: Force] {
  const force = (even: number, odd: number) => ({
    pieces: countBits(even, odd),
    kings: countBits(even & board.kingsEven, odd & board.kingsOdd),
  });
  const [own, foe] = [force(board.ownEven, board.ownOdd), force(board.foeEven, board.foeOdd)];
  return own.pieces >= foe.pieces ? [own, foe] : [foe, own];
}
