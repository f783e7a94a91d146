/** Finds the parts of a scene, wherever in it they are. */
import { at, formatPosition, isInside, step, type Position } from './position.js';
import type { LoosePiece, Scene, SceneBoard, SceneHand, ScenePiece } from './scene.js';

/** A board of a scene. The main one has no name. */
export type NamedBoard = SceneBoard & { readonly name?: string };

/** The main board, if the game has one, and then the further ones. */
export function boardsOf(scene: Scene): NamedBoard[] {
  const further = scene.areas?.filter((area) => area.kind === 'board') ?? [];
  return scene.rows > 0 ? [scene, ...further] : further;
}

/** The hands, piles and reserves. */
export function handsOf({ areas = [] }: Scene): SceneHand[] {
  return areas.filter((area) => area.kind !== 'board');
}

/** The hand from which the viewer lays out a move, in a game that has one. */
export function draftingHand(scene: Scene): SceneHand | undefined {
  return handsOf(scene).find(({ drafts }) => drafts);
}

/** `items` of a board, with the board's name as their area. */
export function placed<Item extends Position>(
  { name: area }: NamedBoard,
  items: readonly Item[] = [],
): readonly Item[] {
  return area === undefined ? items : items.map((item) => ({ ...item, area }));
}

/** Every piece on a board or in a hand, each with its full position. */
export function piecesOf(scene: Scene): ScenePiece[] {
  return [
    ...boardsOf(scene).flatMap((board) => placed(board, board.pieces)),
    ...handsOf(scene).flatMap(({ name, pieces }) =>
      pieces.map((piece, index) => ({ ...piece, ...at(0, index, name) })),
    ),
  ];
}

/** The squares that exist on a board, in row order. */
export function cellsOf(board: NamedBoard): Position[] {
  const { rows, cols, layout, squares = [], holes = [], name } = board;
  const indexes = (items: readonly Position[]) =>
    new Set(items.filter((item) => isInside(board, item)).map(({ row, col }) => row * cols + col));
  const [listed, missing] = [layout === 'graph' ? indexes(squares) : undefined, indexes(holes)];
  return Array.from({ length: rows * cols }, (_, index) => index)
    .filter((index) => !missing.has(index) && (listed?.has(index) ?? true))
    .map((index) => at(Math.floor(index / cols), index % cols, name));
}

/** The squares that a piece stands on: one, unless it is a long piece. */
export function squaresUnder(piece: ScenePiece): Position[] {
  const { end = piece } = piece;
  const [down, across] = [end.row - piece.row, end.col - piece.col];
  const way = at(Math.sign(down), Math.sign(across));
  const length = Math.max(Math.abs(down), Math.abs(across)) + 1;
  return Array.from({ length }, (_, index) => step(piece, way, index));
}

/** How many pieces these are, with each stack counted in full. */
export function countOf(pieces: readonly LoosePiece[]): number {
  return pieces.reduce((sum, { count = 1 }) => sum + count, 0);
}

/** Each piece of each stack, from the bottom up. */
export function unstacked<Piece extends LoosePiece>(pieces: readonly Piece[]): Piece[] {
  return pieces.flatMap((piece) =>
    piece.count === undefined
      ? [piece]
      : Array.from({ length: piece.count }, () => ({ ...piece, count: undefined })),
  );
}

/** Equal for pieces that are alike. */
export function kindOf({ color, type, suit }: LoosePiece): string {
  return [color, type, suit].join();
}

/** The pieces that stand somewhere on the main board in `after` where they did not in `before`. */
export function ghostsBetween(before: Scene, after: Scene): ScenePiece[] {
  return newPieces(before.pieces, after.pieces);
}

/** The pieces of `after` that are not in `before`, with stacks taken apart. */
export function newPieces(before: readonly ScenePiece[], after: readonly ScenePiece[]) {
  const keyOf = (piece: ScenePiece) => kindOf(piece) + formatPosition(piece);
  const unmatched = unstacked(before).map(keyOf);
  return unstacked(after).filter((piece) => {
    const index = unmatched.indexOf(keyOf(piece));
    if (index >= 0) unmatched.splice(index, 1);
    return index < 0;
  });
}

/** A map from squares to the items that stand on them. */
export class SquareMap<Item extends Position> {
  readonly #items = new Map<string, readonly Item[]>();

  constructor(items: readonly Item[] = []) {
    for (const item of items) this.#items.set(formatPosition(item), [...this.all(item), item]);
  }

  all(square: Position): readonly Item[] {
    return this.#items.get(formatPosition(square)) ?? [];
  }

  /** The item on top. */
  get(square: Position): Item | undefined {
    return this.all(square).at(-1);
  }

  has(square: Position): boolean {
    return this.get(square) !== undefined;
  }
}

/**
 * The places that a view draws for a hand, each with the position of its last piece. A pile is one
 * place. So is a run of pieces that look alike, where the hand is a reserve or they are face down.
 */
export function slotsOf({ kind, name, pieces }: SceneHand, joinsBacks = true): ScenePiece[] {
  const slots: ScenePiece[] = [];
  for (const [index, piece] of pieces.entries()) {
    const last = slots.at(-1);
    const runs = kind === 'reserve' || (joinsBacks && piece.faceDown && last?.faceDown);
    const joins = last && (kind === 'pile' || (runs && kindOf(last) === kindOf(piece)));
    if (piece.count === 0) continue;
    const count = countOf(joins ? [...slots.splice(-1), piece] : [piece]);
    slots.push({ ...piece, ...at(0, index, name), count });
  }
  return slots;
}
