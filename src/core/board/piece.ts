import { formatPosition, type Position } from './position.js';

/**
 * A piece: a type and, in most games, a colour. Pieces never change and do not know where they
 * stand, so boards can share them and a printed position is never stale.
 */
export class GamePiece<
  Type extends string = string,
  Color extends string | undefined = string | undefined,
> {
  readonly color: Color;
  readonly type: Type;

  constructor(color: Color, type: Type) {
    this.color = color;
    this.type = type;
  }

  equals(other: GamePiece): boolean {
    return this.color === other.color && this.type === other.type;
  }

  /** `black king`, or `Q` for a piece with no colour. */
  toString(): string {
    return pieceName(this);
  }
}

const RANK_WORDS: Readonly<Record<string, string>> = { A: 'ace', K: 'king', Q: 'queen', J: 'jack' };

/** `black king`, or `queen of spades` for a card. */
export function pieceName(piece: { color?: string; type: string; suit?: string }): string {
  const { color, type, suit } = piece;
  if (suit) return `${RANK_WORDS[type] ?? type} of ${suit}`;
  return color === undefined ? type : `${color} ${type}`;
}

/** One line for each named piece, as `[black king (0,0)]`. */
export function listPieces(pieces: readonly (readonly [Position, string])[]): string {
  if (pieces.length === 0) return 'The board is empty.\n';
  return pieces.map(([position, name]) => `[${name} ${formatPosition(position)}]\n`).join('');
}
