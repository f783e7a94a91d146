import { pieceName } from '../../board/piece.js';
import { formatPosition, samePosition, type Position } from '../../board/position.js';
import type { Scene, ScenePiece, SceneSquare } from '../../board/scene.js';
import { count } from '../../text/wording.js';

/** Squares in the order that a player touches them. */
export type Path = readonly Position[];

export function includes(squares: Path, square: Position): boolean {
  return squares.some((other) => samePosition(other, square));
}

export function startsWith(path: Path, start: Path): boolean {
  return start.every((square, index) => includes(path.slice(index, index + 1), square));
}

export function samePath(first: Path, second: Path): boolean {
  return first.length === second.length && startsWith(first, second);
}

/** A map from squares to the items that stand on them. */
export class SquareMap<Item extends Position> {
  readonly #items: ReadonlyMap<string, Item>;

  constructor(items: readonly Item[] = []) {
    this.#items = new Map(items.map((item) => [formatPosition(item), item]));
  }

  get(square: Position): Item | undefined {
    return this.#items.get(formatPosition(square));
  }

  has(square: Position): boolean {
    return this.get(square) !== undefined;
  }
}

/** A scene, arranged for look-up by square. */
export class SceneIndex {
  readonly scene: Scene;
  readonly pieces: SquareMap<ScenePiece>;
  readonly squares: SquareMap<SceneSquare>;

  constructor(scene: Scene) {
    this.scene = scene;
    this.pieces = new SquareMap(scene.pieces);
    this.squares = new SquareMap(scene.squares);
  }

  /** A square's name in the game's notation, or else by the labels along the edges. */
  nameOf(square: Position): string {
    const row = this.scene.rowLabels?.[square.row] ?? square.row;
    const col = this.scene.colLabels?.[square.col] ?? square.col;
    return this.squares.get(square)?.name ?? `row ${row} column ${col}`;
  }
}

/** A piece in words: `black king`, `Q, 10 points`, `blank as S`. */
export function spokenPiece(piece: Omit<ScenePiece, keyof Position>): string {
  if (piece.blank) return piece.type === '?' ? 'blank' : `blank as ${piece.type}`;
  const name = pieceName(piece);
  return piece.points === undefined ? name : `${name}, ${count(piece.points, 'point')}`;
}
