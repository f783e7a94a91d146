/** What the players see, and how they set up a position. */
import type { PositionEditor, Scene } from '../../index.js';
import {
  BLACK,
  boardWith,
  cornerOf,
  rightOf,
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
  kingOf,
  PAWN,
  PROMOTIONS,
  QUEEN,
  type Piece,
} from './board.js';
import { formatFen, symbolOf } from './fen.js';
import { canMove, isInCheck } from './generator.js';
import { FILES, kindName, kindNamed, KINDS, nameOf, sideName } from './names.js';
import { PICTURES } from './pictures.js';
import type { ChessState } from './state.js';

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

export function sceneOf({ board, promoted = [] }: ChessState): Scene {
  const pieces = SQUARES.map((square) => pieceOn(board, square));
  const danger = isInCheck(board) ? (canMove(board) ? 'in check' : 'checkmated') : undefined;
  const king = positionOf(kingOf(board, board.turn));
  return {
    ...SIZE,
    pieces: SQUARES.filter((square) => pieces[square]).map((square) => {
      const { row, col } = positionOf(square);
      return { row, col, ...lookOf(pieceOn(board, square)) };
    }),
    squares: SCENE_SQUARES,
    annotations: danger && [{ ...king, shape: 'danger', description: danger }],
    rowLabels: Array.from('87654321'),
    colLabels: Array.from(FILES),
    pictures: PICTURES,
    panels: [WHITE, BLACK].map((side) => ({
      name: sideName(side),
      color: colorOf(side),
      note: side === board.turn ? danger : undefined,
      pieces: surplusOf(pieces, promoted, side).map(lookOf),
    })),
    bottom: 0,
  };
}

/** The opponent's pieces that a side has taken and not paid for in kind. */
function surplusOf(pieces: readonly Piece[], promoted: readonly Piece[], side: number): Piece[] {
  const [own, theirs] = [armyOf(pieces, promoted, side), armyOf(pieces, promoted, opposite(side))];
  return KINDS.flatMap(({ kind }) =>
    Array.from(
      { length: (own.get(kind) ?? 0) - (theirs.get(kind) ?? 0) },
      () => opposite(side) + kind,
    ),
  );
}

/** How many of each kind a side has, with promotions undone: they take nothing from the opponent. */
function armyOf(pieces: readonly Piece[], promoted: readonly Piece[], side: number) {
  const totalIn = (list: readonly Piece[], kind: number) =>
    list.filter((piece) => piece === side + kind).length;
  const army = new Map<number, number>();
  let pawns = totalIn(pieces, PAWN);
  for (const kind of PROMOTIONS) {
    const total = totalIn(pieces, kind);
    // A FEN does not say what was promoted, but any piece beyond the usual set was.
    const original = Math.min(total - totalIn(promoted, kind), kind === QUEEN ? 1 : 2);
    army.set(kind, original);
    pawns += total - original;
  }
  return army.set(PAWN, pawns);
}

/** A king and a rook that stand where they started are taken not to have moved. */
export const editor: PositionEditor = {
  pieces: [WHITE, BLACK].flatMap((side) => KINDS.map(({ kind }) => lookOf(side + kind))),
  position(placed, player) {
    const pieces = SQUARES.map((square) => {
      const piece = placed.find((one) => squareAt(one) === square);
      return piece ? kindNamed(piece.type) + (piece.color === 'white' ? WHITE : BLACK) : 0;
    });
    const rights = [WHITE, BLACK]
      .filter((side) => pieces[cornerOf(side) + 4] === side + KING)
      .flatMap((side) =>
        [cornerOf(side), cornerOf(side) + 7].filter((rook) => pieces[rook] === side + ROOK),
      )
      .reduce((all, rook) => all | rightOf(rook), 0);
    const board = { ...boardWith(pieces, player === 0 ? WHITE : BLACK), rights };
    return formatFen({ board, halfmoves: 0, moveNumber: 1 });
  },
};
