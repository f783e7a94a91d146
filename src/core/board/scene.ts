import type { Position, Size } from './position.js';

/** What is on which square, as plain data. Every view draws one of these and knows no rules. */
export interface Scene extends Size {
  /** In row order. Several may share a square. */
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
  /** The caption without what `panels` say. A session, which names the panels, shows this one. */
  readonly shortCaption?: string;
  /** Pieces stand where lines cross, as in Go, and discs are drawn as plain stones. */
  readonly crossings?: boolean;
  /** How to draw each `type` of piece. A picture takes the place of the piece's shape. */
  readonly pictures?: Readonly<Record<string, ScenePicture>>;
  /** Ways between squares that belong to the position: ladders, chutes, a route. */
  readonly links?: readonly SceneLink[];
  /** The last roll. */
  readonly dice?: readonly SceneDie[];
  /** One for each player, in the order of their turns. */
  readonly panels?: readonly ScenePanel[];
  /**
   * In a game where two players face each other, the one who sits at the last row. A view turns
   * the board for the other. Leave it out if the board is read the same way up by everyone.
   */
  readonly bottom?: number;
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
  /** A character or an emoji, drawn in the piece's colour in place of its shape: `✕`, `♞`. */
  readonly glyph?: string;
  /** Still on the board, but counted as taken. It is drawn faint. */
  readonly dead?: boolean;
  /** Part of the scenery, such as a monster that the game moves. It cannot be picked up. */
  readonly fixed?: boolean;
  /** A sentence about it, which is spoken with it, and shown when a `fixed` piece is touched. */
  readonly description?: string;
}

/** A drawing as SVG path data, which takes the colour of the piece that it stands for. */
export interface ScenePicture {
  /** Shapes that are filled with the piece's colour and outlined, from back to front. */
  readonly body: readonly string[];
  /** Lines drawn over the body in a contrasting ink. */
  readonly lines?: string;
  /** Shapes filled with that ink, such as an eye. */
  readonly spots?: string;
  /** The side of the square that the paths are drawn in. The default is 100. */
  readonly size?: number;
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
  /** Out of play for now, so its label is drawn faint. */
  readonly faint?: boolean;
  /** Has a dot, like the star points of a Go board. */
  readonly star?: boolean;
  /** The colour word of the player whose territory it is. */
  readonly owner?: string;
}

/** A tile on a rack. A blank's letter is `?`. */
export interface SceneTile {
  readonly letter: string;
  readonly points?: number;
}

/** A way from the first of some squares to the last. */
export interface SceneLink {
  readonly squares: readonly Position[];
  /** The default is `arrow`. A `route` is a dashed arrow, for steps that are still to come. */
  readonly shape?: 'arrow' | 'route' | 'ladder' | 'chute';
  /** A colour word. Each shape has a default. */
  readonly color?: string;
  /** What it is called, where it is put in words: `Stalker's route`. The default is its shape. */
  readonly name?: string;
}

/** A die as it fell. Values from 1 to 6 are drawn as pips. */
export interface SceneDie {
  readonly value: number;
  /** The colour word of the player who rolled it. */
  readonly color?: string;
}

/** What is shown beside the board about one player. */
export interface ScenePanel {
  readonly name: string;
  /** The colour word of the player's pieces. */
  readonly color?: string;
  readonly score?: number;
  /** A few words more: `3 prisoners`, `on 47`. */
  readonly note?: string;
  /** Pieces off the board: taken, in hand, or waiting to start. */
  readonly pieces?: readonly Omit<ScenePiece, keyof Position>[];
  /** Whether it is this player's turn. A game leaves this and `clock` to whoever runs it. */
  readonly active?: boolean;
  /** The time left when the scene was made. A view counts a running clock down from there. */
  readonly clock?: { readonly ms: number; readonly running: boolean };
}
