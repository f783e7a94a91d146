/** Works out from two scenes what moved, so that any game animates without saying how. */
import { pieceName } from '../../board/piece.js';
import { samePosition, type Position } from '../../board/position.js';
import type { ScenePiece } from '../../board/scene.js';
import { includes, type Path, type SceneIndex } from './scene-index.js';

const HOP_MS = 200;

export interface Changes {
  /** The way each new piece came, ending on its square. One square means that it appeared. */
  readonly routes: readonly Path[];
  /** The pieces that left the board. */
  readonly taken: readonly ScenePiece[];
}

export const NO_CHANGES: Changes = { routes: [], taken: [] };

/** `shown` is how many steps of `lastMove` the player has already seen. */
export function changesBetween(
  before: SceneIndex,
  after: SceneIndex,
  lastMove: Path,
  shown: number,
): Changes {
  if (before.scene.rows !== after.scene.rows || before.scene.cols !== after.scene.cols) {
    return NO_CHANGES;
  }
  let gone = missingFrom(after, before);
  let arrived = missingFrom(before, after);
  const routes: Path[] = [];

  const [from, to] = [lastMove[0], lastMove.at(-1)];
  if (from && to && lastMove.length > 1) {
    const isRoundTrip = samePosition(from, to) && gone.length > 0;
    if (isRoundTrip || (includes(gone, from) && includes(arrived, to))) {
      if (shown < lastMove.length - 1) routes.push(lastMove.slice(shown));
      gone = gone.filter((piece) => !samePosition(piece, from));
      arrived = arrived.filter((piece) => !samePosition(piece, to));
    }
  }
  for (const piece of arrived) {
    const [origin] = gone
      .filter((other) => other.shape !== 'tile' && pieceName(other) === pieceName(piece))
      .toSorted((first, second) => distance(first, piece) - distance(second, piece));
    gone = gone.filter((other) => other !== origin);
    routes.push(origin ? [origin, piece] : [piece]);
  }
  return { routes, taken: gone };
}

/** Plays the changes on a board that already shows their result. */
export function animateChanges(
  { routes, taken }: Changes,
  cellAt: (square: Position) => Element | null,
  flipped: boolean,
): void {
  if (matchMedia('(prefers-reduced-motion: reduce)').matches) return;
  const percent = flipped ? -100 : 100;
  for (const route of routes) {
    const end = route.at(-1);
    const piece = end && cellAt(end)?.querySelector('.piece:not(.taken)');
    if (!piece) continue;
    const hops = route.map(({ row, col }) => ({
      translate: `${(col - end.col) * percent}% ${(row - end.row) * percent}%`,
      zIndex: 3,
      easing: 'ease-in-out',
    }));
    if (hops.length > 1) piece.animate(hops, HOP_MS * (hops.length - 1));
    else piece.animate({ scale: [1.25, 1], opacity: [0, 1] }, HOP_MS);
  }
  for (const square of taken) {
    const piece = cellAt(square)?.querySelector('.taken');
    piece?.animate({ opacity: [1, 1, 0] }, 2 * HOP_MS);
  }
}

function missingFrom(scene: SceneIndex, other: SceneIndex): ScenePiece[] {
  return other.scene.pieces.filter((piece) => {
    const there = scene.pieces.get(piece);
    return !there || pieceName(there) !== pieceName(piece);
  });
}

function distance(first: Position, second: Position): number {
  return Math.hypot(first.row - second.row, first.col - second.col);
}
