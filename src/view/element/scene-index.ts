import { pieceName } from '../../core/board/piece.js';
import { formatPosition, type Position } from '../../core/board/position.js';
import { placeName } from '../../core/board/scene-words.js';
import type { Scene, ScenePiece, SceneSquare } from '../../core/board/scene.js';
import { count } from '../../core/text/wording.js';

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

  nameOf(square: Position): string {
    return this.squares.get(square)?.name ?? placeName(this.scene, square);
  }
}

/** A piece wherever it is: on the board, on a rack or in a panel. */
export type LoosePiece = Omit<ScenePiece, keyof Position>;

/** A piece in words: `black king`, `Q, 10 points`, `blank as S`. */
export function spokenPiece(piece: LoosePiece): string {
  if (piece.blank) return piece.type === '?' ? 'blank' : `blank as ${piece.type}`;
  const name = `${piece.dead ? 'dead ' : ''}${pieceName(piece)}`;
  return piece.points === undefined ? name : `${name}, ${count(piece.points, 'point')}`;
}
