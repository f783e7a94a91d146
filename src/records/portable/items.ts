/** A game of PGN or PDN as it stands in its file, before its moves mean anything. */
import type { Warning } from '../../core/error.js';
import type { RecordFault } from '../format.js';

/** A move as it was written. */
export interface WrittenMove {
  readonly kind: 'move';
  readonly text: string;
  /** A mark such as `!` or `?!`. */
  readonly strength?: string;
  /** The move number that stood before it. */
  readonly number?: number;
  /** Whether it is the second move of its number, where that is known. */
  readonly isReply?: boolean;
  readonly line?: number;
  readonly column?: number;
}

/** A new position in the middle of a game. */
export interface WrittenSetup {
  readonly kind: 'setup';
  readonly fen: string;
  readonly line?: number;
  readonly column?: number;
}

/** A line in brackets, which replaces the move before it. */
export interface WrittenVariation {
  readonly kind: 'variation';
  readonly items: readonly Item[];
  /** Set once it is known to go on from that move instead. */
  readonly continues?: boolean;
}

/** A part of a game's text. A `line-comment` is a `%` line, and `stray` text has no place in the notation. */
export type Item =
  | WrittenMove
  | { readonly kind: 'comment' | 'line-comment' | 'stray'; readonly text: string }
  | { readonly kind: 'nag'; readonly number: number }
  | WrittenVariation
  | WrittenSetup;

export type Tags = Readonly<Record<string, string>>;

/** What a record says, whether or not its moves are legal. */
export interface WrittenRecord {
  /** Comments that stand before the tags. */
  readonly preamble?: readonly Item[];
  readonly tags: Tags;
  readonly body: readonly Item[];
  /** What ends the moves: `1-0`, `2-0`, `*`. */
  readonly result?: string;
}

/** A record fresh from a file. */
export interface WrittenGame extends WrittenRecord {
  readonly source: string;
  readonly line: number;
  readonly tagLines: ReadonlyMap<string, number>;
  readonly warnings: readonly Warning[];
  /** Set where the text itself is broken. */
  readonly fault?: RecordFault;
}

/**
 * What sets one notation of PGN's family apart. They share tags, move numbers, comments, glyphs and
 * variations. The patterns take either letter case, and their repetitions must be bounded.
 */
export interface PortableSyntax {
  /** For messages: `PGN`. */
  readonly name: string;
  readonly move: RegExp;
  /** A word that was meant as a move. It is passed on as one, for the game to refuse. */
  readonly garbledMove: RegExp;
  /** A result that ends the moves, other than `*`. */
  readonly score: RegExp;
  /** Text that means nothing, besides spaces, dots and commas. */
  readonly ignored: RegExp;
  /** Signs that stand for glyphs, such as `+-` for 18. A `*` does so only where it touches a move. */
  readonly symbols: Readonly<Record<string, number>>;
  /** Whether any word in the main line is taken as a move, and never as a comment. */
  readonly isStrict?: boolean;
}
