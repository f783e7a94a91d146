/** Works out from two scenes what moved, so that any game animates without saying how. */
import { includes, type Path } from '../../../core/board/path.js';
import { samePosition, type Position } from '../../../core/board/position.js';
import { handsOf, kindOf, newPieces, piecesOf } from '../../../core/board/scene-parts.js';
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
  if (before.rows !== after.rows || before.cols !== after.cols) return NO_CHANGES;
  const hands = new Set<string | undefined>(
    [before, after].flatMap(handsOf).map(({ name }) => name),
  );
  // A piece has not moved when its hand closes up.
  const piecesIn = (scene: Scene) =>
    piecesOf(scene).map((piece) => (hands.has(piece.area) ? { ...piece, col: 0 } : piece));
  const [was, is] = [piecesIn(before), piecesIn(after)];
  const gone = newPieces(is, was);
  const arrived = newPieces(was, is).filter(({ area }) => !hands.has(area));
  const routes: Route[] = [];
  const takeAt = (pieces: ScenePiece[], square: Position) => {
    const index = pieces.findIndex((piece) => samePosition(piece, square));
    return index < 0 ? undefined : pieces.splice(index, 1)[0];
  };

  const [from, to] = [lastMove[0], lastMove.at(-1)];
  if (from && to && lastMove.length > 1) {
    const isRoundTrip = samePosition(from, to) && gone.length > 0;
    const isAlone = isRoundTrip || arrived.length === 1 || lastMove.length === 2;
    if (isRoundTrip || (isAlone && includes(gone, from) && includes(arrived, to))) {
      takeAt(gone, from);
      const mover = takeAt(arrived, to) ?? to;
      if (shown < lastMove.length - 1) routes.push([...lastMove.slice(shown, -1), mover]);
    }
  }
  const slides = ({ shape, area }: ScenePiece) =>
    hands.has(area) || (shape !== 'tile' && shape !== 'peg' && !after.crossings);
  for (const piece of arrived) {
    const [origin] = gone
      .filter((other) => slides(other) && kindOf(other) === kindOf(piece))
      .toSorted((first, second) => distance(first, piece) - distance(second, piece));
    if (origin) gone.splice(gone.indexOf(origin), 1);
    routes.push(origin && piece.shape !== 'tile' ? [origin, piece] : [piece]);
  }
  return { routes, taken: gone.filter(({ area }) => !hands.has(area)) };
}

/** Plays the changes on a board that already shows their result. */
export function animateChanges(
  { routes, taken }: Changes,
  cellAt: (square: Position) => Element | null,
): void {
  if (matchMedia('(prefers-reduced-motion: reduce)').matches) return;
  const animated = new Set<Element>();
  for (const route of routes) {
    const end = route.at(-1);
    const cell = end && cellAt(end);
    const pieces = [...(cell?.querySelectorAll('.standing') ?? [])].filter(
      (one) => !animated.has(one),
    );
    const piece = pieces.findLast(({ part }) => part.contains(end?.color ?? '')) ?? pieces.at(-1);
    if (!cell || !piece) continue;
    animated.add(piece);
    const { x, y } = cell.getBoundingClientRect();
    const hops = route
      .flatMap((square) => cellAt(square)?.getBoundingClientRect() ?? [])
      .map((box) => ({
        translate: `${box.x - x}px ${box.y - y}px`,
        zIndex: 4,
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
