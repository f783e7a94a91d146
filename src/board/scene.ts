import type { Position, Size } from './position.js';

/** What is on which square, as plain data. Every view draws one of these and knows no rules. */
export interface Scene extends Size {
  /** In row order. */
  readonly pieces: readonly ScenePiece[];
  /** Only the squares that have a name, a label or a shade need to be listed. */
  readonly squares?: readonly SceneSquare[];
  /** Written along the edges. The default counts from 0, and an empty list writes nothing. */
  readonly rowLabels?: readonly string[];
  readonly colLabels?: readonly string[];
  /** The viewer's tiles, in a game that has them. */
  readonly rack?: readonly SceneTile[];
  /** The letters that a blank may stand for. The default is A to Z. */
  readonly alphabet?: readonly string[];
  /** A line to show with the board, such as the scores. */
  readonly caption?: string;
}

/** A piece as a view draws it. */
export interface ScenePiece extends Position {
  /** `king`, `man`, or the letter of a tile. */
  readonly type: string;
  /** A colour word such as `black`, `white`, `red` or `yellow`. Tiles have none. */
  readonly color?: string;
  /** The default is `disc`. A `tile` shows its type, and a `token` the first letter of it. */
  readonly shape?: 'disc' | 'crowned' | 'tile' | 'token';
  /** Its text in a diagram. The default is the first letter of its colour, or else of its type. */
  readonly symbol?: string;
  /** The small number on a tile. */
  readonly points?: number;
  /** A blank tile that stands for the letter in `type`. */
  readonly blank?: boolean;
}

/** How a square looks and what it is called. */
export interface SceneSquare extends Position {
  /** Its name in the game's notation: `22`, `c3`, `H8`. */
  readonly name?: string;
  /** Short text shown on it: a square number, `DW`, the worth of a treasure. */
  readonly label?: string;
  /** The label spoken in full: `double word`. */
  readonly description?: string;
  /** `light` and `dark` make a chequered board, and `warm` and `cool` each have a stronger step. */
  readonly shade?: 'light' | 'dark' | 'cool' | 'cold' | 'warm' | 'hot' | 'good' | 'bad';
}

/** A tile on a rack. A blank's letter is `?`. */
export interface SceneTile {
  readonly letter: string;
  readonly points?: number;
}
