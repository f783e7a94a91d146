import type { Position } from '../../core/board/position.js';
import {
  boardsOf,
  handsOf,
  piecesOf,
  placed,
  SquareMap,
  type NamedBoard,
} from '../../core/board/scene-parts.js';
import type {
  LoosePiece,
  Scene,
  SceneHand,
  ScenePiece,
  SceneSquare,
} from '../../core/board/scene.js';
import { handTitle, pieceName, placeName } from '../../core/board/scene-words.js';
import { count } from '../../core/text/wording.js';

/** A scene, arranged for look-up by position. */
export class SceneIndex {
  readonly scene: Scene;
  readonly boards: readonly NamedBoard[];
  readonly hands: readonly SceneHand[];
  readonly pieces: SquareMap<ScenePiece>;
  readonly squares: SquareMap<SceneSquare>;

  constructor(scene: Scene) {
    this.scene = scene;
    this.boards = boardsOf(scene);
    this.hands = handsOf(scene);
    this.pieces = new SquareMap(piecesOf(scene));
    this.squares = new SquareMap(this.boards.flatMap((board) => placed(board, board.squares)));
  }

  boardAt({ area }: Position): NamedBoard | undefined {
    return this.boards.find(({ name }) => name === area);
  }

  handAt({ area }: Position): SceneHand | undefined {
    return this.hands.find(({ name }) => name === area);
  }

  nameOf(square: Position): string {
    const hand = this.handAt(square);
    if (hand) return handTitle(this.scene, hand);
    return this.squares.get(square)?.name ?? placeName(this.boardAt(square) ?? this.scene, square);
  }
}

/** A piece in words: `black king`, `Q, 10 points`, `blank as S`, `ace of clubs`, `3 × red man`. */
export function spokenPiece(piece: LoosePiece): string {
  const { type, points, dead, count: many = 1 } = piece;
  if (piece.faceDown) return `${many} face down`;
  if (piece.blank) return type === '?' ? 'blank' : `blank as ${type}`;
  const name = pieceName(piece);
  const worth = points === undefined ? '' : `, ${count(points, 'point')}`;
  return `${many > 1 ? `${many} × ` : ''}${dead ? 'dead ' : ''}${name}${worth}`;
}
