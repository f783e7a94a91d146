import { gridOf } from '../../core/board/position.js';
import type { Scene, ScenePiece, SceneSquare } from '../../core/board/scene.js';
import { pieceOn, type Board } from './generator/board.js';
import { geometryOf } from './notation/geometry.js';
import { oncePerVariant, type Variant } from './rules/variants.js';
import type { PositionEditor } from '../../core/game/rules.js';
import { playerNames } from './rules/state.js';

export function sceneOf(variant: Variant, board: Board): Scene {
  const geometry = geometryOf(variant);
  const empty = emptySceneOf(variant);
  const pieces: ScenePiece[] = [];
  // A plain loop, since searching an archive for a position makes a scene of every ply.
  for (const position of empty.squares) {
    const square = geometry.squareAt(position);
    const piece = square === undefined ? square : pieceOn(board, square);
    if (!piece) continue;
    const { color, type } = piece;
    const { row, col } = position;
    const initial = color.charAt(0);
    if (type === 'king')
      pieces.push({ row, col, color, type, shape: 'crowned', symbol: initial.toUpperCase() });
    else pieces.push({ row, col, color, type, shape: 'disc', symbol: initial });
  }
  return { ...empty, pieces };
}

const emptySceneOf = oncePerVariant((variant) => {
  const { size, notation } = variant;
  const geometry = geometryOf(variant);
  const numeric = notation === 'numeric';
  const squares = gridOf(size, size).map((position): SceneSquare => {
    const square = geometry.squareAt(position);
    if (square === undefined) return { ...position, shade: 'light' };
    const name = geometry.nameOf(square);
    return { ...position, shade: 'dark', name, ...(numeric && { label: name }) };
  });
  const coordinates = squares.filter(({ name }) => name !== undefined && !numeric);
  const labels = (line: 'row' | 'col', part: (name: string) => string) =>
    coordinates.reduce<string[]>((found, square) => {
      found[square[line]] = part(square.name ?? '');
      return found;
    }, []);
  return {
    rows: size,
    cols: size,
    squares,
    bottom: variant.firstToMove === 'white' ? 0 : 1,
    rowLabels: labels('row', (name) => name.slice(1)),
    colLabels: labels('col', (name) => name.charAt(0)),
  };
});

const COLORS = ['white', 'black'] as const;

/** It writes the FEN unchecked, so that reading it can say what is wrong. */
export function editorFor(variant: Variant): PositionEditor {
  const geometry = geometryOf(variant);
  return {
    pieces: COLORS.flatMap((color) => [
      { color, type: 'man', shape: 'disc' },
      { color, type: 'king', shape: 'crowned' },
    ]),
    position(pieces, turn) {
      const fields = COLORS.map((color) => {
        const names = pieces.flatMap((piece) => {
          const square = piece.color === color ? geometry.squareAt(piece) : undefined;
          if (square === undefined) return [];
          return `${piece.type === 'king' ? 'K' : ''}${geometry.nameOf(square)}`;
        });
        return color.charAt(0).toUpperCase() + names.join(',');
      });
      return [playerNames(variant)[turn]?.charAt(0), ...fields].join(':');
    },
  };
}
