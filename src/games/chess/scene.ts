/** What the players see, and how they set up a position. */
import type { PositionEditor, Scene } from '../../index.js';
import {
  BLACK,
  boardWith,
  CASTLINGS,
  isLight,
  KING,
  kindOf,
  opposite,
  pieceOn,
  positionOf,
  ROOK,
  sideOf,
  SIZE,
  squareAt,
  SQUARES,
  WHITE,
  type Board,
  type Piece,
} from './board.js';
import { formatFen, symbolOf } from './fen.js';
import { threatsTo } from './generator.js';
import { FILES, kindName, kindNamed, KINDS, nameOf, sideName } from './names.js';
import { PICTURES } from './pictures.js';

const colorOf = (side: number) => sideName(side).toLowerCase();
const lookOf = (piece: Piece) => ({
  type: kindName(kindOf(piece)),
  color: colorOf(sideOf(piece)),
  symbol: symbolOf(piece),
});

const SCENE_SQUARES: Scene['squares'] = SQUARES.map((square) => ({
  ...positionOf(square),
  name: nameOf(square),
  shade: isLight(square) ? 'light' : 'dark',
}));

export function sceneOf(board: Board): Scene {
  const pieces = SQUARES.map((square) => pieceOn(board, square));
  const isInCheck = threatsTo(board).length > 0;
  return {
    ...SIZE,
    pieces: SQUARES.filter((square) => pieces[square]).map((square) => {
      const { row, col } = positionOf(square);
      return { row, col, ...lookOf(pieceOn(board, square)) };
    }),
    squares: SCENE_SQUARES,
    rowLabels: Array.from('87654321'),
    colLabels: Array.from(FILES),
    pictures: PICTURES,
    panels: [WHITE, BLACK].map((side) => ({
      name: sideName(side),
      color: colorOf(side),
      note: side === board.turn && isInCheck ? 'in check' : undefined,
      pieces: surplusOf(pieces, side).map(lookOf),
    })),
    bottom: 0,
  };
}

/** The opponent's pieces that a side has taken and not paid for in kind. */
function surplusOf(pieces: readonly Piece[], side: number): Piece[] {
  const total = (piece: Piece) => pieces.filter((other) => other === piece).length;
  return KINDS.flatMap(({ kind }) => {
    const theirs = opposite(side) + kind;
    return Array.from({ length: total(side + kind) - total(theirs) }, () => theirs);
  });
}

/** A king and a rook that stand where they started are taken not to have moved. */
export const editor: PositionEditor = {
  pieces: [WHITE, BLACK].flatMap((side) => KINDS.map(({ kind }) => lookOf(side + kind))),
  position(placed, player) {
    const pieces = SQUARES.map((square) => {
      const piece = placed.find((one) => squareAt(one) === square);
      return piece ? kindNamed(piece.type) + (piece.color === 'white' ? WHITE : BLACK) : 0;
    });
    const rights = CASTLINGS.filter(
      ({ side, king, rook }) => pieces[king] === side + KING && pieces[rook] === side + ROOK,
    ).reduce((sum, { right }) => sum + right, 0);
    const board = { ...boardWith(pieces, player === 0 ? WHITE : BLACK), rights };
    return formatFen({ board, halfmoves: 0, moveNumber: 1 });
  },
};
