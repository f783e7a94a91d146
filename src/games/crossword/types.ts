import type { Position } from '../../board/position.js';
import type { Game, Player } from '../../game/rules.js';
import type { Lexicon } from './lexicon/lexicon.js';

/** The premium squares of a board of up to 26 × 26. */
export interface Layout {
  /** `d` and `t` double and triple a letter, `D` and `T` a word, and `.` is a plain square. */
  readonly rows: readonly string[];
  /** The square that the first word must cover. */
  readonly centre: Position;
}

/** The tiles in the bag at the start. */
export interface TileSet {
  /** Up to 31 capital letters. */
  readonly letters: Readonly<Record<string, { readonly count: number; readonly points: number }>>;
  readonly blanks: number;
}

/** What a game is played with. The defaults are the standard board and the 100 English tiles. */
export interface EquipmentOptions {
  readonly layout?: Layout;
  readonly tileSet?: TileSet;
}

/** A string for each row: `.` is an empty square, and lower case is a blank. */
export type Board = readonly string[];

/** What a CGP line holds. */
export interface CrosswordPosition {
  readonly board: Board;
  /** Each player's tiles. `?` is a blank, and in a view `_` is a tile that the viewer cannot see. */
  readonly racks: readonly string[];
  readonly scores: readonly number[];
  readonly turn: Player;
  /** How many turns in a row have scored nothing. */
  readonly scorelessTurns: number;
}

/** A game in progress, as plain data. */
export interface CrosswordState extends CrosswordPosition {
  /** In the order that they will be drawn. */
  readonly bag: string;
  /** Shuffles the bag after the next exchange. */
  readonly seed: number;
}

/** A word laid from the square `row`, `col`. */
export interface Play extends Position {
  readonly kind: 'play';
  readonly direction: 'across' | 'down';
  /** Lower case is a blank. A tile already on the board is spelled out, or is a `.`. */
  readonly word: string;
}

/** A play with what it scores. */
export interface ScoredPlay extends Play {
  readonly score: number;
}

/** A turn: a play, an exchange or a pass. */
export type CrosswordMove =
  Play | { readonly kind: 'exchange'; readonly tiles: string } | { readonly kind: 'pass' };

/** The crossword game, with what it is played with. */
export interface CrosswordGame extends Game<CrosswordState, CrosswordMove> {
  readonly lexicon: Lexicon;
  readonly layout: Layout;
  readonly tileSet: TileSet;

  /** The legal tile plays, highest score first. Asking for only the `top` few is quicker. */
  plays(state: CrosswordState, top?: number): readonly ScoredPlay[];
}
