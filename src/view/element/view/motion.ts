/** Works out from two scenes what moved, so that any game animates without saying how. */
import { includes, type Path } from '../../../core/board/path.js';
import { pieceName } from '../../../core/board/piece.js';
import { samePosition, type Position } from '../../../core/board/position.js';
import { ghostsBetween } from '../../../core/board/scene-changes.js';
import type { Scene, ScenePiece } from '../../../core/board/scene.js';

const HOP_MS = 200;

/** The last square names the piece by its colour, since others may stand there. */
type Route = readonly (Position & { readonly color?: string })[];

export interface Changes {
  /** The way each new piece came, ending on its square. One square means that it appeared. */
  readonly routes: readonly Route[];
  /** The pieces that left the board. */
  readonly taken: readonly ScenePiece[];
}

export const NO_CHANGES: Changes = { routes: [], taken: [] };

/** `shown` is how many steps of `lastMove` the player has already seen. */
export function changesBetween(
  before: Scene,
  after: Scene,
  lastMove: Path,
  shown: number,
): Changes {
  if (before.rows !== after.rows || before.cols !== after.cols) {
    return NO_CHANGES;
  }
  let gone = ghostsBetween(after, before);
  let arrived = ghostsBetween(before, after);
  const routes: Route[] = [];

  const [from, to] = [lastMove[0], lastMove.at(-1)];
  if (from && to && lastMove.length > 1) {
    const isRoundTrip = samePosition(from, to) && gone.length > 0;
    if (isRoundTrip || (includes(gone, from) && includes(arrived, to))) {
      const mover = arrived.find((piece) => samePosition(piece, to)) ?? to;
      if (shown < lastMove.length - 1) routes.push([...lastMove.slice(shown, -1), mover]);
      gone = gone.filter((piece) => !samePosition(piece, from));
      arrived = arrived.filter((piece) => !samePosition(piece, to));
    }
  }
  const slides = ({ shape }: ScenePiece) => shape !== 'tile' && !after.crossings;
  for (const piece of arrived) {
    const [origin] = gone
      .filter((other) => slides(other) && pieceName(other) === pieceName(piece))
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
  for (const route of routes) {
    const end = route.at(-1);
    const cell = end && cellAt(end);
    const pieces = [...(cell?.querySelectorAll('.standing') ?? [])];
    const piece = pieces.find(({ part }) => part.contains(end?.color ?? '')) ?? pieces[0];
    if (!cell || !piece) continue;
    const pixels = cell.clientWidth * (flipped ? -1 : 1);
    const hops = route.map(({ row, col }) => ({
      translate: `${(col - end.col) * pixels}px ${(row - end.row) * pixels}px`,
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

function distance(first: Position, second: Position): number {
  return Math.hypot(first.row - second.row, first.col - second.col);
}
