import type { Position, Size } from './position.js';

/**
 * What is where, as plain data. Every view draws one of these and knows no rules. The scene itself
 * is the main board. A game that has none, as some card games do, gives it 0 rows and 0 columns.
 */
export interface Scene extends SceneBoard {
  /** Further boards, and hands, piles and reserves. A position there has the area's name. */
  readonly areas?: readonly SceneArea[];
  /** What a `blank` piece may stand for. The default is A to Z. */
  readonly alphabet?: readonly string[];
  /** A line to show with the board, such as the scores. */
  readonly caption?: string;
  /** The caption without what `panels` say. A session, which names the panels, shows this one. */
  readonly shortCaption?: string;
  /** How to draw each `type` of piece. A picture takes the place of the piece's shape. */
  readonly pictures?: Readonly<Record<string, ScenePicture>>;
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

/** A board with its pieces. The positions in it need no `area`. */
export interface SceneBoard extends Size {
  /** In row order. Several may share a square, and the last of them is on top. */
  readonly pieces: readonly ScenePiece[];
  /** Only the squares that have a name, a label or a shade need to be listed, except in a `graph`. */
  readonly squares?: readonly SceneSquare[];
  /**
   * - `squares` is the default.
   * - `hexagons`: each row lies half a cell to the right of the one above, which makes a rhombus.
   *   So (r,c) touches (r-1,c), (r-1,c+1), (r,c-1), (r,c+1), (r+1,c-1) and (r+1,c).
   * - `graph`: only the listed `squares` exist, as points that `lines` join.
   * - `points`: two rows of long cells that face each other, as in backgammon. A `light` or `dark`
   *   one is a triangle and any other a trough, such as the bar. Labels are written on the frame.
   */
  readonly layout?: 'squares' | 'hexagons' | 'graph' | 'points';
  /** Pieces stand where lines cross, as in Go, and discs are drawn as plain stones. */
  readonly crossings?: boolean;
  /** Squares that are no part of the board. Holes in two corners make a rhombus a hexagon. */
  readonly holes?: readonly Position[];
  /** Plain lines that are printed on the board, each through its squares in order. */
  readonly lines?: readonly (readonly Position[])[];
  readonly edges?: readonly SceneEdge[];
  /** What unshaded squares look like. */
  readonly surface?: 'wood' | 'felt' | 'water';
  /** Pieces that share a square lie on each other, and not side by side. */
  readonly stacks?: boolean;
  /** Written above it, where a scene has several boards: `Your fleet`. */
  readonly title?: string;
  /** Written along the edges. The default counts from 0, and an empty list writes nothing. */
  readonly rowLabels?: readonly string[];
  readonly colLabels?: readonly string[];
  /** Ways between squares that belong to the position: ladders, chutes, a route. */
  readonly links?: readonly SceneLink[];
  /** Signs that are drawn over squares and their pieces. */
  readonly annotations?: readonly SceneAnnotation[];
}

/** A place for pieces other than the main board. */
export type SceneArea = SceneSideBoard | SceneHand;

/** A further board, which stands beside the main one. */
export interface SceneSideBoard extends SceneBoard {
  readonly kind: 'board';
  /** The `area` of its positions. */
  readonly name: string;
}

/** Pieces off the board. The piece at index `n` has the position `at(0, n, name)`. */
export interface SceneHand {
  /**
   * A `hand` is spread out, like cards or a rack. A `pile` shows only its last piece, and how many
   * there are. A `reserve` holds men that wait to come on or have been taken off.
   */
  readonly kind: 'hand' | 'pile' | 'reserve';
  /** The `area` of its positions. */
  readonly name: string;
  /** What players call it: `Rack`, `Stock`. The default is its name. */
  readonly title?: string;
  /** Whose it is. It is drawn on that player's side. */
  readonly player?: number;
  readonly pieces: readonly LoosePiece[];
  /**
   * Its holder lays out any number of its pieces, and then plays them as one move of transfers.
   * They can also be typed, and put in another order.
   */
  readonly drafts?: boolean;
  /** In a hand that `drafts`, a button that moves chosen pieces to `to`, which need not be drawn. */
  readonly discard?: { readonly label: string; readonly to: Position };
}

/** A piece as a view draws it, wherever it is. */
export interface LoosePiece {
  /** `king`, `man`, the letter of a tile, or the rank of a card: `Q`, `10`. */
  readonly type: string;
  /** A colour word such as `black`, `white`, `red` or `yellow`. Tiles have none. */
  readonly color?: string;
  /**
   * The default is `disc`. A `stone` is a plain disc, and a `peg` a small one that may stand on
   * another piece. A `tile` or a `card` shows its type, and a `token` the first letter of it.
   */
  readonly shape?: 'disc' | 'crowned' | 'stone' | 'peg' | 'tile' | 'card' | 'token';
  readonly suit?: 'clubs' | 'diamonds' | 'hearts' | 'spades';
  /** It stands for this many alike, which are drawn as a stack. The default is 1. */
  readonly count?: number;
  /** Only its back is drawn. Whoever has the scene can read `type`, so put no secret there. */
  readonly faceDown?: boolean;
  /** Its text in a diagram. The default is the first letter of its colour, or else of its type. */
  readonly symbol?: string;
  /** The small number on a tile. */
  readonly points?: number;
  /** A blank that stands for the letter in `type`, which is `?` until one is chosen. */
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

/** A piece on a board. */
export interface ScenePiece extends LoosePiece, Position {
  /** The other end of a long piece, such as a ship. It covers the straight line of squares to there. */
  readonly end?: Position;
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
  /** Where a point of a `graph` lies, in widths of a piece. The defaults are `col` and `row`. */
  readonly x?: number;
  readonly y?: number;
}

/** A stretch of the board's rim in a player's colour, as in Hex. */
export interface SceneEdge {
  readonly color: string;
  /** The squares along it. A corner may belong to two edges. */
  readonly squares: readonly Position[];
}

/** A sign on a square: a shape, a short text, or both. */
export interface SceneAnnotation extends Position {
  /** `danger` is a red glow, as under a king in check. */
  readonly shape?: 'triangle' | 'square' | 'circle' | 'cross' | 'danger';
  readonly text?: string;
  /** What it means, in words: `checkmated`. The default is its text or its shape. */
  readonly description?: string;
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
  /** It has been played, and is drawn faint. */
  readonly used?: boolean;
}

/** What is shown beside the board about one player. */
export interface ScenePanel {
  readonly name: string;
  /** The colour word of the player's pieces. */
  readonly color?: string;
  readonly score?: number;
  /** A few words more: `3 prisoners`, `on 47`. */
  readonly note?: string;
  /** Pieces that are only shown, such as those taken. Pieces that can be played go in an area. */
  readonly pieces?: readonly LoosePiece[];
  /** Whether this player is due to move. A game leaves this and `clock` to whoever runs it. */
  readonly active?: boolean;
  /** The time left when the scene was made. A view counts a running clock down from there. */
  readonly clock?: { readonly ms: number; readonly running: boolean };
}
