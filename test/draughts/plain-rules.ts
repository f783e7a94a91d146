/** A slow generator that shares nothing with the real one, not even its rule table. */
import type { Position } from '../../src/core/board/position.js';
import type { ScenePiece } from '../../src/core/board/scene.js';
import type { Draughts, DraughtsState } from '../../src/games/draughts/index.js';

export interface PlainMove {
  readonly path: readonly Position[];
  readonly taken: readonly ScenePiece[];
  readonly byKing: boolean;
  readonly endsAsKing: boolean;
}

const DIAGONALS = [
  [-1, -1],
  [-1, 1],
  [1, -1],
  [1, 1],
] as const;

/** Every legal route. A flying king has one for each square that it may touch down on. */
export function plainMoves(game: Draughts, state: DraughtsState): PlainMove[] {
  const { variant } = game.settings;
  const { rows: size, pieces } = game.scene(state);
  const color = game.players[game.turn(state)]!.toLowerCase();
  const forward = color === 'white' ? -1 : 1;
  const farRow = color === 'white' ? 0 : size - 1;
  const kingsFly = !['english', 'italian'].includes(variant);
  const menTakeBackwards = ['international', 'russian', 'brazilian', 'pool'].includes(variant);
  const quiet: PlainMove[] = [];
  const captures: PlainMove[] = [];

  for (const mover of pieces.filter((piece) => piece.color === color)) {
    const byKing = mover.type === 'king';
    const pieceAt = ({ row, col }: Position) =>
      pieces.find((piece) => piece !== mover && piece.row === row && piece.col === col);
    const vacantRun = (from: Position, rows: number, cols: number, most: number): Position[] => {
      const next = { row: from.row + rows, col: from.col + cols };
      const inside = Math.min(next.row, next.col) >= 0 && Math.max(next.row, next.col) < size;
      return most > 0 && inside && !pieceAt(next)
        ? [next, ...vacantRun(next, rows, cols, most - 1)]
        : [];
    };
    const ended = (path: Position[], taken: ScenePiece[], king: boolean): PlainMove => {
      return { path, taken, byKing, endsAsKing: king || path.at(-1)!.row === farRow };
    };
    const capturesFrom = (path: Position[], taken: ScenePiece[], king: boolean): PlainMove[] =>
      DIAGONALS.flatMap(([rows, cols]) => {
        if (!king && !menTakeBackwards && rows !== forward) return [];
        const reach = king && kingsFly ? size : 1;
        const before = vacantRun(path.at(-1)!, rows, cols, reach - 1).at(-1) ?? path.at(-1)!;
        const victim = pieceAt({ row: before.row + rows, col: before.col + cols });
        if (!victim || victim.color === color || taken.includes(victim)) return [];
        if (variant === 'italian' && !king && victim.type === 'king') return [];
        const hops = vacantRun(victim, rows, cols, reach).map((landing) => {
          const crowned = king || (variant === 'russian' && landing.row === farRow);
          return [[...path, landing], [...taken, victim], crowned] as Parameters<typeof ended>;
        });
        const longer = hops.flatMap((hop) => capturesFrom(...hop));
        return longer.length > 0 ? longer : hops.map((hop) => ended(...hop));
      });

    const start = { row: mover.row, col: mover.col };
    captures.push(...capturesFrom([start], [], byKing));
    for (const [rows, cols] of DIAGONALS.filter(([down]) => byKing || down === forward)) {
      const targets = vacantRun(start, rows, cols, byKing && kingsFly ? size : 1);
      quiet.push(...targets.map((to) => ended([start, to], [], byKing)));
    }
  }
  if (captures.length === 0) return quiet;
  return (MEASURES[variant] ?? []).reduce((best, measure) => {
    const most = Math.max(...best.map(measure));
    return best.filter((move) => measure(move) === most);
  }, captures);
}

type Measure = (move: PlainMove) => number;
const pieces: Measure = ({ taken }) => taken.length;
const withKing: Measure = ({ byKing }) => Number(byKing);
const kings: Measure = ({ taken }) => taken.filter(({ type }) => type === 'king').length;
const kingsFirst: Measure = ({ taken }) =>
  taken.reduce((order, { type }) => 2 * order + Number(type === 'king'), 0);

const MEASURES: Readonly<Record<string, readonly Measure[]>> = {
  international: [pieces],
  brazilian: [pieces],
  spanish: [pieces, kings],
  czech: [withKing],
  italian: [pieces, withKing, kings, kingsFirst],
};
