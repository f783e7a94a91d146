import type { PositionEditor } from '../../core/game/rules.js';
import { geometryOf } from './notation/geometry.js';
import { playerNames } from './rules/state.js';
import type { Variant } from './rules/variants.js';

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
